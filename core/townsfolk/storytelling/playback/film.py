"""All that a browser needs to play a run back: its pictures, everyone's actions, and what was said."""

import base64
import io
import math
from itertools import pairwise
from typing import Any

from PIL import Image

from townsfolk.analysis.history import History
from townsfolk.art.people import SIZE, STANDING, draw_person, look_of
from townsfolk.art.scenery import MARGIN, Scenery
from townsfolk.engine import events
from townsfolk.language.times import DAY
from townsfolk.place_paths import name_of
from townsfolk.scenario.tiles import Tile
from townsfolk.storytelling.parts import Story

_MOST_PIXELS = 2400
_MOST_IN_EVERY_POSE = 100
"""People. A larger town's are drawn from the front alone, to keep the file small."""
_COMPASS = {(0, 1): "s", (0, -1): "n", (1, 0): "e", (-1, 0): "w"}


def film_of(history: History, story: Story) -> dict[str, Any]:
    """Texts that recur are listed once, in `texts`, and given by their positions there."""
    run, scenario, world = history.run, history.run.scenario, history.run.world
    names, texts = list(run.cast()), dict[str, int]()
    numbers = {name: number for number, name in enumerate(names)}

    def text(words: str) -> int:
        return texts.setdefault(words, len(texts))

    actions: list[list[list[Any]]] = [[] for _ in names]
    for name, action, end in history.actions:
        told = text(action.kind), text(action.emoji), text(action.activity)
        actions[numbers[name]].append([action.start, end, *action.path[0], _route(action.path), *told])
    scenery = Scenery(world)
    poses = STANDING if len(names) <= _MOST_IN_EVERY_POSE else STANDING[:1]
    columns = math.ceil(math.sqrt(len(names) * len(poses))) or 1
    sheet = Image.new("RGBA", (columns * SIZE, columns * SIZE))
    for cell, (name, pose) in enumerate((name, pose) for name in names for pose in poses):
        sheet.paste(draw_person(look_of(scenario, name), pose), (cell % columns * SIZE, cell // columns * SIZE))
    days = range(history.now // DAY + 1)
    return {
        "first": scenario.first_minute,
        "last": max(scenario.first_minute, history.now - 1),
        "days": [story.say.day_name(scenario.calendar, day * DAY) for day in days],
        "speed": scenario.settings.walking_speed,
        "ground": {
            "picture": _data_url(scenery.draw(_MOST_PIXELS, scenario), "JPEG"),
            "rect": [-MARGIN, -MARGIN, world.size[0] + 2 * MARGIN, world.size[1] + 2 * MARGIN],
            "extent": scenery.extent,
        },
        "sprites": {"picture": _data_url(sheet, "PNG"), "size": SIZE, "columns": columns, "poses": poses},
        "signs": [[name_of(path), *world.places[path].bounds] for path, site in world.sites.items() if path == site],
        "names": names,
        "actions": actions,
        "lines": [[line.time, numbers[line.speaker], line.text, line.conversation] for line in history.lines],
        "changes": [
            [minute, *(thing.tiles or thing.spots)[0], thing.path, "" if event.state == thing.state else event.state]
            for minute, event in history.each(events.ObjectChanged)
            if (thing := world.objects[event.object]).tiles or thing.spots
        ],
        "scenes": [
            [
                scene.id,
                scene.start,
                scene.end,
                numbers.get(scene.people[0]) if scene.lines else None,
                world.places[scene.place].bounds if scene.place else None,
            ]
            for scene in story.scenes
        ],
        "texts": list(texts),
    }


def _route(path: tuple[Tile, ...]) -> str:
    """A letter for each step from its first tile."""
    return "".join(_COMPASS.get((x - left, y - top), "-") for (left, top), (x, y) in pairwise(path))


def _data_url(image: Image.Image, kind: str) -> str:
    image.save(buffer := io.BytesIO(), kind, quality=82)
    return f"data:image/{kind.lower()};base64,{base64.b64encode(buffer.getvalue()).decode()}"

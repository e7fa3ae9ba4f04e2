"""A story for a game, in Ink. The player chooses whom to follow, and each scene is a knot that can be tunnelled to."""

import re
from collections.abc import Iterator

from townsfolk.storytelling.formats import captions
from townsfolk.storytelling.parts import Moment, Scene, SpokenLine, Story

_MOST_CHOICES = 30
_MARKUP = re.compile(r"[\\{}|#<>\[\]/*~=+\-()]|^(?=VAR|CONST|LIST|INCLUDE|EXTERNAL|TODO)\w")


def escaped(text: str) -> str:
    """As Ink will print it, on one line."""
    return _MARKUP.sub(r"\\\g<0>", captions.one_line(text))


def as_ink(story: Story) -> str:
    """Lines are tagged with their speaker and scene, for a game to read."""
    return "\n".join(_rows(story)) + "\n"


def _rows(story: Story) -> Iterator[str]:
    appearances: dict[str, list[int]] = {}
    for scene in story.scenes:
        for name in scene.people:
            appearances.setdefault(name, []).append(scene.id)
    busiest = sorted(appearances, key=lambda name: -len(appearances[name]))[:_MOST_CHOICES]
    yield from (escaped(story.title), escaped(captions.about(story)))
    yield f"* [{story.say('The whole story')}] -> whole_story"
    yield from (f"* [{escaped(name)}] -> person_{number}" for number, name in enumerate(busiest, 1))
    yield "\n=== whole_story ==="
    for chapter in story.chapters:
        yield f"{escaped(chapter.title)} # chapter"
        for paragraph in chapter.narration:
            cited = " ".join(f"# cites: {number}" for number in paragraph.scenes)
            told, teller = captions.narrated(story, paragraph), captions.narrator(story, paragraph)
            yield f"{escaped(told)} # {escaped(teller)} {cited}"
        yield from (f"-> scene_{scene.id} ->" for scene in chapter.scenes)
    yield "-> END"
    for number, name in enumerate(busiest, 1):
        yield from (f"\n=== person_{number} ===", *(f"-> scene_{one} ->" for one in appearances[name]), "-> END")
    moments = story.moments_by_scene
    for scene in story.scenes:
        yield from _scene(story, scene, moments.get(scene.id, []))


def _scene(story: Story, scene: Scene, moments: list[Moment]) -> Iterator[str]:
    yield f"\n=== scene_{scene.id} ==="
    drama = "".join(f" # moment: {moment.kind}" for moment in moments)
    time = escaped(story.calendar.iso(scene.start))
    yield f"{escaped(captions.heading(scene))} # scene: {scene.id} # time: {time}{drama}"
    for beat in scene.beats:
        if isinstance(beat, SpokenLine):
            manner = f" # manner: {way}" if (way := captions.manner(story, beat)) else ""
            yield f"{escaped(f'{beat.speaker}: {beat.text}')} # speaker: {escaped(beat.speaker)}{manner}"
            yield from [f"{escaped(beat.act)} # deed"] if beat.act else ()
        else:
            yield f"{escaped(beat.text)} # deed"
    yield from (f"{escaped(outcome.text)} # outcome" for outcome in scene.outcomes)
    yield "->->"

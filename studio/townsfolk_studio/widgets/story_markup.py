"""A story's chapters and moments as HTML, in which every scene links to its moment on the map."""

from collections.abc import Iterable
from html import escape
from urllib.parse import urlencode

from townsfolk.api.scenario_types import Scenario
from townsfolk.api.views.story import Chapter, Moment, Scene, SpokenLine, Story, captions
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets import markup


def chapter(scenario: Scenario, story: Story, shown: Chapter, scenes: Iterable[Scene]) -> str:
    """Its narration, and then those of its scenes."""
    by_id, moments = {scene.id: scene for scene in story.scenes}, story.moments_by_scene
    told = [
        f'<p class="narration">{escape(captions.narrated(story, one))} '
        f"<small>{escape(captions.narrator(story, one))}: {_links(scenario, story, by_id, one.scenes)}</small></p>"
        for one in shown.narration
    ]
    told += [_scene(scenario, story, by_id, scene, moments.get(scene.id, [])) for scene in scenes]
    return f'<div class="story">{"".join(told)}</div>'


def _scene(scenario: Scenario, story: Story, by_id: dict[int, Scene], scene: Scene, moments: list[Moment]) -> str:
    name = markup.small(captions.scene_name(story, scene.id))
    parts = [f"<h5>{escape(captions.heading(scene))} {name}{_map_link(scenario, scene, t('On the map'))}</h5>"]
    parts += [f"<p>{markup.small(cast)}</p>"] if (cast := captions.cast(story, scene)) else []
    for beat in scene.beats:
        if isinstance(beat, SpokenLine):
            has_a_mind = beat.speaker in scenario.by_name
            why = markup.why_link(story.calendar, beat.speaker, beat.minute, beat.id) if has_a_mind else ""
            parts.append(markup.entry(scenario, beat.speaker, captions.manner(story, beat), beat.text, link=why))
        if done := beat.act if isinstance(beat, SpokenLine) else beat.text:
            parts.append(f"<p><i>{escape(done)}</i></p>")
    parts += [f"<p>{markup.small(f'→ {outcome.text}')}</p>" for outcome in scene.outcomes]
    for moment in moments:
        others = _links(scenario, story, by_id, (number for number in moment.scenes if number != scene.id))
        kind = escape(captions.kind_name(story, moment.kind))
        parts.append(f'<p class="moment"><b>{kind}</b> {escape(moment.text)} {others}</p>')
    return f"<article>{''.join(parts)}</article>"


def _links(scenario: Scenario, story: Story, by_id: dict[int, Scene], numbers: Iterable[int]) -> str:
    return "".join(_map_link(scenario, by_id[number], captions.scene_name(story, number)) for number in numbers)


def _map_link(scenario: Scenario, scene: Scene, label: str) -> str:
    """The browser adds the run."""
    persona = next((name for name in scene.people if name in scenario.by_name), None)
    query = {"time": scenario.calendar.iso(scene.start)} | ({"agent": persona} if persona else {})
    return f' <a class="why" href="town?{escape(urlencode(query))}">{escape(label)}</a>'

"""A story to be read, with links from each moment and paragraph to its scenes."""

import re
from collections.abc import Iterable, Iterator

from townsfolk.storytelling.formats import captions
from townsfolk.storytelling.parts import Moment, Scene, SpokenLine, Story

_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]|:(?=//)|(?<=www)\.|@")
_NUMBERED = re.compile(r"^(\d+)([.)])")


def escaped(text: str) -> str:
    """As CommonMark will show it, on one line."""
    return _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", captions.one_line(text)))


def as_markdown(story: Story) -> str:
    """The highlights come first."""
    return "\n\n".join(filter(None, _blocks(story))) + "\n"


def _blocks(story: Story) -> Iterator[str]:
    yield from (f"# {escaped(story.title)}", escaped(story.description), f"*{escaped(captions.about(story))}*")
    if story.moments:
        yield f"## {story.say('Highlights')}"
        highlights = enumerate(story.moments[: captions.MOST_HIGHLIGHTS], 1)
        yield "\n".join(f"{rank}. {_moment(story, one)} ({_links(story, one.scenes)})" for rank, one in highlights)
    if not story.chapters:
        yield story.say("Nothing has happened yet but everyday routine.")
    moments = story.moments_by_scene
    for chapter in story.chapters:
        yield f"## {escaped(chapter.title)}"
        for paragraph in chapter.narration:
            source = f"{escaped(captions.narrator(story, paragraph))}: {_links(story, paragraph.scenes)}"
            yield f"{escaped(captions.narrated(story, paragraph))} ({source})"
        for scene in chapter.scenes:
            yield from _scene(story, scene, moments.get(scene.id, []))


def _scene(story: Story, scene: Scene, moments: list[Moment]) -> Iterator[str]:
    yield f"### {captions.scene_name(story, scene.id)}"
    yield f"**{escaped(captions.heading(scene))}.** {escaped(captions.cast(story, scene))}".strip()
    for beat in scene.beats:
        if isinstance(beat, SpokenLine):
            manner = f" ({way})" if (way := captions.manner(story, beat)) else ""
            yield f"**{escaped(beat.speaker)}**{manner}: {escaped(beat.text)}"
            yield escaped(beat.act)
        else:
            yield escaped(beat.text)
    yield "\n".join(f"- {escaped(outcome.text)}" for outcome in scene.outcomes)
    yield from (f"> {_moment(story, moment)}" for moment in moments)


def _moment(story: Story, moment: Moment) -> str:
    return f"**{captions.kind_name(story, moment.kind)}**: {escaped(moment.text)}"


def _links(story: Story, scenes: Iterable[int]) -> str:
    """To the anchors that GitHub and most editors give to headings."""
    names = (captions.scene_name(story, number) for number in scenes)
    return ", ".join(f"[{name}](#{name.lower().replace(' ', '-')})" for name in names)

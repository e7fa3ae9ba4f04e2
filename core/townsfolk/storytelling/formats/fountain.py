"""A story as a screenplay, in Fountain. Chapters are sections, and moments and narration are synopses."""

import re
from collections.abc import Iterator

from townsfolk.storytelling.formats import captions
from townsfolk.storytelling.parts import Scene, SpokenLine, Story

_JOINER = "\u2060"
"""It cannot be seen, and keeps two characters from being read together, where Fountain has no escape."""
_IN_A_NAME = str.maketrans("()^", "（）＾")
"""A character's name cannot hold these, so it has their wide forms."""
_UNESCAPABLE = re.compile(r"(?<=\[)(?=\[)|(?<=\])(?=\])|(?<=/)(?=\*)|(?<=\*)(?=/)|^(?=[(~!@>.=#])|(?<=[\^#)<])$")


def escaped(text: str) -> str:
    """On one line, with no emphasis, note, boneyard, lyric or parenthetical read into it."""
    return re.sub(r"[\\*_]", r"\\\g<0>", _UNESCAPABLE.sub(_JOINER, captions.one_line(text)))


def as_fountain(story: Story) -> str:
    """Every element is forced, so that it does not hang on capital letters, which not all languages have."""
    return "\n\n".join(filter(None, _blocks(story))) + "\n"


def _blocks(story: Story) -> Iterator[str]:
    yield f"Title: {escaped(story.title)}\nNotes: {escaped(captions.about(story))}"
    moments = story.moments_by_scene
    for chapter in story.chapters:
        yield f"# {escaped(chapter.title)}"
        for paragraph in chapter.narration:
            scenes = ", ".join(captions.scene_name(story, number) for number in paragraph.scenes)
            yield "= " + escaped(
                f"{captions.narrated(story, paragraph)} ({captions.narrator(story, paragraph)}: {scenes})"
            )
        for scene in chapter.scenes:
            yield f".{_heading(story, scene)} #{scene.id}#"
            yield from (
                f"= {captions.kind_name(story, one.kind)}: {escaped(one.text)}" for one in moments.get(scene.id, ())
            )
            yield from _action(story, scene)


def _heading(story: Story, scene: Scene) -> str:
    """It has to begin with a letter or a digit."""
    side = "EXT." if scene.is_outdoors else "INT."
    return f"{side} {escaped(captions.heading(scene).upper())}"


def _action(story: Story, scene: Scene) -> Iterator[str]:
    yield _described(captions.cast(story, scene))
    for beat in scene.beats:
        if isinstance(beat, SpokenLine):
            manner = f"({way})\n" if (way := captions.manner(story, beat)) else ""
            name = escaped(beat.speaker.upper().translate(_IN_A_NAME))
            yield f"@{name}\n{manner}{escaped(beat.text)}"
            yield _described(beat.act)
        else:
            yield _described(beat.text)
    yield from (_described(outcome.text) for outcome in scene.outcomes)


def _described(text: str) -> str:
    return f"!{escaped(text)}" if text else ""

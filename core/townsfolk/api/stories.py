"""A run as a story: reading it, having a model narrate it, and writing it out."""

import json
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from townsfolk.analysis.history import History
from townsfolk.api.runs import Run
from townsfolk.errors import InputError, suggest
from townsfolk.home import save, user_path
from townsfolk.language.prose import mentions
from townsfolk.runs.judge_options import NARRATING, judge_options
from townsfolk.runs.resolve_options import trust_servers_in
from townsfolk.scenario.directory import Directory, Refusing
from townsfolk.storytelling.building import followed, story_of
from townsfolk.storytelling.formats.data import as_data
from townsfolk.storytelling.formats.fountain import as_fountain
from townsfolk.storytelling.formats.ink import as_ink
from townsfolk.storytelling.formats.markdown import as_markdown
from townsfolk.storytelling.narration import Narrator, with_narration
from townsfolk.storytelling.parts import Story

FORMATS: dict[str, Callable[[Story], str]] = {
    "markdown": as_markdown,
    "fountain": as_fountain,
    "ink": as_ink,
    "json": lambda story: json.dumps(as_data(story), ensure_ascii=False, indent=2) + "\n",
}
ENDINGS = {"markdown": ".md", "fountain": ".fountain", "ink": ".ink", "json": ".json"}


def story(
    run: Run | str | Path,
    *,
    format: str | None = None,
    agent: str | None = None,
    topic: str | None = None,
    thing: str | None = None,
    out: str | Path | None = None,
    narrate: bool = False,
    progress: Callable[[int, int], object] | None = None,
    **options: Any,
) -> Any:
    """The run's story: as text in the `format`, or as a dict for "json". With `out` it is also written there.

    With `narrate`, a model tells it too: the run's own, or the one that `options` name.
    """
    opened = run if isinstance(run, Run) else Run(run)
    chosen = format_for(format, out)
    told = read_story(opened, agent=agent, topic=topic, thing=thing)
    if narrator := narrator_for(opened, told, options, narrate=narrate):
        told = narrated_by(narrator, progress)
    text = FORMATS[chosen](told)
    if out is not None:
        save(user_path(out), text.encode())
    return as_data(told) if chosen == "json" else text


def format_for(format: str | None, out: str | Path | None) -> str:
    """The one that is named, or else the one that the file's name ends in, or else Markdown."""
    by_ending = {ending: name for name, ending in ENDINGS.items()}
    chosen = (format or by_ending.get(Path(out or "").suffix.lower(), "markdown")).strip().lower()
    if chosen not in FORMATS:
        raise InputError(f'There is no format called "{format}". {suggest(chosen, FORMATS)}')
    return chosen


def read_story(run: Run, *, agent: str | None = None, topic: str | None = None, thing: str | None = None) -> Story:
    """With any narration that is kept with the run."""
    return follow(run, story_of(History(run.folder)), agent=agent, topic=topic, thing=thing)


def follow(
    run: Run, whole: Story, *, agent: str | None = None, topic: str | None = None, thing: str | None = None
) -> Story:
    """Keeps the run's whole story to a person, a topic or secret, or a thing, as a user would name them."""
    scenario, refusing = run.scenario, Refusing()
    name = agent and Directory("agent", run.folder.cast(), by_first_name=True).resolve(agent, refusing)
    traced = [*(one.id for one in scenario.topics), *scenario.secrets]
    topic = topic and Directory("topic or secret", traced).resolve(topic, refusing)
    if name or topic or thing:
        whole = followed(whole, agent=name or "", topic=topic or "", thing=_thing_meant(whole, thing) if thing else "")
    return with_narration(whole, run.folder)


def things_in(told: Story) -> list[str]:
    """The things and objects that have a part in it."""
    return sorted({thing for scene in told.scenes for thing in scene.things}, key=str.casefold)


def _thing_meant(whole: Story, words: str) -> str:
    things = things_in(whole)
    exact = [thing for thing in things if thing.casefold() == words.strip().casefold()]
    fitting = exact[:1] or [thing for thing in things if mentions(thing, words)]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise InputError(f'"{words}" could be any of: {", ".join(fitting)}.')
    raise InputError(f'No thing called "{words}" has a part in this story. {suggest(words, things)}'.strip())


def narrator_for(run: Run, told: Story, options: dict[str, Any], *, narrate: bool = True) -> Narrator | None:
    """It has asked nothing yet, and has a `forecast`. None unless it is to `narrate`."""
    chosen = judge_options(run.options, options, judge=narrate, task=NARRATING)
    trust_servers_in(options)
    return Narrator(told, run.folder, chosen) if chosen else None


def narrated_by(narrator: Narrator, progress: Callable[[int, int], object] | None = None) -> Story:
    """It warns of paragraphs that had to be left out."""
    told, left_out = narrator.narrate(progress)
    if left_out:
        warnings.warn(
            f"Paragraphs left out, since the model twice misquoted or gave no text: {left_out}.", stacklevel=3
        )
    return told

"""Makes a run's story, and keeps it to one person, secret or thing."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from townsfolk.analysis.history import History
from townsfolk.analysis.versions import minds_of
from townsfolk.engine.records import Line
from townsfolk.language.times import DAY
from townsfolk.memory.topics import Matcher
from townsfolk.storytelling.deeds import deeds_in
from townsfolk.storytelling.evidence import Evidence
from townsfolk.storytelling.moments.confidences import betrayals
from townsfolk.storytelling.moments.dangers import dangers
from townsfolk.storytelling.moments.finding import Finding
from townsfolk.storytelling.moments.hearts import changes_of_heart
from townsfolk.storytelling.moments.lies import transparent_lies
from townsfolk.storytelling.moments.occasions import counted_votes, gatherings, shocks
from townsfolk.storytelling.moments.promises import broken_promises
from townsfolk.storytelling.moments.retelling import retellings
from townsfolk.storytelling.moments.rumours import homecomings
from townsfolk.storytelling.outcomes import outcomes_in
from townsfolk.storytelling.parts import Chapter, Deed, Moment, Scene, Story
from townsfolk.storytelling.scenes import scenes_of

_STALENESS, _MOST_STALENESS = 0.5, 4
"""What a moment loses for each of its kind that outranks it, so that one kind does not fill the highlights."""
_DAWN = 5 * 60
"""The small hours belong to the night of the day before."""


def story_of(history: History, matchers: dict[str, Matcher] | None = None) -> Story:
    """The whole of it. `matchers` may hold, by topic id, those that have been used on this run before."""
    evidence = Evidence(history, matchers)
    findings = _findings(evidence)
    outcomes = outcomes_in(evidence)
    known = set(outcomes)
    found = (one.head for one in findings if isinstance(one.head, Deed) and one.head not in known)
    scenes = scenes_of(evidence, dict.fromkeys([*deeds_in(evidence), *found]), outcomes)
    scenario = evidence.scenario
    return Story(
        scenario.title,
        scenario.description,
        minds_of(history.run)["minds_described"],
        scenario.language,
        tuple(Chapter(title, tuple(own)) for title, own in groupby(scenes, lambda one: _title(evidence, one.start))),
        tuple(sorted(_placed(findings, scenes), key=lambda moment: (-moment.score, moment.minute))),
        scenario.calendar,
        evidence.say,
    )


def _findings(evidence: Evidence) -> list[Finding]:
    retold = retellings(evidence)
    found = [
        *betrayals(evidence, retold),
        *transparent_lies(evidence),
        *dangers(evidence),
        *broken_promises(evidence),
        *homecomings(evidence, retold),
        *changes_of_heart(evidence),
        *counted_votes(evidence),
        *gatherings(evidence),
    ]
    return [*found, *shocks(evidence, found)]


def _placed(findings: Iterable[Finding], scenes: list[Scene]) -> Iterable[Moment]:
    of_line = {line.id: scene.id for scene in scenes for line in scene.lines}
    of_deed = {deed: scene.id for scene in scenes for deed in (*scene.deeds, *scene.outcomes)}
    earlier = Counter[str]()
    for one in sorted(findings, key=lambda one: (-one.score, one.minute)):
        score = one.score - min(_MOST_STALENESS, earlier[one.kind] * _STALENESS)
        earlier[one.kind] += 1
        own = [of_line[beat.id] if isinstance(beat, Line) else of_deed[beat] for beat in (one.head, *one.rest)]
        people = tuple(dict.fromkeys(one.people))
        yield Moment(one.kind, one.minute, one.text, people, score, own[0], tuple(sorted(set(own))))


def _title(evidence: Evidence, minute: int) -> str:
    say, hour = evidence.say, minute % DAY // 60
    day = say.day_name(evidence.scenario.calendar, minute - _DAWN)
    if not 5 <= hour < 22:
        return say("{day}, night", day=day)
    if hour < 12:
        return say("{day}, morning", day=day)
    return say("{day}, afternoon" if hour < 17 else "{day}, evening", day=day)


def followed(story: Story, *, agent: str = "", topic: str = "", thing: str = "") -> Story:
    """With only the scenes that have each of these that is given. They keep their ids.

    A person's story has the whole of each moment that touches them, such as a betrayal behind their back.
    """
    touching = {number for moment in story.moments if agent in moment.people[:2] for number in moment.scenes}

    def is_kept(scene: Scene) -> bool:
        has_agent = not agent or agent in scene.people or agent in scene.witnesses or scene.id in touching
        return has_agent and (not topic or topic in scene.topics) and (not thing or thing in scene.things)

    chapters = (Chapter(chapter.title, tuple(filter(is_kept, chapter.scenes))) for chapter in story.chapters)
    kept = {scene.id for scene in story.scenes if is_kept(scene)}
    moments = (
        replace(moment, scenes=tuple(number for number in moment.scenes if number in kept))
        for moment in story.moments
        if moment.scene in kept and (not agent or agent in moment.people)
    )
    return replace(
        story,
        chapters=tuple(chapter for chapter in chapters if chapter.scenes),
        moments=tuple(moments),
        following=story.say.listed([name for name in (agent, topic, thing) if name]),
    )

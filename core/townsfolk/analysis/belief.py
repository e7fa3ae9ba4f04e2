"""Who believes a topic, beside who has heard of it. Belief is asked of the agent, and exposure is traced."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from townsfolk.analysis.spread import Spread
from townsfolk.cognition.interviewing.survey import DONT_KNOW, FALSE, TRUE, belief_item
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.interviews import Interviewer
from townsfolk.runs.meter import INTERVIEW
from townsfolk.scenario.models import Topic

Held = Literal["believes", "disbelieves", "don't know"]
_HELD: dict[str, Held] = {TRUE: "believes", FALSE: "disbelieves", DONT_KNOW: "don't know"}


@dataclass(frozen=True, slots=True)
class Belief:
    """What an agent said of a topic at a minute, and what it had heard by then.

    `belief` is None if the `mind` gave no usable answer.
    """

    minute: int
    agent: str
    knows: bool
    heard_denied: bool
    belief: Held | None
    answer: str
    mind: str


def ask_belief(
    interviewer: Interviewer,
    topic: Topic,
    spread: Spread,
    temperature: float | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> list[Belief]:
    """Asks everyone who is in the town at the interviewer's moment. `spread` is the topic's, up to then or later."""
    exposure, minute = _Exposure(spread), interviewer.minute
    return [
        exposure.beside(minute, answer.name, answer.choice, answer.answer, interviewer.label)
        for answer in interviewer.survey(belief_item(topic, temperature), progress)
    ]


def stored_beliefs(run: RunFolder, topic: Topic, spread: Spread, until: int) -> list[Belief]:
    """What has been asked so far of the moments up to `until`, in their order. Of two answers, the later stands."""
    records = run.journal.inbox.records(INTERVIEW)
    latest = {(one["minute"], one["who"]): one for one in records if one.get("statement") == topic.statement}
    exposure = _Exposure(spread)
    return [
        exposure.beside(minute, name, one["choice"], one["answer"], one["mind"])
        for (minute, name), one in sorted(latest.items())
        if minute <= until
    ]


class _Exposure:
    """When each first heard a topic, and first heard it denied."""

    def __init__(self, spread: Spread) -> None:
        self._learned = {name: memory.time for name, memory in spread.learned.items()}
        denials = [(told.time, told.listener) for told in spread.told if told.stance == "denies"]
        denials += [(memory.time, memory.agent) for memory, stance in spread.notices if stance == "denies"]
        self._denied = {name: minute for minute, name in sorted(denials, reverse=True)}

    def beside(self, minute: int, name: str, choice: str, answer: str, mind: str) -> Belief:
        knows = name in self._learned and self._learned[name] <= minute
        heard_denied = name in self._denied and self._denied[name] <= minute
        return Belief(minute, name, knows, heard_denied, _HELD.get(choice), answer, mind)

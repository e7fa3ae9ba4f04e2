"""Checks a run against its record, and executes it again from its replies, vectors and inputs.

It writes nothing, and needs no server. A stretch that today's code did not make is executed if it can be, and
otherwise only checked against its digest.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from townsfolk.cognition.question import Question
from townsfolk.engine.clock import Clock
from townsfolk.engine.events import Asked, InputTaken
from townsfolk.engine.fold import apply
from townsfolk.engine.inputs import Input
from townsfolk.engine.state import State
from townsfolk.engine.town import Entry
from townsfolk.errors import ReplayDiffers
from townsfolk.memory.embedders import Matrix
from townsfolk.memory.vectors import Vectors
from townsfolk.minds.consult import consult, key_of
from townsfolk.minds.mixed import REHEARSED, kinds_in
from townsfolk.minds.recorded import RecordedMind, RecordedOwnMind, Unrecorded
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.pending import take_up_pending
from townsfolk.runs.plugins import Plugins
from townsfolk.runs.stretches import Stretch, rules_named, rules_version
from townsfolk.runs.towns import open_clock, open_town
from townsfolk.storage.rows import row_of

Progress = Callable[[int, int], object]


class Replayed(str):
    """A run's digest. `checked` says in words what was checked, and `executed` whether all of it was lived again."""

    checked: str
    executed: bool


class _Difference(Exception):
    def __init__(self, minute: int, what: str) -> None:
        super().__init__(what)
        self.minute = minute


@dataclass(frozen=True)
class _RecordedEmbedder:
    name: str

    def embed(self, texts: Sequence[str]) -> Matrix:
        raise Unrecorded(f'a text is used that the run never had: "{texts[0][:200]}"')


def replay(run: RunFolder, progress: Progress | None = None) -> Replayed:
    """Raises ReplayDiffers if the record was altered, or if today's rules made a stretch and do not give it again."""
    stretches, (last, now) = run.stretches, run.journal.head()
    findings = [_check_record(run, last)]
    ends = [*((stretch.after, stretch.now) for stretch in stretches[1:]), (last, now)]
    unexecuted = [
        finding
        for stretch, end in zip(stretches, ends, strict=False)
        if (finding := _replay_stretch(run, stretch, *end, progress))
    ]
    if unexecuted:
        findings += unexecuted
        if len(unexecuted) < len(stretches):
            findings.append("The rest was executed again, and is the same, event for event.")
    else:
        findings.append(f"The replay is the same, event for event, up to {_time(run, now)}.")
        if older := [stretch for stretch in stretches if stretch.rules != rules_version()]:
            findings.append(f"That is so although {rules_named(older[0])} are not today's.")
    result = Replayed(run.journal.digest(last))
    result.checked, result.executed = "\n".join(findings), not unexecuted
    return result


def _check_record(run: RunFolder, last: int) -> str:
    has_digests = run.journal.database.format > 1
    if has_digests and (altered := run.journal.first_altered(last)):
        raise ReplayDiffers(
            f"The record differs at {_time(run, altered.minute)} from its digest, so the journal has been changed "
            f"since it was written. It now has\n  {altered.name} {altered.body[:400]}"
        )
    _folded_from_the_start(run, last, run.now)
    if has_digests:
        return f"The record of {last:,} events was checked against its digest, and is as it was written."
    return (
        f"The record of {last:,} events was checked, and is whole: each follows from those before it. Format 1 stored "
        "no digest of its own, so compare the one below with any that you kept."
    )


def _folded_from_the_start(run: RunFolder, last: int, now: int) -> State:
    """A replay takes no snapshot on trust."""
    state, count, minute = State.blank(run.world, now), 0, run.scenario.first_minute
    for entry in run.journal.entries(until=last):
        count, minute = count + 1, entry.minute
        try:
            apply(entry.event, state, entry.minute)
        except (LookupError, ValueError):
            raise ReplayDiffers(
                f"The record differs at {_time(run, minute)} from any that a run could leave, so the journal has been "
                f"changed. This does not follow from what is before it:\n  {_shown(entry)}"
            ) from None
    if count != last:
        raise ReplayDiffers(f"The record lacks {last - count:,} of its events, so the journal has been changed.")
    return state


def _replay_stretch(run: RunFolder, stretch: Stretch, last: int, end: int, progress: Progress | None) -> str | None:
    """None if it was executed and is the same. Otherwise, why only its record could be checked."""
    only_checked = f"From {_time(run, stretch.now)} to {_time(run, end)} that is all that was checked"
    plugins = _plugins_for(run, stretch)
    if plugins is None:
        labels = ", ".join(f'"{label}"' for label in (stretch.retriever, *stretch.faculties) if label)
        return f"{only_checked}: it was lived with {labels}. To execute it, name that with --retriever or --faculty."
    try:
        _Execution(run, stretch, plugins).compare(last, end, progress)
    except _Difference as difference:
        when = _time(run, difference.minute)
        if stretch.rules != rules_version():
            return f"{only_checked}: it was lived under older {rules_named(stretch)}, and today's differ at {when}."
        cause = "The journal was changed"
        if plugins.retriever or plugins.faculties:
            cause += ", or a retriever or faculty of your own does not do as it did"
        raise ReplayDiffers(f"The replay differs at {when}: {difference}\n{cause}.") from None
    return None


def _plugins_for(run: RunFolder, stretch: Stretch) -> Plugins | None:
    """Its retriever and faculties, if this process has been given them. A mind's replies are in the journal."""
    given = run.plugins
    retriever = given.retriever if stretch.retriever else None
    if stretch.retriever and not (retriever and retriever.code and retriever.label == stretch.retriever):
        return None
    faculties = {faculty.label: faculty for faculty in given.faculties if faculty.code}
    if not faculties.keys() >= set(stretch.faculties):
        return None
    return Plugins(retriever=retriever, faculties=tuple(faculties[label] for label in stretch.faculties))


class _Execution:
    """One stretch, lived again from the state in which it began."""

    def __init__(self, run: RunFolder, stretch: Stretch, plugins: Plugins) -> None:
        self._run, self._stretch = run, stretch
        self._state = _folded_from_the_start(run, stretch.after, stretch.now)
        vectors = Vectors(_RecordedEmbedder(run.options.embedder), run.journal.vectors)
        town = open_town(run, self._state, vectors, run.scenario_of(stretch), plugins)
        self._clock: Clock = open_clock(town, plugins)
        self._questions: dict[int, tuple[Question[Any, Any], str]] = {}

    def compare(self, last: int, end: int, progress: Progress | None) -> None:
        """Raises _Difference unless it gives the recorded events, up to that one and that minute."""
        recorded = self._run.journal.entries(after=self._stretch.after, until=last)
        try:
            for given, expected in zip_longest(self._entries(last, end, progress), recorded):
                if given != expected:
                    minute = (given or expected).minute
                    what = f"the journal has\n  {_shown(expected)}\nand the replay gives\n  {_shown(given)}"
                    raise _Difference(minute, what)
        except Unrecorded as error:
            raise _Difference(self._state.now, str(error)) from error

    def _entries(self, last: int, end: int, progress: Progress | None) -> Iterator[Entry]:
        journal, state, stretch = self._run.journal, self._state, self._stretch
        inputs: dict[int, list[Input]] = defaultdict(list)
        interludes: dict[int, deque[Input]] = defaultdict(deque)
        for minute, taken in journal.events(InputTaken, last, after=stretch.after):
            (interludes if taken.given.game else inputs)[minute].append(taken.given)
        taken_up = take_up_pending(journal, self._clock)
        self._questions = {asked.number: (question, key) for asked, question, key in taken_up.standing}
        turn, made = taken_up.turn, stretch.after
        first, total = self._run.scenario.first_minute, self._run.now - self._run.scenario.first_minute
        while True:
            for asked, question in turn.questions:
                self._questions[asked.number] = question, key_of(question, stretch.seed)
            yield from turn.entries
            made += len(turn.entries)
            if state.started and interludes.get(state.now):
                given = interludes[state.now].popleft()
                turn = self._clock.interlude(given, self._verdicts(self._clock.awaited_by(given)))
                continue
            if state.now >= end and (state.started or made >= last):
                return
            if progress and state.now % 30 == 0:
                progress(state.now - first, total)
            verdicts = self._verdicts(self._clock.awaited())
            turn = self._clock.turn(verdicts, inputs.pop(state.now, ()) if state.started else ())

    def _verdicts(self, wanted: list[Asked]) -> dict[int, Any]:
        own, rehearsed = self._stretch.own_mind, kinds_in(self._stretch.rehearse)
        first, replies = RecordedOwnMind(own) if own else None, self._run.journal.replies
        verdicts = {}
        for asked in wanted:
            mind = RecordedMind(REHEARSED if asked.kind in rehearsed else self._stretch.mind)
            verdicts[asked.number] = consult(mind, *self._questions.pop(asked.number), replies, first)
        return verdicts


def _shown(entry: Entry | None) -> str:
    return f"{entry.event.stored_name} {row_of(entry).body[:400]}" if entry else "nothing more"


def _time(run: RunFolder, minute: int) -> str:
    return run.scenario.calendar.iso(minute).replace("T", " ")

"""One agent's life up to a moment, with the question behind each thing that it did."""

from dataclasses import dataclass, field, replace
from itertools import product
from typing import Literal

from townsfolk.cognition.acting.state import Reacted
from townsfolk.cognition.acts.state import Attempted
from townsfolk.cognition.planning.state import Committed, DayPlanned, HoursPlanned, StepsPlanned, day_of
from townsfolk.cognition.reflecting.state import GoalChanged
from townsfolk.cognition.voting.state import Voted
from townsfolk.engine import events
from townsfolk.engine.fold import apply
from townsfolk.engine.records import Action, Block, Line
from townsfolk.engine.state import Agent, State
from townsfolk.engine.town import Entry
from townsfolk.memory.records import Recalled
from townsfolk.memory.retrieval import Retriever
from townsfolk.place_paths import name_of
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.vectors import read_vectors

DecisionKind = Literal[
    "act", "line", "approaches", "is approached", "joins", "meets", "passes", "carries on", "lets be"
]

_SOON = 5
"""Minutes after a choice about someone within which a talk with them counts as the same encounter."""


@dataclass(frozen=True, slots=True)
class Replan:
    """A change of plan: why, and which blocks gave way to which."""

    minute: int
    reason: str
    dropped: tuple[Block, ...]
    added: tuple[Block, ...]


@dataclass(frozen=True, slots=True)
class Decision:
    """An action, a line or a choice. `questions` are the numbers of those that led to it, the nearest first.

    `text` holds only the story's own words. For a choice, they name whom or what it is about, and `kind` says what
    came of it. `line` is the id of a spoken line.
    """

    minute: int
    text: str
    questions: tuple[int, ...]
    kind: DecisionKind = "act"
    subject: str = ""
    line: int | None = None


@dataclass
class Biography:
    """`left` is the minute at which it left the town, if it has."""

    now: int
    agent: Agent
    replans: list[Replan] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    talks: list[list[Line]] = field(default_factory=list)
    left: int | None = None
    goal_changes: list[tuple[int, GoalChanged]] = field(default_factory=list)


def biography(run: RunFolder, name: str, minute: int | None = None) -> Biography | None:
    """None if the agent has not yet entered the town."""
    last, now = run.journal.head(minute)
    state, life = State.blank(run.world, now), None
    causes = _Causes()
    for entry in run.journal.life_of(name, until=last):
        event = entry.event
        if life and isinstance(event, DayPlanned) and event.reason and (day := day_of(life.agent)):
            life.replans.append(_replan(entry.minute, day.blocks, event))
        apply(event, state, entry.minute)
        life = life or Biography(now, state.agents[name])
        life.left = entry.minute if isinstance(event, events.Left) else life.left
        causes.note(entry)
        if isinstance(event, events.Acted) and event.action.kind != "talk":
            life.decisions.append(
                Decision(entry.minute, f"{event.action.emoji} {event.action.activity}", causes.of(event.action))
            )
        elif isinstance(event, Attempted):
            text = f"{'🚫' if event.failed else '✋'} {event.text}"
            life.decisions.append(Decision(entry.minute, text, _led_by(entry) or causes.of(life.agent.action)))
        elif isinstance(event, Voted) and event.choice:
            life.decisions.append(Decision(entry.minute, f"🗳️ {event.choice}: {event.reason}", _led_by(entry)))
        elif isinstance(event, GoalChanged):
            life.goal_changes.append((entry.minute, event))
    if life:
        _add_talks(run, life, last, causes)
        _add_sightings(run, life, last, causes)
        life.decisions.sort(key=lambda decision: decision.minute)
    return life


def recall(run: RunFolder, life: Biography, query: str, count: int, **weights: float) -> list[Recalled]:
    """What the agent would retrieve at that moment, with any of the retrieval settings changed. It touches nothing."""
    settings = run.scenario.settings
    retriever = Retriever(read_vectors(run), settings.model_validate(dict(settings) | weights), run.scenario.calendar)
    return retriever.retrieve(
        life.agent.stream, [query], life.now, count, lambda memory: memory.id in life.agent.disowned
    )


def _replan(minute: int, before: tuple[Block, ...], event: DayPlanned) -> Replan:
    """Compares the two plans wherever their blocks overlap."""
    dropped, added = [], []
    for old, new in product(before, event.day.blocks):
        start, end = max(old.start, new.start, event.since), min(old.end, new.end)
        if start < end and (old.activity, old.place) != (new.activity, new.place):
            dropped.append(replace(old, start=start, end=end))
            added.append(new)
    return Replan(minute, event.reason, tuple(dropped), tuple(dict.fromkeys(added)))


class _Causes:
    """Remembers which question planned each step, hour and day, and which things were weighed up."""

    def __init__(self) -> None:
        self._day: int | None = None
        self._hours: list[tuple[int, int, tuple[int | None, ...]]] = []
        self._steps: dict[tuple[int, str], tuple[int | None, ...]] = {}
        self._subjects: dict[int, tuple[int, str]] = {}
        self.weighed: dict[int, tuple[int, int, str]] = {}
        """By question: the minutes at which it was asked and answered, and its subject."""

    def note(self, entry: Entry) -> None:
        match event := entry.event:
            case DayPlanned():
                self._day = entry.cause
            case HoursPlanned():
                self._hours += [(hour.start, hour.end, (entry.cause, self._day)) for hour in event.hours]
            case StepsPlanned():
                above = next(
                    (why for start, end, why in reversed(self._hours) if start <= event.steps[0].start < end), ()
                )
                self._steps |= {(step.start, step.activity): (entry.cause, *above) for step in event.steps}
            case Reacted():
                self._steps[event.step.start, event.step.activity] = (entry.cause,)
                self.weighed.pop(entry.cause or 0, None)
            case Attempted():
                self.weighed.pop(entry.cause or 0, None)
            case events.Asked(kind="reaction", subject=subject) if subject:
                self._subjects[event.number] = entry.minute, subject
            case events.Answered() if event.number in self._subjects:
                asked, subject = self._subjects[event.number]
                self.weighed[event.number] = asked, entry.minute, subject

    def of(self, action: Action) -> tuple[int, ...]:
        step = action.step
        numbers = self._steps.get((step.start, step.activity), (self._day,)) if step else (self._day,)
        return tuple(number for number in numbers if number)


def _led_by(entry: Entry) -> tuple[int, ...]:
    """No question leads to what the user does."""
    return (entry.cause,) if entry.cause else ()


def _meant_to_meet(event: events.Event) -> list[str]:
    """A talk by appointment, or at the end of a search, follows from an earlier question than the talk's own."""
    match event:
        case Committed():
            return [event.commitment.made_with]
        case Attempted() if event.act.kind == "seek":
            return [event.act.person]
        case DayPlanned():
            return [block.person for block in event.day.blocks if block.person]
    return []


def _add_talks(run: RunFolder, life: Biography, last: int, causes: _Causes) -> None:
    name = life.agent.name
    talks: dict[int, list[Line]] = {}
    purposes: dict[tuple[str, str], tuple[int, ...]] = {}
    for entry in run.journal.entries(events.TalkBegan, events.Joined, Committed, Attempted, DayPlanned, until=last):
        for person in _meant_to_meet(entry.event) if entry.cause else ():
            purposes[events.agent_of(entry.event) or "", person] = _led_by(entry)
        if isinstance(joined := entry.event, events.Joined) and joined.speaker == name:
            latest = max((why for (who, _), why in purposes.items() if who == name), default=())
            talks[joined.conversation] = []
            causes.weighed.pop(entry.cause or 0, None)
            life.decisions.append(Decision(entry.minute, "👋", _led_by(entry) or latest, "joins"))
        if isinstance(began := entry.event, events.TalkBegan) and name in began.speakers:
            talks[began.conversation] = []
            causes.weighed.pop(entry.cause or 0, None)
            first, second = began.speakers[:2]
            why = _led_by(entry) or purposes.get((first, second), ())
            if first == name:
                life.decisions.append(Decision(entry.minute, f"👋 {second}", why, "approaches", second))
            else:
                life.decisions.append(Decision(entry.minute, f"👋 {first}", why, "is approached", first))
    for entry in run.journal.entries(events.Said, until=last):
        if isinstance(entry.event, events.Said) and (
            (line := entry.event.line).conversation in talks or not line.company
        ):
            if name in (line.speaker, *line.listeners):
                talks.setdefault(line.conversation, []).append(line)
            if line.speaker == name:
                life.decisions.append(Decision(entry.minute, f"💬 “{line.text}”", _led_by(entry), "line", line=line.id))
    life.talks = sorted(filter(None, talks.values()), key=lambda lines: lines[0].id)


def _add_sightings(run: RunFolder, life: Biography, last: int, causes: _Causes) -> None:
    """Adds what was weighed up and set nothing off. When two meet, both choose, and one choice starts the talk."""
    cast = run.cast()
    talk_starts = _talk_starts(run, life.agent.name, last + _SOON)
    for number, (asked, answered, subject) in causes.weighed.items():
        kind: DecisionKind
        if thing := run.world.objects.get(subject):
            kind, subject = "carries on", thing.name
        elif subject not in cast:
            kind, subject = "lets be", name_of(subject)
        elif any(asked <= minute <= answered + _SOON for minute in talk_starts.get(subject, ())):
            kind = "meets"
        else:
            kind = "passes"
        life.decisions.append(Decision(answered, f"👀 {subject}", (number,), kind, subject))


def _talk_starts(run: RunFolder, name: str, last: int) -> dict[str, list[int]]:
    """For each other person, the minutes at which they and this agent came to be in one talk."""
    companies: dict[int, set[str]] = {}
    starts: dict[str, list[int]] = {}
    for entry in run.journal.entries(events.TalkBegan, events.Joined, events.Parted, until=last):
        met: set[str] = set()
        match entry.event:
            case events.TalkBegan(conversation=talk, speakers=speakers):
                companies[talk] = set(speakers)
                met = companies[talk]
            case events.Joined(conversation=talk, speaker=speaker):
                companies[talk].add(speaker)
                met = companies[talk] if speaker == name else companies[talk] & {name, speaker}
            case events.Parted(conversation=talk, speaker=speaker):
                companies[talk].discard(speaker)
        if name in met:
            for other in met - {name}:
                starts.setdefault(other, []).append(entry.minute)
    return starts

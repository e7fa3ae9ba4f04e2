"""Applies an event to the state. Every stored run opens through this file, so what an event means may never change."""

from dataclasses import replace
from functools import singledispatch
from typing import TypeVar

from townsfolk.engine import events
from townsfolk.engine.records import Day, Hour, Step
from townsfolk.engine.state import Agent, Breakdown, Conversation, ObjectState, Sighting, State

_LIVED = ("observation", "conversation")

_Part = TypeVar("_Part", Hour, Step)


@singledispatch
def apply(event: events.Event, state: State, minute: int) -> None:
    raise NotImplementedError(type(event).__name__)


@apply.register
def _entered(event: events.Entered, state: State, minute: int) -> None:
    agent = Agent(event.agent, event.action, set(event.places), set(event.acquaintances), reflected_at=minute)
    state.agents[event.agent] = agent
    state.departed.pop(event.agent, None)


@apply.register
def _clock_started(event: events.ClockStarted, state: State, minute: int) -> None:
    state.started = True


@apply.register
def _scheduled(event: events.Scheduled, state: State, minute: int) -> None:
    state.agents[event.agent].next_look = event.minute


@apply.register
def _asked(event: events.Asked, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    state.questions = event.number
    state.pending[event.number] = agent.pending[event.number] = event
    if event.subject:
        agent.considered.update(dict.fromkeys((event.subject, *event.others), minute))


@apply.register
def _answered(event: events.Answered, state: State, minute: int) -> None:
    del state.pending[event.number], state.agents[event.agent].pending[event.number]
    state.agents[event.agent].answered = event.number


@apply.register
def _remembered(event: events.Remembered, state: State, minute: int) -> None:
    memory, source = event.memory, event.memory.source
    agent = state.agents[memory.agent]
    state.memories = memory.id
    rating = agent.stream.add(memory, event.importance)
    if memory.kind in _LIVED:
        agent.lived += rating
    if source.how == "seen" and source.subject:
        agent.seen[source.subject] = Sighting(source.detail, minute)
    elif source.how == "derived" and source.detail == "talk":
        for partner in (source.subject, *source.others):
            agent.recaps.setdefault(partner, []).append(memory)
    elif source.how == "examined":
        agent.examined[source.subject] = source.detail
    elif source.how == "announced":
        agent.mail = [post for post in agent.mail if (post.sender, post.text) != (source.subject, source.detail)]
    elif source.detail in ("impression", "relationships") and source.how in ("derived", "authored"):
        agent.impressions[source.subject] = memory.text


@apply.register
def _rated(event: events.Rated, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    for memory_id, rating in event.ratings:
        for memory in agent.stream.rate(memory_id, rating):
            if memory.kind in _LIVED and memory.time >= agent.reflected_at:
                agent.lived += rating


@apply.register
def _retrieved(event: events.Retrieved, state: State, minute: int) -> None:
    state.agents[event.agent].stream.touch(event.memories, minute)


@apply.register
def _habits_set(event: events.HabitsSet, state: State, minute: int) -> None:
    state.agents[event.agent].habits = event.habits


@apply.register
def _summarised(event: events.Summarised, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    agent.summary, agent.summarised_at = event.summary, minute


@apply.register
def _felt(event: events.Felt, state: State, minute: int) -> None:
    state.agents[event.agent].mood = event.mood


@apply.register
def _reflection_began(event: events.ReflectionBegan, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    agent.lived, agent.reflected_at = 0, minute


@apply.register
def _day_planned(event: events.DayPlanned, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    if agent.day and event.reason:
        agent.hours = _still_planned(agent.hours, agent.day, event)
        agent.steps = _still_planned(agent.steps, agent.day, event)
    else:
        agent.hours, agent.steps = [], []
    agent.day, agent.unsettled_by = event.day, []


def _still_planned(parts: list[_Part], old: Day, event: events.DayPlanned) -> list[_Part]:
    """Keeps what is past, and the detail of blocks that the replan left as they were."""
    kept = []
    for part in parts:
        before, after = old.block_at(part.start), event.day.block_at(part.start)
        same = before and after and (before.activity, before.place) == (after.activity, after.place)
        if after and same:
            kept.append(replace(part, end=min(part.end, after.end)))
        elif part.start < event.since:
            kept.append(replace(part, end=min(part.end, event.since)))
    return kept


@apply.register
def _hours_planned(event: events.HoursPlanned, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    agent.hours = sorted([*agent.hours, *event.hours], key=lambda hour: hour.start)


@apply.register
def _steps_planned(event: events.StepsPlanned, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    agent.steps = sorted([*agent.steps, *event.steps], key=lambda step: step.start)
    for hour in () if event.repeated else agent.hours:
        own = tuple(step for step in event.steps if hour.start <= step.start < hour.end)
        if own and (own[0].start, own[-1].end) == (hour.start, hour.end):
            agent.breakdowns[hour.task] = Breakdown(own, agent.answered)


@apply.register
def _unsettled(event: events.Unsettled, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    agent.version += 1
    agent.unsettled_by.append(event.reason)


@apply.register
def _reacted(event: events.Reacted, state: State, minute: int) -> None:
    state.agents[event.agent].reaction = event.step


@apply.register
def _committed(event: events.Committed, state: State, minute: int) -> None:
    state.agents[event.agent].commitments.append(event.commitment)


@apply.register
def _acted(event: events.Acted, state: State, minute: int) -> None:
    state.agents[event.agent].action = event.action


@apply.register
def _places_learned(event: events.PlacesLearned, state: State, minute: int) -> None:
    state.agents[event.agent].places.update(event.places)


@apply.register
def _object_changed(event: events.ObjectChanged, state: State, minute: int) -> None:
    state.objects[event.object] = ObjectState(event.state, minute, event.by, state.objects[event.object].detail)


@apply.register
def _talk_began(event: events.TalkBegan, state: State, minute: int) -> None:
    state.talks = event.conversation
    state.conversations[event.conversation] = Conversation(event.conversation, event.speakers, event.place)
    for name in event.speakers:
        state.agents[name].conversation = event.conversation


@apply.register
def _said(event: events.Said, state: State, minute: int) -> None:
    state.lines = event.line.id
    talk = state.conversations[event.line.conversation]
    talk.lines.append(event.line)
    talk.floor = None


@apply.register
def _joined(event: events.Joined, state: State, minute: int) -> None:
    talk = state.conversations[event.conversation]
    talk.speakers += (event.speaker,)
    talk.joined.append(event.speaker)
    state.agents[event.speaker].conversation = talk.id


@apply.register
def _floor_given(event: events.FloorGiven, state: State, minute: int) -> None:
    state.conversations[event.conversation].floor = event.speaker


@apply.register
def _parted(event: events.Parted, state: State, minute: int) -> None:
    _take_leave(state.conversations[event.conversation], event.speaker, state, minute)


@apply.register
def _talk_ended(event: events.TalkEnded, state: State, minute: int) -> None:
    talk = state.conversations.pop(event.conversation)
    for name in talk.speakers:
        _take_leave(talk, name, state, minute)


def _take_leave(talk: Conversation, name: str, state: State, minute: int) -> None:
    """Two are acquainted once either has spoken to the other."""
    talk.speakers = tuple(other for other in talk.speakers if other != name)
    talk.floor = None if talk.floor == name else talk.floor
    state.agents[name].conversation = None
    for other in talk.speakers:
        spoke = any({name, other} == {line.speaker, hearer} for line in talk.lines for hearer in line.hearers)
        for one, two in ((name, other), (other, name)):
            state.agents[one].talked_at[two] = minute
            if spoke:
                state.agents[one].acquaintances.add(two)


@apply.register
def _intervened(event: events.Intervened, state: State, minute: int) -> None:
    if event.id:
        state.staged.add(event.id)


@apply.register
def _input_taken(event: events.InputTaken, state: State, minute: int) -> None:
    """Only a record."""


@apply.register
def _left(event: events.Left, state: State, minute: int) -> None:
    state.departed[event.agent] = state.agents.pop(event.agent)


@apply.register
def _locked(event: events.Locked, state: State, minute: int) -> None:
    state.doors[event.place] = event.keys


@apply.register
def _opened(event: events.Opened, state: State, minute: int) -> None:
    if state.doors.pop(event.place, None) is None:
        state.doors[event.place] = None


@apply.register
def _found_locked(event: events.FoundLocked, state: State, minute: int) -> None:
    state.agents[event.agent].found_locked[event.place] = minute


@apply.register
def _detail_changed(event: events.DetailChanged, state: State, minute: int) -> None:
    state.objects[event.object].detail = event.detail


@apply.register
def _posted(event: events.Posted, state: State, minute: int) -> None:
    state.agents[event.agent].mail.append(event)


@apply.register
def _withdrew(event: events.Withdrew, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    agent.commitments.remove(event.commitment)
    agent.withdrawn.append(event.commitment)


@apply.register
def _taken_over(event: events.TakenOver, state: State, minute: int) -> None:
    state.agents[event.agent].played = event


@apply.register
def _released(event: events.Released, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    agent.played = agent.reaction = None


@apply.register
def _lingered(event: events.Lingered, state: State, minute: int) -> None:
    state.agents[event.agent].lingers_until = event.until

"""Applies an event to the state. Every stored run opens this way, so what an event means may never change.

The events that every part of a run shares are folded here, and each faculty's in its own `state.py`.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar, get_type_hints

from townsfolk.engine import events
from townsfolk.engine.state import Agent, Conversation, Holding, ObjectState, State

_Fold = TypeVar("_Fold", bound=Callable[[Any, State, int], None])
_FOLDS: dict[type[events.Event], list[Callable[[Any, State, int], None]]] = defaultdict(list)


def apply(event: events.Event, state: State, minute: int) -> None:
    """Changes the state by one event, which happened at that minute."""
    for fold in _FOLDS[type(event)]:
        fold(event, state, minute)


def folds(fold: _Fold) -> _Fold:
    """Registers a function of (event, state, minute) for the type of its `event`.

    A faculty's comes before the engine's, so it sees the agents, streams and talks as they were before the event.
    """
    _FOLDS[get_type_hints(fold)["event"]].insert(0, fold)
    return fold


@folds
def _entered(event: events.Entered, state: State, minute: int) -> None:
    state.agents[event.agent] = Agent(event.agent, event.action, set(event.places), set(event.acquaintances), minute)
    state.departed.pop(event.agent, None)


@folds
def _clock_started(event: events.ClockStarted, state: State, minute: int) -> None:
    state.started = True


@folds
def _scheduled(event: events.Scheduled, state: State, minute: int) -> None:
    state.agents[event.agent].next_look = event.minute


@folds
def _asked(event: events.Asked, state: State, minute: int) -> None:
    state.questions = event.number
    state.pending[event.number] = state.agents[event.agent].pending[event.number] = event


@folds
def _answered(event: events.Answered, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    del state.pending[event.number], agent.pending[event.number]
    agent.last_answered = event.number


@folds
def _remembered(event: events.Remembered, state: State, minute: int) -> None:
    state.memories = event.memory.id
    state.agents[event.memory.agent].stream.add(event.memory, event.importance)


@folds
def _rated(event: events.Rated, state: State, minute: int) -> None:
    for memory_id, rating in event.ratings:
        state.agents[event.agent].stream.rate(memory_id, rating)


@folds
def _retrieved(event: events.Retrieved, state: State, minute: int) -> None:
    state.agents[event.agent].stream.touch(event.memories, minute)


@folds
def _felt(event: events.Felt, state: State, minute: int) -> None:
    agent = state.agents[event.agent]
    agent.mood, agent.mood_since = event.mood, minute


@folds
def _acted(event: events.Acted, state: State, minute: int) -> None:
    state.agents[event.agent].action = event.action


@folds
def _places_learned(event: events.PlacesLearned, state: State, minute: int) -> None:
    state.agents[event.agent].places.update(event.places)


@folds
def _object_changed(event: events.ObjectChanged, state: State, minute: int) -> None:
    state.objects[event.object] = ObjectState(event.state, minute, event.by, state.objects[event.object].detail)


@folds
def _talk_began(event: events.TalkBegan, state: State, minute: int) -> None:
    state.talks = event.conversation
    talk = Conversation(event.conversation, event.speakers, event.place, reasons={event.speakers[0]: event.reason})
    state.conversations[event.conversation] = talk
    for name in event.speakers:
        state.agents[name].conversation = event.conversation


@folds
def _said(event: events.Said, state: State, minute: int) -> None:
    state.lines = event.line.id
    if not event.line.company:
        state.talks = event.line.conversation  # It is called out by itself, under a number of its own.
        return
    talk = state.conversations[event.line.conversation]
    talk.lines.append(event.line)
    talk.floor = None


@folds
def _joined(event: events.Joined, state: State, minute: int) -> None:
    talk = state.conversations[event.conversation]
    talk.speakers += (event.speaker,)
    talk.joined.append(event.speaker)
    talk.reasons[event.speaker] = event.reason
    state.agents[event.speaker].conversation = talk.id


@folds
def _floor_given(event: events.FloorGiven, state: State, minute: int) -> None:
    state.conversations[event.conversation].floor = event.speaker


@folds
def _parted(event: events.Parted, state: State, minute: int) -> None:
    _take_leave(state.conversations[event.conversation], event.speaker, state)


@folds
def _talk_ended(event: events.TalkEnded, state: State, minute: int) -> None:
    talk = state.conversations.pop(event.conversation)
    for name in talk.speakers:
        _take_leave(talk, name, state)


def _take_leave(talk: Conversation, name: str, state: State) -> None:
    """Two are acquainted once either has spoken to the other."""
    talk.speakers = tuple(other for other in talk.speakers if other != name)
    if talk.floor == name:
        talk.floor = None
    state.agents[name].conversation = None
    for other in talk.speakers:
        if any({name, other} == {line.speaker, hearer} for line in talk.lines for hearer in line.hearers):
            state.agents[name].acquaintances.add(other)
            state.agents[other].acquaintances.add(name)


@folds
def _intervened(event: events.Intervened, state: State, minute: int) -> None:
    if event.id:
        state.staged.add(event.id)


@folds
def _left(event: events.Left, state: State, minute: int) -> None:
    state.departed[event.agent] = state.agents.pop(event.agent)


@folds
def _locked(event: events.Locked, state: State, minute: int) -> None:
    state.doors[event.place] = event.keys


@folds
def _opened(event: events.Opened, state: State, minute: int) -> None:
    if state.doors.pop(event.place, None) is None:
        state.doors[event.place] = None


@folds
def _detail_changed(event: events.DetailChanged, state: State, minute: int) -> None:
    state.objects[event.object].detail = event.detail


@folds
def _taken_over(event: events.TakenOver, state: State, minute: int) -> None:
    state.agents[event.agent].played = event
    if event.is_player and event.agent not in state.players:
        state.players += (event.agent,)


@folds
def _stirred(event: events.Stirred, state: State, minute: int) -> None:
    state.stirred = {minute: state.stirred.get(minute, ()) + event.tiles}


@folds
def _released(event: events.Released, state: State, minute: int) -> None:
    state.agents[event.agent].played = None


@folds
def _lingered(event: events.Lingered, state: State, minute: int) -> None:
    state.agents[event.agent].lingers_until = event.until


@folds
def _disowned(event: events.Disowned, state: State, minute: int) -> None:
    state.agents[event.agent].disowned.update(event.memories)


@folds
def _endowed(event: events.Endowed, state: State, minute: int) -> None:
    if event.person:
        state.holdings[event.person] = Holding(event.things, event.money)
    else:
        state.lying[event.at] = event.things


@folds
def _transferred(event: events.Transferred, state: State, minute: int) -> None:
    moved = (event.thing,) if event.thing else ()
    if event.giver:
        had = state.holding(event.giver)
        state.holdings[event.giver] = Holding(_without(had.things, event.thing), had.money - event.money)
    if event.out_of:
        state.lying[event.out_of] = _without(state.lying[event.out_of], event.thing)
    if event.receiver:
        had = state.holding(event.receiver)
        state.holdings[event.receiver] = Holding(had.things + moved, had.money + event.money)
    if event.into:
        state.lying[event.into] = state.lying.get(event.into, ()) + moved


def _without(things: tuple[str, ...], thing: str) -> tuple[str, ...]:
    """Less one of that name. Raises ValueError if there is none."""
    rest = list(things)
    if thing:
        rest.remove(thing)
    return tuple(rest)


@folds
def _noted(event: events.Noted, state: State, minute: int) -> None:
    state.agents[event.agent].notes.setdefault(event.faculty, {}).update(event.notes)

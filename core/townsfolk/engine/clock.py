"""The order of things within a game minute."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from townsfolk.engine import events
from townsfolk.engine.cues import Cues
from townsfolk.engine.inputs import Input
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town, Turn


class Answer(Protocol):
    @property
    def fallback(self) -> str | None: ...
    def apply(self, town: Town) -> None: ...


class Life(Protocol):
    """What agents do with their minutes. Cognition provides it."""

    def enter(self, town: Town) -> None: ...
    def obey(self, town: Town, given: Input, cue: str = "") -> None: ...
    def think(self, town: Town, agent: Agent) -> None: ...
    def act(self, town: Town, agent: Agent) -> None: ...
    def perceive(self, town: Town) -> None: ...
    def next_look(self, town: Town, agent: Agent) -> int: ...


class Clock:
    def __init__(self, town: Town, life: Life) -> None:
        self._town = town
        self._life = life
        self._cues = Cues(town)

    def due(self) -> list[events.Asked]:
        """The questions that must be answered before the next turn, in the order in which their answers apply."""
        state = self._town.state
        return [asked for asked in state.pending.values() if asked.due <= state.now]

    def is_stale(self, asked: events.Asked) -> bool:
        return asked.version is not None and asked.version != self._town.state.agents[asked.agent].version

    def waits_for(self) -> str | None:
        """The one whom the user plays, if the next move is theirs."""
        state = self._town.state
        for agent in state.agents.values():
            if agent.played:
                talk = state.conversations.get(agent.conversation or 0)
                if (
                    talk.floor == agent.name
                    if talk
                    else agent.action.kind != "walk" and state.now >= agent.lingers_until
                ):
                    return agent.name
        return None

    def turn(self, answers: Mapping[int, Answer], inputs: Sequence[Input] = ()) -> Turn:
        """Lives one minute or, before the clock has started and with no inputs, one round of first thoughts."""
        town, state = self._town, self._town.state
        town.turn = Turn()
        if not state.started and not state.agents:
            self._life.enter(town)
        if state.started:
            for cue, order in self._cues.due():
                self._life.obey(town, Input.model_construct(order=order), cue)
            for given in inputs:
                town.emit(events.InputTaken(given.stored()))
                self._life.obey(town, given)
        for asked in self.due():
            if asked.number in state.pending:  # An earlier answer may have done away with it.
                self._take(asked, answers)
        if state.started:
            self._live()
            state.now += 1
        else:
            for agent in state.agents.values():
                self._life.think(town, agent)
            if not state.pending:
                town.emit(events.ClockStarted())
        return town.turn

    def _take(self, asked: events.Asked, answers: Mapping[int, Answer]) -> None:
        town = self._town
        if self.is_stale(asked):
            town.emit(events.Answered(asked.number, asked.agent, stale=True))
            return
        town.cause = asked.number
        town.emit(events.Answered(asked.number, asked.agent, answers[asked.number].fallback))
        answers[asked.number].apply(town)
        town.cause = None

    def _live(self) -> None:
        town, life = self._town, self._life
        for agent in self._stirred():
            life.act(town, agent)
        life.perceive(town)
        for agent in self._stirred():
            life.think(town, agent)
            if (minute := max(town.now + 1, life.next_look(town, agent))) != agent.next_look:
                town.emit(events.Scheduled(agent.name, minute))

    def _stirred(self) -> list[Agent]:
        """Those whose time has come, and those to whom something has happened this minute."""
        town = self._town
        names = {name for entry in town.turn.entries for name in _concerned(entry.event)}
        return [agent for agent in town.state.agents.values() if agent.next_look <= town.now or agent.name in names]


def _concerned(event: events.Event) -> tuple[str | None, ...]:
    if isinstance(event, events.TalkEnded):
        return event.speakers
    return (event.speaker if isinstance(event, events.Parted) else events.agent_of(event),)

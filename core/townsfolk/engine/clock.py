"""The order of things within a game minute."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from townsfolk.engine import events
from townsfolk.engine.cues import Cues
from townsfolk.engine.inputs import Input
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town, Turn


class Answer(Protocol):
    """What came of a question. `fallback` says what was wrong, if the neutral outcome was taken."""

    @property
    def fallback(self) -> str | None: ...

    def apply(self, town: Town) -> None: ...


class Cognition(Protocol):
    """What agents do with their minutes. `cognition/faculties.py` provides it."""

    def enter(self, town: Town) -> None: ...

    def take_input(self, town: Town, given: Input, cue: str = "") -> None: ...

    def think(self, town: Town, agent: Agent) -> None: ...

    def act(self, town: Town, agent: Agent) -> None: ...

    def perceive(self, town: Town) -> None: ...

    def next_look(self, town: Town, agent: Agent) -> int: ...

    def ask_afresh(self, town: Town, asked: events.Asked) -> None: ...

    def replies_owed(self, town: Town) -> list[events.Asked]: ...


class Clock:
    """Lives a town's minutes, one turn at a time."""

    def __init__(self, town: Town, cognition: Cognition) -> None:
        self._town = town
        self._cognition = cognition
        self._cues = Cues(town)

    def pending(self) -> list[events.Asked]:
        """The questions whose answers are still wanted, in the order in which they were asked."""
        return [asked for asked in self._town.state.pending.values() if not self._is_stale(asked)]

    def awaited(self) -> list[events.Asked]:
        """Those that must be answered before the next turn."""
        return [asked for asked in self._due() if not self._is_stale(asked)]

    def _due(self) -> list[events.Asked]:
        state = self._town.state
        return [asked for asked in state.pending.values() if asked.due <= state.now]

    def _is_stale(self, asked: events.Asked) -> bool:
        """A planning question is stale once the agent has had a reason to replan."""
        return asked.version is not None and asked.version != self._town.state.agents[asked.agent].plan_version

    def waits_for(self) -> str | None:
        """The one whom the user plays, if the next move is theirs."""
        played = (agent for agent in self._town.state.agents.values() if agent.played and not agent.is_player)
        return next((agent.name for agent in played if self._has_the_move(agent)), None)

    def _has_the_move(self, agent: Agent) -> bool:
        state = self._town.state
        if agent.conversation is not None:
            return state.conversations[agent.conversation].floor == agent.name
        return agent.action.kind != "walk" and state.now >= agent.lingers_until

    def ask_afresh(self, outdated: Sequence[events.Asked]) -> Turn:
        """Withdraws questions that were put under other rules, and has their faculties ask again. No time passes."""
        town = self._town
        town.turn = Turn()
        for asked in outdated:
            self._cognition.ask_afresh(town, asked)
        for name in dict.fromkeys(asked.agent for asked in outdated):
            town.emit(events.Scheduled(name, town.now))
        return town.turn

    def replies_owed(self) -> list[events.Asked]:
        """The questions whose answers are replies to what players have just said."""
        return self._cognition.replies_owed(self._town)

    def awaited_by(self, given: Input) -> list[events.Asked]:
        """Those that must be answered before an interlude with that input."""
        speaker = given.game.reply_of if given.game else None
        return [asked for asked in self.replies_owed() if asked.agent == speaker]

    def interlude(self, given: Input, answers: Mapping[int, Answer]) -> Turn:
        """Takes a game's input between two minutes. No time passes, and whom it concerns is looked at in the next."""
        town = self._town
        town.turn = Turn()
        town.emit(events.InputTaken(given))
        self._cognition.take_input(town, given)
        for asked in self.awaited_by(given):
            self._take_answer(asked, answers)
        if tiles := town.tiles_changed():
            town.emit(events.Stirred(tiles))
        for agent in self._agents_due():
            if agent.next_look > town.now:
                town.emit(events.Scheduled(agent.name, town.now))
        return town.turn

    def turn(self, answers: Mapping[int, Answer], inputs: Sequence[Input] = ()) -> Turn:
        """Lives one minute or, before the clock has started and with no inputs, one round of first thoughts."""
        town, state = self._town, self._town.state
        town.turn = Turn()
        if not state.started and not state.agents:
            self._cognition.enter(town)
        if state.started:
            self._take_inputs(inputs)
        for asked in self._due():
            if asked.number in state.pending:  # An earlier answer may have done away with it.
                self._take_answer(asked, answers)
        if state.started:
            self._live_a_minute()
        else:
            self._think_before_the_start()
        return town.turn

    def _take_inputs(self, inputs: Sequence[Input]) -> None:
        town = self._town
        for cue, intervention in self._cues.due():
            self._cognition.take_input(town, Input.model_construct(intervention=intervention), cue)
        for given in inputs:
            town.emit(events.InputTaken(given))
            self._cognition.take_input(town, given)

    def _take_answer(self, asked: events.Asked, answers: Mapping[int, Answer]) -> None:
        town = self._town
        if self._is_stale(asked):
            town.withdraw(asked)
            return
        town.cause = asked.number
        town.emit(events.Answered(asked.number, asked.agent, answers[asked.number].fallback))
        answers[asked.number].apply(town)
        town.cause = None

    def _think_before_the_start(self) -> None:
        town = self._town
        for agent in town.state.agents.values():
            self._cognition.think(town, agent)
        if not town.state.pending:
            town.emit(events.ClockStarted())

    def _live_a_minute(self) -> None:
        town, cognition = self._town, self._cognition
        for agent in self._agents_due():
            cognition.act(town, agent)
        cognition.perceive(town)
        for agent in self._agents_due():
            cognition.think(town, agent)
            minute = max(town.now + 1, cognition.next_look(town, agent))
            if minute != agent.next_look:
                town.emit(events.Scheduled(agent.name, minute))
        town.state.now += 1

    def _agents_due(self) -> list[Agent]:
        """Those whose time has come, and those to whom something has happened this minute."""
        town = self._town
        names = {name for entry in town.turn.entries for name in _concerned(entry.event)}
        return [agent for agent in town.state.agents.values() if agent.next_look <= town.now or agent.name in names]


def _concerned(event: events.Event) -> tuple[str | None, ...]:
    if isinstance(event, events.TalkEnded):
        return event.speakers
    if isinstance(event, events.Parted):
        return (event.speaker,)
    return (events.agent_of(event),)

"""What an agent keeps of its conversations."""

from collections import Counter
from dataclasses import dataclass, field

from townsfolk.cognition.chat import ChatTurn
from townsfolk.cognition.planning.state import COMMITMENT
from townsfolk.engine import events
from townsfolk.engine.events import Event
from townsfolk.engine.fold import folds
from townsfolk.engine.records import Line
from townsfolk.engine.state import LONG_AGO, Agent, Conversation, Part, Script, State
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Impression, TalkSummary, line_of

RECAP = "recap"
"""The kind of question that follows a talk."""


@dataclass(frozen=True, slots=True)
class EndedTalk:
    """A conversation as one agent heard it, up to when it left."""

    place: str
    lines: tuple[Line, ...]

    def company(self, name: str) -> list[str]:
        """Those who took part while that person did, whoever said most first."""
        spoken = Counter(line.speaker for line in self.lines)
        groups = [(line.speaker, *line.hearers) for line in self.lines]
        met = dict.fromkeys(other for group in groups if name in group for other in group if other != name)
        return sorted(met, key=lambda other: -spoken[other])

    def memories(self, agent: Agent) -> list[Memory]:
        """The agent's, of the lines that it heard, in order."""
        ids = {line.id for line in self.lines}
        return [memory for memory in agent.stream.since(self.lines[0].time) if line_of(memory.source) in ids][::-1]


@dataclass(frozen=True, slots=True)
class TalkChat:
    """A speaker's side of a talk so far. It was last with this `company`, and holds the lines up to `last_line`.

    `footing` is a hash of what its first turn took for granted, such as what the speaker has and may tell.
    """

    turns: tuple[ChatTurn, ...] = ()
    footing: str = ""
    company: str = ""
    last_line: int = 0


@dataclass
class ConversingState(Part):
    """The first three are by the other person's name."""

    talked_at: dict[str, int] = field(default_factory=dict)
    summaries: dict[str, list[int]] = field(default_factory=dict)
    """The ids of its memories that sum up a talk with them."""
    impressions: dict[str, str] = field(default_factory=dict)
    last_talk: EndedTalk | None = None
    awaiting_recap: dict[int, EndedTalk] = field(default_factory=dict)
    """By the number of each question about it, so that it can be asked afresh."""
    chat: TalkChat = field(default_factory=TalkChat)
    """That of its latest talk."""

    def last_talked_with(self, name: str) -> int:
        return self.talked_at.get(name, LONG_AGO)


def talk_summaries(agent: Agent, partner: str, count: int) -> tuple[Memory, ...]:
    """What the agent kept of its latest talks with that person, the oldest first."""
    return tuple(map(agent.stream.get, ConversingState.of(agent).summaries.get(partner, [])[-count:]))


@dataclass(frozen=True)
class TalkScripted(Event, name="talk_scripted"):
    """A talk is given authored lines, as pairs of speaker and words. The first is spoken at `begins`."""

    conversation: int
    lines: tuple[tuple[str, str], ...]
    begins: int
    go_on: bool


@dataclass(frozen=True)
class ChatTurnTaken(Event, name="chat_turn_taken"):
    """The agent has been asked for a line, and has said it. Unless the turn `goes_on`, it begins a new chat."""

    agent: str
    turn: ChatTurn
    goes_on: bool
    footing: str
    company: str
    last_line: int


@folds
def _chat_turn_taken(event: ChatTurnTaken, state: State, minute: int) -> None:
    own = ConversingState.of(state.agents[event.agent])
    earlier = own.chat.turns if event.goes_on else ()
    own.chat = TalkChat((*earlier, event.turn), event.footing, event.company, event.last_line)


@folds
def _talk_scripted(event: TalkScripted, state: State, minute: int) -> None:
    script = Script(list(event.lines), len(event.lines), event.begins, event.go_on)
    state.conversations[event.conversation].script = script


@folds
def _said(event: events.Said, state: State, minute: int) -> None:
    script = state.conversations[event.line.conversation].script if event.line.company else None
    if script and script.lines[:1] == [(event.line.speaker, event.line.text)]:
        del script.lines[0]


@folds
def _remembered(event: events.Remembered, state: State, minute: int) -> None:
    memory, source = event.memory, event.memory.source
    if isinstance(source, TalkSummary):
        summaries = ConversingState.of(state.agents[memory.agent]).summaries
        for partner in (source.partner, *source.others):
            summaries.setdefault(partner, []).append(memory.id)
    elif isinstance(source, Impression):
        ConversingState.of(state.agents[memory.agent]).impressions[source.person] = memory.text


@folds
def _parted(event: events.Parted, state: State, minute: int) -> None:
    _take_leave(state.conversations[event.conversation], event.speaker, state, minute)


@folds
def _talk_ended(event: events.TalkEnded, state: State, minute: int) -> None:
    talk = state.conversations[event.conversation]
    for name in talk.speakers:
        _take_leave(talk, name, state, minute)


def _take_leave(talk: Conversation, name: str, state: State, minute: int) -> None:
    if talk.script:
        talk.script.lines = [line for line in talk.script.lines if line[0] != name]
    own = ConversingState.of(state.agents[name])
    own.last_talk = EndedTalk(talk.place, talk.heard_by(name))
    for other in talk.speakers:
        if other != name:
            own.talked_at[other] = minute
            ConversingState.of(state.agents[other]).talked_at[name] = minute


@folds
def _asked(event: events.Asked, state: State, minute: int) -> None:
    conversing = ConversingState.of(state.agents[event.agent])
    is_about_a_talk = event.kind == RECAP or (event.kind == COMMITMENT and event.subject)
    if is_about_a_talk and conversing.last_talk:
        conversing.awaiting_recap[event.number] = conversing.last_talk


@folds
def _answered(event: events.Answered, state: State, minute: int) -> None:
    ConversingState.of(state.agents[event.agent]).awaiting_recap.pop(event.number, None)

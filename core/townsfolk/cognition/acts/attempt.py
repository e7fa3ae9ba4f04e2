"""An act is checked against the world and then carried out. If it fails, the agent learns why."""

from abc import ABC, abstractmethod
from typing import ClassVar

from townsfolk.cognition.acts.state import Attempted
from townsfolk.cognition.in_mind import STRIKING
from townsfolk.cognition.viewpoint import phrases
from townsfolk.engine.records import Act, ActKind
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.memory.sources import SawAct

_KINDS: dict[ActKind, type["Attempt"]] = {}
_OF_A_PLAIN_ACT = 3


class Attempt(ABC):
    """One agent's try at one act. Subclassing it with a `kind` registers how that kind is done."""

    leaves: ClassVar[bool] = False
    """Whether it takes the agent out of any talk."""
    is_striking: ClassVar[bool] = True
    """Whether it stays in mind for a while."""

    def __init_subclass__(cls, kind: ActKind | None = None) -> None:
        if kind:
            _KINDS[kind] = cls

    def __init__(self, town: Town, agent: Agent, act: Act, reason: str) -> None:
        self.town, self.agent, self.act = town, agent, act
        self.reason = reason
        """What the agent said or thought as it chose to."""
        self.name, self.say = agent.name, phrases(town)

    def obstacle(self) -> str | None:
        """A sentence that says why it cannot be done now, if it cannot."""
        return None

    @abstractmethod
    def told(self) -> str:
        """A sentence that says that it was done."""

    @abstractmethod
    def carry_out(self) -> None:
        """Emits the events that it leads to."""

    def absence(self) -> str | None:
        """An obstacle, if the person that it needs is no longer at hand. Those in one talk are."""
        other = self.town.state.agents.get(self.act.person)
        is_in_the_talk = other and other.conversation is not None and other.conversation == self.agent.conversation
        if other and other.awake and (is_in_the_talk or self.town.sees(self.agent, other)):
            return None
        return self.say("{name} found that {other} had gone.", name=self.name, other=self.act.person)

    def make(self) -> None:
        """Carries it out if it can be. The agent remembers either way, and onlookers remember what was done."""
        town, obstacle = self.town, self.obstacle()
        text = obstacle or self.told()
        town.emit(Attempted(self.name, self.act, text, failed=bool(obstacle), reason=self.reason))
        source = SawAct(self.name, self.act.kind, self.act.person, failed=bool(obstacle))
        importance = STRIKING if obstacle or self.is_striking else _OF_A_PLAIN_ACT
        for one in (self.agent, *(() if obstacle else self._onlookers())):
            town.remember(one, "observation", text, source, importance)
        if not obstacle:
            self.carry_out()

    def _onlookers(self) -> list[Agent]:
        state = self.town.state
        talk = state.conversations.get(self.agent.conversation or 0)
        company = [state.agents[name] for name in talk.speakers if name != self.name] if talk else []
        return list(dict.fromkeys([*company, *self.town.in_sight_of(self.agent)]))


def attempt_at(town: Town, agent: Agent, act: Act, reason: str = "") -> Attempt:
    """Nothing happens until it is made."""
    return _KINDS[act.kind](town, agent, act, reason)

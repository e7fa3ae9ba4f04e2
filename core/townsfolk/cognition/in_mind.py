"""What a person has in mind without trying to remember it. This is state, and is never left to retrieval."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from townsfolk.cognition.acts.state import errand_of
from townsfolk.cognition.conversing.state import ConversingState
from townsfolk.cognition.feeling.scale import as_told
from townsfolk.cognition.feeling.state import feeling_of
from townsfolk.cognition.planning.state import LooseEnd, PlanningState
from townsfolk.cognition.viewpoint import phrases, sum_of_money
from townsfolk.engine.records import Commitment, Feeling
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import as_sentence
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Heard, OwnDoing, SawAct, SawPerson, TalkSummary, is_authored, line_of

_LATELY, _MOST_LATELY = 60, 5
STRIKING = 6
"""The importance from which an everyday kind of memory stays in mind."""


@dataclass(frozen=True, slots=True)
class Regard:
    """How the agent sees someone: the `view` that its author gave it, its latest `impression`, and its feelings."""

    name: str
    has_met: bool
    view: str = ""
    impression: str = ""
    liking: int = 0
    trust: int = 0

    @property
    def described(self) -> str:
        """As a prompt lists it."""
        since = f"Lately you thought: {self.impression}" if self.impression else ""
        felt = as_told(Feeling(self.name, self.liking, self.trust))
        known = " ".join(filter(None, [as_sentence(self.view) if self.view else "", since, felt]))
        return f"{self.name}: {known or ('someone you have met.' if self.has_met else 'a stranger to you.')}"


@dataclass(frozen=True, slots=True)
class InMind:
    """`people` are those who are here, and `lately` is what has just happened."""

    mood: str = ""
    people: tuple[Regard, ...] = ()
    lately: tuple[Memory, ...] = ()
    commitments: tuple[Commitment, ...] = ()
    loose_ends: tuple[LooseEnd, ...] = ()
    has: tuple[str, ...] = ()
    money: str = ""
    errand: str = ""

    def holds(self, memory: Memory) -> bool:
        """Whether a prompt would only repeat itself with this memory."""
        about = (one for one in self.people if one.name == memory.source.person)
        is_authored_view = is_authored(memory.source, "relationships")
        is_a_view = any((is_authored_view and one.view) or memory.text == one.impression for one in about)
        return is_a_view or any(memory.text == other.text for other in self.lately)


def in_mind(town: Town, agent: Agent, people: Iterable[str] = (), lines: Collection[int] = ()) -> InMind:
    """In this company. `lines` are the ids of those that the prompt holds anyway."""
    if not (town.settings.keep_in_mind and town.settings.memory):
        return InMind()
    plans, holding = PlanningState.of(agent), town.state.holding(agent.name)
    is_fading = agent.mood and 2 * (town.now - agent.mood_since) > town.settings.mood_lasts
    has_had_money = holding.money or (agent.name in town.personas and town.personas[agent.name].money)
    return InMind(
        mood=phrases(town)("a little {mood} still", mood=agent.mood) if is_fading else agent.mood,
        people=tuple(regard(town, agent, name) for name in dict.fromkeys(people)),
        has=tuple(thing if count == 1 else f"{thing} (x{count})" for thing, count in Counter(holding.things).items()),
        money=sum_of_money(town, holding.money) if has_had_money else "",
        errand=errand_of(agent, town.now) or "",
        lately=_lately(town, agent, lines),
        commitments=plans.commitments_after(town.now),
        loose_ends=plans.loose_ends_after(town.now),
    )


def regard(town: Town, agent: Agent, name: str) -> Regard:
    """How the agent sees that person now."""
    view, feeling = town.views(agent.name).get(name, ""), feeling_of(agent, name)
    latest = "" if feeling.impression == view else feeling.impression
    impression = latest or ConversingState.of(agent).impressions.get(name, "")
    return Regard(name, name in agent.acquaintances, view, impression, feeling.liking, feeling.trust)


def _lately(town: Town, agent: Agent, lines: Collection[int]) -> tuple[Memory, ...]:
    """News goes before talk, and the latest before the rest. A line stays until its talk has been summed up."""
    news, talk, summed_up = [], [], set[int]()
    still_ringing = town.now - 2 * town.settings.short_thought
    for memory in agent.stream.since(town.now - _LATELY):
        source, is_striking = memory.source, agent.stream.rating(memory.id) >= STRIKING
        if line_of(source) in lines:
            continue
        if source.is_news_from_outside or (isinstance(source, OwnDoing | SawPerson | SawAct | Heard) and is_striking):
            news.append(memory)
        elif isinstance(source, TalkSummary):
            talk.append(memory)
            summed_up.update(source.cited)
        elif isinstance(source, Heard) and memory.id not in summed_up and memory.time >= still_ringing:
            talk.append(memory)
    latest = {memory.text: memory for memory in [*news, *talk][:_MOST_LATELY]}
    return tuple(sorted(latest.values(), key=lambda memory: memory.id))

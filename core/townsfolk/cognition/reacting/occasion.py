"""What an agent stops to weigh up, and what it remembers as it does."""

from dataclasses import dataclass

from townsfolk.cognition.conversing.recollection import foremost_news, is_a_plan
from townsfolk.cognition.perceiving.percept import Percept
from townsfolk.cognition.reacting.state import Words
from townsfolk.cognition.remembering.importance import is_small_talk
from townsfolk.cognition.viewpoint import phrases
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.memory.records import Memory, Recalled
from townsfolk.memory.sources import Heard, OwnDoing, SawPerson
from townsfolk.place_paths import name_of


@dataclass(frozen=True, slots=True)
class Occasion:
    """What an agent weighs up: one object, some people, some words, or a chance to do something.

    `joinable` is a conversation that it could join. A `caller` is at its door.
    """

    percepts: tuple[Percept, ...]
    words: tuple[Words, ...] = ()
    joinable: int | None = None
    is_a_chance: bool = False
    caller: bool = False

    def people(self, but: str) -> list[str]:
        """Those who were seen or heard."""
        if not self.percepts[0].is_person:
            return []
        speakers = (words.speaker for words in self.words if words.speaker != but)
        return list(dict.fromkeys([*(percept.subject for percept in self.percepts), *speakers]))

    def holds(self, memory: Memory) -> bool:
        """Whether the memory is only of the occasion itself."""
        if isinstance(memory.source, Heard) and any(memory.source.words == words.text for words in self.words):
            return True
        return any(memory.text == percept.text for percept in self.percepts)


def recall_for_reaction(town: Town, agent: Agent, occasion: Occasion) -> tuple[tuple[Recalled, ...], ...]:
    """Any news that would be a reason to talk, and what the occasion brings to mind."""
    settings, first = town.settings, occasion.percepts[0]

    def is_no_use(memory: Memory) -> bool:
        return occasion.holds(memory) or is_small_talk(agent, memory)

    if first.is_person and settings.lean_recall:
        could_talk = bool(occasion.joinable) or not occasion.words
        news = foremost_news(town, agent, is_no_use) if could_talk else ()
        return news, _of_people(town, agent, occasion, {item.text for item in news})
    each = settings.retrieved_in_talk if first.is_person else settings.retrieved_in_talk + 1
    memories = town.recall(agent, _queries(town, agent, occasion), each, is_no_use)
    if first.is_person and not occasion.words:
        memories = tuple(item for item in memories if not _is_everyday(town, agent, item.memory))
    return (), memories


def _of_people(town: Town, agent: Agent, occasion: Occasion, shown: set[str]) -> tuple[Recalled, ...]:
    """The best memory of each person and of what is said or done, if it bears on that. The rest is in mind anyway."""

    def is_no_use(memory: Memory) -> bool:
        is_shown = memory.text in shown or occasion.holds(memory)
        return is_shown or is_a_plan(memory) or is_small_talk(agent, memory) or _is_everyday(town, agent, memory)

    names = [percept.subject for percept in occasion.percepts] if occasion.joinable or not occasion.words else []
    what = max((words.text for words in occasion.words), key=len, default=occasion.percepts[0].text)
    return tuple(filter(town.retriever.bears_on_its_query, town.recall(agent, [*names, what], 1, is_no_use)))


def _is_everyday(town: Town, agent: Agent, memory: Memory) -> bool:
    """That someone was seen eating is no reason to go over to them."""
    is_trifling = 0 < agent.stream.rating(memory.id) <= town.settings.everyday_importance
    return is_trifling and isinstance(memory.source, SawPerson | OwnDoing)


def _queries(town: Town, agent: Agent, occasion: Occasion) -> list[str]:
    """The paper's: the agent's relationship with what it has noticed, and what that is doing."""
    say, first = phrases(town), occasion.percepts[0]
    if occasion.is_a_chance or (occasion.words and not occasion.joinable):
        return [first.text]
    about = (
        [one.subject for one in occasion.percepts]
        if first.is_person
        else [say("the {thing}", thing=name_of(first.subject))]
    )
    return [*(say("{name}'s relationship with {other}", name=agent.name, other=one) for one in about), first.text]

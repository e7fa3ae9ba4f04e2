"""What a speaker remembers as it comes to a line."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from townsfolk.cognition.conversing.secrecy import Guarded, is_kept_out
from townsfolk.cognition.conversing.state import talk_summaries
from townsfolk.cognition.in_mind import STRIKING
from townsfolk.cognition.planning.state import PlanningState
from townsfolk.cognition.remembering.importance import is_small_talk
from townsfolk.cognition.viewpoint import phrases
from townsfolk.engine.records import Line
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.punctuation import has_question_mark
from townsfolk.language.times import DAY
from townsfolk.memory.records import Memory, Recalled
from townsfolk.memory.retrieval import Skip
from townsfolk.memory.sources import Agreed, Heard, Thought, is_authored, line_of

_TRIFLING = 3
"""The importance up to which a memory comes to mind only if the talk calls it up."""


class Recollection(NamedTuple):
    """The speaker's news, what it knows of the partner, and what the last line, or its reason for coming, calls up."""

    news: tuple[Recalled, ...]
    of_partner: tuple[Recalled, ...]
    reminded_of: tuple[Recalled, ...]


def recall_for_line(
    town: Town, lines: Sequence[Line], speaker: Agent, partner: str, secrets: Sequence[Guarded], reason: str
) -> Recollection:
    """News may also be among what the line calls up."""
    settings, this_talk = town.settings, {line.id for line in lines}
    last_talk = {memory.text for memory in last_talk_with(town, speaker, partner)}

    def is_no_use(memory: Memory) -> bool:
        is_shown = memory.text in last_talk or line_of(memory.source) in this_talk
        return is_shown or is_a_plan(memory) or is_kept_out(secrets, memory)

    def is_no_news(memory: Memory) -> bool:
        return memory.source.person == partner or not _could_be_news(speaker, memory) or is_no_use(memory)

    def says_little(memory: Memory) -> bool:
        return is_no_use(memory) or 0 < speaker.stream.rating(memory.id) <= _TRIFLING

    news = _news(town, speaker, partner, is_no_news) if settings.news_in_mind and settings.memory else ()
    of_partner = town.recall(speaker, [partner], settings.retrieved_in_talk, says_little)
    cue = lines[-1].text if lines else reason
    if settings.lean_recall and lines and not has_question_mark(cue):
        called_up = town.recall(speaker, [cue], 1, says_little)  # A remark calls for no facts.
    else:
        called_up = town.recall(speaker, [cue], settings.retrieved_in_talk, is_no_use) if cue else ()
    reminded_of = tuple(filter(town.retriever.bears_on_its_query, called_up))
    called_up_by_text = {item.text: item for item in reminded_of}
    news = tuple({item.text: called_up_by_text.get(item.text, item) for item in news}.values())
    taken = {item.text for item in (*news, *reminded_of)}
    return Recollection(news, tuple(item for item in of_partner if item.text not in taken), reminded_of)


def expect_a_line(town: Town, speaker: Agent, partner: str) -> None:
    """Lets the embedder begin on the queries that a line to that partner would need. It changes nothing."""
    for query in (_news_query(town, speaker), partner):
        town.vectors.expect(query)


def _news_query(town: Town, speaker: Agent) -> str:
    return phrases(town)("News and plans that {name} wants to tell people", name=speaker.name)


def is_a_plan(memory: Memory) -> bool:
    """The engagements are in a prompt already, and nobody recites a whole day's plan."""
    return memory.kind == "plan" and isinstance(memory.source, Thought | Agreed)


def foremost_news(town: Town, agent: Agent, is_no_use: Skip) -> tuple[Recalled, ...]:
    """The one thing, if any, that it would first think of telling."""

    def is_no_news(memory: Memory) -> bool:
        return not _could_be_news(agent, memory) or is_no_use(memory)

    return town.recall(agent, [_news_query(town, agent)], 1, is_no_news) if town.settings.news_in_mind else ()


def _of_the_next_event(town: Town, speaker: Agent, partner: str, is_no_news: Skip) -> tuple[Recalled, ...]:
    """How the speaker knows of its next engagement, of those that were not made with this partner."""
    ahead = PlanningState.of(speaker).commitments_after(town.now)
    events = [one.what for one in ahead if one.start > town.now and one.made_with != partner]
    found = town.recall(speaker, events[:1], 1, is_no_news) if events else ()
    return tuple(filter(town.retriever.bears_on_its_query, found))


def _news(town: Town, speaker: Agent, partner: str, is_no_news: Skip) -> tuple[Recalled, ...]:
    """Its next event, what retrieval finds, and the latest striking thing that it learned at first hand in a day.

    Retrieval by itself lets one talk's gossip crowd out a host's own party. It also refreshes what it finds, and so
    would offer the same old news for ever.
    """
    query, rating = _news_query(town, speaker), speaker.stream.rating
    first_hand = (memory for memory in speaker.stream.since(town.now - DAY) if memory.source.is_news_from_outside)
    striking = (
        Recalled(one, rating(one.id)) for one in first_hand if rating(one.id) >= STRIKING and not is_no_news(one)
    )
    count, found = town.settings.news_in_mind, _of_the_next_event(town, speaker, partner, is_no_news)
    found += town.recall(speaker, [query], count, is_no_news)
    once_each = {item.text: item for item in found}
    return (*islice(once_each.values(), count), *islice(striking, 1))


def last_talk_with(town: Town, speaker: Agent, partner: str) -> tuple[Memory, ...]:
    """Its summary, and the weightiest thing that the partner said in it, which a summary may well leave out."""
    for summary in talk_summaries(speaker, partner, 1) if town.settings.memory else ():
        said = [memory for memory in map(speaker.stream.get, summary.source.cited) if memory.source.person == partner]
        said.sort(key=lambda memory: (speaker.stream.rating(memory.id), len(memory.text)))
        return (*said[-1:], summary)
    return ()


def _could_be_news(speaker: Agent, memory: Memory) -> bool:
    """What one brought to the story, was told, found, or saw happen to an object. Daily sights would bury these."""
    if isinstance(memory.source, Heard):
        return not is_small_talk(speaker, memory)
    if is_authored(memory.source, "memories"):
        return not 0 < speaker.stream.rating(memory.id) <= _TRIFLING + 1
    return memory.source.is_news_from_outside or is_authored(memory.source, "currently")

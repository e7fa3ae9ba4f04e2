"""What a speaker remembers as it comes to a line."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from townsfolk.cognition.conversing.secrecy import Guarded, is_kept_out
from townsfolk.cognition.conversing.state import talk_summaries
from townsfolk.cognition.in_mind import STRIKING
from townsfolk.cognition.remembering.importance import is_small_talk
from townsfolk.cognition.viewpoint import phrases
from townsfolk.engine.records import Line
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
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
        # The engagements are in the prompt already, and nobody recites a whole day's plan.
        is_a_plan = memory.kind == "plan" and isinstance(memory.source, Thought | Agreed)
        is_shown = memory.text in last_talk or line_of(memory.source) in this_talk
        return is_shown or is_a_plan or is_kept_out(secrets, memory)

    def is_no_news(memory: Memory) -> bool:
        return memory.source.person == partner or not _could_be_news(speaker, memory) or is_no_use(memory)

    def says_little(memory: Memory) -> bool:
        return is_no_use(memory) or 0 < speaker.stream.rating(memory.id) <= _TRIFLING

    news = _news(town, speaker, is_no_news) if settings.news_in_mind and settings.memory else ()
    of_partner = town.recall(speaker, [partner], settings.retrieved_in_talk, says_little)
    cue = lines[-1].text if lines else reason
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


def _news(town: Town, speaker: Agent, is_no_news: Skip) -> tuple[Recalled, ...]:
    """What retrieval finds, and the latest striking thing that the speaker learned at first hand in the last day.

    Retrieval refreshes what it finds, so by itself it would offer the same old news for ever.
    """
    query, rating = _news_query(town, speaker), speaker.stream.rating
    first_hand = (memory for memory in speaker.stream.since(town.now - DAY) if memory.source.is_news_from_outside)
    striking = (
        Recalled(one, rating(one.id)) for one in first_hand if rating(one.id) >= STRIKING and not is_no_news(one)
    )
    return (*town.recall(speaker, [query], town.settings.news_in_mind, is_no_news), *islice(striking, 1))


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

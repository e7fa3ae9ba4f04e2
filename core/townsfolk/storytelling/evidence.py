"""What a run's journal says, as the scenes and the moments need it. Each part is read once."""

from functools import cached_property

from townsfolk.analysis.history import History
from townsfolk.analysis.secrets import Fate, fate
from townsfolk.analysis.spread import Spread, trace
from townsfolk.engine import events
from townsfolk.engine.records import Line
from townsfolk.language.phrasebook import phrasebook
from townsfolk.language.prose import content_words
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Announced, Examined, Heard, SawAct, SawObject, SawThing, Whispered
from townsfolk.memory.topics import Matcher
from townsfolk.place_paths import name_of
from townsfolk.runs.vectors import matcher_for

ALARMING, LIFE_CHANGING = 9, 10
"""Two of the grades with which an agent rates a memory."""


class Evidence:
    """`matchers` may hold, by topic id, those that have been used on this run before."""

    def __init__(self, history: History, matchers: dict[str, Matcher] | None = None) -> None:
        self.history, self.run = history, history.run
        self.scenario, self.world = self.run.scenario, self.run.world
        self.say = phrasebook(self.scenario.language)
        self.lines = {line.id: line for line in history.lines}
        self._matchers = {} if matchers is None else matchers
        self._lives: dict[str, list[Memory]] = {}

    @cached_property
    def memories(self) -> list[Memory]:
        """Everyone's, but for everyday sights and their own thoughts."""
        return self.history.memories_from(Heard, Announced, Whispered, Examined, SawObject, SawThing, SawAct)

    def life_of(self, name: str) -> list[Memory]:
        """All of one person's memories."""
        if name not in self._lives:
            entries = self.run.journal.life_of(name, events.Remembered, until=self.history.last)
            self._lives[name] = [one.event.memory for one in entries if isinstance(one.event, events.Remembered)]
        return self._lives[name]

    @cached_property
    def hearings(self) -> dict[int, list[Memory]]:
        """By the id of a line, the memory that each listener has of it."""
        found: dict[int, list[Memory]] = {}
        for memory in self.memories:
            if isinstance(memory.source, Heard):
                found.setdefault(memory.source.line, []).append(memory)
        return found

    @cached_property
    def _ratings(self) -> dict[tuple[str, str], int]:
        by_id = {memory.id: memory for memory in self.memories}
        rated = (pair for _, event in self.history.each(events.Rated) for pair in event.ratings)
        return {(by_id[number].agent, by_id[number].text): rating for number, rating in rated if number in by_id}

    def rating(self, memory: Memory) -> int:
        """How much it mattered, by the word of the one who has it. It is 0 if they were never asked."""
        return self._ratings.get((memory.agent, memory.text), 0)

    def rating_of_line(self, line: int, name: str) -> int:
        """The same, of a line that this person heard."""
        return max((self.rating(one) for one in self.hearings.get(line, ()) if one.agent == name), default=0)

    def is_confided(self, line: Line) -> bool:
        """Whether it was said in confidence."""
        sources = (memory.source for memory in self.hearings.get(line.id, ()))
        return any(isinstance(source, Heard) and source.in_confidence for source in sources)

    @cached_property
    def fates(self) -> list[Fate]:
        """Of each secret."""
        return [fate(self.history, kept, self._matchers) for kept in self.scenario.secrets.values()]

    @cached_property
    def spreads(self) -> dict[str, Spread]:
        """By the id of each topic and secret."""
        for topic in self.scenario.topics:
            if topic.id not in self._matchers:
                self._matchers[topic.id] = matcher_for(self.run, topic)
        topics = {topic.id: trace(self.history, self._matchers[topic.id]) for topic in self.scenario.topics}
        return topics | {one.kept.id: one.spread for one in self.fates}

    @cached_property
    def lies(self) -> dict[int, str]:
        """By the id of each line that its speaker knew to be false, the secret that it hid, or else ""."""
        owned = {line.id: "" for line in self.history.lines if line.is_a_lie}
        return owned | {line.id: one.kept.id for one in self.fates for line in one.lies}

    @cached_property
    def topics_of_lines(self) -> dict[int, list[str]]:
        """By id, each line that tells or hides a topic or a secret."""
        found: dict[int, list[str]] = {line: [secret] for line, secret in self.lies.items() if secret}
        for topic, spread in self.spreads.items():
            for line in {telling.line for telling in spread.told if telling.line}:
                found.setdefault(line, []).append(topic)
        return found

    @cached_property
    def _words_of_names(self) -> frozenset[str]:
        return frozenset().union(*map(content_words, self.run.cast()))

    def telling_words(self, text: str) -> frozenset[str]:
        """The words by which two texts can be seen to be about one thing. People's names are in too many."""
        return content_words(text) - self._words_of_names

    def place_of(self, name: str, minute: int) -> str:
        """Where that person was."""
        journal, speed = self.run.journal, self.scenario.settings.walking_speed
        latest = journal.latest_actions([name], journal.head(minute)[0])
        return self.world.place_at(latest[0].action.tile_at(minute, speed)) if latest else ""

    def site_of(self, place: str | None) -> str | None:
        """The building or open ground that holds it."""
        return place and self.world.sites[place]

    def where(self, place: str | None) -> str:
        """A place's name, as a reader would give it."""
        if place is None:
            return self.say("All over the town")
        return name_of(self.world.sites[place]) if place else self.say("The street")

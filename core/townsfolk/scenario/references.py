"""Checks that every name in a scenario refers to something, and spells each as its owner does."""

import re
from collections.abc import Iterable
from datetime import timedelta

from townsfolk.errors import suggest
from townsfolk.scenario.document import Document
from townsfolk.scenario.models import Intervention, Keys, Persona, PlaceSpec, Story, Topic, WorldSpec
from townsfolk.scenario.times import DAY, Span
from townsfolk.scenario.tree import is_within, lineage, name_of


def _folded(name: str) -> str:
    return re.sub(r"\s*/\s*", "/", " ".join(name.replace("’", "'").casefold().split())).strip("/")


class Directory:
    """Finds a person, place or object whatever the letter case, and a path by its unique ending."""

    def __init__(self, kind: str, names: Iterable[str], *, complete: bool = True) -> None:
        self.kind = kind
        self.complete = complete
        self._names = {_folded(name): name for name in names}

    def matches(self, written: str) -> list[str]:
        key = _folded(written)
        if key in self._names:
            return [self._names[key]]
        return [name for folded, name in self._names.items() if folded.endswith("/" + key)]

    def complaint(self, written: str) -> str:
        if found := self.matches(written):
            return f'"{written}" could be {" or ".join(found[:4])}. Write the whole path.'
        return f'There is no {self.kind} called "{written}". {suggest(written, self._names.values())}'

    def resolve(self, written: str, document: Document, keys: Keys) -> str:
        found = self.matches(written)
        if len(found) == 1:
            return found[0]
        # A file that could not be read may well hold the name.
        if self.complete:
            document.report(keys, self.complaint(written))
        return written


class References:
    def __init__(self, world: WorldSpec | None, people: Directory) -> None:
        self.people = people
        self._specs = {path: place for path, place, _ in world.walk()} if world else {}
        self.places = Directory("place", self._specs, complete=world is not None)
        objects = (f"{path}/{item.name}" for path, place in self._specs.items() for item in place.objects)
        self.objects = Directory("object", objects, complete=world is not None)

    def world(self, world: WorldSpec, document: Document) -> WorldSpec:
        _report_twins([(place.name, ("places", index)) for index, place in enumerate(world.places)], document)
        places = tuple(self._place(place, document, ("places", index)) for index, place in enumerate(world.places))
        resolved = world.model_copy(update={"places": places})
        self._specs = {path: place for path, place, _ in resolved.walk()}
        return resolved

    def _place(self, place: PlaceSpec, document: Document, keys: Keys) -> PlaceSpec:
        inside = [(part.name, (*keys, "places", index)) for index, part in enumerate(place.places)]
        inside += [(item.name, (*keys, "objects", index)) for index, item in enumerate(place.objects)]
        _report_twins(inside, document)
        only = place.only and tuple(self.people.resolve(name, document, (*keys, "only")) for name in place.only)
        parts = tuple(self._place(part, document, (*keys, "places", index)) for index, part in enumerate(place.places))
        return place.model_copy(update={"only": only, "places": parts})

    def persona(self, persona: Persona, document: Document) -> Persona:
        home = self.places.resolve(persona.home, document, ("home",))
        if barred := self._barring(home, persona.name):
            document.report(("home",), f'{persona.name} lives in {home}, but is not in the "only" list of {barred}.')
        routine = tuple(
            duty.model_copy(update={"place": self.places.resolve(duty.place, document, ("routine", index, "place"))})
            if duty.place
            else duty
            for index, duty in enumerate(persona.routine)
        )
        relationships = {
            self.people.resolve(name, document, ("relationships", name)): text
            for name, text in persona.relationships.items()
        }
        knows = persona.knows and tuple(
            self.places.resolve(path, document, ("knows", index)) for index, path in enumerate(persona.knows)
        )
        resolved = persona.model_copy(
            update={"home": home, "routine": routine, "relationships": relationships, "knows": knows}
        )
        self._check_routine(resolved, document)
        return resolved

    def _barring(self, path: str, name: str) -> str | None:
        for holder in lineage(path):
            spec = self._specs.get(holder)
            if spec and spec.only is not None and name not in spec.only:
                return holder
        return None

    def _check_routine(self, persona: Persona, document: Document) -> None:
        for index, duty in enumerate(persona.routine):
            keys, time = ("routine", index), duty.time
            if barred := self._barring(duty.place or "", persona.name):
                document.report(keys, f'{persona.name} may not enter {barred}. Add them to its "only" list.')
            for holder in lineage(duty.place or ""):
                hours = self._specs[holder].open if holder in self._specs else None
                if hours and not hours.covers(time.start, time.length) and not is_within(persona.home, holder):
                    document.report(keys, f"{name_of(holder)} is open {hours}, so {time} will be cut short.", "warning")
            if persona.wakes is not None and persona.sleeps is not None:
                awake = Span(persona.wakes, persona.sleeps)
                if not awake.covers(time.start, time.length):
                    document.report(keys, f"{persona.name} is awake {awake}, which does not cover {time}.", "warning")
            for other in persona.routine[:index]:
                if other.time.within(time.start + DAY, time.start + DAY + time.length):
                    document.report(keys, f'{time} overlaps "{other.activity}" at {other.time}.', "warning")

    def story(self, story: Story, document: Document) -> Story:
        _report_twins([(topic.id, ("topics", index)) for index, topic in enumerate(story.topics)], document)
        topics = tuple(self._topic(topic, document, ("topics", index)) for index, topic in enumerate(story.topics))
        events = tuple(self._event(event, document, ("events", index)) for index, event in enumerate(story.events))
        for index, event in enumerate(events):
            if event.at < story.start:
                document.report(("events", index), f"This event is before the start, {story.start}. Move it later.")
            elif event.at - story.start >= timedelta(hours=story.hours):
                document.report(
                    ("events", index), "This event is after the end. Only a longer run meets it.", "warning"
                )
        return story.model_copy(update={"topics": topics, "events": events})

    def _topic(self, topic: Topic, document: Document, keys: Keys) -> Topic:
        if topic.gathering is None:
            return topic
        place = self.places.resolve(topic.gathering.place, document, (*keys, "gathering", "place"))
        return topic.model_copy(update={"gathering": topic.gathering.model_copy(update={"place": place})})

    def _event(self, event: Intervention, document: Document, keys: Keys) -> Intervention:
        if event.set:
            path = self.objects.resolve(event.set.object, document, (*keys, "set", "object"))
            return event.model_copy(update={"set": event.set.model_copy(update={"object": path})})
        assert event.whisper
        name = self.people.resolve(event.whisper.to, document, (*keys, "whisper", "to"))
        return event.model_copy(update={"whisper": event.whisper.model_copy(update={"to": name})})


def _report_twins(named: Iterable[tuple[str, Keys]], document: Document) -> None:
    seen = set()
    for name, keys in named:
        if _folded(name) in seen:
            document.report(keys, f'There are two called "{name}" here. Rename one.')
        seen.add(_folded(name))

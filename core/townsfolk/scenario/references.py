"""Checks that every name in a scenario refers to something, and spells each as its owner does."""

from collections.abc import Sequence
from typing import Any, TypeVar

from townsfolk.language.times import Calendar
from townsfolk.place_paths import is_within
from townsfolk.scenario.days import Days
from townsfolk.scenario.directory import Directory, Reporter, folded, report_twins
from townsfolk.scenario.fields import Authored, Keys
from townsfolk.scenario.interventions import Act, Announce, Intervention, Talk
from townsfolk.scenario.models import Story, Topic, kept_secrets
from townsfolk.scenario.own_acts import Occasion, OwnAct
from townsfolk.scenario.people import EVERYONE, Persona
from townsfolk.scenario.world_spec import PlaceSpec, WorldSpec

_Part = TypeVar("_Part", bound=Authored)
_Located = TypeVar("_Located", Act, Occasion)
_Intervention = TypeVar("_Intervention", bound=Intervention)


class References:
    """`whole_cast` is false if some persona's file could not be read, and `world` None if the world's could not."""

    def __init__(
        self,
        world: WorldSpec | None,
        personas: Sequence[Persona],
        calendar: Calendar | None,
        *,
        whole_cast: bool = True,
    ) -> None:
        self._calendar = calendar
        names = [persona.name for persona in personas]
        tags = [tag for persona in reversed(personas) for tag in persona.tags]
        kind = "persona or tag" if tags else "persona"
        self.persons = Directory("persona", names, complete=whole_cast, by_first_name=True)
        self.people = Directory(kind, [EVERYONE, *tags, *names], complete=whole_cast, by_first_name=True)
        self._names = {folded(name) for name in names}
        specs = {path: place for path, place, _ in world.walk()} if world else {}
        self.places = Directory("place", specs, complete=world is not None)
        objects = (f"{path}/{item.name}" for path, place in specs.items() for item in place.objects)
        self.objects = Directory("object", objects, complete=world is not None)
        self._hidden = [
            topic.id
            for persona in personas
            for kept in kept_secrets(persona)
            for topic in (kept.truth, kept.cover)
            if topic
        ]
        self._whole_cast = whole_cast

    def _resolved(self, part: _Part, reporter: Reporter, keys: Keys, /, **directories: Directory) -> _Part:
        """With each of these fields, a name or a list of names, spelt as in its directory."""
        update: dict[str, Any] = {}
        for field, directory in directories.items():
            if value := getattr(part, field, None):
                here = (*keys, type(part).model_fields[field].alias or field)
                resolve = directory.resolve if isinstance(value, str) else directory.resolve_all
                update[field] = resolve(value, reporter, here)
        if days := getattr(part, "days", None):
            update["days"] = self._days(days, reporter, (*keys, "days"))
        return part.model_copy(update=update)

    def _each(self, parts: Sequence[_Part], reporter: Reporter, keys: Keys, **found: Directory) -> tuple[_Part, ...]:
        return tuple(self._resolved(part, reporter, (*keys, index), **found) for index, part in enumerate(parts))

    def _days(self, written: tuple[str, ...], reporter: Reporter, keys: Keys) -> tuple[str, ...]:
        """In the usual names, whatever the story calls them. What cannot be read is left out, once reported."""
        days = []
        for name in map(self._calendar.in_plain_names, written) if self._calendar else written:
            try:
                Days.parse([name])
                days.append(name)
            except ValueError as error:
                if self._calendar:
                    reporter.report(keys, str(error))
        return tuple(days)

    def world(self, world: WorldSpec, reporter: Reporter) -> WorldSpec:
        """With every name in it resolved."""
        report_twins([(place.name, ("places", index)) for index, place in enumerate(world.places)], reporter)
        places = tuple(self._place(place, reporter, ("places", index)) for index, place in enumerate(world.places))
        return world.model_copy(update={"places": places})

    def _place(self, place: PlaceSpec, reporter: Reporter, keys: Keys) -> PlaceSpec:
        inside = [(part.name, (*keys, "places", index)) for index, part in enumerate(place.places)]
        inside += [(item.name, (*keys, "objects", index)) for index, item in enumerate(place.objects)]
        report_twins(inside, reporter)
        parts = tuple(self._place(part, reporter, (*keys, "places", index)) for index, part in enumerate(place.places))
        update = {"places": parts, "open": self._each(place.open, reporter, (*keys, "open"))}
        return self._resolved(place, reporter, keys, only=self.people).model_copy(update=update)

    def persona(self, persona: Persona, reporter: Reporter) -> Persona:
        """With every name in it resolved."""
        if folded(persona.name) == EVERYONE:
            reporter.report(("name",), f'"{EVERYONE}" stands for all the people. Choose another name.')
        for tag in persona.tags:
            if folded(tag) in self._names or folded(tag) == EVERYONE:
                reporter.report(("tags",), f'"{tag}" is a name, so it cannot be a tag too. Rename the tag.')
        update = {
            "routine": self._each(persona.routine, reporter, ("routine",), place=self.places),
            "sleep": self._each(persona.sleep, reporter, ("sleep",)),
            "secrets": self._each(persona.secrets, reporter, ("secrets",), confide_to=self.people),
            "relationships": self._by_person(persona.relationships, reporter, "relationships"),
        }
        if persona.feelings:
            update["feelings"] = self._by_person(persona.feelings, reporter, "feelings")
        found = self._resolved(persona, reporter, (), home=self.places, knows=self.places, tags=self.people)
        for index, kept in enumerate(kept_secrets(persona)):
            if self._hidden.count(kept.id) > 1:
                reporter.report(("secrets", index), f'There are two secrets called "{kept.id}". Give one another id.')
        return found.model_copy(update=update)

    def _by_person(self, written: dict[str, Any], reporter: Reporter, key: str) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for name, value in written.items():
            other = self.people.resolve(name, reporter, (key, name))
            if other in found:
                reporter.report((key, name), f"{other} is given twice. Keep one.")
            found[other] = value
        return found

    def story(self, story: Story, reporter: Reporter) -> Story:
        """With every name in it resolved."""
        ids = [(topic.id, ("topics", index)) for index, topic in enumerate(story.topics)]
        report_twins([*((name, ()) for name in dict.fromkeys(self._hidden)), *ids], reporter)
        named = [(e.id or f"{e.kind}-{index + 1}", ("events", index)) for index, e in enumerate(story.events)]
        report_twins(named, reporter)
        known = Directory("topic or secret", [*(name for name, _ in ids), *self._hidden], complete=self._whole_cast)
        events = []
        for index, event in enumerate(story.events):
            keys: Keys = ("events", index)
            when = event.when and self._resolved(
                event.when, reporter, (*keys, "when"), knows=known, enters=self.places, who=self.people
            )
            events.append(self.intervention(event, reporter, keys).model_copy(update={"when": when}))
        topics = tuple(self._topic(topic, reporter, ("topics", index)) for index, topic in enumerate(story.topics))
        report_twins([(act.name, ("acts", index)) for index, act in enumerate(story.acts)], reporter)
        acts = tuple(self._own_act(act, reporter, ("acts", index)) for index, act in enumerate(story.acts))
        lore = self._each(story.lore, reporter, ("lore",), known_to=self.people)
        return story.model_copy(update={"lore": lore, "topics": topics, "events": tuple(events), "acts": acts})

    def _own_act(self, act: OwnAct, reporter: Reporter, keys: Keys) -> OwnAct:
        at = (*keys, "when")
        when = self._located(act.when, reporter, at)
        when = self._resolved(when, reporter, at, place=self.places, who=self.people, object=self.objects)
        then = tuple(self.intervention(one, reporter, (*keys, "then", index)) for index, one in enumerate(act.then))
        return self._resolved(act, reporter, keys, paid_to=self.persons).model_copy(update={"when": when, "then": then})

    def _topic(self, topic: Topic, reporter: Reporter, keys: Keys) -> Topic:
        gathering = topic.gathering and self._resolved(
            topic.gathering, reporter, (*keys, "gathering"), place=self.places
        )
        return topic.model_copy(update={"gathering": gathering})

    def intervention(self, intervention: _Intervention, reporter: Reporter, at: Keys = ()) -> _Intervention:
        """With every name in it resolved."""
        details, at = intervention.details, (*at, intervention.kind)
        if isinstance(details, Announce):
            details = self._addressed(details, reporter, at)
        if isinstance(details, Act):
            details = self._located(details, reporter, at)
        if isinstance(details, Talk):
            details = self._with_speakers(details, reporter, at)
        directories = {"people": self.people, "person": self.persons, "place": self.places, "object": self.objects}
        named = {
            name: directories[blank.holds] for name, blank in details.blanks().items() if blank.holds in directories
        }
        return intervention.model_copy(update={intervention.kind: self._resolved(details, reporter, at, **named)})

    def _with_speakers(self, talk: Talk, reporter: Reporter, keys: Keys) -> Talk:
        lines = self._each(talk.lines, reporter, (*keys, "lines"), who=self.persons)
        listeners = (found for name in talk.listeners for found in self.people.matches(name) or [name])
        if len({*(line.who for line in lines), *listeners}) < 2:
            reporter.report(keys, 'A talk needs two people. Give someone else a line, or name them in "with".')
        return talk.model_copy(update={"lines": lines})

    def _located(self, act: _Located, reporter: Reporter, keys: Keys) -> _Located:
        """Of several desks, the one in the act's place."""
        places, things = self.places.matches(act.place or ""), self.objects.matches(act.object or "")
        inside = [thing for thing in things if any(is_within(thing, place) for place in places)]
        if places and things and not inside:
            reporter.report((*keys, "object"), f"There is no {act.object} in {places[0]}. Give one or the other.")
        return act.model_copy(update={"object": inside[0]}) if len(inside) == 1 else act

    def _addressed(self, notice: Announce, reporter: Reporter, keys: Keys) -> Announce:
        """ "to" may name a place as well as people."""
        name = ", ".join(notice.to)
        if notice.place or not self.places.matches(name):
            return notice
        if any(folded(found) == folded(name) for found in self.people.matches(name)):
            reporter.report(
                (*keys, "to"), f'"{name}" is a place as well as a tag. If you mean it, write "place".', "warning"
            )
            return notice
        return notice.model_copy(
            update={"place": self.places.resolve(name, reporter, (*keys, "to")), "to": (EVERYONE,)}
        )

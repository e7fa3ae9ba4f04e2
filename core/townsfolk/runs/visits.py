"""The user's moves in a town. Each returns once it is their move again, and the clock stands still in between."""

import time
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from townsfolk.engine import events
from townsfolk.engine.inputs import Input, Move
from townsfolk.engine.records import Action, Line
from townsfolk.errors import InputError, Paused
from townsfolk.language.cues import WordList
from townsfolk.place_paths import name_of, parent_of
from townsfolk.runs import worker, writer
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.live_inputs import give, present, references
from townsfolk.runs.open_minds import release_local_model
from townsfolk.runs.silences import Silence, last_silence
from townsfolk.scenario.directory import Directory, Refusing, folded
from townsfolk.scenario.document import first_fault
from townsfolk.storage.inbox import PAUSE
from townsfolk.world.paths import distance
from townsfolk.world.sight import in_view

_MORE_HOURS = 2
"""What a run that has reached its end is given, for the visit to go on."""


@dataclass(frozen=True, slots=True)
class Surroundings:
    """`people` says what each one in sight seems to be doing, the nearest first. `found` is the detail of an object."""

    place: str
    people: dict[str, str]
    objects: dict[str, str]
    found: str


class Visit:
    """Moves are made by the run's worker if it is live. Otherwise they are made in this process or, if `detached`,
    by a worker that is started for the visit and paused after it.
    """

    def __init__(self, run: RunFolder, name: str, *, detached: bool = False) -> None:
        self._run, self.name = run, name
        self._detached, self._started_worker = detached, False

    @classmethod
    def enter(
        cls,
        run: RunFolder,
        name: str,
        about: str = "",
        place: str | None = None,
        *,
        detached: bool = False,
        new: bool = False,
    ) -> "Visit":
        """An agent's name takes them over, and any other is a new character's. A visit under way is taken up again.

        With `new` nobody is taken over: a visitor may share an agent's first name, but not their whole name.
        """
        found, played = references(run), run.played()
        agents = found.persons.matches(name)
        if players := Directory("player", run.players()).matches(name):
            raise InputError(f"{players[0]} is a game's player, and is in the town now. Choose another name.")
        if new and agents and folded(agents[0]) == folded(name):
            raise InputError(f"There is someone called {agents[0]} in this town. Choose another name.")
        known = Directory("visitor", played).matches(name) or ([] if new else agents)
        if len(known) > 1:
            raise InputError(found.persons.complaint(name))
        visit = cls(run, known[0] if known else " ".join(name.split()), detached=detached)
        if visit.name in played:
            return visit
        if played:
            raise InputError(f"You are in the town as {next(iter(played))} already. Leave first.")
        if known and visit.name not in present(run):
            raise InputError(f"{visit.name} is not in the town now.")
        if not known and set(found.people.matches(name)) - set(agents):
            raise InputError(f'"{name}" stands for a group in this scenario. Choose another name.')
        path = place and found.places.resolve(place, Refusing())
        visit._move("enter", text=about, place=None if known or not path else visit._open(path))
        if known and path:
            visit.walk(path)
        return visit

    def walk(self, to: str) -> list[Line]:
        """To a place, an object or a person. Like the other moves, it returns what is heard meanwhile."""
        found, (actions, _) = references(self._run), self._scene()
        places = found.places.matches(to)
        here = self.look().place
        things = found.objects.matches(to)
        things = [path for path in things if parent_of(path) == here] or things
        people = [name for name in found.persons.matches(to) if name in actions and name != self.name]
        if len(places) == 1:
            return self._move("walk", place=self._open(places[0]))
        if len(things) == 1 and not places:
            return self._move("walk", place=self._open(parent_of(things[0])), object=things[0])
        if len(people) == 1 and not places + things:
            action = actions[people[0]]
            step = action.step if action.kind == "walk" or not action.place else None
            return self._move(
                "walk",
                place=self._open(step.place if step else action.place),
                object=step.object if step else action.object,
            )
        anything = Directory("place, object or person", [*self._run.world.places, *self._run.world.objects, *actions])
        raise InputError(found.persons.complaint(to) if people else anything.complaint(to))

    def say(self, text: str, to: str | None = None) -> list[Line]:
        """To that person, or to those in the present talk, or else to the nearest."""
        if not text.strip():
            raise InputError("There is nothing to say.")
        awake = [name for name, doing in self.look().people.items() if doing not in WordList.ASLEEP.words]
        name = to and references(self._run).persons.resolve(to, Refusing())
        if name not in awake if name else not awake and self._scene()[0][self.name].kind != "talk":
            nobody = f"{name} is asleep or out of sight" if name else "Nobody in sight is awake"
            raise InputError(f"{nobody}. Walk to someone first.")
        return self._move("say", text=" ".join(text.split()), to=name or None)

    def silence(self) -> Silence | None:
        """Why nobody answered, if the last move was to say something and nobody did."""
        return last_silence(self._run.journal, self.name, list(self.look().people))

    def wait(self, minutes: int = 10) -> list[Line]:
        """It ends early if someone comes to talk."""
        return self._move("wait", minutes=minutes)

    def leave(self) -> None:
        self._move("leave")
        release_local_model(self._run.options)
        if self._started_worker:
            self._run.journal.inbox.post(PAUSE)

    def look(self) -> Surroundings:
        run, (actions, now) = self._run, self._scene()
        world, settings = run.world, run.scenario.settings
        tiles = {name: action.tile_at(now, settings.walking_speed) for name, action in actions.items()}
        here = tiles.pop(self.name)
        seen = [name for name, tile in tiles.items() if in_view(world, here, tile, settings.sight_radius)]
        states = {event.object: event.state for _, event in run.journal.events(events.ObjectChanged)}
        details = {event.object: event.detail for _, event in run.journal.events(events.DetailChanged)}
        place, used = world.place_at(here), actions[self.name].object
        return Surroundings(
            place,
            {
                name: actions[name].seen or "moving about"
                for name in sorted(seen, key=lambda n: distance(here, tiles[n]))
            },
            {thing.name: states.get(thing.path, thing.state) for thing in world.objects_in(place)},
            details.get(used, world.objects[used].detail) if used else "",
        )

    def heard(self, after: int | None = None) -> list[Line]:
        """All that was said by or near them since they came in, or since that event."""
        journal = self._run.journal
        if after is None:
            since = max(minute for minute, event in journal.events(events.TakenOver) if event.agent == self.name)
            after = journal.head(since - 1)[0]
        lines = (e.event.line for e in journal.entries(events.Said, after=after) if isinstance(e.event, events.Said))
        return [line for line in lines if self.name in (line.speaker, *line.listeners)]

    def __enter__(self) -> "Visit":
        return self

    def __exit__(self, *_: object) -> None:
        if self.name in self._run.played():
            self.leave()

    def _scene(self) -> tuple[dict[str, Action], int]:
        run = self._run
        last, now = run.journal.head()
        if self.name not in run.played(last):
            raise InputError(f"The visit as {self.name} is over.")
        gone = run.gone(last)
        latest = run.journal.latest_actions(list(run.cast()), last)
        return {event.agent: event.action for event in latest if event.agent not in gone}, now

    def _open(self, place: str) -> str:
        run = self._run
        if cause := run.world.refusal(place, self.name, run.now, run.doors()):
            raise InputError(f"{name_of(place)} is {cause}. {self.name} cannot go in.")
        return place

    def _move(self, kind: str, **fields: Any) -> list[Line]:
        run = self._run
        try:
            move = Move.model_validate({"kind": kind, "who": self.name} | fields)
        except ValidationError as error:
            raise InputError(first_fault(error, Move)) from error
        if kind != "enter":
            self._scene()
        if run.status()[0] != "running":
            run.plugins.require()
        before, number = run.journal.head()[0], give(run, Input(move=move))

        def is_done() -> bool:
            return run.journal.inbox.answer(number) is not None and (kind == "leave" or run.waits_for is not None)

        has_run = False
        while not is_done():
            status = run.status()[0]
            if status == "running":
                has_run = True
                time.sleep(0.05)
            elif status == "paused" and has_run and not is_done():
                raise Paused(f"{run.reason} Your move is kept for when the run goes on.")
            elif not is_done():
                self._go_on(minutes=1 if kind == "leave" else None)
                has_run = True
        return [line for line in self.heard(before) if line.speaker != self.name]

    def _go_on(self, minutes: int | None) -> None:
        run, options = self._run, self._run.options
        if run.now >= run.end:
            options = options.changed(hours=(run.now - run.scenario.first_minute) / 60 + _MORE_HOURS)
        if self._detached:
            worker.spawn(run, options, run.journal.get("speed") or 1)
            self._started_worker = True
        else:
            writer.write(run, options, minutes=minutes)

"""The routes by which a game reads the town and follows its events."""

from typing import Annotated

from fastapi import APIRouter, Header, HTTPException, Query

from townsfolk.api.serving.events import TownEvent
from townsfolk.api.serving.town import ServedTown
from townsfolk.api.serving.views import Clock, Map, Person, Snapshot, Things
from townsfolk.bridge.streams import MOST_LISTENERS, EventStream, Streams
from townsfolk.errors import InputError


def reading_routes(town: ServedTown, streams: Streams) -> APIRouter:
    """Those that are not async fold the journal, in a thread."""
    routes = APIRouter(tags=["Reading"])

    @routes.get("/map")
    def read_map() -> Map:
        """The ground, the places and the scenario's own acts."""
        return town.map

    @routes.get("/town")
    def read_town() -> Snapshot:
        """The clock, the people and the things, all at one moment."""
        return town.snapshot()

    @routes.get("/clock")
    async def read_clock() -> Clock:
        """The time, and how the clock is going."""
        return town.clock()

    @routes.get("/agents")
    def list_agents() -> tuple[Person, ...]:
        """The agents who are in the town."""
        return town.snapshot().agents

    @routes.get("/agents/{name:path}")
    def read_agent(name: str) -> Person:
        """One agent. A first name will do."""
        return town.agent(name)

    @routes.get("/players")
    def list_players() -> tuple[Person, ...]:
        """The players who are in the town."""
        return town.snapshot().players

    @routes.get("/players/{name}")
    def read_player(name: str) -> Person:
        """One player."""
        return town.player(name)

    @routes.get("/things")
    def read_things() -> Things:
        """The objects with their states, the things that lie about, and the places that are locked."""
        return town.snapshot().things

    @routes.get("/events", response_class=EventStream, responses={200: _EVENTS})
    async def follow_events(
        after: Annotated[int | None, Query(ge=0, description="The id of the last event had. 0 is the start.")] = None,
        last_event_id: Annotated[int | None, Header(ge=0, description="The same. It goes before `after`.")] = None,
    ) -> EventStream:
        """Server-sent events, each named by its `type`. With no id to go on from, they are those from now on."""
        after = after if last_event_id is None else last_event_id
        if after is not None and after > town.standing.last:
            raise InputError(f"This run's events end at {town.standing.last}, so the id {after} is another run's.")
        if streams.listeners >= MOST_LISTENERS:
            message = f"{MOST_LISTENERS} clients are following the events, which is the most that can."
            raise HTTPException(429, message, {"Retry-After": "5"})
        return EventStream(streams.events(after))

    return routes


_EVENTS = {"model": TownEvent, "description": "The data of each event."}

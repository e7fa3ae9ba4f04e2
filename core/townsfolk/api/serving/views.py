"""What a game is shown of a town. It is what an onlooker could see, with nobody's thoughts, purposes or secrets."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from townsfolk.engine.records import Action
from townsfolk.engine.state import Agent, State
from townsfolk.language.phrasebook import phrasebook
from townsfolk.runs.serving.link import ClockState, Standing
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.terrain import Ground
from townsfolk.scenario.tiles import Rect, Tile
from townsfolk.world.world import World

Time = Annotated[str, Field(description="Game time.", examples=["2026-03-06T09:30"])]
Minute = Annotated[int, Field(description="The same, as a count of game minutes.")]
PlacePath = Annotated[str, Field(description="A path such as `Inn/Kitchen`. It is empty for the street.")]


class View(BaseModel):
    """A record that is sent to a game."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)


class Clock(View):
    """`time` is the first minute that has yet to be lived. `reason` says what else has stopped the clock."""

    time: Time
    minute: Minute
    state: ClockState
    speed: float | None = Field(description="Game minutes a second while it is running.")
    ends: Time
    reason: str | None


class Place(View):
    """A building, room or stretch of open ground. `area` is its floor, as rectangles of x, y, width and height."""

    path: str
    area: tuple[Rect, ...]
    outdoors: bool


class OwnAct(View):
    """An act that the scenario defines. A game hears of it in an `act` event whose `kind` is "own"."""

    name: str
    costs: int
    gives: tuple[str, ...]
    uses_up: tuple[str, ...]


class Map(View):
    """All that never changes. Tiles are [x, y] from the top left, and the rows have a character for each."""

    title: str
    width: int
    height: int
    ground: tuple[str, ...]
    legend: dict[str, str] = Field(description="What each character of `ground` stands for.")
    walkable: tuple[str, ...] = Field(description='Rows with "1" where someone can stand, and else "0".')
    places: tuple[Place, ...]
    walking_speed: int = Field(description="Tiles a game minute.")
    sight_radius: int = Field(description="Tiles within which a player can speak to someone in the same room.")
    acts: tuple[OwnAct, ...]
    currency: str


class Activity(View):
    """What someone is seen to do from `minute` on. A walker follows `path` at the map's `walking_speed`."""

    kind: str = Field(description='"step", "walk", "talk" or "sleep".')
    doing: str
    emoji: str
    minute: int
    path: tuple[Tile, ...]
    object: str | None


class Person(View):
    """An agent or a player. Only an agent is `simulated`."""

    name: str
    simulated: bool
    tile: Tile
    place: PlacePath
    activity: Activity
    mood: str
    talking_with: tuple[str, ...]
    has: tuple[str, ...]
    money: int


class TownObject(View):
    """A fixture, such as a stove. `detail` is what is found by using it."""

    path: str
    tiles: tuple[Tile, ...]
    state: str
    detail: str


class LyingThing(View):
    """A thing that nobody holds. It is `at` a place, or in an object."""

    thing: str
    at: str


class Things(View):
    """`locked` are the places that an event has locked. What people hold is listed with them."""

    objects: tuple[TownObject, ...]
    lying: tuple[LyingThing, ...]
    locked: tuple[str, ...]


class Snapshot(View):
    """All that changes, at one moment. Follow the events after `last_event` to keep it up to date."""

    last_event: int
    clock: Clock
    agents: tuple[Person, ...]
    players: tuple[Person, ...]
    things: Things


def clock_of(standing: Standing, scenario: Scenario) -> Clock:
    """The clock as it stands."""
    iso = scenario.calendar.iso
    return Clock(
        time=iso(standing.now),
        minute=standing.now,
        state=standing.state,
        speed=standing.speed,
        ends=iso(standing.end),
        reason=standing.reason,
    )


def map_of(scenario: Scenario, world: World) -> Map:
    """The town's map."""
    return Map(
        title=scenario.title,
        width=world.size[0],
        height=world.size[1],
        ground=world.ground,
        legend={ground.value: ground.name.lower() for ground in Ground},
        walkable=tuple("".join("01"[tile] for tile in row) for row in world.reachable.tolist()),
        places=tuple(Place(path=one.path, area=one.area, outdoors=one.outdoors) for one in world.places.values()),
        walking_speed=scenario.settings.walking_speed,
        sight_radius=scenario.settings.sight_radius,
        acts=tuple(
            OwnAct(name=one.name, costs=one.costs, gives=one.gives, uses_up=one.uses_up) for one in scenario.acts
        ),
        currency=scenario.currency,
    )


def activity_of(action: Action, scenario: Scenario) -> Activity:
    """As onlookers see it."""
    doing = action.seen or phrasebook(scenario.language)("moving about")
    return Activity(
        kind=action.kind, doing=doing, emoji=action.emoji, minute=action.start, path=action.path, object=action.object
    )


def person_of(agent: Agent, state: State, scenario: Scenario, world: World) -> Person:
    """Where they are as the next minute begins."""
    tile, held = agent.action.tile_at(state.now, scenario.settings.walking_speed), state.holding(agent.name)
    talk = state.conversations.get(agent.conversation or 0)
    return Person(
        name=agent.name,
        simulated=not agent.is_visitor,
        tile=tile,
        place=world.place_at(tile),
        activity=activity_of(agent.action, scenario),
        mood=agent.mood,
        talking_with=tuple(name for name in talk.speakers if name != agent.name) if talk else (),
        has=held.things,
        money=held.money,
    )


def things_of(state: State, world: World) -> Things:
    """The objects, and the things that lie about."""
    return Things(
        objects=tuple(
            TownObject(path=path, tiles=world.objects[path].tiles, state=one.state, detail=one.detail)
            for path, one in state.objects.items()
        ),
        lying=tuple(LyingThing(thing=thing, at=at) for at, things in state.lying.items() for thing in things),
        locked=tuple(place for place, keys in state.doors.items() if keys is not None),
    )

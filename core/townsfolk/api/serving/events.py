"""The journal's events as a game hears of them. Each follows from one row, so it is the same whenever it is read."""

from typing import Annotated, Literal, TypedDict

from pydantic import Field

from townsfolk.api.serving.views import Activity, Clock, Minute, PlacePath, Time, View, activity_of
from townsfolk.cognition.acts.state import Attempted
from townsfolk.engine import events
from townsfolk.engine.records import ActKind
from townsfolk.engine.town import Entry
from townsfolk.runs.serving.link import Draft
from townsfolk.scenario.models import Scenario


class Happened(View):
    """Something that is in the journal. Ids rise, and are not consecutive."""

    id: int
    time: Time
    minute: Minute


class Entered(Happened):
    """An agent or a player has come into the town."""

    type: Literal["entered"] = "entered"
    who: str
    simulated: bool
    activity: Activity


class Left(Happened):
    """An agent or a player has left the town."""

    type: Literal["left"] = "left"
    who: str


class Began(Happened):
    """Someone begins to walk, to do something, to talk or to sleep."""

    type: Literal["activity"] = "activity"
    who: str
    activity: Activity


class Said(Happened):
    """A line. `to` take part in the talk, and `overheard_by` do not."""

    type: Literal["said"] = "said"
    conversation: int
    speaker: str
    simulated: bool
    text: str
    to: tuple[str, ...]
    overheard_by: tuple[str, ...]
    place: PlacePath
    called_out: bool


class Talk(Happened):
    """People begin, join, leave or end a talk."""

    type: Literal["talk"] = "talk"
    conversation: int
    change: Literal["began", "joined", "parted", "ended"]
    people: tuple[str, ...]


class Act(Happened):
    """Someone does something on purpose. For an act of the scenario's own, `kind` is "own" and `name` says which."""

    type: Literal["act"] = "act"
    who: str
    kind: ActKind
    name: str
    person: str
    place: str
    thing: str
    money: int
    text: str
    failed: bool


class Transferred(Happened):
    """A thing or money goes from a `giver` or `out_of` somewhere, to a `receiver` or `into` somewhere."""

    type: Literal["transferred"] = "transferred"
    thing: str
    money: int
    giver: str
    receiver: str
    out_of: str
    into: str


class ObjectChanged(Happened):
    """An object has a new state or a new detail. The other is null."""

    type: Literal["object"] = "object"
    object: str
    state: str | None = None
    detail: str | None = None


class Door(Happened):
    """A place is locked or opened."""

    type: Literal["door"] = "door"
    place: str
    locked: bool


class Announced(Happened):
    """An announcement, by the scenario, one of its acts, the game or the designer."""

    type: Literal["announced"] = "announced"
    text: str
    reached: tuple[str, ...]


class Mood(Happened):
    """An agent's mood, in a word. It is empty once it has faded."""

    type: Literal["mood"] = "mood"
    who: str
    mood: str


class Drafted(View):
    """A reply to a player so far, of which `added` is new. It has not been checked, and is not in the journal."""

    type: Literal["draft"] = "draft"
    conversation: int
    speaker: str
    to: str
    text: str
    added: str


class Withdrawn(View):
    """The draft so far will not be said. Take it off the screen: another may follow."""

    type: Literal["withdrawn"] = "withdrawn"
    conversation: int
    speaker: str
    to: str


class Tick(Clock):
    """The clock has moved, or goes otherwise than it did."""

    type: Literal["clock"] = "clock"


Journalled = Entered | Left | Began | Said | Talk | Act | Transferred | ObjectChanged | Door | Announced | Mood
TownEvent = Annotated[Journalled | Drafted | Withdrawn | Tick, Field(discriminator="type")]
SHOWN = (
    events.Entered,
    events.Left,
    events.Acted,
    events.Said,
    events.TalkBegan,
    events.Joined,
    events.Parted,
    events.TalkEnded,
    Attempted,
    events.Transferred,
    events.ObjectChanged,
    events.DetailChanged,
    events.Locked,
    events.Opened,
    events.Intervened,
    events.Felt,
)
"""The kinds of the journal's events that a game may hear of."""


class _When(TypedDict):
    id: int
    time: str
    minute: int


def shown(number: int, entry: Entry, scenario: Scenario) -> Journalled | None:
    """None for an event that a game does not hear of."""
    when, event = _When(id=number, time=scenario.calendar.iso(entry.minute), minute=entry.minute), entry.event
    match event:
        case events.Entered(agent=name):
            return Entered(
                **when, who=name, simulated=name in scenario.ages, activity=activity_of(event.action, scenario)
            )
        case events.Left():
            return Left(**when, who=event.agent)
        case events.Acted():
            return Began(**when, who=event.agent, activity=activity_of(event.action, scenario))
        case events.Said(line=line):
            return Said(
                **when,
                conversation=line.conversation,
                speaker=line.speaker,
                simulated=line.speaker in scenario.ages,
                text=line.text,
                to=line.hearers,
                overheard_by=line.listeners[line.company :],
                place=line.place,
                called_out=line.called,
            )
        case events.TalkBegan():
            return Talk(**when, conversation=event.conversation, change="began", people=event.speakers)
        case events.Joined():
            return Talk(**when, conversation=event.conversation, change="joined", people=(event.speaker,))
        case events.Parted():
            return Talk(**when, conversation=event.conversation, change="parted", people=(event.speaker,))
        case events.TalkEnded():
            return Talk(**when, conversation=event.conversation, change="ended", people=event.speakers)
        case Attempted(act=act):
            return Act(
                **when,
                who=event.agent,
                kind=act.kind,
                name=act.thing if act.kind == "own" else act.kind,
                person=act.person,
                place=act.place,
                thing="" if act.kind == "own" else act.thing,
                money=act.money,
                text=event.text,
                failed=event.failed,
            )
        case events.Transferred():
            return Transferred(**when, **vars(event))
        case events.ObjectChanged():
            return ObjectChanged(**when, object=event.object, state=event.state)
        case events.DetailChanged():
            return ObjectChanged(**when, object=event.object, detail=event.detail)
        case events.Locked() | events.Opened():
            return Door(**when, place=event.place, locked=isinstance(event, events.Locked))
        case events.Intervened(kind="announce"):
            return Announced(**when, text=event.text, reached=event.reached)
        case events.Felt():
            return Mood(**when, who=event.agent, mood=event.mood)
    return None


def shown_draft(draft: Draft) -> Drafted | Withdrawn:
    """A reply so far, or its being taken back."""
    talk, speaker, to = draft.conversation, draft.speaker, draft.to
    if draft.text:
        return Drafted(conversation=talk, speaker=speaker, to=to, text=draft.text, added=draft.added)
    return Withdrawn(conversation=talk, speaker=speaker, to=to)

"""The user in the town: as a visitor, or in an agent's shoes. A move that can no longer be made does nothing."""

from townsfolk.cognition.acting.state import Reacted
from townsfolk.cognition.conversing import participants, speech
from townsfolk.cognition.conversing.meeting import face
from townsfolk.cognition.intervening.effects import remove, way_in
from townsfolk.cognition.planning.state import ReplanRequested, day_of
from townsfolk.cognition.remembering.context import FOR_A_LINE, FOR_A_REACTION
from townsfolk.cognition.viewpoint import phrases
from townsfolk.engine import events
from townsfolk.engine.inputs import Move
from townsfolk.engine.records import Action, Step
from townsfolk.engine.state import LONG_AGO, Agent
from townsfolk.engine.town import Town
from townsfolk.scenario.tiles import Tile
from townsfolk.world.paths import distance
from townsfolk.world.sight import in_view


def make_move(town: Town, move: Move) -> None:
    """Records the move, and then makes it."""
    detail = {"say": move.text, "wait": f"{move.minutes} minutes"}.get(move.kind) or move.object or move.place or ""
    town.emit(events.Intervened(f"visit: {move.kind}", move.who, detail, reached=(move.to,) if move.to else ()))
    agent = town.state.agents.get(move.who)
    if move.kind == "enter":
        return _enter(town, agent, move)
    if agent is None or not agent.played or agent.is_player:
        return
    town.emit(events.Lingered(agent.name, town.now + (move.minutes if move.kind == "wait" else 0)))
    if move.kind == "say":
        return say(town, agent, move.text, move.to)
    speech.leave(town, agent)
    if move.kind == "walk":
        stand(town, agent, move.place or "", move.object)
    elif move.kind == "leave" and agent.is_visitor:
        remove(town, agent)
    elif move.kind == "leave":
        town.emit(events.Released(agent.name))
        town.emit(ReplanRequested(agent.name, phrases(town)("{name} is getting back to the day.", name=agent.name)))


def _enter(town: Town, agent: Agent | None, move: Move) -> None:
    if agent is None and move.who not in town.personas:
        agent = arrive(town, move.who, move.place or "", way_in(town, move.place))
    if agent is None or agent.played:
        return
    town.emit(events.TakenOver(agent.name, agent.name not in town.personas, move.text))
    town.drop_questions(agent, *FOR_A_LINE, *FOR_A_REACTION)
    stand(town, agent, town.place_of(agent), None, staged=True)
    if talk := town.state.conversations.get(agent.conversation or 0):
        speech.go_on(town, talk)


def arrive(town: Town, name: str, place: str, tile: Tile) -> Agent:
    """Brings in someone who is no persona. They know every place, and nobody."""
    doing = phrases(town)("arriving")
    arriving = Action("step", town.now, doing, doing, "🧳", place, (tile,))
    town.emit(events.Entered(name, tuple(town.world.places), (), arriving))
    return town.state.agents[name]


def stand(town: Town, agent: Agent, place: str, thing: str | None, *, staged: bool = False) -> None:
    """Has them walk to the place or the object, and look about there until their next move."""
    looking = phrases(town)("looking about")
    step = Step(town.now, -LONG_AGO, looking, looking, "👀", place, thing, staged=staged)
    town.emit(Reacted(agent.name, step))


def in_sight(town: Town, agent: Agent) -> list[Agent]:
    """The nearest first."""
    here, radius = town.tile_of(agent), town.settings.sight_radius
    others = (one for one in town.state.agents.values() if one is not agent)
    seen = (one for one in others if in_view(town.world, here, town.tile_of(one), radius))
    return sorted(seen, key=lambda one: distance(here, town.tile_of(one)))


def say(town: Town, agent: Agent, text: str, to: str | None) -> None:
    """Whoever is spoken to listens, however busy, if they are awake."""
    talk = town.state.conversations.get(agent.conversation or 0)
    if talk is None or (to and to not in talk.speakers):
        found = (one for one in in_sight(town, agent) if one.awake and day_of(one) and to in (None, one.name))
        if (other := next(found, None)) is None:
            return
        speech.leave(town, agent)
        if talk := town.state.conversations.get(other.conversation or 0):
            town.emit(events.Joined(talk.id, agent.name))
        else:
            talk = participants.begin_talk(town, agent, other)
        face(town, agent, talk)
    for name in talk.speakers:
        town.drop_questions(town.state.agents[name], *FOR_A_LINE)  # What they were about to say would be no answer.
    participants.say(town, talk, agent, text, to)
    speech.go_on(town, talk, to)

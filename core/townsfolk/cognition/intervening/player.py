"""A game's players: visitors for whom the town does not wait. A move that can no longer be made does nothing."""

from dataclasses import replace

from townsfolk.cognition.acting.actions import begin
from townsfolk.cognition.acting.state import reaction_at
from townsfolk.cognition.acts.attempt import Attempt, attempt_at
from townsfolk.cognition.conversing import speech
from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.intervening import visitor
from townsfolk.cognition.intervening.effects import remove, way_in
from townsfolk.cognition.planning.state import day_of
from townsfolk.cognition.remembering.context import FOR_A_LINE
from townsfolk.cognition.viewpoint import phrases
from townsfolk.engine import events
from townsfolk.engine.inputs import PlayerMove
from townsfolk.engine.records import Act, Action
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.place_paths import name_of
from townsfolk.scenario.tiles import Tile
from townsfolk.world.sight import in_view


class WaitingForPlayers(Faculty):
    """A player who has the floor and says nothing is left out of the talk, once their patience has run out."""

    def act(self, town: Town, agent: Agent) -> None:
        if _has_the_floor(town, agent) and town.now >= agent.lingers_until:
            speech.leave(town, agent)

    def next_look(self, town: Town, agent: Agent) -> int | None:
        return agent.lingers_until if _has_the_floor(town, agent) else None


def _has_the_floor(town: Town, agent: Agent) -> bool:
    talk = town.state.conversations.get(agent.conversation or 0) if agent.is_player else None
    return talk is not None and talk.floor == agent.name


def replies_owed(town: Town) -> list[events.Asked]:
    """The open questions for a line, in the talks where a player spoke last."""
    state = town.state
    talks = (talk for talk in state.conversations.values() if talk.lines and talk.lines[-1].speaker in state.players)
    pending = (asked for talk in talks for name in talk.speakers for asked in state.agents[name].pending.values())
    return [asked for asked in pending if asked.kind in FOR_A_LINE]


def obstacle(town: Town, move: PlayerMove) -> str | None:
    """A sentence that says why the move cannot be made now, if it cannot."""
    player = town.state.agents.get(move.who)
    if move.kind == "enter":
        return f"{move.who} is in the town already." if player else _closed_door(town, move)
    if player is None or not player.is_player:
        return f"{move.who} is not in the town."
    if move.kind == "say":
        return _out_of_reach(town, player, move.to or "") or why_no_answer(town, town.state.agents[move.to or ""])
    if move.kind == "give" and move.to == player.name:
        return f"{player.name} cannot give anything to themselves."
    if move.kind == "give":
        faults = (attempt.obstacle() for attempt in _handing_over(town, player, move))
        return _out_of_reach(town, player, move.to or "") or next(filter(None, faults), None)
    return _closed_door(town, move)


def _closed_door(town: Town, move: PlayerMove) -> str | None:
    cause = move.place and town.world.refusal(move.place, move.who, town.now, town.state.doors)
    return f"{name_of(move.place or '')} is {cause}. {move.who} cannot go in." if cause else None


def _out_of_reach(town: Town, player: Agent, name: str) -> str | None:
    other = town.state.agents.get(name)
    if other is None:
        return f"{name} is not in the town."
    is_in_the_talk = other.conversation is not None and other.conversation == player.conversation
    if not (is_in_the_talk or town.sees(player, other)):
        return f"{name} is out of sight. Move nearer first."
    return None if other.awake else f"{name} is asleep."


def why_no_answer(town: Town, agent: Agent) -> str | None:
    """A sentence that says why one who is awake would not answer a player, if they would not."""
    talk = town.state.conversations.get(agent.conversation or 0)
    if agent.played:
        return f"{agent.name} is played by a person. Speak to an agent."
    if day_of(agent) is None:
        return f"{agent.name} has only just arrived, and is not ready to talk."
    return f"{agent.name} is busy with a staged talk." if talk and talk.has_lines_to_recite else None


def make_move(town: Town, move: PlayerMove) -> None:
    """Makes the move if it can be made, with a record of it as of a visitor's."""
    if obstacle(town, move):
        return
    if move.kind == "enter":
        return _enter(town, move)
    player = town.state.agents[move.who]
    if move.kind == "say":
        town.emit(events.Intervened("visit: say", player.name, move.text, reached=(move.to or "",)))
        visitor.say(town, player, move.text, move.to)
    elif move.kind == "give":
        what = ", ".join(str(part) for part in (*move.things, move.money) if part)
        town.emit(events.Intervened("give", f"{player.name} → {move.to}", what, reached=(move.to or "",)))
        for attempt in _handing_over(town, player, move):
            attempt.make()
    elif move.kind == "leave":
        town.emit(events.Intervened("visit: leave", player.name, ""))
        remove(town, player)
    elif move.tile:
        _put(town, player, move.tile)
    else:
        town.emit(events.Intervened("visit: walk", player.name, move.object or move.place or ""))
        speech.leave(town, player)
        visitor.stand(town, player, move.place or "", move.object)


def _enter(town: Town, move: PlayerMove) -> None:
    """One who comes back has what they had when they left."""
    is_new, tile = move.who not in town.state.players, move.tile or way_in(town, move.place)
    place = town.world.place_at(tile)
    town.emit(events.Intervened("visit: enter", move.who, place))
    player = visitor.arrive(town, move.who, place, tile)
    town.emit(events.TakenOver(player.name, visitor=True, about=move.text, patience=move.patience))
    visitor.stand(town, player, place, None, staged=True)
    _put(town, player, tile)
    for thing in move.things if is_new else ():
        town.emit(events.Transferred(thing, receiver=player.name))
    if is_new and move.money:
        town.emit(events.Transferred(money=move.money, receiver=player.name))


def _put(town: Town, player: Agent, tile: Tile) -> None:
    """Their game has done the walking. They stay in a talk for as long as they see someone in it."""
    place, step = town.world.place_at(tile), reaction_at(player, town.now)
    if place != town.place_of(player):
        town.emit(events.Intervened("visit: walk", player.name, place or phrases(town)("the street")))
    if step is None or not step.staged or step.place != place:
        visitor.stand(town, player, place, None, staged=True)
        step = reaction_at(player, town.now)
    assert step
    if talk := town.state.conversations.get(player.conversation or 0):
        others = [town.state.agents[name] for name in talk.speakers if name != player.name]
        if any(in_view(town.world, tile, town.tile_of(one), town.settings.sight_radius) for one in others):
            talking = replace(player.action, kind="talk", start=town.now, place=place, path=(tile,), step=step)
            return begin(town, player, talking)
        speech.leave(town, player)
    begin(town, player, Action("step", town.now, step.activity, step.seen, step.emoji, place, (tile,), step=step))


def _handing_over(town: Town, player: Agent, move: PlayerMove) -> list[Attempt]:
    acts = [Act("give", move.to or "", thing=thing) for thing in move.things]
    if move.money:
        acts.append(Act("pay", move.to or "", money=move.money))
    return [attempt_at(town, player, act) for act in acts]

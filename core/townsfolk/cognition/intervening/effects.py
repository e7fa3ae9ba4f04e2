"""What an intervention does to the town. Each leaves a record of whom it reached."""

from dataclasses import replace
from functools import partial, singledispatch
from itertools import count

from townsfolk.cognition.acting.actions import is_taken
from townsfolk.cognition.acting.state import Reacted
from townsfolk.cognition.acts.things import as_held
from townsfolk.cognition.conversing import authored_talk, speech
from townsfolk.cognition.in_mind import STRIKING
from townsfolk.cognition.intervening.state import Posted
from townsfolk.cognition.planning.state import ReplanRequested
from townsfolk.cognition.remembering import seeds
from townsfolk.cognition.viewpoint import me_of, phrases, sum_of_money
from townsfolk.cognition.voting.ballot import hold_vote
from townsfolk.cognition.wording import activity, emoji_for, outward
from townsfolk.engine import events
from townsfolk.engine.inputs import Questioning
from townsfolk.engine.records import Step, walking_time
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import as_sentence
from townsfolk.memory.sources import Announced, Interviewed, SawAct, Whispered
from townsfolk.place_paths import is_within, name_of, parent_of
from townsfolk.scenario.interventions import (
    Act,
    Announce,
    Arrive,
    Details,
    Give,
    Leave,
    Lock,
    Open,
    SetObject,
    Talk,
    Vote,
    Whisper,
)
from townsfolk.scenario.people import EVERYONE
from townsfolk.scenario.tiles import Tile, tiles_of
from townsfolk.world.world import Ground

_SETTLING_IN = 15
"""Minutes for which a newcomer looks about, while their first plans are made."""


@singledispatch
def carry_out(details: Details, town: Town, cue: str) -> None:
    """Each kind registers its effect. `cue` is the id of a scheduled intervention, and empty for a live one."""
    raise NotImplementedError(type(details).__name__)


def _record(town: Town, cue: str, kind: str, target: str, text: str = "", reached: list[Agent] | None = None) -> None:
    town.emit(events.Intervened(kind, target, text, cue, tuple(agent.name for agent in reached or ())))


def _present(town: Town, names: tuple[str, ...]) -> list[Agent]:
    return [town.state.agents[name] for name in town.scenario.people(names) if name in town.state.agents]


@carry_out.register
def _set(details: SetObject, town: Town, cue: str) -> None:
    detail = f", with the detail: {details.detail}" if details.detail else ""
    _record(town, cue, "set", details.object, (details.state or "as it was") + detail)
    if details.state is not None:
        town.emit(events.ObjectChanged(details.object, details.state))
    if details.detail is not None:
        town.emit(events.DetailChanged(details.object, details.detail))


@carry_out.register
def _whisper(details: Whisper, town: Town, cue: str) -> None:
    agents = _present(town, details.to)
    _record(town, cue, "whisper", ", ".join(details.to), details.text, agents)
    for agent in agents:
        words = as_sentence(details.text)
        text = phrases(town)('An inner voice told {name}: "{words}"', name=agent.name, words=words)
        town.remember(agent, "observation", text, Whispered(words), town.settings.whisper_importance)
        town.emit(ReplanRequested(agent.name, text))


@carry_out.register
def _announce(details: Announce, town: Town, cue: str) -> None:
    agents = [agent for agent in _present(town, details.to) if agent.name != details.sender]
    if details.place:
        agents = [agent for agent in agents if agent.awake and is_within(town.place_of(agent), details.place)]
    whom = ", ".join(details.to)
    if details.place:
        whom = details.place if details.to == (EVERYONE,) else f"{whom} in {details.place}"
    _record(
        town, cue, "announce", whom, f"{details.sender}: {details.text}" if details.sender else details.text, agents
    )
    words = as_sentence(details.text)
    if sender := town.state.agents.get(details.sender or ""):
        source = Announced(sender.name, words)
        text = phrases(town)('{name} announced: "{words}"', name=sender.name, words=words)
        town.remember(sender, "observation", text, source, town.settings.announcement_importance)
    for agent in agents:
        town.emit(Posted(agent.name, words, details.sender or ""))


@carry_out.register
def _arrive(details: Arrive, town: Town, cue: str) -> None:
    names = tuple(name for name in town.scenario.people(details.who) if name not in town.state.everyone)
    town.emit(events.Intervened("arrive", ", ".join(details.who), details.place or "", cue, names))
    for name in names:
        persona = town.personas[name]
        place = details.place or town.world.sites[persona.home]
        agent = seeds.enter(town, persona, way_in(town, details.place))
        arriving = phrases(town)("arriving")
        _stage(town, agent, Step(0, _SETTLING_IN, arriving, arriving, "🧳", place))


def way_in(town: Town, place: str | None) -> Tile:
    """A tile of that place, or else where a street comes nearest to the edge of the map."""
    world, paths = town.world, town.paths
    if place:
        return paths.spot(place, None, (-1, -1), lambda tile: town.crowd.bound_for[tile] > 0)
    streets = tiles_of((world.grid == Ground.STREET) & paths.reachable & (world.owner == 0)) or [world.anchor]
    return min(streets, key=lambda tile: min(*tile, world.size[0] - 1 - tile[0], world.size[1] - 1 - tile[1]))


@carry_out.register
def _leave(details: Leave, town: Town, cue: str) -> None:
    agents = _present(town, details.who)
    _record(town, cue, "leave", ", ".join(details.who), "", agents)
    for agent in agents:
        remove(town, agent)


def remove(town: Town, agent: Agent) -> None:
    """Takes the agent out of the town, and out of any talk."""
    speech.leave(town, agent)
    town.drop_questions(agent)
    town.emit(events.Left(agent.name))


@carry_out.register
def _act(details: Act, town: Town, cue: str) -> None:
    agents = [agent for agent in _present(town, details.who) if not agent.played]
    place = parent_of(details.object) if details.object else details.place
    assert place
    _record(town, cue, "act", ", ".join(details.who), f"{details.activity}, at {details.object or place}", agents)
    for agent in agents:
        me = me_of(town, agent)
        doing = activity(details.activity, me) or details.activity
        seen = activity(details.seen, me) or outward(doing)
        emoji = emoji_for(details.activity, f"{doing} {name_of(details.object or '')}")
        speech.leave(town, agent)
        _stage(town, agent, Step(0, details.minutes, doing, seen, emoji, place, details.object))


def _stage(town: Town, agent: Agent, step: Step) -> None:
    """The step's length counts from getting there."""
    here = town.tile_of(agent)
    way = town.paths.route(here, town.paths.spot(step.place, step.object, here, partial(is_taken, town, agent)))
    end = town.now + walking_time(way, town.settings.walking_speed) + step.end
    town.emit(Reacted(agent.name, replace(step, start=town.now, end=end, staged=True)))


@carry_out.register
def _talk(details: Talk, town: Town, cue: str) -> None:
    present = {agent.name: agent for agent in _present(town, details.people_needed) if not agent.played}
    lines = tuple((line.who, line.text) for line in details.lines if line.who in present)
    people = [present[name] for name in dict.fromkeys([*(who for who, _ in lines), *present])]
    can_be_held = bool(lines) and len(people) > 1
    _record(town, cue, "talk", *details.summary(), people if can_be_held else None)
    if can_be_held:
        authored_talk.stage(town, people, lines, details.go_on)


@carry_out.register
def _lock(details: Lock, town: Town, cue: str) -> None:
    keys = town.scenario.people(details.keys)
    _record(town, cue, "lock", details.place, f"except for {', '.join(details.keys)}" if details.keys else "")
    town.emit(events.Locked(details.place, keys))
    for agent in town.state.agents.values():
        if is_within(town.place_of(agent), details.place):
            town.emit(events.Scheduled(agent.name, town.now))


@carry_out.register
def _open(details: Open, town: Town, cue: str) -> None:
    _record(town, cue, "open", details.place)
    town.emit(events.Opened(details.place))


@carry_out.register
def _give(details: Give, town: Town, cue: str) -> None:
    """Each who is named gets the same, for as long as the giver has it. Nobody gives what they do not have."""
    players = [one for name in details.to if (one := town.state.agents.get(name)) and one.is_player]
    receivers = [agent for agent in _present(town, details.to) + players if agent.name != details.giver]
    giver, spot, transfers = details.giver or "", details.place or details.object or "", []
    for name in [agent.name for agent in receivers] if details.to else [""]:
        thing = as_held(town, giver, details.thing) if giver and details.thing else details.thing
        money = min(details.money, town.state.holding(giver).money) if giver else details.money
        if thing or money:
            transfers.append(events.Transferred(thing or "", money, giver, name, into=spot))
            town.emit(transfers[-1])
    names = dict.fromkeys(name for one in transfers for name in (one.giver, one.receiver) if name in town.state.agents)
    _record(town, cue, "give", *details.summary(), [town.state.agents[name] for name in names])
    for transfer in transfers:
        source = SawAct(transfer.giver or transfer.receiver, "give", transfer.receiver)
        for name in (transfer.giver, transfer.receiver):
            if name in names:
                town.remember(town.state.agents[name], "observation", _told(town, transfer), source, STRIKING)
    for agent in town.state.agents.values() if spot else ():
        if is_within(spot, town.place_of(agent)):
            town.emit(events.Scheduled(agent.name, town.now))


def _told(town: Town, transfer: events.Transferred) -> str:
    say = phrases(town)
    what = say.listed(
        [*filter(None, [transfer.thing]), *([sum_of_money(town, transfer.money)] if transfer.money else [])]
    )
    if not transfer.giver:
        return say("{name} got {thing}.", name=transfer.receiver, thing=what)
    if transfer.receiver:
        return say("{name} gave {thing} to {other}.", name=transfer.giver, thing=what, other=transfer.receiver)
    if transfer.into:
        return say("{name} left {thing} ({place}).", name=transfer.giver, thing=what, place=name_of(transfer.into))
    return say("{name} lost {thing}.", name=transfer.giver, thing=what)


@carry_out.register
def _vote(details: Vote, town: Town, cue: str) -> None:
    voters = [agent for agent in _present(town, details.who) if not agent.played]
    if details.place:
        voters = [agent for agent in voters if agent.awake and is_within(town.place_of(agent), details.place)]
    _record(town, cue, "vote", *details.summary(), voters)
    numbered = (f"{cue or 'live-vote'}-{number}" for number in count(1))
    vote = cue if cue and cue not in town.state.polls else next(one for one in numbered if one not in town.state.polls)
    hold_vote(town, vote, details.question, details.choices, voters)


def remember_interview(town: Town, interview: Questioning) -> None:
    """Gives the agent a memory of each turn of an interview."""
    agent = town.state.agents.get(interview.who)
    _record(town, "", "remember", interview.who, f"An interview with {interview.role}", [agent] if agent else [])
    if agent is None:
        return
    for asked, answer in interview.exchanges:
        role = interview.role[:1].upper() + interview.role[1:]
        text = phrases(town)(
            '{role} asked {name}: "{asked}" {name} answered, "{answer}"',
            role=phrases(town)(role),
            name=agent.name,
            asked=asked,
            answer=answer,
        )
        town.remember(agent, "conversation", text, Interviewed(interview.role))

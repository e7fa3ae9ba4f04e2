"""Things and money: who starts with what, coming upon a thing, and the acts by which they change hands."""

from townsfolk.cognition.acts.attempt import Attempt
from townsfolk.cognition.acts.options import within_reach
from townsfolk.cognition.acts.state import ActsState
from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.perceiving.percept import Percept
from townsfolk.cognition.viewpoint import at_place, phrases, sum_of_money
from townsfolk.engine.events import Endowed, Transferred
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import as_sentence
from townsfolk.memory.sources import SawThing
from townsfolk.place_paths import name_of


def endow(town: Town) -> None:
    """At the start, and for latecomers too, so that nothing appears later but by a transfer."""
    for persona in town.scenario.personas:
        if persona.has or persona.money:
            town.emit(Endowed(persona.has, persona.money, person=persona.name))
    for path, things in town.scenario.world.things.items():
        town.emit(Endowed(things, at=path))


def as_held(town: Town, name: str, thing: str) -> str | None:
    """The thing as its holder spells it, or None if they have no such thing."""
    return next((held for held in town.state.holding(name).things if held.casefold() == thing.casefold()), None)


def shortfall(town: Town, name: str, money: int) -> str | None:
    """A sentence that says that they cannot pay so much, if they cannot."""
    has = town.state.holding(name).money
    if has >= money:
        return None
    return phrases(town)(
        "{name} had only {has}, and could not pay {price}.",
        name=name,
        has=sum_of_money(town, has),
        price=sum_of_money(town, money),
    )


class Finding(Faculty):
    """Notes a thing that lies in the agent's place, or in the object that it is using, once."""

    def notice(self, town: Town, agent: Agent, percepts: list[Percept]) -> None:
        self.act(town, agent)

    def act(self, town: Town, agent: Agent) -> None:
        if not town.state.lying or agent.action.kind in ("walk", "sleep") or agent.is_visitor:
            return
        say, here, using = phrases(town), town.place_of(agent), agent.action.object
        for at in filter(None, (here, using)):
            for thing in town.state.lying.get(at, ()):
                if not ActsState.of(agent).knows_of(thing, at):
                    where = at_place(town, here)
                    if at == here:
                        text = as_sentence(say("{thing} is lying {where}.", thing=thing, where=where))
                    else:
                        blanks = {"name": agent.name, "thing": thing, "object": name_of(at), "where": where}
                        text = say("{name} found {thing} in the {object} {where}.", **blanks)
                    town.remember(agent, "observation", text, SawThing(thing, at))


class _PartingWith(Attempt):
    def lack(self) -> str | None:
        if self.act.thing in self.town.state.holding(self.name).things:
            return None
        return self.say("{name} did not have {thing}.", name=self.name, thing=self.act.thing)


class Giving(_PartingWith, kind="give"):
    """A thing, to someone at hand."""

    def obstacle(self) -> str | None:
        return self.lack() or self.absence()

    def told(self) -> str:
        return self.say("{name} gave {thing} to {other}.", name=self.name, thing=self.act.thing, other=self.act.person)

    def carry_out(self) -> None:
        self.town.emit(Transferred(self.act.thing, giver=self.name, receiver=self.act.person))


class Paying(Attempt, kind="pay"):
    """Money, to someone at hand. Nobody pays more than they have."""

    def obstacle(self) -> str | None:
        return shortfall(self.town, self.name, self.act.money) or self.absence()

    def told(self) -> str:
        price = sum_of_money(self.town, self.act.money)
        return self.say("{name} paid {price} to {other}.", name=self.name, price=price, other=self.act.person)

    def carry_out(self) -> None:
        self.town.emit(Transferred(money=self.act.money, giver=self.name, receiver=self.act.person))


class PickingUp(Attempt, kind="pick up"):
    """Of two who reach for one thing, the first has it."""

    def obstacle(self) -> str | None:
        if self.act.thing not in self.town.state.lying.get(self.act.place, ()):
            return self.say("{name} found that {other} had gone.", name=self.name, other=self.act.thing)
        if (self.act.thing, self.act.place) not in within_reach(self.town, self.agent):
            return self.say("{name} had moved on, and could not reach {thing}.", name=self.name, thing=self.act.thing)
        return None

    def told(self) -> str:
        where = at_place(self.town, self.town.place_of(self.agent))
        return self.say("{name} picked up {thing} {where}.", name=self.name, thing=self.act.thing, where=where)

    def carry_out(self) -> None:
        self.town.emit(Transferred(self.act.thing, out_of=self.act.place, receiver=self.name))


class PuttingDown(_PartingWith, kind="put down"):
    """It then lies in that place, for anyone to see."""

    def obstacle(self) -> str | None:
        if self.town.place_of(self.agent) != self.act.place:
            return self.say("{name} had moved on, and kept {thing}.", name=self.name, thing=self.act.thing)
        return self.lack()

    def told(self) -> str:
        where = at_place(self.town, self.act.place)
        return self.say("{name} put down {thing} {where}.", name=self.name, thing=self.act.thing, where=where)

    def carry_out(self) -> None:
        self.town.emit(Transferred(self.act.thing, giver=self.name, into=self.act.place))

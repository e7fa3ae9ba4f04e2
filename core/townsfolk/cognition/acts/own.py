"""A designer's own act: what it costs, uses up and gives, and the interventions that follow from it."""

from collections import Counter

from townsfolk.cognition import wording
from townsfolk.cognition.acts.attempt import Attempt
from townsfolk.cognition.acts.options import is_the_occasion_for
from townsfolk.cognition.acts.things import as_held, shortfall
from townsfolk.cognition.intervening import effects
from townsfolk.cognition.viewpoint import at_place, me_of
from townsfolk.engine.events import Transferred
from townsfolk.scenario.own_acts import OwnAct


class DoingAnOwnAct(Attempt, kind="own"):
    """It is done whole or not at all."""

    @property
    def own(self) -> OwnAct:
        return next(act for act in self.town.scenario.acts if act.name == self.act.thing)

    def obstacle(self) -> str | None:
        if not is_the_occasion_for(self.town, self.agent, self.own):
            return self.say("{name} missed the moment to {act}.", name=self.name, act=self.own.name)
        held = Counter(thing.casefold() for thing in self.town.state.holding(self.name).things)
        needed = Counter(thing.casefold() for thing in self.own.uses_up)
        if lacking := [thing for thing in self.own.uses_up if thing.casefold() in needed - held]:
            return self.say("{name} did not have {thing}.", name=self.name, thing=lacking[0])
        return shortfall(self.town, self.name, self.own.costs)

    def told(self) -> str:
        doing = wording.activity(self.own.name, me_of(self.town, self.agent)) or self.own.name
        where = at_place(self.town, self.town.place_of(self.agent))
        return self.say("{name} is {doing} {where}.", name=self.name, doing=doing, where=where)

    def carry_out(self) -> None:
        town, own = self.town, self.own
        if own.costs:
            town.emit(Transferred(money=own.costs, giver=self.name, receiver=own.paid_to or ""))
        for thing in own.uses_up:
            town.emit(Transferred(as_held(town, self.name, thing) or thing, giver=self.name))
        for thing in own.gives:
            town.emit(Transferred(thing, receiver=self.name))
        for consequence in own.then:
            effects.carry_out(consequence.details, town, f"act: {own.name}")

"""A designer's own acts. They are data: when each is possible, and what it changes."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from townsfolk.scenario.fields import Authored, Hours, Listed, Money, Name, Names, Text, Things
from townsfolk.scenario.interventions import Intervention

MOST_ACTS, MOST_CONSEQUENCES = 200, 20


class Occasion(Authored):
    """When an act is possible. All that is given must hold. An `object` must be in the agent's own room."""

    place: Text | None = Field(default=None, alias="in")
    who: Names = ()
    time: Hours | None = None
    has: Things = ()
    object: Text | None = None
    state: Text | None = None

    @model_validator(mode="after")
    def _names_what_has_the_state(self) -> Self:
        if self.state and not self.object:
            raise ValueError('Name the "object" that must be in this state.')
        return self


class OwnAct(Authored):
    """What it `costs` is lost unless it is `paid_to` someone. What it `gives` is made, and what it `uses_up` lost."""

    name: Name
    when: Occasion = Field(default_factory=Occasion)
    costs: Money = 0
    paid_to: Name | None = None
    uses_up: Things = ()
    gives: Things = ()
    then: Annotated[tuple[Intervention, ...], Listed] = Field(default=(), max_length=MOST_CONSEQUENCES)

    @model_validator(mode="after")
    def _pays_something(self) -> Self:
        if self.paid_to and not self.costs:
            raise ValueError('Say what the act "costs", or leave out "paid_to".')
        if any(consequence.arrive for consequence in self.then):
            raise ValueError('An act cannot make someone "arrive". Use an event with a condition.')
        return self

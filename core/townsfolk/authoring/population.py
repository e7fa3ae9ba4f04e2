"""A population, as an experiment's file describes it."""

from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from townsfolk.authoring.generate_town import MOST
from townsfolk.scenario.fields import Authored, Moment, Name, Names, Prose, Text, alone
from townsfolk.scenario.people import MOST_ATTRIBUTES, AttributeValue

LARGEST_HOUSEHOLD, MOST_TIES = 8, 20
_USUAL_STRENGTH = 0.8
_ROUNDING = 0.021
"""By so much may shares miss 1, as three of 0.33 do."""


def _share(written: Any) -> Any:
    """ "25%" is 0.25."""
    if isinstance(written, str) and written.strip().endswith("%"):
        try:
            written = float(written.strip(" %")) / 100
        except ValueError:
            return written
    try:
        is_too_large = float(written) > 1
    except (TypeError, ValueError):
        return written
    if is_too_large:
        raise ValueError(f"A share runs from 0 to 1, and this is {written}. Write a quarter as 0.25 or as 25%.")
    return written


Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(_share)]


def _evenly(written: Any) -> Any:
    """A list of values, or one alone, stands for equal shares."""
    values = [written] if isinstance(written, str | int) else written
    if not isinstance(values, list) or not all(isinstance(value, str | int) for value in values):
        return written
    return {value: values.count(value) / len(values) for value in values}


def _require_a_whole(what: str, shares: dict[Any, float]) -> None:
    if abs((total := sum(shares.values())) - 1) > _ROUNDING:
        raise ValueError(f"The shares of {what} add up to {total:g}. Make them add up to 1.")


class Cluster(Authored):
    """For each of three, the chance that someone is chosen from those who are alike in the attribute `by`.

    `friends_of_friends` is the chance that a tie is made with a friend's friend.
    """

    by: Name | None = None
    households: Share = 0
    workplaces: Share = 0
    ties: Share = 0
    friends_of_friends: Share = 0

    @model_validator(mode="after")
    def _says_by_what(self) -> Self:
        if self.by is None and (self.households or self.workplaces or self.ties):
            raise ValueError('Say which attribute people cluster "by".')
        return self

    def strength(self, of: str) -> float:
        """Of "households", "workplaces" or "ties". If only `by` is given, all three cluster strongly."""
        is_any_given = bool(self.model_fields_set & {"households", "workplaces", "ties"})
        return _USUAL_STRENGTH if self.by and not is_any_given else float(getattr(self, of))


_HouseholdSize = Annotated[int, Field(ge=1, le=LARGEST_HOUSEHOLD)]


class Population(Authored):
    """`attributes` and `households` hold shares. `respondents` is a table's path, with its `weight` and `columns`."""

    size: int = Field(ge=1, le=MOST)
    attributes: dict[Name, Annotated[dict[AttributeValue, Share], BeforeValidator(_evenly)]] = Field(
        default_factory=dict, max_length=MOST_ATTRIBUTES
    )
    respondents: Text | None = None
    weight: Name | None = None
    columns: Names = ()
    households: Annotated[dict[_HouseholdSize, Share], BeforeValidator(_evenly)] = Field(
        default_factory=lambda: {1: 0.4, 2: 0.4, 3: 0.2}
    )
    workplaces: int | None = Field(default=None, ge=1, le=MOST)
    ties: float = Field(default=2, ge=0, le=MOST_TIES)
    cluster: Annotated[Cluster, alone("by")] = Field(default_factory=Cluster)
    setting: Prose = ""
    start: Moment = datetime(2026, 1, 5, 6)

    @field_validator("attributes")
    @classmethod
    def _each_is_whole(cls, attributes: dict[str, dict[str, float]]) -> dict[str, dict[str, float]]:
        for name, shares in attributes.items():
            _require_a_whole(f'"{name}"', shares)
        return attributes

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        _require_a_whole("households", self.households)
        if (self.weight or self.columns) and not self.respondents:
            raise ValueError('"weight" and "columns" are those of a table. Name its file in "respondents".')
        if self.workplace_count > self.size:
            raise ValueError(f"{self.size} people cannot fill {self.workplaces} workplaces.")
        return self

    @property
    def workplace_count(self) -> int:
        """Unless it is given, there is one for every four people."""
        return self.workplaces or -(-self.size // 4)

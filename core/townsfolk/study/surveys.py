"""An experiment's surveys and its question of belief, as its file holds them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from townsfolk.cognition.interviewing.survey import DONT_KNOW, Item
from townsfolk.scenario.directory import folded
from townsfolk.scenario.fields import Authored, Listed, Moment, Name, Names, Text
from townsfolk.scenario.models import MAX_HOURS

END = "end"
_MOST_TIMES = 1000
_RELEASED = ("id", "question", "choices", "scale", "at")
"""The keys that a survey has always had, in their order."""

HoursIn = Annotated[float, Field(ge=0, le=MAX_HOURS)]
"""Game hours from the start."""


class Asking(Authored):
    """When something is asked, and at what temperature. With no time given, it is at the end."""

    at: Annotated[tuple[Moment, ...], Listed] = ()
    after_hours: Annotated[tuple[HoursIn, ...], Listed] = Field(default=(), max_length=_MOST_TIMES)
    temperature: float | None = Field(default=None, ge=0, le=2)

    def times(self, start: datetime, hours: float) -> dict[str, datetime]:
        """Each time, under a label that is the same in every variant, whenever its scenario starts."""
        found = {at.isoformat(timespec="minutes"): at for at in self.at}
        found |= {f"{later:g}h": start + timedelta(minutes=round(later * 60)) for later in self.after_hours}
        return found or {END: start + timedelta(minutes=max(1, round(hours * 60)))}


class BeliefSurvey(Asking):
    """Asks everyone whether they believe each of the `topics`, or every topic if none is named."""

    topics: Names = ()


class Survey(Asking):
    """One question, with `choices` or a `scale`. `anchors` are the words of the scale's ends, or of its points."""

    id: Name | None = None
    question: Annotated[Text, Field(max_length=1500)]
    choices: Names = ()
    scale: tuple[int, int] | None = None
    anchors: dict[int, Name] = Field(default_factory=dict)
    dont_know: bool = True
    rotate: bool = True

    @model_validator(mode="before")
    @classmethod
    def _anchors_may_be_listed(cls, given: Any) -> Any:
        """As the words of both ends, or of every point."""
        if not isinstance(given, dict) or not isinstance(words := given.get("anchors"), list):
            return given
        try:
            low, high = map(int, given["scale"])
        except (KeyError, TypeError, ValueError):
            raise ValueError('"anchors" are the words of a "scale", such as [1, 5].') from None
        if len(words) not in (2, high - low + 1):
            raise ValueError('Give "anchors" for both ends of the scale, or for every point, or as {1: never}.')
        points = (low, high) if len(words) == 2 else range(low, high + 1)
        return given | {"anchors": dict(zip(points, words, strict=True))}

    @model_validator(mode="after")
    def _offers_a_few_answers(self) -> Self:
        if bool(self.choices) == bool(self.scale) or (self.scale and not 0 < self.scale[1] - self.scale[0] <= 100):
            raise ValueError('A survey needs either "choices" or a "scale", such as [1, 5].')
        if not self.offered:
            raise ValueError(f'A survey needs some "choices" besides "{DONT_KNOW}".')
        if odd := [point for point in self.anchors if not self.scale or str(point) not in self.offered]:
            raise ValueError(f'"anchors" has words for {odd[0]}, which is no point of this survey\'s "scale".')
        return self

    @property
    def offered(self) -> tuple[str, ...]:
        """The answers to choose from. "Don't know" is no answer, even if it is listed."""
        if self.scale:
            return tuple(map(str, range(self.scale[0], self.scale[1] + 1)))
        return tuple(dict.fromkeys(choice for choice in self.choices if folded(choice) != DONT_KNOW))

    @property
    def item(self) -> Item:
        """As it is put to an agent. An end of a scale that has been given no words gets plain ones."""
        words = {self.scale[0]: "the least", self.scale[1]: "the most"} | self.anchors if self.scale else {}
        return Item(
            asked=self.question,
            choices=self.offered,
            anchors=tuple(words.get(int(point), "") for point in self.offered) if self.scale else (),
            allows_dont_know=self.dont_know or DONT_KNOW in map(folded, self.choices),
            rotates=self.rotate,
            temperature=self.temperature,
        )

    @property
    def identity(self) -> dict[str, Any]:
        """What tells whether it has changed. For a survey of an earlier release, it is what it was then."""
        whole = self.model_dump()
        return {key: whole[key] for key in _RELEASED} | self.model_dump(exclude_defaults=True, exclude=set(_RELEASED))


def survey_names(surveys: Sequence[Survey]) -> list[str]:
    """Each one's id or question. Two that differ in more than their times are told apart by a number."""
    items: dict[str, list[Item]] = {}
    names = []
    for survey in surveys:
        namesakes = items.setdefault(name := survey.id or survey.question, [])
        if survey.item not in namesakes:
            namesakes.append(survey.item)
        number = namesakes.index(survey.item) + 1
        names.append(f"{name} ({number})" if number > 1 else name)
    return names

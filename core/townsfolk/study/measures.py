"""What is compared between variants. Each measure has at most one value for a run."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from townsfolk.cognition.interviewing.survey import DONT_KNOW
from townsfolk.study.answers import UNUSABLE
from townsfolk.study.records import RunRecord
from townsfolk.study.surveys import END

Kind = Literal[
    "survey", "mean", "dont_know", "of_all", "believes", "disbelieves", "undecided", "exposed",
    "know", "attended", "density", "conversations",
]  # fmt: skip
_OF_A_RUN: tuple[Kind, ...] = ("know", "attended", "density", "conversations")
_OF_BELIEF: dict[str, Kind] = {"believes": "believes", "disbelieves": "disbelieves", DONT_KNOW: "undecided"}


@dataclass(frozen=True, slots=True)
class Measure:
    """`subject` is a survey or a topic, and `when` the label of the time at which it was asked, if it was."""

    kind: Kind
    subject: str = ""
    choice: str = ""
    when: str = ""

    def __str__(self) -> str:
        parts = ((":", self.subject), ("=", self.choice), ("@", "" if self.when == END else self.when))
        return self.kind + "".join(sign + part for sign, part in parts if part)


@dataclass(frozen=True)
class Measured:
    """One run's values: `by_agent` for what each agent gave, and `figures` for what is of the whole town."""

    record: RunRecord
    by_agent: dict[Measure, dict[str, float]]
    figures: dict[Measure, float]

    def value(self, measure: Measure, among: Collection[str] | None = None) -> float | None:
        """The town's, or the mean among those agents. None if none of them gave one."""
        if among is None and measure in self.figures:
            return self.figures[measure]
        values = [value for name, value in self.by_agent.get(measure, {}).items() if among is None or name in among]
        return fmean(values) if values else None


def measure_runs(records: Sequence[RunRecord]) -> list[Measured]:
    """Those of the runs that count."""
    counted = [record for record in records if record.counts]
    surveys = _Surveys(counted)
    found = []
    for record in counted:
        by_agent: dict[Measure, dict[str, float]] = {}
        for measure, agent, value in (*_beliefs(record), *surveys.values(record), *_knowledge(record)):
            values = by_agent.setdefault(measure, {})
            if value is not None:
                values[agent] = float(value)
        found.append(Measured(record, by_agent, dict(_figures(record))))
    return found


def measures_in(runs: Sequence[Measured]) -> list[Measure]:
    """Each that any of the runs has, with what was asked first."""
    return list(dict.fromkeys(measure for run in runs for measure in (*run.by_agent, *run.figures)))


_Value = tuple[Measure, str, float | None]
"""An agent's value, or None if it is left out of that measure."""


class _Surveys:
    """Every run is measured on every choice, so that one which nobody in it chose is 0 and not missing."""

    def __init__(self, records: Sequence[RunRecord]) -> None:
        answers = [answer for record in records for answer in record.asked.answers]
        self._scales = {one.survey for one in answers if one.is_scale or one.value is not None}
        self._with_dont_knows = {one.survey for one in answers if one.dont_know}
        self._choices: dict[str, set[str]] = {}
        for one in answers:
            self._choices.setdefault(one.survey, set()).update(one.offered, filter(None, [one.choice]))

    def values(self, record: RunRecord) -> Iterator[_Value]:
        for one in record.asked.answers:
            name, when, has_replied = one.survey, one.when or one.time, one.status != UNUSABLE
            choices = [] if name in self._scales else sorted(self._choices[name])
            if name in self._scales:
                yield Measure("mean", name, when=when), one.agent, one.value
            for choice in choices:
                chose = None if one.choice is None else one.choice == choice
                yield Measure("survey", name, choice, when), one.agent, chose
            if name in self._with_dont_knows:
                yield Measure("dont_know", name, when=when), one.agent, one.dont_know if has_replied else None
                for choice in choices:
                    chose = one.choice == choice if has_replied else None
                    yield Measure("of_all", name, choice, when), one.agent, chose


def _beliefs(record: RunRecord) -> Iterator[_Value]:
    for one in record.asked.beliefs:
        yield Measure("exposed", one.topic, when=one.when), one.agent, one.knows or one.heard_denied
        for belief, kind in _OF_BELIEF.items():
            yield Measure(kind, one.topic, when=one.when), one.agent, one.belief == belief if one.belief else None


def _knowledge(record: RunRecord) -> Iterator[_Value]:
    """For a group it is a share, where for the whole town it is the count in results.csv."""
    for topic, names in (record.knows or {}).items():
        yield from ((Measure("know", topic), person.name, person.name in names) for person in record.people)


def _figures(record: RunRecord) -> Iterator[tuple[Measure, float]]:
    for kind in _OF_A_RUN:
        for column, value in record.row.items():
            stem, _, subject = column.partition(":")
            if stem == kind and value is not None:
                yield Measure(kind, subject), float(value)

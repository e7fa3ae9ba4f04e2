"""An experiment's tables, worked out from the records of its runs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Any

import pandas as pd

from townsfolk.analysis.tables import attribute_columns
from townsfolk.study.answers import UNUSABLE
from townsfolk.study.effects import Effect, effects, group_effects
from townsfolk.study.experiment import Participant
from townsfolk.study.measures import Measured, measure_runs
from townsfolk.study.records import RunRecord

_ESTIMATE = ("effect", "low", "high", "p", "pairs", "control", "control_mean", "variant_mean", "mind", "note")
_IF_ANYONE_HAS = ("reached", "treated_in_common", "age", "household", "workplace", "respondent")

_Row = tuple[RunRecord, Participant | None, dict[str, Any]]
"""The run and the person that a row is about, and its own cells."""


class Findings:
    """`records` are of all the runs that are planned, whether they have been made or not."""

    def __init__(self, records: Sequence[RunRecord], control: str) -> None:
        self.records, self.control = records, control
        self.variants = list(dict.fromkeys(record.variant for record in records))

    @cached_property
    def measured(self) -> list[Measured]:
        """The values of each run that counts."""
        return measure_runs(self.records)

    @cached_property
    def effects(self) -> list[Effect]:
        """In the whole town."""
        return effects(self.measured, self.variants, self.control)

    @property
    def has_groups(self) -> bool:
        """Whether anyone is treated, or has an attribute."""
        return any(person.treated or person.attributes for record in self.records for person in record.people)

    def effects_table(self) -> pd.DataFrame:
        """A row for each measure, and each variant but the control."""
        return self._table_of(self.effects, ["variant", "measure", *_ESTIMATE])

    def group_effects_table(self) -> pd.DataFrame:
        """The same for each group of people."""
        found = group_effects(self.measured, self.variants, self.control)
        return self._table_of(found, ["variant", "group", "measure", *_ESTIMATE])

    def _table_of(self, found: Iterable[Effect], columns: list[str]) -> pd.DataFrame:
        rows = [
            {"variant": one.variant, "group": one.group, "measure": str(one.measure), "control": self.control}
            | {"mind": "; ".join(one.minds)}
            | asdict(one.estimate)
            for one in found
        ]
        return pd.DataFrame(rows, columns=columns).round(10)

    def people(self) -> pd.DataFrame:
        """A row for each agent of each run. `drawn:` and a variant's name is whether that variant treats them."""
        treated = {(one.variant, one.seed): {p.name for p in one.people if p.treated} for one in self.records}
        treating = list(dict.fromkeys(variant for (variant, _), names in treated.items() if names))
        rows: list[_Row] = []
        for record in self.records:
            for person in record.people:
                name = person.name
                cells: dict[str, Any] = {"agent": name, "treated": person.treated}
                cells |= {f"drawn:{variant}": name in treated.get((variant, record.seed), ()) for variant in treating}
                cells["reached"] = name in record.reached if record.counts and record.reached is not None else None
                cells |= {key: getattr(person, key) for key in _IF_ANYONE_HAS[1:]} | {"tags": list(person.tags)}
                knows = record.knows or {} if record.counts else {}
                rows.append((record, person, cells | {f"knows:{topic}": name in who for topic, who in knows.items()}))
        unused = [key for key in _IF_ANYONE_HAS if not any(cells[key] for _, _, cells in rows)]
        return _frame([(record, person, _without(cells, unused)) for record, person, cells in rows])

    def surveys(self) -> pd.DataFrame:
        """A row for each run, survey, time and agent."""
        rows = []
        for record in self.records:
            people = {person.name: person for person in record.people}
            for one in record.asked.answers:
                cells = _without(dict(one), ("when", "dont_know", "offered", "is_scale"))
                cells |= {"status": one.status, "offered": one.offered or None}
                rows.append(_about(record, people.get(one.agent), cells))
        return _frame(rows)

    def beliefs(self) -> pd.DataFrame:
        """A row for each run, topic, time and agent, with what the agent had heard and what it believed."""
        rows = []
        for record in self.records:
            people = {person.name: person for person in record.people}
            for one in record.asked.beliefs:
                cells = _without(dict(one), ("when",)) | {"belief": one.belief or UNUSABLE}
                rows.append(_about(record, people.get(one.agent), cells))
        return _frame(rows)


def _without(cells: Mapping[str, Any], keys: Sequence[str]) -> dict[str, Any]:
    return {key: cell for key, cell in cells.items() if key not in keys}


def _about(record: RunRecord, person: Participant | None, cells: dict[str, Any]) -> _Row:
    return record, person, cells | {"treated": person.treated if person else False}


def _frame(rows: Sequence[_Row]) -> pd.DataFrame:
    """With each row's run before its cells, and its person's attributes after them."""
    frame = pd.DataFrame([{"variant": record.variant, "seed": record.seed} | cells for record, _, cells in rows])
    attributes = pd.DataFrame([person.attributes if person else {} for _, person, _ in rows])
    return frame.join(attributes.rename(columns=attribute_columns(map(str, attributes), list(map(str, frame)))))

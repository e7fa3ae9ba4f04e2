"""All that an experiment's folder holds about one run, from which its tables, effects and methods are worked out."""

from dataclasses import dataclass, field
from typing import Any

from townsfolk.study.answers import Asked
from townsfolk.study.experiment import Participant
from townsfolk.study.provenance import Provenance


@dataclass(frozen=True)
class RunRecord:
    """`row` is its row of results.csv. It `counts` if it has finished, with the length and surveys now planned.

    `knows` and `reached` are as in an `Outcome`, and None if an earlier release did not keep them.
    """

    variant: str
    seed: int
    counts: bool
    row: dict[str, Any] = field(default_factory=dict)
    people: tuple[Participant, ...] = ()
    asked: Asked = field(default_factory=Asked)
    knows: dict[str, list[str]] | None = None
    reached: list[str] | None = None
    provenance: Provenance | None = None

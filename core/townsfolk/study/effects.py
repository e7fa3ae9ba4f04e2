"""Effects against the control. Agents influence each other, so the unit is the run, and runs are paired by seed."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from scipy import stats

from townsfolk.study.measures import Measure, Measured, measures_in

LEVEL = 0.95
NO_PAIRS = "No seed has a value in both variants."
ONE_PAIR = "One seed gives no interval."
NO_SPREAD = "Every seed gave the same difference, so its spread cannot be estimated."
_MOST_VALUES = 8
"""An attribute with more values than this makes no groups."""

Pair = tuple[Measured, Measured]
"""A variant's run, and the control's of the same seed."""
_Members = Callable[[Measured, Measured], Collection[str] | None]
"""Who is in a group, in the first of these runs, given the variant's. None is the whole town."""


@dataclass(frozen=True, slots=True)
class Estimate:
    """The mean of the paired differences, with its interval. `note` says why anything is left blank."""

    pairs: int
    effect: float | None = None
    low: float | None = None
    high: float | None = None
    p: float | None = None
    variant_mean: float | None = None
    control_mean: float | None = None
    note: str = ""


@dataclass(frozen=True, slots=True)
class Effect:
    """Of a variant on a measure, in the whole town or in one `group`. `minds` are those of the runs behind it."""

    variant: str
    measure: Measure
    group: str
    estimate: Estimate
    minds: tuple[str, ...]


def paired_estimate(pairs: Sequence[tuple[float, float]]) -> Estimate:
    """By a paired t test, from each seed's value in the variant and in the control."""
    if not pairs:
        return Estimate(0, note=NO_PAIRS)
    own, control = zip(*pairs, strict=True)
    differences = np.subtract(own, control)
    effect, means = round(float(differences.mean()), 12), (fmean(own), fmean(control))
    if len(pairs) == 1 or np.ptp(differences) < 1e-9:
        return Estimate(len(pairs), effect, None, None, None, *means, ONE_PAIR if len(pairs) == 1 else NO_SPREAD)
    test = stats.ttest_rel(own, control)
    low, high = map(float, test.confidence_interval(LEVEL))
    return Estimate(len(pairs), effect, low, high, float(test.pvalue), *means)


def effects(runs: Sequence[Measured], variants: Sequence[str], control: str) -> list[Effect]:
    """Of each variant but the control, on every measure."""
    measures = measures_in(runs)
    return [
        _effect(variant, measure, "", pairs, lambda *_: None)
        for variant, pairs in _paired(runs, variants, control)
        for measure in measures
    ]


def group_effects(runs: Sequence[Measured], variants: Sequence[str], control: str) -> list[Effect]:
    """The same among the treated, the untreated, and those with each value of an attribute."""
    measures = [measure for measure in measures_in(runs) if any(measure in run.by_agent for run in runs)]
    found = (
        _effect(variant, measure, group, pairs, members)
        for variant, pairs in _paired(runs, variants, control)
        for group, members in _groups(pairs)
        for measure in measures
    )
    return [effect for effect in found if effect.estimate.pairs]


def _paired(runs: Sequence[Measured], variants: Sequence[str], control: str) -> Iterator[tuple[str, list[Pair]]]:
    controls = {run.record.seed: run for run in runs if run.record.variant == control}
    for variant in variants:
        if variant != control:
            own = (run for run in runs if run.record.variant == variant and run.record.seed in controls)
            yield variant, [(run, controls[run.record.seed]) for run in own]


def _effect(variant: str, measure: Measure, group: str, pairs: Sequence[Pair], members: _Members) -> Effect:
    values, minds = [], list[str]()
    for own, control in pairs:
        # An earlier release forced a choice, in other words. Its answers are compared only with its own.
        if measure.when and bool(own.record.asked.prompt) != bool(control.record.asked.prompt):
            continue
        here, there = (run.value(measure, members(run, own)) for run in (own, control))
        if here is not None and there is not None:
            values.append((here, there))
            minds += [run.record.row.get("mind", "") for run in (own, control)]
    return Effect(variant, measure, group, paired_estimate(values), tuple(dict.fromkeys(minds)))


def _groups(pairs: Sequence[Pair]) -> Iterator[tuple[str, _Members]]:
    """In the control, the "treated" are the same people: those who would have been."""

    def by_treatment(treated: bool) -> _Members:
        return lambda _, own: {person.name for person in own.record.people if person.treated == treated}

    def by_attribute(name: str, value: str) -> _Members:
        return lambda run, _: {person.name for person in run.record.people if person.attributes.get(name) == value}

    people = [person for own, _ in pairs for person in own.record.people]
    if len({person.treated for person in people}) == 2:
        yield "treated", by_treatment(True)
        yield "untreated", by_treatment(False)
    for name in dict.fromkeys(name for person in people for name in person.attributes):
        values = sorted({person.attributes[name] for person in people if name in person.attributes})
        if 1 < len(values) <= _MOST_VALUES:
            yield from ((f"{name}={value}", by_attribute(name, value)) for value in values)

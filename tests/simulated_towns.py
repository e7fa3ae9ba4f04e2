"""Experiments with a known effect, on towns that are only numbers. Their answers go through the real analysis."""

import numpy as np

from townsfolk.study.answers import Answer, Asked
from townsfolk.study.findings import Findings
from townsfolk.study.records import RunRecord

PEOPLE, SWAY = 12, 0.7
"""With the chance `SWAY`, someone takes up the view of an earlier speaker. That leaves the expected share as it is."""


def views(dice, leaning):
    held = []
    for _ in range(PEOPLE):
        is_swayed = held and dice.random() < SWAY
        held.append(held[dice.integers(len(held))] if is_swayed else bool(dice.random() < leaning))
    return held


def record(variant, seed, choices, **more):
    """A finished run in which one survey, "q", got these choices. None is a fallback."""
    blank = {"survey": "q", "time": "", "when": "end", "tags": [], "answer": "", "value": None}
    answers = [
        Answer(
            agent=f"agent {number}",
            choice=None if choice == "don't know" else choice,
            dont_know=choice == "don't know",
            offered=["yes", "no"],
            **blank,
        )
        for number, choice in enumerate(choices)
    ]
    return RunRecord(variant, seed, **{"counts": True, "asked": Asked(answers=answers, prompt="p")} | more)


def experiment(dice, seeds, effect):
    """Its estimate of the effect on the share of yeses, and everyone's view in each variant."""
    records, everyone = [], {"control": [], "treated": []}
    for seed in range(seeds):
        leaning = dice.uniform(0.2, 0.5)
        for variant, planted in (("control", 0), ("treated", effect)):
            everyone[variant] += (held := views(dice, leaning + planted))
            records.append(record(variant, seed, ["yes" if view else "no" for view in held]))
    [found] = [one.estimate for one in Findings(records, "control").effects if one.measure.choice == "yes"]
    return found, everyone


def experiments(count, seeds, effect):
    dice = np.random.default_rng([seeds, round(100 * effect)])
    return [experiment(dice, seeds, effect) for _ in range(count)]


def share_covering(found, value):
    """Of the estimates that have an interval."""
    return np.mean([one.low <= value <= one.high for one, _ in found if one.low is not None])


def share_above_zero(found):
    return np.mean([one.low is not None and one.low > 0 for one, _ in found])

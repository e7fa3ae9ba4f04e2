"""The plots of an experiment, for its report and for the studio."""

from collections.abc import Callable, Iterator, Sequence

from townsfolk.study import plots
from townsfolk.study.findings import Findings
from townsfolk.study.measures import Measure, measures_in
from townsfolk.study.results import Results
from townsfolk.study.surveys import END

Wording = Callable[..., str]
"""Fills in a label's named placeholders, as `str.format` does. The studio's translates the label first."""
_SHARES = ("survey", "dont_know", "of_all", "believes", "disbelieves", "undecided", "exposed", "density")


def measure_title(measure: Measure, say: Wording = str.format) -> str:
    """What a measure is, in words."""
    about, choice = measure.subject, measure.choice
    title = {
        "survey": say('{survey}: share of answers that are "{choice}"', survey=about, choice=choice),
        "of_all": say('{survey}: share of all who replied that say "{choice}"', survey=about, choice=choice),
        "dont_know": say("{survey}: share who do not know", survey=about),
        "mean": say("{survey}: mean answer", survey=about),
        "exposed": say("Share who have heard {topic} stated or denied", topic=about),
        "believes": say("Share who believe {topic}", topic=about),
        "disbelieves": say("Share who disbelieve {topic}", topic=about),
        "undecided": say("Share who do not know whether to believe {topic}", topic=about),
        "know": say("How many know {topic} at the end", topic=about),
        "attended": say("How many came to {topic}", topic=about),
        "density": say("Density"),
        "conversations": say("Conversations"),
    }[measure.kind]
    if not measure.when:
        return title
    if measure.when == END:
        return say("{measure}, at the end", measure=title)
    if measure.when.endswith("h"):
        return say("{measure}, after {hours} h", measure=title, hours=measure.when.removesuffix("h"))
    return say("{measure}, at {time}", measure=title, time=measure.when.replace("T", " "))


def experiment_plots(results: Results, findings: Findings, say: Wording = str.format) -> list[str]:
    """The plots of the runs that have finished, as SVG: how topics spread, each measure, and what was spent."""
    return [*_curves(results, say), *_levels(findings, say), *_spending(findings, say)]


def effect_plots(findings: Findings, say: Wording = str.format) -> list[str]:
    """A plot for each measure in which any variant differs from the control, as SVG."""
    by_measure: dict[Measure, list[plots.Bar]] = {}
    for one in findings.effects:
        effect, low, high = one.estimate.effect, one.estimate.low, one.estimate.high
        if effect is not None:
            ends = None if low is None or high is None else (low, high)
            figure = plots.short(effect) + (f" ± {plots.short(ends[1] - effect)}" if ends else "")
            bar = plots.Bar(one.variant, effect, ends, figure, colour=findings.variants.index(one.variant))
            by_measure.setdefault(one.measure, []).append(bar)
    drawn = []
    for measure, rows in by_measure.items():
        if any(row.centre or row.ends for row in rows):
            what = measure_title(measure, say)
            title = say("Effect against {control}. {measure}", measure=what, control=findings.control)
            drawn.append(plots.bars(title, rows))
    return drawn


def _curves(results: Results, say: Wording) -> Iterator[str]:
    done = [(run, kept) for run, kept in results.outcomes() if kept["row"]["status"] == "finished"]
    for topic in dict.fromkeys(topic for _, kept in done for topic in kept["learned"]):
        groups: dict[str, list[list[float]]] = {}
        for run, kept in done:
            if topic in kept["learned"]:
                groups.setdefault(run["variant"], []).append(kept["learned"][topic])
        most = max(kept["row"]["agents"] for _, kept in done)
        yield plots.curves(say("How many know {topic}", topic=topic), groups, results.plan["hours"], most)


def _levels(findings: Findings, say: Wording) -> Iterator[str]:
    for measure in measures_in(findings.measured):
        if groups := _by_variant([(run.record.variant, run.value(measure)) for run in findings.measured]):
            yield plots.dots(measure_title(measure, say), groups, _span(measure, findings))


def _span(measure: Measure, findings: Findings) -> tuple[float, float] | None:
    """All that a share or a scale can be."""
    if measure.kind != "mean":
        return (0, 1) if measure.kind in _SHARES else None
    answers = (one for run in findings.measured for one in run.record.asked.answers if one.survey == measure.subject)
    points = next(([int(point) for point in one.offered] for one in answers if one.offered), None)
    return (min(points), max(points)) if points else None


def _spending(findings: Findings, say: Wording) -> Iterator[str]:
    for column, title in {"cost": say("Cost"), "tokens": say("Tokens"), "calls": say("Calls")}.items():
        groups = _by_variant([(run.record.variant, run.record.row.get(column)) for run in findings.measured])
        if any(map(any, groups.values())):
            yield plots.dots(title, groups)


def _by_variant(values: Sequence[tuple[str, float | None]]) -> dict[str, list[float]]:
    groups: dict[str, list[float]] = {}
    for variant, value in values:
        if value is not None:
            groups.setdefault(variant, []).append(value)
    return groups


def effect_rows(findings: Findings, say: Wording = str.format) -> tuple[list[str], list[list[str]]]:
    """The headings and rows of a table of the effects, for a reader."""
    rows = []
    for one in findings.effects:
        estimate = one.estimate
        if estimate.low is not None and estimate.high is not None:
            interval = say("{low} to {high}", low=plots.short(estimate.low), high=plots.short(estimate.high))
        elif estimate.pairs > 1:
            interval = say("none: every seed gave the same")
        else:
            interval = say("none: too few seeds")
        figures = (estimate.control_mean, estimate.variant_mean, estimate.effect)
        shown = ["" if figure is None else plots.short(figure) for figure in figures]
        rows.append([one.variant, measure_title(one.measure, say), *shown, interval, str(estimate.pairs)])
    headings = [say("Variant"), say("Measure"), say("Control's mean"), say("Variant's mean"), say("Effect")]
    return [*headings, say("95% interval"), say("Seeds")], rows

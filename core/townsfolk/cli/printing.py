"""What the commands print for people. Names and speech are printed as they are, never as markup."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.progress import (
    BarColumn,
    DownloadColumn,
    Progress,
    TaskProgressColumn,
    TextColumn,
    TimeElapsedColumn,
    TimeRemainingColumn,
    TransferSpeedColumn,
)

from townsfolk.figures import duration, money, size_in_bytes
from townsfolk.language.times import clock

if TYPE_CHECKING:
    import pandas as pd

    from townsfolk.api.runs import Run
    from townsfolk.runs.visits import Surroundings
    from townsfolk.scenario.models import Scenario
    from townsfolk.world.check import Checked

_TELLINGS_SHOWN = 12
REHEARSED = "\nA rehearsal: rules stood in for a model, so its figures only show that the scenario works."
PARTLY_REHEARSED = "\nPartly a rehearsal: rules stood in for a model in some of its answers."


def plain(text: str) -> str:
    """Without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def print_check(checked: "Checked") -> None:
    """A scenario's problems, and then its counts."""
    for problem in checked.problems:
        print(plain(str(problem)), file=sys.stdout if checked.ok else sys.stderr)
    errors = sum(problem.level == "error" for problem in checked.problems)
    found = _counts(error=errors, warning=len(checked.problems) - errors) if checked.problems else "no problems"
    print(f"{_counts(persona=checked.personas, place=checked.places, object=checked.objects)}: {found}.")


@contextmanager
def progress_bar(scenario: "Scenario") -> Iterator[Callable[[int, int], None]]:
    """Gives a callback that shows the game's time, on standard error."""
    calendar, first = scenario.calendar, scenario.first_minute
    with _bar() as bar:
        task = bar.add_task("Waking the town", total=None)

        def advance(lived: int, total: int) -> None:
            when = f"{calendar.day_name(first + lived)} {clock(first + lived)}" if lived else "Making first plans"
            bar.update(task, description=when, completed=lived, total=total)

        yield advance


@contextmanager
def counting_bar(doing: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a callback that shows how much is done, on standard error."""
    with _bar() as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


@contextmanager
def download_bar(title: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a callback that shows the bytes fetched, on standard error. A log gets a line for each tenth."""
    console, tenths_shown = Console(stderr=True), set[int]()
    columns = BarColumn(), DownloadColumn(), TransferSpeedColumn(), TimeRemainingColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(title, total=None)

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)
            if not console.is_terminal and (tenth := 10 * done // total) not in tenths_shown:
                tenths_shown.add(tenth)
                print(f"Downloaded {size_in_bytes(done)} ({100 * done // total}%)", file=sys.stderr, flush=True)

        yield advance


def _bar() -> Progress:
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    return Progress(*columns, console=Console(stderr=True), transient=True)


def print_tables(tables: list[tuple[str, list[str], list[list[Any]]]]) -> None:
    """Each is a title, its headings and its rows."""
    for title, headings, rows in tables:
        cells = [list(map(str, row)) for row in (headings, *rows) if row]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        lines = (
            "  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
            for row in cells
        )
        print(plain("\n".join([title, *lines, ""])))


def resume_command(run: "Run") -> str:
    """What to type for the run to go on, with any plug-ins that it must be given again."""
    words = [f'townsfolk resume "{run.path}"']
    if run.status == "finished":
        words.append("--hours N")
    for plugin in run.folder.plugins.each:
        words.append(f"--{plugin.role} {plugin.path or 'MODULE:NAME'}")
    return " ".join(words)


def print_report(report: dict[str, Any]) -> None:
    """A run's figures, from `Run.report`."""
    heading = f"{report['title']}: {report['status']}"
    lines = [f"{heading}. {report['reason']}" if report["reason"] else heading]
    lines += [f"  {name:<10}{value}" for name, value in _figures(report)]
    for name, topic in report["topics"].items():
        lines += _topic_lines(name, topic)
    for name, secret in report["secrets"].items():
        lines += _topic_lines(f"{name}, {secret['owner']}'s secret", secret)
        if secret["lies"]:
            lines.append(f"  {_counts(line=len(secret['lies']))} known to be false")
    for name, vote in report["votes"].items():
        count = ", ".join(f"{choice} {number}" for choice, number in vote["tally"].items())
        lines += ["", f"Vote {name}: {vote['question']}", f"  {count}"]
    if report["judge"]:
        lines += _judge_lines(report["judge"])
    if notice := rehearsal_notice(report):
        lines.append(notice)
    print(plain("\n".join(lines)))


def rehearsal_notice(found: dict[str, Any]) -> str | None:
    """What to say under a report or an evaluation, if rules stood in for a model in any of it."""
    if found["mixed"]:
        return f"\nA mixed run: rules stood in for the model in some questions ({', '.join(found['rehearsed'])})."
    if "rehearsal" in found["minds"]:
        return REHEARSED if found["minds"] == ["rehearsal"] else PARTLY_REHEARSED
    return None


def _figures(report: dict[str, Any]) -> Iterator[tuple[str, str]]:
    usage, life, density = report["usage"], report["life"], report["density"]
    yield "Mind", report["minds_described"]
    if parent := report["parent"]:
        yield "Fork of", f"{parent['name']}, at {_spaced(parent['at'])}"
    yield "Time", f"{_spaced(report['start'])} to {_spaced(report['now'])}"
    for (rules, release), stretches in groupby(report["versions"], itemgetter("rules", "release")):
        yield "Rules", f"{rules} of Townsfolk {release}, from {_spaced(next(stretches)['from'])}"
    lived = _counts(conversation=life["conversations"], reflection=life["reflection_rounds"], replan=life["replans"])
    yield "Life", f"{_counts(agent=report['agents'])}, {lived}, {life['memories']:,} memories"
    spent = _counts(call=usage["calls"], token=usage["prompt_tokens"] + usage["completion_tokens"])
    yield "Usage", f"{spent}, {_counts(fallback=usage['fallbacks'])} in {_counts(answer=life['answers'])}"
    if report["cost"]:
        yield "Cost", money(report["cost"])
    in_all = report["spent_in_all"]
    tokens = in_all["prompt_tokens"] + in_all["completion_tokens"]
    if tokens > usage["prompt_tokens"] + usage["completion_tokens"]:
        cost = f", costing {money(in_all['cost'])}" if in_all["cost"] else ""
        yield "In all", f"{_counts(call=in_all['calls'], token=tokens)}{cost}, with interviews and judges"
    yield "Density", f"{density['start']:.2f} at the start, {density['now']:.2f} now"
    yield "Digest", report["digest"]


def _spaced(iso: str) -> str:
    return iso.replace("T", " ")


def _topic_lines(name: str, topic: dict[str, Any]) -> Iterator[str]:
    yield f"\n{name}: known to {len(topic['knew_at_start'])} at the start, and to {len(topic['knows'])} now"
    firsts = [telling for telling in topic["told"] if telling["first"]]
    for told in firsts[:_TELLINGS_SHOWN]:
        where = "announced" if told["how"] == "announced" else told["place"] or "the street"
        if told["stance"] != "asserts":
            where += f" ({told['stance']})"
        yield f"  {_spaced(told['time'])}  {told['from']} → {told['to']}, {where}"
    if len(firsts) > _TELLINGS_SHOWN:
        yield f"  and {len(firsts) - _TELLINGS_SHOWN} more"
    for key in ("attended", "withdrew", "confided_to", "leaked_by", "invented"):
        if topic.get(key):
            yield f"  {key.replace('_', ' ').capitalize()}: {', '.join(topic[key])}"


def _judge_lines(judge: dict[str, Any]) -> Iterator[str]:
    changed, unjudged = judge["changed"], judge["unjudged"]
    yield f"\nStances are model-labelled, by {judge['mind'].removeprefix('model:')}"
    yield f"  {_counts(line=judge['lines'])} judged, {len(changed):,} otherwise than by the rules"
    for line in changed[:_TELLINGS_SHOWN]:
        said = " ".join(f"{line['from'] or 'A memory'}: {line['quote']}".split())
        yield f"    {line['topic']}: {line['by_model']} (rules: {line['by_rules']})  {said}"
    if len(changed) > _TELLINGS_SHOWN:
        yield f"    and {len(changed) - _TELLINGS_SHOWN} more"
    if unjudged:
        yield f"  {_counts(line=len(unjudged))} left to the rules, for want of a usable answer"
    spent = _counts(call=judge["calls"], token=judge["prompt_tokens"] + judge["completion_tokens"])
    yield f"  {spent} this time" + (f", costing {money(judge['cost'])}" if judge["cost"] else "")


def print_estimate(found: dict[str, Any]) -> None:
    """A forecast, from `estimate`."""
    calls = f"{found['seconds_a_call']:g} s a call and {found['concurrency']} at once"
    lines = [
        f"{found['hours']:g} game hours of {_counts(agent=found['agents'])}, forecast from a rehearsal:",
        f"  Calls     {found['calls']:,}",
        f"  Tokens    {found['prompt_tokens']:,} in, {found['completion_tokens']:,} out",
        f"  Cost      {'give prices or a profile to see it' if found['cost'] is None else money(found['cost'])}",
        f"  Time      {duration(found['seconds'])}, at {calls}",
        "A model may choose to talk more or less than the rehearsal does. Set a budget to be sure.",
    ]
    if found["rehearsed"]:
        lines.insert(1, f"  Mixed     {' and '.join(found['rehearsed'])} rehearsed, and not counted")
    print("\n".join(lines))


def print_comparison(found: dict[str, Any]) -> None:
    """How two runs differ, from `Run.compare`."""
    (one, two), first = found["runs"], found["first_difference"]
    minds = found["minds_described"]
    lines = [f"A: {one} ({minds[0]})", f"B: {two} ({minds[1]})", ""]
    if first is None:
        lines.append(f"They are the same up to {_spaced(found['until'])}.")
    else:
        lines.append(f"They part at {_spaced(first['time'])}.")
        for side, event, done in zip("AB", first["events"], first["interventions"], strict=True):
            lines += [f"  {side}: {text}" for text in (*done, event)]
        lines.append(f"\n{_counts(day=len(found['changed']))} changed, up to {_spaced(found['until'])}:")
    lines += [
        f"  {one['agent']}, from {_spaced(one['since'])}: {one['minutes_otherwise']:,} minutes doing "
        f"something else, {one['minutes_elsewhere']:,} of them somewhere else"
        for one in found["changed"][:_TELLINGS_SHOWN]
    ]
    lines.append(f"\nDensity: {found['density'][0]:.2f} in A, {found['density'][1]:.2f} in B")
    for name, (a, b) in found["topics"].items():
        lines.append(name)
        lines += [
            f"  {key.replace('_', ' '):<13} {len(a[key])} in A, {len(b[key])} in B" for key in a if a[key] or b[key]
        ]
    print(plain("\n".join(lines)))


def print_surroundings(now: datetime, around: "Surroundings") -> None:
    """What a visitor sees."""
    lines = [
        f"{now:%H:%M}, {around.place or 'in the street'}",
        *(f"  {n} is {doing}" for n, doing in around.people.items()),
    ]
    if things := [f"{name} ({state})" if state else name for name, state in around.objects.items()]:
        lines.append(f"  Here: {', '.join(things)}")
    if around.found:
        lines.append(f"  You find: {around.found}")
    print(plain("\n".join(lines)), flush=True)


def print_json(data: Any) -> None:
    """With text in any script left readable."""
    print(json.dumps(data, ensure_ascii=False, indent=2))


def print_csv(frame: "pd.DataFrame") -> None:
    """Safe to open in a spreadsheet."""
    from townsfolk.analysis.tables import frame_as_csv

    print(plain(frame_as_csv(frame)), end="")


def _counts(**numbers: int) -> str:
    return ", ".join(f"1 {noun}" if number == 1 else f"{number:,} {noun}s" for noun, number in numbers.items())

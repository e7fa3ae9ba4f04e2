"""What the commands print for people. Names and speech are printed as they are, never as markup."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from townsfolk.scenario.times import clock

if TYPE_CHECKING:
    from townsfolk.api import Run
    from townsfolk.world.check import Checked

_TELLINGS_SHOWN = 12


def plain(text: str) -> str:
    """Without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def print_check(checked: "Checked") -> None:
    for problem in checked.problems:
        print(plain(str(problem)), file=sys.stdout if checked.ok else sys.stderr)
    errors = sum(problem.level == "error" for problem in checked.problems)
    found = _counts(error=errors, warning=len(checked.problems) - errors) if checked.problems else "no problems"
    print(f"{_counts(persona=checked.personas, place=checked.places, object=checked.objects)}: {found}.")


@contextmanager
def progress_bar(run: "Run") -> Iterator[Callable[[int, int], None]]:
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    calendar, first = run.scenario.calendar, run.scenario.first_minute
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Waking the town", total=None)

        def advance(lived: int, total: int) -> None:
            when = f"{calendar.day_name(first + lived)} {clock(first + lived)}" if lived else "Making first plans"
            bar.update(task, description=when, completed=lived, total=total)

        yield advance


def print_report(report: dict[str, Any]) -> None:
    usage, life, density = report["usage"], report["life"], report["density"]
    lived = _counts(conversation=life["conversations"], reflection=life["reflection_rounds"], replan=life["replans"])
    spent = _counts(call=usage["calls"], token=usage["prompt_tokens"] + usage["completion_tokens"])
    lines = [
        f"{report['title']}: {report['status']}" + (f". {report['reason']}" if report["reason"] else ""),
        f"  Mind      {', then '.join(report['minds'])}",
        f"  Time      {report['start'].replace('T', ' ')} to {report['now'].replace('T', ' ')}",
        f"  Life      {_counts(agent=report['agents'])}, {lived}, {life['memories']:,} memories",
        f"  Usage     {spent}, {_counts(fallback=usage['fallbacks'])} in {_counts(answer=life['answers'])}",
        *([f"  Cost      {report['cost']:.2f}"] if report["cost"] else []),
        f"  Density   {density['start']:.2f} at the start, {density['now']:.2f} now",
        f"  Digest    {report['digest']}",
    ]
    for name, topic in report["topics"].items():
        lines += _topic_lines(name, topic)
    if "rehearsal" in report["minds"]:
        lines.append("\nA rehearsal: rules stood in for a model, so its figures only show that the scenario works.")
    print(plain("\n".join(lines)))


def _topic_lines(name: str, topic: dict[str, Any]) -> Iterator[str]:
    yield f"\n{name}: known to {len(topic['knew_at_start'])} at the start, and to {len(topic['knows'])} now"
    firsts = [telling for telling in topic["told"] if telling["first"]]
    for told in firsts[:_TELLINGS_SHOWN]:
        where = (told["place"] or "the street") + ("" if told["stance"] == "asserts" else f" ({told['stance']})")
        yield f"  {told['time'].replace('T', ' ')}  {told['from']} → {told['to']}, {where}"
    if len(firsts) > _TELLINGS_SHOWN:
        yield f"  and {len(firsts) - _TELLINGS_SHOWN} more"
    for key in ("attended", "invented"):
        if topic[key]:
            yield f"  {key.title()}: {', '.join(topic[key])}"


def _counts(**numbers: int) -> str:
    return ", ".join(f"{number:,} {noun}{'s' * (number != 1)}" for noun, number in numbers.items())

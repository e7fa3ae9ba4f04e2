"""The application, and the arguments that its commands share."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

BAD_INPUT, PAUSED = 2, 3

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

ScenarioArgument = Annotated[
    str, Argument(metavar="SCENARIO", help="A scenario's folder, or a bundled scenario's name.")
]
RunArgument = Annotated[Path, Argument(metavar="RUN", help="A run's folder.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Hours = Annotated[float | None, Option(help="Game hours, counted from the scenario's start.")]
Mind = Annotated[str | None, Option(metavar="rehearsal|model", help="A new run rehearses unless a model is named.")]
Model = Annotated[str | None, Option(help="The language model's name. Implies --mind model.")]
BaseUrl = Annotated[str | None, Option(help="An OpenAI-compatible server, such as http://localhost:11434/v1.")]
Concurrency = Annotated[int | None, Option(help="Most calls in flight at once; 8 for a new run.")]
Price = Annotated[float | None, Option(help="The price of a million such tokens, for reporting the cost.")]
TokenBudget = Annotated[int | None, Option(help="Pause before the run has spent this many tokens.")]
At = Annotated[str | None, Option(metavar="TIME", help='A past moment, such as "2026-03-07 09:30".')]
Topics = Annotated[list[str] | None, Option(help="Trace one more topic. May be repeated.")]

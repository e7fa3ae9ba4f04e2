"""The application, and the arguments that its commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

BAD_INPUT, PAUSED = 2, 3

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

ScenarioArgument = Annotated[str, Argument(metavar="SCENARIO", help="A folder, a pack, or a scenario's name.")]
RunArgument = Annotated[Path, Argument(metavar="RUN", help="A run's folder.")]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
Hours = Annotated[float | None, Option(help="Game hours, counted from the scenario's start.")]
Mind = Annotated[
    str | None,
    Option(
        metavar="rehearsal|model|MODULE:NAME",
        help="A new run rehearses unless a model is named. A mind of your own is asked first, and may pass.",
    ),
]
Retriever = Annotated[str | None, Option(metavar="default|MODULE:NAME", help="A retriever of your own.")]
Faculty = Annotated[
    list[str] | None, Option(metavar="none|MODULE:NAME", help="A faculty of your own. May be repeated.")
]
Model = Annotated[str | None, Option(help="The language model's name. Implies --mind model.")]
Local = Annotated[
    str | None,
    Option(metavar="default|FILE.gguf|OWNER/REPO:FILE", help="A model to run on this computer, with no server or key."),
]
Rehearse = Annotated[
    str | None,
    Option(metavar="routine,steps|none", help="Leave these questions to the rehearsal, and the rest to the model."),
]
Yes = Annotated[bool, Option("--yes", "-y", help="Download a local model without asking.")]
BaseUrl = Annotated[str | None, Option(help="An OpenAI-compatible server, such as http://localhost:11434/v1.")]
Concurrency = Annotated[int | None, Option(help="Most calls in flight at once; 8 for a new run, or 4 with --local.")]
Price = Annotated[float | None, Option(help="The price of a million such tokens, for reporting the cost.")]
CachedPrice = Annotated[float | None, Option(help="The price of a million input tokens that the server had cached.")]
ReasoningEffort = Annotated[str | None, Option(help='How hard a reasoning model thinks; "none" costs least.')]
OwnTokenBudget = Annotated[
    int | None, Option(min=0, help="Stop before this takes so many tokens, whatever the run's budget; 0 is no limit.")
]
OwnBudget = Annotated[
    float | None, Option(min=0, help="Stop before this costs so much, whatever the run's budget. It needs prices.")
]
TokenBudget = Annotated[int | None, Option(help="Pause before the run has spent this many tokens; 0 lifts it.")]
At = Annotated[str | None, Option(metavar="TIME", help='A past moment, such as "2026-03-07 09:30".')]
Topics = Annotated[list[str] | None, Option(help="Trace one more topic. May be repeated.")]


Profile = Annotated[str | None, Option(help="A saved profile, which gives the server, models, key and prices.")]
SimpleModel = Annotated[str | None, Option(help="A cheaper model on the same server, for the simple questions.")]
Budget = Annotated[float | None, Option(help="Pause before the run has cost this much. It needs prices; 0 lifts it.")]
Context = Annotated[int | None, Option(help="The model's context in tokens. Prompts are cut to fit it.")]
Timeout = Annotated[
    float | None, Option(help="Seconds that one call may take; 600 for a new run, or 1800 with --local.")
]
Embedder = Annotated[str | None, Option(help='"ngram", or an ONNX sentence model on Hugging Face or in a folder.')]
EmbedderUrl = Annotated[str | None, Option(help="A server with /v1/embeddings, whose model --embedder names.")]


def given(context: typer.Context, *but: str) -> dict[str, Any]:
    """A command's own parameters, which are named as the Python API's are. `--yes` has no like there."""
    but = (*but, "yes")
    return {name: value for name, value in context.params.items() if name not in but and value not in (None, (), [])}

"""The command that examines a mind, and what it prints."""

import signal
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

import townsfolk
from townsfolk.cli import printing
from townsfolk.cli.arguments import (
    PAUSED,
    BaseUrl,
    Budget,
    CachedPrice,
    Concurrency,
    Context,
    Embedder,
    EmbedderUrl,
    Faculty,
    Json,
    Local,
    Model,
    Price,
    Profile,
    ReasoningEffort,
    Rehearse,
    Retriever,
    SimpleModel,
    Timeout,
    TokenBudget,
    Yes,
    app,
    given,
)
from townsfolk.cli.local_models import fetch_local_model
from townsfolk.errors import InputError, Paused
from townsfolk.minds.mixed import MindInUse

_BELOW_THE_MARK = 1
_TO_GO_ON = "Its replies are kept: give the same command, and it goes on from there."


@app.command()
def exam(
    call: typer.Context,
    scenes: Annotated[Path | None, Argument(help="A scene of your own, or a folder of them.")] = None,
    skill: Annotated[list[str] | None, Option(help="Only the scenes of this skill. May be repeated.")] = None,
    part: Annotated[str | None, Option(metavar="open|set-aside", help="Only the scenes of this part.")] = None,
    as_json: Json = False,
    at_least: Annotated[
        str | None, Option(metavar="SHARE", help="Exit with 1 if fewer scenes pass than this, such as 75% or 0.75.")
    ] = None,
    show: Annotated[bool, Option("--show", help="Print each failed scene's prompts and replies.")] = False,
    fresh: Annotated[bool, Option("--fresh", help="Ask again what an earlier exam has paid for.")] = False,
    seed: Annotated[int, Option(help="Another seed draws other replies.")] = 0,
    mind: Annotated[
        str | None,
        Option(metavar="rehearsal|faultless|random|MODULE:NAME", help="By default the model, or else the rehearsal."),
    ] = None,
    retriever: Retriever = None,
    faculty: Faculty = None,
    profile: Profile = None,
    model: Model = None,
    local: Local = None,
    yes: Yes = False,
    rehearse: Rehearse = None,
    simple_model: SimpleModel = None,
    base_url: BaseUrl = None,
    concurrency: Concurrency = None,
    context: Context = None,
    timeout: Timeout = None,
    reasoning_effort: ReasoningEffort = None,
    token_budget: TokenBudget = None,
    budget: Budget = None,
    prompt_price: Price = None,
    completion_price: Price = None,
    cached_price: CachedPrice = None,
    embedder: Embedder = None,
    embedder_url: EmbedderUrl = None,
) -> None:
    """Play short scenes on a mind, and score how believable its townsfolk are. It can be stopped and resumed."""
    least = _share(at_least) if at_least is not None else 0
    options = given(call, "as_json", "at_least", "show")
    fetch_local_model({name: options[name] for name in ("local", "profile") if name in options}, yes)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with printing.counting_bar("Playing scenes") as progress:
            found = townsfolk.exam(progress=progress, **options)
    except (KeyboardInterrupt, Paused) as stop:
        print(f"{stop or 'The exam was stopped.'}\n{_TO_GO_ON}", file=sys.stderr)
        raise typer.Exit(PAUSED) from None
    if as_json:
        printing.print_json(found)
    else:
        _print_failures([scene for scene in found["scenes"] if not scene["passed"] and not scene["set_aside"]], show)
        _print_scores(found)
    if found["passed"] / found["of"] < least:
        print(f"{found['passed']} of {found['of']} passed, which is less than {least:.0%}.", file=sys.stderr)
        raise typer.Exit(_BELOW_THE_MARK)


def _share(written: str) -> float:
    """A number above 1 is a percentage, with or without its sign."""
    try:
        number = float(written.strip().removesuffix("%"))
    except ValueError:
        number = -1
    if not 0 <= number <= 100:
        raise InputError(f'--at-least takes a share of the scenes, such as 75% or 0.75, and not "{written}".')
    return number / 100 if number > 1 or "%" in written else number


def _print_failures(scenes: list[dict[str, Any]], with_exchanges: bool) -> None:
    for scene in scenes:
        blame = " (the engine's fault: the faultless mind fails it too)" if scene["faultless"] is False else ""
        lines = [
            f"Failed: {scene['name']}{blame}",
            *(f"  {line}" for line in (scene["about"], *scene["faults"]) if line),
        ]
        for exchange in scene["exchanges"] if with_exchanges else ():
            lines.append(f"\n  {exchange['agent']}, {exchange['kind']}, {exchange['time']}")
            lines += [f"  | {line}" for line in exchange["prompt"].splitlines()]
            lines += [f"  > {' '.join(reply.split())}" for reply in exchange["replies"]]
        print(printing.plain("\n".join(lines)), end="\n\n")


def _print_scores(found: dict[str, Any]) -> None:
    parts = {title: found["parts"][key] for key, title in (("open", "Open"), ("set_aside", "Set aside"))}
    columns = {"Passed": found} | (parts if all(part["of"] for part in parts.values()) else {})

    def row(title: str, scores: list[dict[str, int] | None]) -> list[str]:
        cells = [f"{score['passed']} of {score['of']}" if score else "" for score in scores]
        return [title, *cells, str(scores[0]["faultless"]) if scores[0] else ""]

    rows = [row(skill, [part["skills"].get(skill) for part in columns.values()]) for skill in found["skills"]]
    rows.append(row("all", list(columns.values())))
    mind = MindInUse(found["mind"], tuple(found["rehearse"]) if found["mind"] != "rehearsal" else ())
    printing.print_tables([(f"The exam, for {mind}", ["Skill", *columns, "Faultless mind"], rows)])
    usage = found["usage"]
    kept = f", of which {usage['reused']:,} were kept from an earlier exam" if usage["reused"] else ""
    tokens = usage["prompt_tokens"] + usage["completion_tokens"]
    print(f"{found['passed'] / found['of']:.0%} passed, in {usage['calls']:,} calls{kept}, and {tokens:,} tokens.")
    if found["mind"] == "rehearsal":
        print("Rules stood in for a model. To examine one, give --local default, --profile or --model.")

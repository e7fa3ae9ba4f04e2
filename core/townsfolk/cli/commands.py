"""The commands that make, run and read a town. Each is a few calls to the Python API."""

import signal
import sys
from contextlib import nullcontext
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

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
    Hours,
    Json,
    Local,
    Mind,
    Model,
    OwnBudget,
    OwnTokenBudget,
    Price,
    Profile,
    ReasoningEffort,
    Rehearse,
    Retriever,
    RunArgument,
    ScenarioArgument,
    SimpleModel,
    Timeout,
    TokenBudget,
    Topics,
    Yes,
    app,
    given,
)
from townsfolk.cli.local_models import fetch_local_model
from townsfolk.cli.studio import serve
from townsfolk.figures import money


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"townsfolk {version('townsfolk')}")
        raise typer.Exit


@app.callback()
def about(
    _: Annotated[bool, Option("--version", callback=_show_version, is_eager=True, help="Print the version.")] = False,
) -> None:
    """Towns of generative agents, who remember, reflect, plan and talk."""


@app.command()
def studio(
    port: Annotated[int, Option(min=1, max=65535)] = 8501,
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Open the studio. Beyond this computer it needs a password, in TOWNSFOLK_PASSWORD."""
    serve(host, port, open_browser=not no_browser)


@app.command()
def run(
    call: typer.Context,
    scenario: ScenarioArgument,
    out: Annotated[Path | None, Option(help="The run's folder; by default a new one under TOWNSFOLK_HOME.")] = None,
    hours: Hours = None,
    seed: Annotated[int, Option(help="The same seed gives the same rehearsal.")] = 0,
    mind: Mind = None,
    retriever: Retriever = None,
    faculty: Faculty = None,
    profile: Profile = None,
    model: Model = None,
    simple_model: SimpleModel = None,
    base_url: BaseUrl = None,
    local: Local = None,
    rehearse: Rehearse = None,
    yes: Yes = False,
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
    """Run a scenario, then print a summary."""
    checked = townsfolk.check(scenario)
    for problem in checked.problems:
        if problem.level == "warning":
            print(printing.plain(str(problem)), file=sys.stderr)
    checked.require()
    fetch_local_model(given(call), yes)
    _go_on(townsfolk.Run.create(scenario, out, **given(call, "scenario", "out")))


@app.command()
def resume(
    call: typer.Context,
    run: RunArgument,
    hours: Hours = None,
    mind: Mind = None,
    retriever: Retriever = None,
    faculty: Faculty = None,
    profile: Profile = None,
    model: Model = None,
    simple_model: SimpleModel = None,
    base_url: BaseUrl = None,
    local: Local = None,
    rehearse: Rehearse = None,
    yes: Yes = False,
    concurrency: Concurrency = None,
    context: Context = None,
    timeout: Timeout = None,
    reasoning_effort: ReasoningEffort = None,
    token_budget: TokenBudget = None,
    budget: Budget = None,
    prompt_price: Price = None,
    completion_price: Price = None,
    cached_price: CachedPrice = None,
) -> None:
    """Go on with a run, keeping its options unless they are given again."""
    opened = townsfolk.Run(run)
    if opened.status != "finished" or hours or local or profile:
        fetch_local_model(given(call), yes, opened.options)
    _go_on(opened, **given(call, "run"))


@app.command()
def pause(run: RunArgument) -> None:
    """Ask a live run to pause."""
    with townsfolk.Run(run) as opened:
        if opened.status == "running":
            opened.pause()
            print("It will pause once the calls in flight are back.")
        else:
            print(f"It is {opened.status} already.")


@app.command("budget")
def set_budget(run: RunArgument, token_budget: TokenBudget = None, budget: Budget = None) -> None:
    """Show what a run has spent of its budgets, or change them without resuming it."""
    from townsfolk.api.views.spending import spending

    with townsfolk.Run(run) as opened:
        if token_budget is not None or budget is not None:
            opened.set_budget(token_budget=token_budget, budget=budget)
        spent, options = spending(opened), opened.options
    print(f"Tokens  {spent.tokens:,}" + (f" of {options.token_budget:,}" if options.token_budget else ""))
    if spent.cost is not None:
        print(f"Cost    {money(spent.cost)}" + (f" of {money(options.budget)}" if options.budget else ""))


@app.command()
def report(
    call: typer.Context,
    run: RunArgument,
    as_json: Json = False,
    topic: Topics = None,
    judge: Annotated[
        bool, Option("--judge", help="Have a model judge each traced line's stance: the run's, or one that you name.")
    ] = False,
    profile: Profile = None,
    model: Model = None,
    base_url: BaseUrl = None,
    local: Local = None,
    concurrency: Concurrency = None,
    context: Context = None,
    timeout: Timeout = None,
    reasoning_effort: ReasoningEffort = None,
    prompt_price: Price = None,
    completion_price: Price = None,
    cached_price: CachedPrice = None,
    token_budget: OwnTokenBudget = None,
    budget: OwnBudget = None,
    yes: Yes = False,
) -> None:
    """Print a run's figures: usage, relationships and the spread of each topic."""
    from townsfolk.api.local_models import local_judge

    options = given(call, "run", "as_json", "topic", "judge")
    with townsfolk.Run(run) as opened:
        if judge:
            fetch_local_model({"local": local_judge(opened.options, options)}, yes)
        with printing.counting_bar("Judging") if judge else nullcontext() as progress:
            figures = opened.report(topic or (), judge=judge, progress=progress, **options)
    (printing.print_json if as_json else printing.print_report)(figures)


@app.command()
def export(
    run: RunArgument,
    table: Annotated[str, Option(help="actions, memories, utterances, plans, calls, interventions or audit.")],
    format: Annotated[str | None, Option(metavar="csv|jsonl", help="By default as --out ends, or csv.")] = None,
    out: Annotated[Path | None, Option(help="A file; by default standard output.")] = None,
) -> None:
    """Write one of a run's tables."""
    with townsfolk.Run(run) as opened:
        opened.export(table, out, format or ("jsonl" if out and out.suffix == ".jsonl" else "csv"))


def _go_on(run: "townsfolk.Run", **changes: Any) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with run:
        with printing.progress_bar(run.scenario) as progress:
            run.resume(progress=progress, **changes)
        figures = run.report()
        printing.print_report(figures)
        print(f"\nThe run is in {run.path}")
        if figures["status"] == "paused":
            print(f"Paused: {figures['reason']}\nTo go on: {printing.resume_command(run)}", file=sys.stderr)
            raise typer.Exit(PAUSED)

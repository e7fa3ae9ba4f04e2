"""The commands that evaluate a run, experiment over many, and report on either."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import townsfolk
from townsfolk.cli import printing
from townsfolk.cli.arguments import (
    PAUSED,
    BaseUrl,
    Json,
    Local,
    Mind,
    Model,
    OwnBudget,
    OwnTokenBudget,
    Profile,
    Retriever,
    RunArgument,
    Yes,
    app,
    given,
)
from townsfolk.cli.local_models import fetch_local_model
from townsfolk.figures import money


@app.command()
def evaluate(
    run: RunArgument,
    as_json: Json = False,
    ablations: Annotated[
        bool, Option("--ablations", help="Also interview without reflections, plans and memory.")
    ] = False,
    agent: Annotated[list[str] | None, Option(help="Interview only this one. May be repeated.")] = None,
    social: Annotated[bool, Option(help="Ask everyone about each topic and each other person.")] = True,
    dry_run: Annotated[bool, Option("--dry-run", help="Only say what it would take.")] = False,
    token_budget: OwnTokenBudget = None,
    budget: OwnBudget = None,
    mind: Mind = None,
    retriever: Retriever = None,
    yes: Yes = False,
) -> None:
    """Carry out the paper's interviews and social measures."""
    from townsfolk.study.evaluation import CONDITIONS, Evaluation, Scope
    from townsfolk.study.sharing import evaluation_tables

    with townsfolk.Run(run, mind=mind, retriever=retriever) as opened:
        evaluation = Evaluation(opened.folder, Scope(CONDITIONS if ablations else CONDITIONS[:1], agent or (), social))
        print(
            f"This takes {evaluation.calls:,} calls to the {opened.interview_mind} mind.", file=sys.stderr, flush=True
        )
        if forecast := evaluation.forecast():
            cost = "" if forecast.cost is None else f", costing {money(forecast.cost)}"
            print(f"That is about {forecast.amount.tokens:,.0f} tokens{cost}.", file=sys.stderr, flush=True)
        if dry_run:
            return
        fetch_local_model({}, yes, opened.options)
        with printing.counting_bar("Interviewing") as progress:
            found = evaluation.evaluate(progress, token_budget, budget)
    if as_json:
        return printing.print_json(found)
    printing.print_tables(evaluation_tables(found))
    print(f"{len(found['interviews']):,} interview answers are kept with the run: see --json, or the studio.")
    if notice := printing.rehearsal_notice(found):
        print(notice)


@app.command()
def rank(
    call: typer.Context,
    run: RunArgument,
    as_json: Json = False,
    profile: Profile = None,
    model: Model = None,
    base_url: BaseUrl = None,
    local: Local = None,
    token_budget: OwnTokenBudget = None,
    budget: OwnBudget = None,
    yes: Yes = False,
) -> None:
    """Print the believability of each condition. A model that is named ranks the answers first."""
    from townsfolk.study.sharing import rating_tables

    with townsfolk.Run(run) as opened:
        if local or profile:
            fetch_local_model(given(call), yes, opened.options)
    with printing.counting_bar("Ranking") as progress:
        found = townsfolk.rank(run, progress=progress, **given(call, "run", "as_json"))
    if as_json:
        return printing.print_json(found)
    printing.print_tables(rating_tables(found))
    if not found:
        print("Nothing has been ranked. Evaluate the run with --ablations, then rank in the studio or name a model.")


@app.command()
def experiment(
    file: Annotated[Path, Argument(help="A YAML file with a town, seeds and variants, or a bundled study's name.")],
    out: Annotated[Path, Option(help="Its folder. What is there already is not made again.")],
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="A Dask scheduler, such as tcp://host:8786.")
    ] = None,
    workers: Annotated[
        int | None, Option(help="Local processes; by default one a core, or one for a local model.")
    ] = None,
    yes: Yes = False,
) -> None:
    """Make a run for each seed and variant, with tables, effects, methods and a report."""
    from townsfolk.api.studies import local_models_for

    for model in local_models_for(file, out) if scheduler is None else ():
        fetch_local_model({"local": model}, yes)
    with printing.counting_bar("Running") as progress:
        table = townsfolk.experiment(file, out, scheduler=scheduler, workers=workers, progress=progress)
    for row in table.itertuples():
        standing = f"{row.variant}, seed {row.seed}: {row.status}"
        print(printing.plain(f"{standing}. {row.reason}" if isinstance(row.reason, str) else standing))
    print(f"See results.csv, effects.csv, methods.md and report.html in {out}.")
    raise typer.Exit(1 if "failed" in set(table.status) else 0 if set(table.status) == {"finished"} else PAUSED)


@app.command()
def studies(name: Annotated[str | None, Argument(help="Print this one's file, to copy and change.")] = None) -> None:
    """List the bundled studies, which `experiment` takes by name."""
    from townsfolk.study.examples import example_file, example_files

    if name:
        return print(example_file(name).read_text("utf-8"), end="")
    for known, file in example_files().items():
        print(f"{known}  {file.read_text('utf-8').splitlines()[0].removeprefix('# ')}")


@app.command()
def beliefs(
    run: RunArgument,
    topic: Annotated[list[str] | None, Option(help="A topic's id, or any statement. May be repeated.")] = None,
    at: Annotated[str | None, Option(help="A past moment, such as '2026-03-06 20:00'.")] = None,
    temperature: Annotated[float | None, Option(help="The model's, in place of interview_temperature.")] = None,
    mind: Mind = None,
    retriever: Retriever = None,
    yes: Yes = False,
) -> None:
    """Ask everyone whether they believe each topic, and print that beside what they have heard, as CSV."""
    from townsfolk.analysis.tables import frame_as_csv
    from townsfolk.api.studies import beliefs as ask

    with townsfolk.Run(run, mind=mind, retriever=retriever) as opened:
        fetch_local_model({}, yes, opened.options)
        with printing.counting_bar("Asking") as progress:
            table = ask(opened, topic or (), at, temperature=temperature, progress=progress)
    print(frame_as_csv(table), end="")


@app.command()
def share(
    source: Annotated[Path, Argument(help="A run's or an experiment's folder.")],
    out: Annotated[Path, Option(help="The file, such as report.html.")],
) -> None:
    """Write a report as one HTML file."""
    townsfolk.share(source, out)
    print(f"Wrote {out}.")

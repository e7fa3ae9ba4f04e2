"""The command that tells a run as a story."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

import townsfolk
from townsfolk.cli import printing
from townsfolk.cli.arguments import (
    BaseUrl,
    Concurrency,
    Local,
    Model,
    OwnBudget,
    OwnTokenBudget,
    Price,
    Profile,
    ReasoningEffort,
    RunArgument,
    Yes,
    app,
    given,
)
from townsfolk.cli.local_models import fetch_local_model
from townsfolk.figures import money
from townsfolk.home import save, user_path


@app.command()
def story(
    call: typer.Context,
    run: RunArgument,
    format: Annotated[
        str | None, Option(metavar="markdown|fountain|ink|json", help="By default as --out ends, or markdown.")
    ] = None,
    agent: Annotated[str | None, Option(metavar="NAME", help="Follow one person.")] = None,
    topic: Annotated[
        str | None, Option("--topic", "--secret", metavar="ID", help="Follow a topic or a secret.")
    ] = None,
    thing: Annotated[str | None, Option(metavar="NAME", help="Follow a thing or an object.")] = None,
    out: Annotated[Path | None, Option(help="A file; by default standard output.")] = None,
    narrate: Annotated[
        bool, Option("--narrate", help="Have a model tell it too: the run's, or one that you name.")
    ] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Only say what narrating would take.")] = False,
    profile: Profile = None,
    model: Model = None,
    base_url: BaseUrl = None,
    local: Local = None,
    concurrency: Concurrency = None,
    reasoning_effort: ReasoningEffort = None,
    prompt_price: Price = None,
    completion_price: Price = None,
    token_budget: OwnTokenBudget = None,
    budget: OwnBudget = None,
    yes: Yes = False,
) -> None:
    """Tell a run as chapters and scenes, with its most dramatic moments."""
    from townsfolk.api import stories

    chosen = stories.format_for(format, out)
    options = given(call, "run", "format", "agent", "topic", "thing", "out", "narrate", "dry_run")
    with townsfolk.Run(run) as opened:
        told = stories.read_story(opened, agent=agent, topic=topic, thing=thing)
        if narrator := stories.narrator_for(opened, told, options, narrate=narrate or dry_run):
            forecast = narrator.forecast
            cost = "" if forecast.cost is None else f", costing {money(forecast.cost)}"
            calls = f"{forecast.calls:,} calls to the {printing.plain(narrator.model)} mind"
            print(f"Narrating takes {calls}: about {forecast.amount.tokens:,.0f} tokens{cost}.", file=sys.stderr)
            if dry_run:
                return
            if forecast.calls:
                fetch_local_model({"local": narrator.local}, yes)
            with printing.counting_bar("Narrating") as progress:
                told = stories.narrated_by(narrator, progress)
    text = stories.FORMATS[chosen](told)
    if out is None:
        sys.stdout.write(text)
    else:
        save(user_path(out), text.encode())
        print(f"Wrote {out}.")

"""The commands that save and try a model, and forecast its cost."""

import getpass
import sys
from typing import Annotated

import typer
from typer import Argument, Option

import townsfolk
from townsfolk.cli import printing
from townsfolk.cli.arguments import (
    BaseUrl,
    CachedPrice,
    Concurrency,
    Context,
    Embedder,
    EmbedderUrl,
    Hours,
    Json,
    Local,
    Model,
    Price,
    Profile,
    ReasoningEffort,
    Rehearse,
    ScenarioArgument,
    SimpleModel,
    Timeout,
    Yes,
    app,
    given,
)
from townsfolk.cli.local_models import fetch_local_model
from townsfolk.runs.profiles import PRESETS

profiles = typer.Typer(no_args_is_help=True, help="Save, list, test and delete ways to reach a model.")
app.add_typer(profiles, name="profile")

ProfileName = Annotated[str, Argument(metavar="NAME")]


@app.command()
def estimate(
    call: typer.Context,
    scenario: ScenarioArgument,
    hours: Hours = None,
    as_json: Json = False,
    seed: Annotated[int, Option(help="The rehearsal's seed.")] = 0,
    profile: Profile = None,
    local: Local = None,
    rehearse: Rehearse = None,
    concurrency: Concurrency = None,
    prompt_price: Price = None,
    completion_price: Price = None,
    seconds_a_call: Annotated[
        float | None, Option(help="As `profile test` measures it; by default 2, or 15 with --local.")
    ] = None,
) -> None:
    """Forecast the calls, tokens, money and time of a run on a model. No server is contacted."""
    with printing.progress_bar(townsfolk.check(scenario).require()[0]) as progress:
        found = townsfolk.estimate(scenario, progress=progress, **given(call, "scenario", "as_json"))
    (printing.print_json if as_json else printing.print_estimate)(found)


@profiles.command()
def save(
    call: typer.Context,
    name: ProfileName,
    preset: Annotated[str | None, Option(metavar="NAME", help=f"Values to start from: {', '.join(PRESETS)}.")] = None,
    ask_key: Annotated[bool, Option("--key", help="Ask for the key, or read it from standard input.")] = False,
    base_url: BaseUrl = None,
    model: Model = None,
    local: Local = None,
    rehearse: Rehearse = None,
    simple_model: SimpleModel = None,
    concurrency: Concurrency = None,
    context: Context = None,
    timeout: Timeout = None,
    reasoning_effort: ReasoningEffort = None,
    prompt_price: Price = None,
    completion_price: Price = None,
    cached_price: CachedPrice = None,
    simple_prompt_price: Price = None,
    simple_completion_price: Price = None,
    simple_cached_price: CachedPrice = None,
    embedder: Embedder = None,
    embedder_url: EmbedderUrl = None,
) -> None:
    """Make or change a profile."""
    values = given(call, "name", "ask_key")
    if ask_key:
        values["key"] = getpass.getpass("Key: ") if sys.stdin.isatty() else sys.stdin.readline()
    saved = townsfolk.save_profile(name, **values)
    if saved.local:
        return print(printing.plain(f"Saved {saved.name}: the local model {saved.local}."))
    print(f"Saved {saved.name}: {saved.model} at {saved.base_url}, {'with a' if saved.key else 'with no'} key.")


@profiles.command("list")
def list_() -> None:
    """List the profiles."""
    print(
        printing.plain("\n".join(townsfolk.list_profiles())) or "There is none. Make one with: townsfolk profile save"
    )


@profiles.command()
def delete(name: ProfileName) -> None:
    """Delete a profile and its key."""
    townsfolk.delete_profile(name)


@profiles.command()
def test(name: ProfileName, yes: Yes = False) -> None:
    """List the server's models, and put one question of each kind to the profile's."""
    fetch_local_model({"profile": name}, yes)
    trial = townsfolk.try_model(profile=name)
    print(printing.plain(f"Models: {', '.join(trial.models()) or 'the server lists none'}"))
    if width := trial.vector_width():
        print(f"Embeddings: vectors of {width}")
    for result in trial.results():
        verdict = f"failed: {result.fault}" if result.fault else "ok" if result.calls == 1 else "ok, when asked again"
        print(printing.plain(f"  {result.kind:<11}{result.seconds:6.1f} s  {verdict}"), flush=True)
    print(f"The server takes: {trial.accepts}.")
    for notice in trial.notices:
        print(printing.plain(notice))

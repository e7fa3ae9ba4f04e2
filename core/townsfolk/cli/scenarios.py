"""The commands that make, check and hand on a scenario."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import townsfolk
from townsfolk.cli import printing
from townsfolk.cli.arguments import BAD_INPUT, BaseUrl, Json, Model, Profile, ScenarioArgument, app, given

_TOLD = ("level", "file", "line", "message")
NewFolder = Annotated[Path | None, Option(help="Its folder; by default a new one under TOWNSFOLK_HOME.")]


@app.command()
def check(scenario: ScenarioArgument, as_json: Json = False) -> None:
    """List every problem in a scenario, with file, line and a suggested mend."""
    checked = townsfolk.check(scenario)
    if as_json:
        counts = {"personas": checked.personas, "places": checked.places, "objects": checked.objects}
        printing.print_json(counts | {"problems": [{key: getattr(p, key) for key in _TOLD} for p in checked.problems]})
    else:
        printing.print_check(checked)
    raise typer.Exit(0 if checked.ok else BAD_INPUT)


@app.command("import")
def import_(
    path: Annotated[Path, Argument(help="A checkout of the original Generative Agents code.")],
    out: Annotated[Path, Option(help="The folder for the new scenario.")],
    base: Annotated[str | None, Option(help="Which of the checkout's simulations to import.")] = None,
) -> None:
    """Make a scenario from a Smallville checkout."""
    for note in townsfolk.import_scenario(path, out, base):
        print(note)
    print(f"Wrote {out}.")
    check(str(out))


@app.command()
def pack(scenario: ScenarioArgument, out: Annotated[Path, Option(help="The file, such as town.townsfolk.")]) -> None:
    """Write a scenario as one file, to hand to someone."""
    townsfolk.pack(scenario, out)
    print(f"Wrote {out}.")


@app.command()
def generate(
    people: int,
    out: NewFolder = None,
    seed: Annotated[int, Option(help="The same seed gives the same town.")] = 0,
    title: str | None = None,
) -> None:
    """Fill a town of any size from the templates, with no model."""
    print(f"Wrote {townsfolk.generate(people, out, seed=seed, title=title)}.")


@app.command()
def draft(
    call: typer.Context,
    wish: Annotated[str, Argument(help='Such as "a fishing village of twelve, and the harbour master has a secret".')],
    out: NewFolder = None,
    profile: Profile = None,
    model: Model = None,
    base_url: BaseUrl = None,
    seed: Annotated[int, Option(help="Another seed gives another draft.")] = 0,
) -> None:
    """Have a model draft a town from one sentence."""
    with printing.counting_bar("Drafting") as progress:
        folder = townsfolk.draft(progress=progress, **given(call))
    print(f"Wrote {folder}.")
    check(str(folder))

"""The commands that make, check and hand on a scenario."""

import textwrap
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

import townsfolk
from townsfolk.cli import printing
from townsfolk.cli.arguments import (
    BAD_INPUT,
    BaseUrl,
    Json,
    Local,
    Model,
    Profile,
    ScenarioArgument,
    Yes,
    app,
    given,
)
from townsfolk.cli.local_models import fetch_local_model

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


@app.command()
def schema(
    file: Annotated[Literal["scenario", "world", "persona"], Argument(help="Which of a scenario's files.")],
) -> None:
    """Print a file's JSON Schema, with which an editor completes and checks it."""
    from townsfolk.scenario.schema import schema_of

    print(schema_of(file), end="")


@app.command()
def prompts(
    kind: Annotated[str | None, Argument(help="Such as line. With none, the kinds are listed.")] = None,
) -> None:
    """Print a default prompt template. Saved as prompts/KIND.txt in a scenario, it takes the default's place."""
    from townsfolk.scenario.prompts import purpose_of

    if kind is not None:
        print(townsfolk.prompts(kind), end="")
        return
    for name in townsfolk.prompts():
        print(f"{name:<18}{purpose_of(name)}")


@app.command("import")
def import_(
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="A pack, or a map, cards, rosters, lorebooks.")],
    out: Annotated[Path | None, Option(help="The folder for a new scenario.")] = None,
    into: Annotated[str | None, Option(help="A scenario to add the people to.")] = None,
    base: Annotated[str | None, Option(help="Which of a checkout's simulations to import.")] = None,
    column: Annotated[
        list[str] | None, Option(metavar="HEADING=FIELD", help="What a column holds. May be repeated.")
    ] = None,
    encoding: Annotated[str | None, Option(help="How a file that is not Unicode was saved, such as big5.")] = None,
    known_to: Annotated[list[str] | None, Option(help="A tag or person who knows the lore. May be repeated.")] = None,
    replace: Annotated[bool, Option("--replace", help="With --into: replace fields, and do not add to them.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="With --into: list the changes, and save nothing.")] = False,
) -> None:
    """Make a scenario from what was made elsewhere, or add people to one."""
    if (out is None) == (into is None):
        raise townsfolk.InputError("Give either --out, for a new scenario, or --into, to add people to one.")
    columns = {
        heading.strip(): field.strip().lower() for heading, _, field in (one.rpartition("=") for one in column or ())
    }
    if out and (replace or dry_run):
        raise townsfolk.InputError("--replace and --dry-run go with --into.")
    with printing.counting_bar("Importing") as progress:
        options: dict[str, Any] = {"encoding": encoding, "known_to": known_to or (), "progress": progress}
        if out:
            notes = townsfolk.import_scenario(paths, out, base, columns, **options)
        else:
            notes = townsfolk.import_personas(paths, str(into), columns, replace=replace, dry_run=dry_run, **options)
    if dry_run:
        return print(printing.plain("\n".join([*notes, "Nothing was saved."])))
    print(printing.plain("\n".join([*notes, f"Wrote {out or into}."])))
    if (checked := townsfolk.check(str(out or into))).scenario:
        print(printing.plain(textwrap.shorten("People: " + ", ".join(checked.scenario.ages), 600, placeholder=" …")))
    if checked.personas:
        return check(str(out or into))
    print(f'It has {checked.places} places and nobody in them. Add people with: townsfolk import FILE --into "{out}"')


@app.command()
def cast(scenario: ScenarioArgument, out: Annotated[Path, Option(help="A .csv or .xlsx file.")]) -> None:
    """Write the personas as a spreadsheet, which can be imported back."""
    townsfolk.export_cast(scenario, out)
    print(f"Wrote {out}.")


@app.command()
def card(
    source: Annotated[str, Argument(help="A scenario, or a run for the persona with what they have learned.")],
    name: str,
    out: Annotated[Path, Option(help="A .png or .json file.")],
) -> None:
    """Write a persona as a Character Card."""
    townsfolk.export_card(source, name, out)
    print(f"Wrote {out}.")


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
    local: Local = None,
    yes: Yes = False,
    seed: Annotated[int, Option(help="Another seed gives another draft.")] = 0,
) -> None:
    """Have a model draft a town from one sentence."""
    fetch_local_model(given(call), yes)
    with printing.counting_bar("Drafting") as progress:
        folder = townsfolk.draft(progress=progress, **given(call))
    print(f"Wrote {folder}.")
    check(str(folder))

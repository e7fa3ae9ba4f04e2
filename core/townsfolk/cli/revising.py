"""The commands that change or delete what a user has made, and that take it back."""

from typing import Annotated

from typer import Argument, Option

import townsfolk
from townsfolk.cli import printing
from townsfolk.cli.arguments import Json, ScenarioArgument, app


@app.command()
def rename(
    scenario: ScenarioArgument,
    old: Annotated[str, Argument(help="A person, place, object, topic or secret.")],
    new: str,
    keep_text: Annotated[bool, Option("--keep-text", help="Change the references, and no written text.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="List the changes to written text, and save nothing.")] = False,
) -> None:
    """Rename something everywhere in a scenario, and list each change to written text."""
    changes = townsfolk.rename(scenario, old, new, keep_text=keep_text, dry_run=dry_run)
    print(printing.plain("\n".join([*changes, "Nothing was saved." if dry_run else f"Renamed {old} to {new}."])))


@app.command()
def history(
    scenario: ScenarioArgument,
    restore: Annotated[int | None, Option(metavar="NUMBER", help="Make it as it was in that version.")] = None,
    as_json: Json = False,
) -> None:
    """List a scenario's versions, or go back to one."""
    if restore is not None:
        townsfolk.restore_version(scenario, restore)
        print(f"Restored version {restore}.")
        return
    versions = townsfolk.versions(scenario)
    if as_json:
        printing.print_json(
            [{"number": v.number, "time": v.time.isoformat(), "cause": v.cause, "files": v.files} for v in versions]
        )
        return
    for version in versions:
        files = ", ".join(version.files) if len(version.files) < 4 else f"{len(version.files)} files"
        print(printing.plain(f"{version.number:>4}  {version.time:%Y-%m-%d %H:%M}  {version.cause:<9}  {files}"))
    if not versions:
        print("It has no versions yet. The first is kept when Townsfolk first changes it.")


@app.command()
def delete(
    run: Annotated[str | None, Option(help="A run's folder or name.")] = None,
    scenario: Annotated[str | None, Option(help="The name of a scenario of your own.")] = None,
) -> None:
    """Move a run or a scenario to the trash."""
    if run and not scenario:
        townsfolk.Run(run).delete(to_trash=True)
    elif scenario and not run:
        townsfolk.delete_scenario(scenario)
    else:
        raise townsfolk.InputError("Give either --run or --scenario.")
    print(
        printing.plain(f'It is in the trash. To put it back: townsfolk trash --restore "{townsfolk.trash()[0].name}"')
    )


@app.command()
def trash(
    restore: Annotated[str | None, Option(metavar="NAME", help="Put this back.")] = None,
    empty: Annotated[bool, Option("--empty", help="Delete all that is in it, for good.")] = False,
) -> None:
    """List the scenarios and runs that have been deleted, or put one back."""
    if restore:
        print(printing.plain(f"Put back in {townsfolk.undelete(restore)}."))
    if empty:
        townsfolk.empty_trash()
    if not restore:
        entries = townsfolk.trash()
        lines = [f"{one.time.astimezone():%Y-%m-%d %H:%M}  {one.kind:<8}  {one.name}  {one.title}" for one in entries]
        print(printing.plain("\n".join(lines) or "The trash is empty."))

"""The `townsfolk` command. Exit status: 0 done, 2 bad input, 3 paused and resumable, 1 anything else."""

import io
import os
import sys
import warnings

from townsfolk.cli import commands, directing, exam, local_models, models, revising, scenarios, serve, story, studies  # noqa: F401  Importing them adds their commands.
from townsfolk.cli.arguments import BAD_INPUT, PAUSED, app
from townsfolk.errors import InputError, Paused, TownsfolkError


def main() -> None:
    """Runs the command, and turns each error that a user can act on into a message and an exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    warnings.formatwarning = lambda message, *_, **__: f"Warning: {message}\n"
    try:
        app(prog_name="townsfolk")
    except TownsfolkError as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_INPUT if isinstance(error, InputError) else PAUSED if isinstance(error, Paused) else 1)
    except BrokenPipeError:
        # Whoever was reading, such as `head`, has had enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

"""The run that comes with Townsfolk, lived on a real language model. `scripts/record.py` makes it."""

import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from townsfolk.api.runs import Run
from townsfolk.errors import InputError
from townsfolk.home import home
from townsfolk.runs.options import Options
from townsfolk.scenario.archive import unzipped
from townsfolk.scenario.folder import write_files
from townsfolk.storage.database import FILE

RECORDING = Path(__file__).resolve().parents[1] / "recording.zip"


def recording() -> Run:
    """The bundled recording, as one of the user's runs. It is unpacked again if that has been deleted."""
    folder = _folder()
    if not (folder / FILE).is_file():
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=home()) as scratch:
                whole = _unpack_into(scratch)
                with suppress(OSError):  # Another tab may have been quicker.
                    whole.rename(folder)
        except OSError as error:
            raise InputError(f"The recording cannot be unpacked into {folder}: {error.strerror}.") from error
    return Run(folder)


def is_recording(run: Run) -> bool:
    """Whether this is the bundled recording itself, and not a fork of it."""
    return run.path == _folder().resolve()


def uses_recorded_server(options: Options) -> bool:
    """Whether a run would ask the server on which the recording was made, which the user does not have.

    A fork of the recording does, until it is given another mind.
    """
    if options.mind != "model" or options.profile or not options.base_url:
        return False
    recorded = _recorded_options()
    return (options.model, options.base_url) == (recorded.model, recorded.base_url)


@cache
def _recorded_options() -> Options:
    with tempfile.TemporaryDirectory() as scratch, Run(_unpack_into(scratch)) as run:
        return run.options


def _folder() -> Path:
    return home() / "runs" / "recording"


def _unpack_into(scratch: str) -> Path:
    folder = Path(scratch, "run")
    write_files(unzipped(RECORDING.read_bytes(), RECORDING.name), folder)
    return folder

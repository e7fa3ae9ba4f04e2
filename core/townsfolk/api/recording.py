"""The run that comes with Townsfolk, lived on a real language model. `scripts/record.py` makes it."""

import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

from townsfolk.api.runs import Run
from townsfolk.errors import InputError
from townsfolk.home import home
from townsfolk.runs.options import Options
from townsfolk.scenario.archive import unzipped
from townsfolk.scenario.folder import write_files
from townsfolk.storage.database import FILE

RECORDING = Path(__file__).resolve().parents[1] / "recording.zip"
_NAMES = ("recording", "recording-2")
"""Among a user's runs. It has the second if they keep an earlier release's recording under the first."""
_EARLIER_SERVER = ("smollm2:1.7b", "http://127.0.0.1:11500/v1")
_STORY = "scenario/scenario.yaml"


def recording() -> Run:
    """The bundled recording, as one of the user's runs. It is unpacked again if that has been deleted."""
    folder = _folder()
    if not (folder / FILE).is_file():
        try:
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=home()) as scratch:
                write_files(unzipped(RECORDING.read_bytes(), RECORDING.name), whole := Path(scratch, "run"))
                with suppress(OSError):  # Another tab may have been quicker.
                    whole.rename(folder)
        except OSError as error:
            raise InputError(f"The recording cannot be unpacked into {folder}: {error.strerror}.") from error
    return Run(folder)


def is_recording(run: Run) -> bool:
    """Whether this is the bundled recording itself or an earlier release's, and not a fork of one."""
    return run.path in [(home() / "runs" / name).resolve() for name in _NAMES]


def uses_recorded_server(options: Options) -> bool:
    """Whether a run would ask the server on which an earlier release's recording was made, which the user lacks.

    A fork of that recording does, until it is given another mind.
    """
    return options.mind == "model" and not options.profile and (options.model, options.base_url) == _EARLIER_SERVER


def _folder() -> Path:
    first, second = (home() / "runs" / name for name in _NAMES)
    with zipfile.ZipFile(RECORDING) as archive:
        holds_another = (first / _STORY).is_file() and (first / _STORY).read_bytes() != archive.read(_STORY)
    return second if holds_another or second.exists() else first

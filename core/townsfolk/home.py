"""Where a user's scenarios, runs and profiles live, and who may reach them."""

import io
import ipaddress
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO
from uuid import uuid4

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from townsfolk.errors import InputError

PASSWORD, SHORTEST_PASSWORD = "TOWNSFOLK_PASSWORD", 8
"""The variable that holds the studio's password."""


def home() -> Path:
    """The user's own folder: `TOWNSFOLK_HOME`, or the system's usual place for an application's data."""
    chosen = os.environ.get("TOWNSFOLK_HOME")
    return user_path(chosen).resolve() if chosen else user_data_path("townsfolk", appauthor=False)


def user_path(path: str | Path) -> Path:
    """With "~" expanded as a shell would. `Path.expanduser` raises for "~" before a name that is no user's."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def slug(name: str) -> str:
    """A file name that every file system takes."""
    without_apostrophes = re.sub("['’]", "", unicodedata.normalize("NFC", name.lower()))
    plain = re.sub(r"[\W_]+", "-", without_apostrophes).strip("-")[:60] or "unnamed"
    return f"{plain}-" if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", plain) else plain


def write_atomically(path: Path, content: bytes, *, private: bool = False) -> None:
    """Writes a file so that a crash leaves the old one or the new. Only its owner can ever read a `private` one."""
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700 if private else 0o777)
    with _replacing(path, 0o600 if private else 0o666) as file:
        file.write(content)


@contextmanager
def text_written_whole(path: Path) -> Iterator[TextIO]:
    """A file to write text in, which takes the path's place only once the block has ended well.

    A pipe or a device has nothing to lose, and is written as it is.
    """
    if path.exists() and not path.is_file():
        with path.open("w", encoding="utf-8", newline="") as stream:
            yield stream
        return
    with _replacing(path.resolve(), path.stat().st_mode & 0o777 if path.exists() else 0o666) as file:
        yield (text := io.TextIOWrapper(file, encoding="utf-8", newline=""))
        text.detach()


@contextmanager
def _replacing(path: Path, mode: int) -> Iterator[BinaryIO]:
    draft = path.with_name(f".{path.name}.{uuid4().hex[:8]}")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def replace(new: Path, path: Path) -> None:
    """Moves a file or folder into place. Windows refuses while either is open elsewhere, which is seldom for long."""
    import tenacity  # Here, so that a command that writes nothing starts without it.

    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(PermissionError),
        wait=tenacity.wait_exponential(multiplier=0.02, exp_base=3, max=1),
        stop=tenacity.stop_after_attempt(6),
        reraise=True,
    )
    retrying(new.replace, path)


def save(path: Path, content: bytes) -> None:
    """Writes a file atomically, and raises an InputError that says why if it cannot."""
    try:
        write_atomically(path, content)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def is_held(lock: Path) -> bool:
    """Whether a living process holds the lock. Another that is only looking holds it for an instant."""
    try:
        with FileLock(lock, timeout=0.06):
            return False
    except Timeout:
        return True


def is_loopback(host: str) -> bool:
    """Whether the host name or address means this computer."""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"

"""Works in a clone, on any system: `clone.py setup|studio|test [ARGUMENT...]`. Each installs into .venv if need be."""

import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def python(*arguments: str) -> int:
    return subprocess.call([PYTHON, *arguments], cwd=ROOT)


def setup() -> int:
    """With the development tools. It does nothing if .venv is up to date."""
    wanted, installed = (ROOT / "pyproject.toml").read_bytes(), VENV / "installed"
    if installed.is_file() and installed.read_bytes() == wanted:
        return 0
    print("Installing Townsfolk in .venv. The first time takes a minute or a few.", file=sys.stderr)
    if not (VENV / "pyvenv.cfg").is_file() or python("-c", "import pip"):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    # Most of what is installed is never imported, so it is compiled as it is used, unless Python will not keep that.
    eagerly, project = bool(os.environ.get("PYTHONDONTWRITEBYTECODE")), ("--editable", ".[dev]")
    if not _installed_by_uv(*project, *["--compile-bytecode"] * eagerly):
        print("Installing with pip, which is slower than uv.", file=sys.stderr)
        if status := python("-m", "pip", "install", "--quiet", "--compile" if eagerly else "--no-compile", *project):
            return status
    installed.write_bytes(wanted)
    return 0


def _installed_by_uv(*arguments: str) -> bool:
    """uv reads none of pip's settings, so it is told of the user's index and the system's certificates."""
    if python("-m", "pip", "install", "--quiet", "uv"):
        return False
    asked = subprocess.run([PYTHON, "-m", "pip", "config", "get", "global.index-url"], capture_output=True, text=True)
    index = os.environ.get("PIP_INDEX_URL") or asked.stdout.strip()
    told = {"UV_NATIVE_TLS": "1", **({"UV_DEFAULT_INDEX": index} if index else {}), **os.environ}
    command = [PYTHON, "-m", "uv", "pip", "install", "--quiet", "--python", PYTHON, *arguments]
    return subprocess.call(command, cwd=ROOT, env=told) == 0


def studio(*arguments: str) -> int:
    command = [PYTHON, "-P", "-m", "townsfolk", "studio", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # The studio hears Ctrl-C too, and is waited for.
    return subprocess.call(command)


def test(*arguments: str) -> int:
    """Arguments go to pytest. With none, the tests that need no browser run on every core, and then the rest on two."""

    def pytest(line: str) -> int:
        return python("-m", "pytest", *line.split())

    if arguments:
        return python("-m", "pytest", *arguments)
    # Files keep their order. Sorted by their number of tests, the real model's long one would run last, and alone.
    in_order = "--dist loadfile --no-loadscope-reorder"
    if status := pytest(f"--ignore tests/studio --numprocesses auto --maxprocesses 4 {in_order}"):
        return status
    return pytest("tests/studio --numprocesses 2 --dist loadfile")


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036  This is run by whichever Python the user has.
        sys.exit("Townsfolk needs Python 3.11 or later. Set PYTHON to one.")
    jobs = {"setup": lambda: 0, "studio": studio, "test": test}
    if len(sys.argv) < 2 or sys.argv[1] not in jobs:
        sys.exit(__doc__)
    sys.exit(setup() or jobs[sys.argv[1]](*sys.argv[2:]))

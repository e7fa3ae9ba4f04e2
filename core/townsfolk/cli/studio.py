"""Starts Streamlit on the studio's script, without importing either."""

import ipaddress
import os
import signal
import socket
import subprocess
import sys
import time
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from townsfolk.errors import InputError, TownsfolkError
from townsfolk.home import home


def serve(host: str, port: int, *, open_browser: bool) -> None:
    spec = find_spec("townsfolk_studio")
    assert spec and spec.origin
    package = Path(spec.origin).parent
    if not _is_loopback(host):
        raise InputError(
            f"The studio has no password, so it listens on this computer alone, and not on {host}. "
            "To use it from elsewhere, forward its port over SSH."
        )
    if _is_listening(host, port):
        raise InputError(f"Port {port} is in use. Choose another with --port.")
    # Streamlit reads its theme from the working directory. A wheel has it in the package, a clone at its top level.
    themed = package if (package / ".streamlit").is_dir() else package.parents[1]
    flags = [f"--server.address={host}", f"--server.port={port}", "--server.headless=true"]
    command = [sys.executable, "-P", "-m", "streamlit", "run", str(package / "server.py"), *flags]
    server = subprocess.Popen(command, cwd=themed, env=os.environ | {"TOWNSFOLK_HOME": str(home())})
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        while server.poll() is None and not _is_listening(host, port):
            time.sleep(0.1)
        if open_browser and server.poll() is None:
            webbrowser.open(f"http://{f'[{host}]' if ':' in host else host}:{port}")
        if server.wait():
            raise TownsfolkError("The studio stopped with an error: see above.")
    except KeyboardInterrupt:
        server.terminate()
        server.wait()


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _is_listening(host: str, port: int) -> bool:
    with suppress(OSError), socket.create_connection((host, port), timeout=1):
        return True
    return False

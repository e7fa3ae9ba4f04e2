"""Who may reach the bridge: its address, its token and the pages that may call it."""

import os
import re
import secrets
import socket
import warnings
from collections.abc import Sequence

from townsfolk.api.access import is_loopback
from townsfolk.errors import InputError

TOKEN = "TOWNSFOLK_TOKEN"
_SHORTEST_PUBLIC_TOKEN = 16


def chosen_token(given: str | None, host: str) -> str:
    """The one that is given, or else the environment's, or else a new one."""
    token = (given or os.environ.get(TOKEN, "")).strip() or secrets.token_urlsafe(24)
    if not re.fullmatch("[!-~]+", token):
        raise InputError(f"A token can have only ASCII letters, digits and signs, with no spaces. Check {TOKEN}.")
    if not is_loopback(host):
        if len(token) < _SHORTEST_PUBLIC_TOKEN:
            raise InputError(
                f"Others could reach the bridge on {host}, so its token needs at least {_SHORTEST_PUBLIC_TOKEN} "
                f"characters. Set {TOKEN} to a longer one, or leave it unset to have one made."
            )
        warnings.warn("The bridge speaks plain HTTP. Beyond a network that you trust, put it behind TLS.", stacklevel=3)
    return token


def checked_origins(origins: str | Sequence[str]) -> list[str]:
    """As a browser writes them."""
    written = [
        origin.strip().lower().removesuffix("/") for origin in ([origins] if isinstance(origins, str) else origins)
    ]
    for origin in written:
        if not re.fullmatch(r"\*|[a-z][a-z0-9+.-]*://[^/\s*]+", origin):
            raise InputError(f'"{origin}" is not an origin. Write it like http://localhost:8000, with no path.')
    return [re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", origin) for origin in written]


def listen(host: str, port: int) -> socket.socket:
    """Port 0 is any that is free."""
    if not 0 <= port <= 65535:
        raise InputError("The port must be from 0 to 65535.")
    try:
        listening = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "there is no such address"
        raise InputError(f"Cannot listen on {host}, port {port}: {cause}. Choose another --port or --host.") from None
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # A word of a reply is a very small packet.
    return listening


def address_of(listening: socket.socket) -> str:
    """One by which this computer can reach it."""
    host, port, *_ = listening.getsockname()
    near = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{near}]:{port}" if ":" in near else f"http://{near}:{port}"

"""Which key goes to which server.

A profile's key goes to that profile's server. A key in the environment goes to its own service, and to servers that
the user has named in a command or a script. An address that only a run's folder names gets none: that may be anyone's.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from townsfolk.errors import InputError
from townsfolk.home import home
from townsfolk.runs.profiles import list_profiles, load_profile, origin

CHAT, EMBEDDINGS = "OPENAI_API_KEY", "TOWNSFOLK_EMBEDDING_KEY"
_OPENAI = "https://api.openai.com"


def _mark(variable: str, url: str) -> Path:
    return home() / "servers" / hashlib.sha256(f"{variable} {origin(url)}".encode()).hexdigest()[:24]


def trust(variable: str, url: str) -> None:
    """Notes that the user has named this server for the key in that variable."""
    try:
        _mark(variable, url).parent.mkdir(parents=True, exist_ok=True)
        _mark(variable, url).write_text(f"{variable} may be sent to {origin(url)}\n", encoding="utf-8")
    except OSError as error:
        raise InputError(
            f"Cannot write to {home()}: {error.strerror}. Set TOWNSFOLK_HOME to another folder."
        ) from error


def key_for(variable: str, url: str | None, profile: str | None) -> tuple[str | None, str]:
    """The key, and where it comes from or could be given."""
    key, address = _saved(variable, profile)
    is_its_server = bool(url and address and origin(url) == origin(address))
    if key and is_its_server:
        return key, f'the profile "{profile}"'
    own_service = origin(os.environ.get("OPENAI_BASE_URL") or _OPENAI) if variable == CHAT else None
    if url is None or origin(url) == own_service or _mark(variable, url).is_file():
        return os.environ.get(variable, "").strip() or None, variable
    flag = "--base-url" if variable == CHAT else "--embedder-url"
    return None, f'the profile "{profile}"' if is_its_server else f"{variable}, and name the server again with {flag}"


def _saved(variable: str, profile: str | None) -> tuple[str | None, str | None]:
    """The profile's key, and the address that it is for."""
    with suppress(InputError):
        if profile and (saved := load_profile(profile)):
            return (saved.key, saved.base_url) if variable == CHAT else (saved.embedding_key, saved.embedder_url)
    return None, None


def known_keys() -> list[str]:
    """All that are long enough to be real ones."""
    keys: list[str | None] = [os.environ.get(variable) for variable in (CHAT, EMBEDDINGS)]
    keys += [_saved(variable, profile)[0] for profile in list_profiles() for variable in (CHAT, EMBEDDINGS)]
    return [key.strip() for key in keys if key and len(key.strip()) >= 12]

"""Pictures and fixed data by address, so that a browser fetches each once and not with every update of the map."""

import hashlib
import io
from collections import deque
from collections.abc import Callable
from functools import cache

from PIL import Image

ROUTE = "/art"
TYPES = {"png": "image/png", "jpg": "image/jpeg", "svg": "image/svg+xml", "json": "application/json"}

_MOST_BRIEF = 120
_MOST_DEFERRED = 24

_permanent: dict[str, bytes] = {}
_brief: deque[tuple[str, bytes]] = deque(maxlen=_MOST_BRIEF)
_deferred: dict[str, Callable[[], bytes]] = {}


def _name(content: bytes, ending: str) -> str:
    return f"{hashlib.sha256(content).hexdigest()[:16]}.{ending}"


def store(content: bytes, ending: str) -> str:
    """Keeps the content for as long as the server runs, and returns its address."""
    name = _name(content, ending)
    _permanent[name] = content
    return f"{ROUTE}/{name}"


def store_briefly(content: bytes, ending: str) -> str:
    """For what belongs to one update of the map. It is forgotten once many more have been stored so."""
    name = _name(content, ending)
    _brief.append((name, content))
    return f"{ROUTE}/{name}"


def store_image(image: Image.Image) -> str:
    """Keeps the image as a PNG, and returns its address."""
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return store(buffer.getvalue(), "png")


def store_when_asked(identity: bytes, draw: Callable[[], Image.Image]) -> str:
    """The address of a large picture, which is drawn when a browser first asks for it, so that no page waits.

    `identity` is all that decides what it shows. Only those that were most lately stored are kept.
    """

    def drawn() -> bytes:
        buffer = io.BytesIO()
        draw().save(buffer, "JPEG", quality=90, subsampling=0)
        return buffer.getvalue()

    return make_when_asked(identity, "jpg", drawn)


def make_when_asked(identity: bytes, ending: str, make: Callable[[], bytes]) -> str:
    """The same, for content of any kind."""
    name = _name(identity, ending)
    _deferred[name] = _deferred.pop(name, cache(make))
    for oldest in list(_deferred)[:-_MOST_DEFERRED]:
        _deferred.pop(oldest, None)
    return f"{ROUTE}/{name}"


def is_permanent(name: str) -> bool:
    """Whether the asset will always be there, so that a browser may cache it."""
    return name in _permanent


def find(name: str) -> bytes | None:
    """The content of the asset with that file name, if it is still kept."""
    if draw := _deferred.get(name):
        return draw()
    return _permanent.get(name) or dict(_brief.copy()).get(name)

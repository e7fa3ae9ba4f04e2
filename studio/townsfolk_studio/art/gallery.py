"""Pictures and fixed data by address, so that a browser fetches each once and not with every update of the map."""

import hashlib
import io

from PIL import Image

ROUTE = "/art"
TYPES = {"png": "image/png", "svg": "image/svg+xml", "json": "application/json"}

_kept: dict[str, bytes] = {}


def keep(content: bytes, ending: str) -> str:
    """Returns its address."""
    name = f"{hashlib.sha256(content).hexdigest()[:16]}.{ending}"
    _kept[name] = content
    return f"{ROUTE}/{name}"


def hang(image: Image.Image) -> str:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return keep(buffer.getvalue(), "png")


def find(name: str) -> bytes | None:
    return _kept.get(name)

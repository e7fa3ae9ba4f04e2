"""Pictures by address, so that a browser fetches each once and not with every update of the map."""

import hashlib
import io

from PIL import Image

ROUTE = "/art"

_pictures: dict[str, bytes] = {}


def hang(image: Image.Image) -> str:
    """Returns the picture's address."""
    buffer = io.BytesIO()
    image.save(buffer, "PNG")
    name = f"{hashlib.sha256(buffer.getvalue()).hexdigest()[:24]}.png"
    _pictures[name] = buffer.getvalue()
    return f"{ROUTE}/{name}"


def find(name: str) -> bytes | None:
    return _pictures.get(name)

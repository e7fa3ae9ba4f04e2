"""The emoji of a step for which a mind gave none. Embeddings choose it, at no call."""

from functools import cache
from pathlib import Path

import yaml

from townsfolk.cognition import wording
from townsfolk.memory.vectors import Vectors

_ALIKE = 0.4
"""The cosine from which two acts are alike."""


def emoji_for(vectors: Vectors, activity: str) -> str:
    """That of the nearest everyday act or, if none is near, one that a word of the activity names."""
    acts = list(_emoji_by_act())
    at, cosine = vectors.nearest(activity, acts)
    return _emoji_by_act()[acts[at]] if cosine >= _ALIKE else wording.emoji_for("", activity)


@cache
def _emoji_by_act() -> dict[str, str]:
    pictured = yaml.safe_load(Path(__file__).with_name("step_emoji.yaml").read_text("utf-8"))
    return {act: emoji for emoji, acts in pictured.items() for act in acts}

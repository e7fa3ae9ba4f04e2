"""Saved ways to reach a model, and the embedders that match memories."""

from dataclasses import dataclass

from townsfolk.home import slug
from townsfolk.memory import embedders
from townsfolk.runs.options import NO_LIMIT, Connection, Options
from townsfolk.runs.profiles import PRESETS, load_profile

__all__ = [
    "DEFAULT_EMBEDDER",
    "NGRAM_EMBEDDER",
    "NO_LIMIT",
    "SERVER_PRESETS",
    "Connection",
    "Options",
    "SavedProfile",
    "download_megabytes",
    "fetch_default_embedder",
    "is_hub_model",
    "is_same_name",
    "preset_connection",
    "saved_profile",
]

DEFAULT_EMBEDDER = embedders.DEFAULT
NGRAM_EMBEDDER = embedders.NGRAM
SERVER_PRESETS = PRESETS
_MEGABYTES = {embedders.DEFAULT: 90, embedders.MULTILINGUAL: 480}


@dataclass(frozen=True, slots=True)
class SavedProfile:
    """A profile without its keys, which no client is given."""

    name: str
    connection: Connection
    has_key: bool
    has_embedding_key: bool
    rehearse: tuple[str, ...] = ()

    @property
    def reach(self) -> tuple[object, ...]:
        """What decides how quickly it is answered."""
        return self.connection.base_url, self.connection.model, self.connection.local, self.connection.reasoning_effort


def saved_profile(name: str) -> SavedProfile:
    """Raises InputError if there is no such profile, or its file is damaged."""
    profile = load_profile(name)
    connection = Connection(**profile.connection)
    return SavedProfile(profile.name, connection, bool(profile.key), bool(profile.embedding_key), profile.rehearse)


def preset_connection(preset: str) -> Connection:
    """What a new profile starts with, for one of `SERVER_PRESETS`."""
    return Connection(**PRESETS[preset].values)


def is_same_name(one: str, other: str) -> bool:
    """Whether profiles of these names would be saved in the same file."""
    return slug(one) == slug(other)


def is_hub_model(embedder: str) -> bool:
    """Whether the name is that of a model on Hugging Face, and not of a folder on this computer."""
    return embedders.is_a_hub_name(embedder)


def download_megabytes(*, is_english: bool) -> int:
    """The size of the embedder that a scenario gets by default."""
    return _MEGABYTES[embedders.default_for(is_english)]


def fetch_default_embedder() -> bool:
    """Downloads the English embedder unless that has been done. Returns whether it can be used."""
    try:
        embedders.model_files(embedders.DEFAULT)
    except embedders.EmbedderUnavailable:
        return False
    return True

"""Makes the mind that a run's options name, with its server and its key."""

import warnings
from typing import TYPE_CHECKING

from townsfolk.local_model import names, process
from townsfolk.memory.vectors import Vectors
from townsfolk.minds.mind import Mind
from townsfolk.minds.model.dialect import Dialect
from townsfolk.minds.rehearsal import RehearsalMind
from townsfolk.runs.keys import CHAT, key_for
from townsfolk.runs.options import Options

if TYPE_CHECKING:
    from townsfolk.minds.model.mind import ModelMind


def open_mind(options: Options, vectors: Vectors) -> Mind:
    """The rehearsal or the model, with no budget."""
    return RehearsalMind(vectors) if options.mind == "rehearsal" else open_model(options)


def open_model(options: Options) -> "ModelMind":
    """No call is made, and no local model is started, until it is asked something. `close` ends one."""
    from townsfolk.minds.model.local_server import LocalServer  # The openai package is slow to load.
    from townsfolk.minds.model.mind import ModelMind
    from townsfolk.minds.model.server import ChatServer

    if options.local:
        title, (slots, context) = names.title(options.local), _local_capacity(options)
        local = LocalServer(process.shared_model(options.local, slots, context), title, slots, options.timeout)
        return ModelMind(local, Dialect(title, context))
    key, source = key_for(CHAT, options.base_url, options.profile)
    server = ChatServer(options.base_url, key, source, options.concurrency, options.timeout)
    main, simple = (
        Dialect(model, options.context, options.reasoning_effort) if model else None
        for model in (options.model, options.simple_model)
    )
    assert main
    mind = ModelMind(server, main, simple)
    mind.notify = warnings.warn
    return mind


def require_local_model(options: Options) -> None:
    """Raises InputError if they name a local model that is not here, is not whole, or would not fit in memory."""
    if model := options.local_in_use:
        process.shared_model(model, *_local_capacity(options)).require_runnable()


def release_local_model(options: Options) -> None:
    """Ends the process of their local model, if it was left running for the next question."""
    if options.local:
        process.shared_model(options.local, *_local_capacity(options)).release()


def _local_capacity(options: Options) -> tuple[int, int]:
    """The calls that it takes at once, and the tokens for each."""
    return min(options.concurrency, process.MOST_CONCURRENCY), options.context or process.CONTEXT

"""The process that serves a model with llama.cpp.

It reads its settings as one line of JSON, prints its address, and ends when its standard input does. The system
closes that pipe however the parent dies.
"""

import json
import os
import sys
import threading
from typing import Any, BinaryIO


def _parameters(settings: dict[str, Any]) -> Any:
    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = settings["path"]
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [settings["key"]]
    params.ui = params.endpoint_slots = False
    params.endpoint_metrics = True  # Its own count of the tokens that it had to read.
    params.offline = True
    params.verbosity = 1  # Errors alone.
    params.n_parallel, params.n_ctx = settings["slots"], settings["slots"] * settings["context"]
    params.n_gpu_layers = -1  # As many as fit, if this build has a GPU.
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = settings["threads"]
    params.cache_prompt, params.cache_ram_mib = True, settings["cache_megabytes"]
    params.chat_template = settings["chat_template"] or ""
    params.enable_reasoning, params.default_template_kwargs = 0, {"enable_thinking": "false"}
    return params


def _end_with(parent: BinaryIO) -> None:
    parent.read()
    os._exit(0)


def main() -> None:
    """Serves until the parent closes the pipe."""
    # The pipes are moved off the standard streams: llama.cpp prints there, and on Windows a library cannot be loaded
    # while standard input is being read.
    from_parent, to_parent = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    settings = json.loads(from_parent.readline())
    watcher = threading.Thread(target=_end_with, args=(from_parent,), daemon=True)
    watcher.start()
    try:
        import xllamacpp

        server = xllamacpp.Server(_parameters(settings))
        print(server.listening_address, file=to_parent, flush=True)
    except Exception as error:
        print(f"{type(error).__name__}: {error}", file=sys.stderr, flush=True)
        os._exit(1)
    watcher.join()


if __name__ == "__main__":
    main()

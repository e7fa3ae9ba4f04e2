"""Starts the process that serves a model when a call needs it, shares it, and ends it."""

import json
import os
import re
import secrets
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from townsfolk.errors import Paused
from townsfolk.local_model import machine, names
from townsfolk.local_model.download import require_model
from townsfolk.local_model.gguf import ModelFile

CONCURRENCY, MOST_CONCURRENCY, CONTEXT, TIMEOUT = 4, 16, 6144, 1800.0
"""For a local model. On two cores, four long prompts at once take ten minutes to read."""
IDLE = 300.0
"""Seconds without a call after which the process ends. The next call starts another."""

_MOST_CACHE = 4 * 2**30
"""Bytes for the beginnings of earlier prompts, which are then not read again. A gigabyte holds about twenty of them."""
_WAITING = {"OMP_WAIT_POLICY": "passive"}
"""Threads that spin while they wait for each other are ten times slower once anything else wants a core."""
_SECRET = re.compile(r"KEY|TOKEN|SECRET|PASSW|CREDENTIAL|PROXY|^OPENAI_|^LLAMA_", re.IGNORECASE)
_CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}<|im_start|>assistant\n"
)
_NO_THOUGHT = "<think>\n\n</think>\n"
_EARLIER_NO_THOUGHT = "{% if m.role == 'assistant' %}" + _NO_THOUGHT + "{% endif %}{{ m.content }}"
"""An earlier reply is put just as it was written, so that it is not read again."""
_KEEP_LAST_NEWLINE = "{{ '' }}"


def chat_template(file: ModelFile) -> str | None:
    """What to use in place of the file's own, if anything.

    SmolLM3's is ChatML with today's real date put first, which is not the town's. So it gets ChatML alone.
    """
    if file.architecture == "smollm3" and "<|im_start|>" in (file.chat_template or _CHATML):
        return _CHATML.replace("{{ m.content }}", _EARLIER_NO_THOUGHT) + _NO_THOUGHT + _KEEP_LAST_NEWLINE
    return None if file.chat_template else _CHATML + _KEEP_LAST_NEWLINE


def require_runnable(model: str, slots: int, context: int) -> tuple[ModelFile, int]:
    """The model's file, and the bytes of memory that it would leave. Raises InputError if it cannot be served."""
    file = require_model(model)
    machine.threads()
    return file, machine.require_memory(names.title(model), file.size, file.bytes_a_token * slots * context)


class Child:
    """One process. It listens on loopback, on a port that the system chose, and wants `key`."""

    def __init__(self, model: str, slots: int, context: int) -> None:
        file, spare = require_runnable(model, slots, context)
        self.url, self.key, self._title = "", secrets.token_urlsafe(32), names.title(model)
        self._settings = {
            "path": str(file.path),
            "key": self.key,
            "slots": slots,
            "context": context,
            "threads": machine.threads(),
            "cache_megabytes": min(_MOST_CACHE, spare // 2) // 2**20,
            "chat_template": chat_template(file),
        }
        # Ctrl-C at the terminal is for the parent to handle.
        apart: dict[str, Any] = {"start_new_session": True}
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW}
        self._log = tempfile.TemporaryFile()  # noqa: SIM115  It lasts as long as the process.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-X", "utf8", "-m", "townsfolk.local_model.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=_WAITING | {name: value for name, value in os.environ.items() if not _SECRET.search(name)},
            **apart,
        )

    def load(self) -> None:
        """Returns once it is serving. Raises Paused if it ends first."""
        assert self._process.stdin and self._process.stdout
        with suppress(OSError, ValueError), self._process.stdout as answers:
            self._process.stdin.write(json.dumps(self._settings).encode() + b"\n")
            self._process.stdin.flush()
            if address := answers.readline().decode().strip():
                self.url = f"{address}/v1"
                return
        said = self._last_words()
        advice = "The file may be damaged, too large for the memory, or of a kind that needs a later xllamacpp."
        if "libgomp" in said:
            advice = "Install OpenMP's library: libgomp1 on Debian and Ubuntu, or libgomp on Fedora."
        raise Paused(f"llama.cpp could not load {self._title} ({said}). {advice}")

    def has_ended(self, wait: float = 0) -> bool:
        """Whether it has, or does within that many seconds."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(wait)
        return self._process.returncode is not None

    def unexpected_end(self) -> str:
        """What to tell the user of a process that has died."""
        return (
            f"The process that runs {self._title} has ended unexpectedly ({self._last_words()}). If memory ran short, "
            "close other programs or lower --concurrency. It is started again when you go on."
        )

    def end(self) -> None:
        """It holds nothing that needs saving."""
        assert self._process.stdin
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._process.stdin.close()
        self._log.close()

    def _last_words(self) -> str:
        self.has_ended(wait=5)
        status, said = self._process.returncode or 0, ""
        with suppress(ValueError):  # It has been ended, and its log closed.
            self._log.seek(0)
            said = " ".join(self._log.read().decode(errors="replace").replace(self.key, "…").split())
        ending = f"signal {-status}" if status < 0 else f"exit status {status}"
        return f"{ending}: {said if len(said) < 500 else f'{said[:250]} … {said[-250:]}'}" if said else ending


class SharedModel:
    """A model as one program's threads share it. A `user` is any object that stands for one of its clients."""

    def __init__(self, model: str, slots: int, context: int) -> None:
        self._arguments = model, slots, context
        self._child: Child | None = None
        self._calls: Counter[object] = Counter()
        self._idle: threading.Timer | None = None
        # Loading takes long, so it has a lock of its own, and the process can be ended meanwhile.
        self._lock, self._loading = threading.Lock(), threading.Lock()

    @contextmanager
    def in_use_by(self, user: object) -> Iterator[None]:
        """Keeps the process from being ended for the length of one call."""
        with self._lock:
            self._calls[user] += 1
            if self._idle:
                self._idle.cancel()
        try:
            yield
        finally:
            with self._lock:
                self._calls -= Counter([user])
                if not self._calls and self._child:
                    self._idle = threading.Timer(IDLE, self.release)
                    self._idle.daemon = True
                    self._idle.start()

    def require_runnable(self) -> None:
        """Raises InputError if it could not be started. One that is running has its memory already."""
        if self._child is None:
            require_runnable(*self._arguments)

    def release(self, user: object = None) -> None:
        """Ends the process, unless another user is in the midst of a call."""
        with self._lock:
            if self._child and self._calls.keys() <= {user}:
                self._child.end()
                self._child = None

    def started(self) -> Child:
        """The process, once it is serving. Raises InputError or Paused if it cannot be started."""
        with self._loading:
            with self._lock:
                if self._child and self._child.url and not self._child.has_ended():
                    return self._child
                if self._child:
                    self._child.end()
                    self._child = None
                child = self._child = Child(*self._arguments)
            child.load()
            return child


@cache
def shared_model(model: str, slots: int, context: int) -> SharedModel:
    """The same for all who ask in this program, so that each turn of an interview does not load the model again."""
    return SharedModel(model, slots, context)

"""Keeps a served run going in a thread: it starts the writer whenever the game wants something, and else watches."""

import logging
import threading

from townsfolk.errors import Paused, TownsfolkError
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.options import Options
from townsfolk.runs.serving.link import HELD, ClockState, GameLink, Standing
from townsfolk.runs.serving.writer import ServedWriter
from townsfolk.runs.writer import COMMIT_EVERY, write_by

_STATES: dict[str, ClockState] = {"running": "elsewhere", "paused": "paused", "finished": "finished"}


class Keeper:
    """A finished run is left as it is until the game asks for something. After any other stop, its clock is paused.

    `run` is for its thread alone. `options` are for the first writer, and later ones take those that are stored.
    """

    def __init__(self, run: RunFolder, options: Options, speed: float, paused: bool) -> None:
        self._run = run
        self._first_options: Options | None = options
        self._failure: TownsfolkError | None = None
        self._has_begun = threading.Event()
        self.link = GameLink(self._stored_standing(speed), HELD if paused else None)
        # A daemon, so that a server that hangs cannot keep the process alive.
        self._thread = threading.Thread(target=self._keep, name="townsfolk-writer", daemon=True)

    def start(self) -> None:
        """Returns once the town has its people. Raises TownsfolkError if the run cannot be written."""

        def on_signal(_: object) -> None:
            if self.link.standing.last:
                self._has_begun.set()

        with self.link.listening(on_signal):
            self._thread.start()
            self._has_begun.wait()
        if self._failure:
            raise self._failure

    def close(self) -> None:
        """Pauses the run, once the calls in flight are back."""
        self.link.close()
        if self._thread.ident:
            self._thread.join()

    def _keep(self) -> None:
        link, run = self.link, self._run
        try:
            if run.now < run.end_of(self._first_options or run.options):
                self._write()
            self._has_begun.set()
            while not link.is_closing:
                link.publish(self._stored_standing(link.speed))
                if not link.waiting():
                    link.wake.wait(COMMIT_EVERY)
                    link.wake.clear()
                elif not link.is_closing:
                    self._write()
        finally:
            link.close()
            self._has_begun.set()
            self._refuse_all("The bridge is closing.")
            link.publish(self._stored_standing(link.speed))

    def _write(self) -> None:
        link, run = self.link, self._run
        options, self._first_options, self._failure = self._first_options or run.options, None, None
        try:
            write_by(lambda closing: ServedWriter(run, closing, link).serve(), run, options, link.speed)
        except TownsfolkError as error:
            self._failure = error
        except Exception as error:
            logging.getLogger(__name__).exception("The run has stopped.")
            self._failure = TownsfolkError(f"Townsfolk failed: {error!r}")
        if reason := str(self._failure or run.reason or ""):
            link.until = HELD
            self._refuse_all(reason)

    def _refuse_all(self, reason: str) -> None:
        for request in self.link.waiting():
            self.link.settle(request, Paused(reason))

    def _stored_standing(self, speed: float | None) -> Standing:
        run = self._run
        status, pause = run.status()
        reason = pause.reason if pause else None
        if status == "running":
            reason = "Another process is running the run."
        return Standing(*run.journal.head(), run.end, _STATES[status], speed, reason, is_attended=False)

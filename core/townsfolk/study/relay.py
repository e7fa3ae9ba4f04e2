"""How a worker's replies reach the experiment's folder as they arrive: through Dask's scheduler, each acknowledged."""

from itertools import count
from typing import Any

from townsfolk.minds.model.budget import Amount
from townsfolk.storage.paid_rows import PaidRows
from townsfolk.study.experiment import Job
from townsfolk.study.job import run_job
from townsfolk.study.outcome import Outcome

_LOOK_EVERY = 0.5
"""Seconds between a waiting worker's looks at whether anyone is left to answer it."""


def on_a_worker(topic: str, ticket: str, job: Job, journal: bytes | None, allowance: Amount) -> Outcome | None:
    """None if Dask is sending a lost worker's run again, since the folder by then holds more than `journal` does."""
    from distributed import Event, get_client

    client = get_client()
    if client.get_metadata(ticket, False):
        return None
    client.set_metadata(ticket, True)
    numbers = count()

    def send(rows: PaidRows) -> bool:
        receipt = Event(f"{ticket}-{next(numbers)}", client)
        client.log_event(topic, {"ticket": ticket, "receipt": receipt.name, "rows": rows})
        while not receipt.wait(_LOOK_EVERY):
            # The scheduler forgets the tasks of a client that has gone.
            if not any(ticket in tasks for tasks in client.processing().values()):
                return False
        receipt.clear()
        return not Event(topic, client).is_set()

    return run_job(job, journal, allowance, send)


def acknowledge(client: Any, message: dict[str, Any]) -> None:
    """Lets the worker that sent it go on."""
    from distributed import Event

    Event(message["receipt"], client).set()


def ask_to_stop(client: Any, topic: str) -> None:
    """Each run pauses once its calls in flight are back."""
    from distributed import Event

    Event(topic, client).set()

"""The inputs that a run has been given and has yet to take, and how one is withdrawn."""

from dataclasses import dataclass

from townsfolk.engine.events import InputTaken
from townsfolk.engine.inputs import Input
from townsfolk.errors import InputError
from townsfolk.runs.folder import RunFolder
from townsfolk.storage.inbox import INPUT, WITHDRAWN


@dataclass(frozen=True, slots=True)
class WaitingInput:
    """It takes effect at `minute`. `request` is its number in the inbox, and None if a fork has inherited it."""

    minute: int
    given: Input
    request: int | None = None

    @property
    def kind(self) -> str:
        """As in the audit table."""
        return self.given.summary()[0]

    @property
    def target(self) -> str:
        """Whom or what it is for."""
        return self.given.summary()[1]

    @property
    def text(self) -> str:
        """Its words."""
        return self.given.summary()[2]


def all_waiting(run: RunFolder) -> list[WaitingInput]:
    """In the order in which they will be taken."""
    now = run.now
    inherited = [
        WaitingInput(minute, Input.model_validate_json(body))
        for minute, body in run.journal.get("inherited_inputs") or ()
        if minute >= now
    ]
    if any(one.given.game for one in inherited):  # Those of this minute are taken before it begins.
        taken = run.journal.events(InputTaken, after=run.journal.head(now - 1)[0])
        ids = {event.given.game.id for _, event in taken if event.given.game}
        inherited = [one for one in inherited if not (one.given.game and one.given.game.id in ids)]
    posted = [
        WaitingInput(now, Input.model_validate_json(request.body), request.number)
        for request in run.journal.inbox.waiting()
        if request.kind == INPUT
    ]
    return sorted([*inherited, *posted], key=lambda one: one.minute)


def waiting_interventions(run: RunFolder) -> list[WaitingInput]:
    """With interviews to be remembered. A visit's moves and a change of persona cannot be left out singly."""
    return [one for one in all_waiting(run) if one.given.intervention or one.given.interview]


def withdraw(run: RunFolder, waiting: WaitingInput) -> None:
    """A writer marks the run as live before it reads any input, so none can take this one meanwhile."""
    journal = run.journal
    with journal.database.transaction():
        if run.status()[0] == "running":
            raise InputError("The run is going on. Pause it first.")
        if waiting not in waiting_interventions(run):
            raise InputError("That is no longer waiting: it has taken effect, or has been withdrawn.")
        if waiting.request is not None:
            journal.inbox.settle(waiting.request, WITHDRAWN)
            return
        inherited = journal.get("inherited_inputs")
        read = [WaitingInput(minute, Input.model_validate_json(body)) for minute, body in inherited]
        del inherited[read.index(waiting)]
        journal.set(inherited_inputs=inherited)

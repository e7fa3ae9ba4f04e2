"""Tries a model: one real question of each kind, from a rehearsal of the smallest bundled scenario."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from typing import Any

from townsfolk.cognition.acts.search import ask_where
from townsfolk.cognition.acts.state import Pursuit
from townsfolk.cognition.acts.voice import ask_what_is_called
from townsfolk.cognition.interviewing.interview import interview_question
from townsfolk.cognition.question import Question
from townsfolk.cognition.reacting.response import ask_for_a_response
from townsfolk.cognition.voting.ballot import hold_vote
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.memory.embedders import BATCH
from townsfolk.minds.consult import ReplyBuffer, consult, key_of
from townsfolk.runs.dry_run import DryRun
from townsfolk.runs.open_minds import open_model, release_local_model
from townsfolk.runs.options import Options
from townsfolk.runs.vectors import embedder_of
from townsfolk.scenario.interventions import ScheduledIntervention
from townsfolk.scenario.library import BUNDLED
from townsfolk.world.check import check


@dataclass(frozen=True, slots=True)
class Result:
    """`fault` is None if the answer could be used, at the first or the second of its `calls`."""

    kind: str
    model: str
    fault: str | None
    calls: int
    seconds: float
    reply: str


@cache
def sample_questions() -> dict[str, Question[Any, Any]]:
    """So that every kind comes up, someone's hours are left out, and the scenario's gathering is called off."""
    scenario, world = check(BUNDLED / "lantern-night").require()
    occasion, start = next((t.keywords[0], t.gathering.start) for t in scenario.topics if t.gathering and t.keywords)
    off_at = start - timedelta(hours=5)
    off = {"at": off_at, "announce": f"The {occasion} is cancelled."}
    first, *rest = scenario.personas
    changes = {
        "events": (ScheduledIntervention.model_validate(off),),
        "personas": (first.model_copy(update={"sleeps": None}), *rest),
    }
    run = DryRun(scenario.model_copy(update=changes), world)
    found: dict[str, Question[Any, Any]] = {}
    for _, exchanges in run.turns(scenario.calendar.minute(off_at) + 60):
        for exchange in exchanges:
            found.setdefault(exchange.question.kind, exchange.question)
    agent = run.town.state.agents[first.name]
    _ask_the_rare_kinds(run.town, agent, [persona.name for persona in rest])
    found = {question.kind: question for _, question in run.town.turn.questions} | found
    return found | {"interview": interview_question(run.town, agent, "What have you heard lately?")}


def _ask_the_rare_kinds(town: Town, agent: Agent, others: list[str]) -> None:
    ask_where(town, agent, Pursuit(others[0], "I have news for them.", town.now))
    ask_what_is_called(town, agent, "Everyone must be told that it is off.")
    ask_for_a_response(town, agent, "There is no time to lose.", "Smoke is rising from the kitchen.")
    hold_vote(town, "trial", "Who shall be warden?", tuple(others), [agent])


class Trial:
    """Raises Paused, with the cause and the cure, if the server cannot be used at all."""

    def __init__(self, options: Options) -> None:
        self._options, self._mind = options, open_model(options)
        self.notices: list[str] = []
        """What the user should know of how the server had to be asked. It grows as the results come."""
        self._mind.notify = self.notices.append

    def models(self) -> list[str]:
        return self._mind.server.models()

    def vector_width(self) -> int | None:
        """Of the embeddings server's vectors, if there is one. It is sent as large a batch as a run would send."""
        if not self._options.embedder_url:
            return None
        return int(embedder_of(self._options).embed([f"This is test {number}." for number in range(BATCH)]).shape[1])

    def results(self) -> Iterator[Result]:
        try:
            yield from self._results()
        finally:
            release_local_model(self._options)

    def _results(self) -> Iterator[Result]:
        for kind, question in sample_questions().items():
            began, kept = time.monotonic(), ReplyBuffer()
            verdict = consult(self._mind, question, key_of(question, 0), kept)
            model, seconds = self._mind.dialect_for(kind).model, time.monotonic() - began
            yield Result(kind, model, verdict.fallback, len(kept.replies), seconds, kept.replies[-1].text)

    @property
    def accepts(self) -> str:
        """What was learned of the server, in words."""
        dialect = self._mind.dialect_for("line")
        parts = [{"text": "no JSON mode"}.get(dialect.format, dialect.format), dialect.limit or "no token limit"]
        return ", ".join(parts + [f"no {name}" for name in sorted(dialect.refused)])

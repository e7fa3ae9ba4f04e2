"""Interviews an agent of a stored or live run. It only reads, so it needs no lock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from townsfolk.cognition.interview import interview_question
from townsfolk.engine.town import Town
from townsfolk.errors import InputError, TownsfolkError
from townsfolk.memory.embedders import open_embedder
from townsfolk.memory.records import Recalled
from townsfolk.memory.vectors import Vectors
from townsfolk.minds.consult import consult, key_of
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.journal import Journal
from townsfolk.runs.thinking import open_mind


@dataclass(frozen=True, slots=True)
class Interview:
    """An agent's answer, with the memories that were retrieved for it."""

    name: str
    answer: str
    memories: tuple[Recalled, ...]

    def __str__(self) -> str:
        return self.answer


class _Borrowed:
    """The journal's vectors, without adding to them."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def load_vectors(self, texts: Sequence[str]) -> dict[str, bytes]:
        return self._journal.load_vectors(texts)

    def save_vectors(self, vectors: Mapping[str, bytes]) -> None:
        """Only the run's writer saves."""


def interview(run: RunFolder, name: str, asked: str, at: int | None) -> Interview:
    if not asked.strip():
        raise InputError("The question is empty.")
    state, options = run.fold(at), run.options
    if name not in state.agents:
        raise InputError("This run has not started yet. Resume it first.")
    vectors = Vectors(open_embedder(options.embedder, options.embedder_url), _Borrowed(run.journal))
    question = interview_question(Town(run.scenario, run.world, state, vectors), state.agents[name], asked.strip())
    verdict = consult(open_mind(options, vectors), question, key_of(question, options.seed))
    if verdict.fallback:
        raise TownsfolkError(f"The model gave no usable answer for {name}, twice. {verdict.fallback}")
    return Interview(name, verdict.outcome, question.memories)

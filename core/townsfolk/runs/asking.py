"""Interviews an agent of a stored or live run. It only reads, so it needs no lock."""

from dataclasses import dataclass

from townsfolk.cognition.interview import interview_question
from townsfolk.engine.town import Town
from townsfolk.errors import InputError, TownsfolkError
from townsfolk.memory.records import Recalled
from townsfolk.minds.consult import consult, key_of
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.reading import read_vectors
from townsfolk.runs.thinking import open_mind


@dataclass(frozen=True, slots=True)
class Interview:
    """An agent's answer, with the memories that were retrieved for it."""

    name: str
    answer: str
    memories: tuple[Recalled, ...]

    def __str__(self) -> str:
        return self.answer


def interview(run: RunFolder, name: str, asked: str, at: int | None) -> Interview:
    if not asked.strip():
        raise InputError("The question is empty.")
    state, options = run.fold(at), run.options
    if name not in state.agents:
        raise InputError("This run has not started yet. Resume it first.")
    vectors = read_vectors(run)
    question = interview_question(Town(run.scenario, run.world, state, vectors), state.agents[name], asked.strip())
    verdict = consult(open_mind(options, vectors), question, key_of(question, options.seed))
    if verdict.fallback:
        raise TownsfolkError(f"The model gave no usable answer for {name}, twice. {verdict.fallback}")
    return Interview(name, verdict.outcome, question.memories)

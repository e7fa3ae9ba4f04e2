"""Interviews agents of a stored or live run. It needs no lock, and leaves only a line in the audit and the ledger."""

import warnings
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from townsfolk.cognition.interviewing.interview import VISITOR, InterviewQuestion, interview_question
from townsfolk.cognition.interviewing.survey import Item, SurveyQuestion, survey_question
from townsfolk.cognition.reflecting.state import ReflectingState
from townsfolk.engine.inputs import Input, Questioning
from townsfolk.errors import InputError, TownsfolkError
from townsfolk.language.prose import shorten
from townsfolk.memory.records import Recalled
from townsfolk.memory.vectors import Vectors
from townsfolk.minds.consult import ReplyBuffer, consult, key_of
from townsfolk.minds.mind import Mind
from townsfolk.minds.model.budget import Amount
from townsfolk.minds.model.tokens import prompt_tokens
from townsfolk.minds.rehearsal import RehearsalMind
from townsfolk.runs.accounts import beside_the_story
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.live_inputs import give, present
from townsfolk.runs.meter import INTERVIEW
from townsfolk.runs.open_minds import open_model
from townsfolk.runs.stretches import in_force
from townsfolk.runs.towns import open_own_mind, open_town
from townsfolk.runs.vectors import read_vectors

_LONGEST_QUESTION, _LONGEST_ROLE = 2000, 200
SURVEY = "a survey"
"""The role under which a run's audit lists the questions of a survey, and of belief."""


@dataclass(frozen=True, slots=True)
class Interview:
    """An agent's answer, with the memories that were retrieved for it. `fault` says why there is none, if so."""

    name: str
    answer: str
    memories: tuple[Recalled, ...]
    question: str = ""
    fault: str | None = None
    choice: str = ""
    offered: tuple[str, ...] = ()
    """A survey's choices, in the order in which this agent got them."""

    def __str__(self) -> str:
        return self.answer


def mind_for_interviews(run: RunFolder, allowance: Amount | None = None, vectors: Vectors | None = None) -> Mind:
    """The run's. A model keeps to the `allowance` or, with none, to the run's budget."""
    options = run.options.changed(**run.given_options)
    if options.mind != "model":
        return RehearsalMind(vectors or read_vectors(run))
    return beside_the_story(open_model(options), options, run, allowance)


class Interviewer:
    """The town at one moment, and the run's mind to answer for its people.

    An `ablation` names a preset of settings, whose kinds of memory they then lack. One that `reuses` does not pay again
    for a question that has been answered in the same words. If `only` some are to be asked, it opens more quickly.
    """

    def __init__(
        self,
        run: RunFolder,
        at: int | None,
        role: str | None = None,
        *,
        ablation: str = "",
        reuses: bool = False,
        mind: Mind | None = None,
        only: Collection[str] | None = None,
    ) -> None:
        self.run, self.role = run, " ".join((role or "").split()) or VISITOR
        if len(self.role) > _LONGEST_ROLE:
            raise InputError(f'A role is a few words, such as "a reporter", and at most {_LONGEST_ROLE} characters.')
        self._options, plugins = run.options.changed(**run.given_options), run.plugins
        self._own_mind = open_own_mind(plugins)
        state, vectors = run.fold(at, only), read_vectors(run)
        if not state.started:
            raise InputError("This run has not started yet. Resume it first.")
        scenario = run.scenario
        then = in_force(run.stretches, state.now) if state.now < run.now else None
        as_it_was = run.scenario_of(then) if then and then.personas else scenario
        ablated = as_it_was.model_copy(update={"settings": scenario.settings.changed({"preset": ablation})})
        self._town = open_town(run, state, vectors, ablated, plugins)
        self._mind = mind or mind_for_interviews(run, vectors=vectors)
        self.label = (self._own_mind or self._mind).label
        records = run.journal.inbox.records(INTERVIEW) if reuses else ()
        self._known = {record.get("key"): record for record in records if record["answer"] or record.get("choice")}
        if run.journal.database.is_read_only:
            warnings.warn(f"{run.path} is read-only, so this interview is not kept in its audit.", stacklevel=4)
        for persona in scenario.personas if ablation else ():
            if persona.name in state.everyone:
                # Its own summary is drawn from the very memories that it is to lack.
                ReflectingState.of(state.everyone[persona.name]).summary = shorten(persona.background, 800)

    @property
    def minute(self) -> int:
        return self._town.now

    def require(self, name: str) -> None:
        if name not in self._town.state.everyone:
            raise InputError(f"{name} has not arrived in the town by then. Choose a later moment.")

    def ask(self, name: str, asked: str, earlier: Sequence[tuple[str, str]] = ()) -> Interview:
        found = self._answer(self._question(name, asked, earlier))
        if found.fault and not found.answer:
            raise TownsfolkError(f"The model gave no usable answer for {name}, twice. {found.fault}")
        return found

    @property
    def present(self) -> list[str]:
        return [name for name, agent in self._town.state.agents.items() if not agent.is_visitor]

    def ask_everyone(
        self, asked: str, progress: Callable[[int, int], object] | None = None, choices: Sequence[str] = ()
    ) -> list[Interview]:
        return self.ask_all([(name, asked) for name in self.present], progress, choices)

    def ask_all(
        self,
        wanted: Sequence[tuple[str, str]],
        progress: Callable[[int, int], object] | None = None,
        choices: Sequence[str] = (),
    ) -> list[Interview]:
        """Each name with its question, as many at once as the run allows."""
        return self._answers([replace(self._question(*pair), choices=tuple(choices)) for pair in wanted], progress)

    def survey(self, item: Item, progress: Callable[[int, int], object] | None = None) -> list[Interview]:
        """Puts the item to everyone. Each one's order of choices follows from the seed and their place in the cast."""
        town = self._town
        turns = {name: turn for turn, name in enumerate(town.scenario.ages, self._options.seed)}
        questions = [survey_question(town, town.state.agents[name], item, turns[name]) for name in self.present]
        answers = self._answers(questions, progress)
        return [replace(answer, offered=asked.offered) for asked, answer in zip(questions, answers, strict=True)]

    def _answers(
        self, questions: Sequence[InterviewQuestion | SurveyQuestion], progress: Callable[[int, int], object] | None
    ) -> list[Interview]:
        found = []
        pool = ThreadPoolExecutor(self._options.concurrency if self._options.mind == "model" else 1)
        try:
            for answer in pool.map(self._answer, questions):
                found.append(answer)
                if progress:
                    progress(len(found), len(questions))
        finally:
            pool.shutdown(cancel_futures=True)
        return found

    def tokens_to_ask(self, name: str, asked: str) -> int:
        """An estimate of the question's prompt."""
        question = self._question(name, asked)
        return prompt_tokens(question.preamble(), question.prompt())

    def _question(self, name: str, asked: str, earlier: Sequence[tuple[str, str]] = ()) -> InterviewQuestion:
        if not 0 < len(asked.strip()) <= _LONGEST_QUESTION:
            raise InputError(f"The question is empty, or longer than {_LONGEST_QUESTION:,} characters.")
        self.require(name)
        return interview_question(self._town, self._town.state.everyone[name], asked.strip(), self.role, earlier)

    def _answer(self, question: InterviewQuestion | SurveyQuestion) -> Interview:
        spent, asked, key = ReplyBuffer(), question.asked, key_of(question, self._options.seed)
        if known := self._known.get(f"{self.label} {key}"):
            return Interview(question.me.name, known["answer"], question.memories, asked, None, known["choice"])
        verdict = consult(self._mind, question, key, spent, self._own_mind)
        record = {
            "key": f"{self.label} {key}",
            "minute": self.minute,
            "recorded": datetime.now(UTC).isoformat(timespec="seconds"),
            "who": question.me.name,
            "role": self.role,
            "question": asked,
            "answer": verdict.outcome.answer,
            "choice": verdict.outcome.choice,
            "calls": len(spent.replies),
            "prompt_tokens": sum(reply.prompt_tokens for reply in spent.replies),
            "completion_tokens": sum(reply.completion_tokens for reply in spent.replies),
        }
        if isinstance(question, SurveyQuestion) and question.item.topic:
            record |= {"statement": question.item.asked, "mind": self.label}
        if not self.run.journal.database.is_read_only:
            self.run.journal.inbox.record(INTERVIEW, record)
        return Interview(
            question.me.name, verdict.outcome.answer, question.memories, asked, verdict.fallback, verdict.outcome.choice
        )


class Session:
    """An interview of several turns, with one agent at one moment."""

    def __init__(self, interviewer: Interviewer, name: str) -> None:
        interviewer.require(name)
        self._interviewer, self.name = interviewer, name
        self.role, self.minute = interviewer.role, interviewer.minute
        self.exchanges: list[Interview] = []
        self._remembered = 0

    def ask(self, question: str) -> Interview:
        self.exchanges.append(self._interviewer.ask(self.name, question, self._pairs()))
        return self.exchanges[-1]

    @property
    def unremembered(self) -> int:
        return len(self.exchanges) - self._remembered

    def remember(self) -> None:
        """Has the agent remember what was said, as of the run's present: now if it is live, else when it resumes."""
        run = self._interviewer.run
        if self.name not in present(run):
            raise InputError(f"{self.name} is no longer in the town, and cannot remember this.")
        if pairs := self._pairs()[self._remembered :]:
            give(run, Input(interview=Questioning(who=self.name, role=self.role, exchanges=tuple(pairs))))
            self._remembered = len(self.exchanges)

    def _pairs(self) -> list[tuple[str, str]]:
        return [(exchange.question, exchange.answer) for exchange in self.exchanges]

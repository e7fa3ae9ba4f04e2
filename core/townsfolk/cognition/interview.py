"""Interviews. Looking changes nothing: they touch no last access, and leave no memory."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import BaseModel

from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, basics, paragraphs, record, shorten
from townsfolk.cognition.safeguards import DISCLOSURE, TOWARD_THE_USER, asks_if_real
from townsfolk.cognition.secrecy import Guarded, as_admitted, briefing, guarded, require_discretion, would_betray
from townsfolk.cognition.wording import has_words
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town

VISITOR = "a visitor"
_LONGEST = 8
"""Exchanges that a prompt holds."""


class Response(BaseModel):
    answer: str


@dataclass(frozen=True, kw_only=True)
class InterviewQuestion(Question[Response, str]):
    kind = "interview"
    answer_type = Response
    max_tokens = 400
    temperature = 0.3
    tells_times = True

    asked: str
    doing: str
    role: str = VISITOR
    earlier: tuple[tuple[str, str], ...] = ()
    """The interview's questions and answers so far."""
    secrets: tuple[Guarded, ...] = ()

    def prompt(self) -> str:
        """What one is doing comes early, and the question last: small models otherwise answer with the former."""
        so_far = "\n".join(f"They asked: {asked}\nYou said: {answer}" for asked, answer in self.earlier)
        return paragraphs(
            TOWARD_THE_USER,
            f"{self.date_and_time()} You have stopped {self.doing} to talk with {self.role}.",
            self.remembered(),
            self.manner(),
            so_far,
            briefing(self.secrets, self.role),
            f'Now they ask: "{self.asked}" Answer this very question, as "I", in a few sentences. If you remember '
            'nothing about it, say so. Use this form: {"answer": "<what you say>"}',
        )

    def schema(self) -> Schema:
        return record(answer=TEXT)

    def check(self, answer: Response) -> str:
        if asks_if_real(self.asked):
            return DISCLOSURE
        if not has_words(answer.answer):
            raise Unfit(f'"answer" must hold the words that {self.me.name} speaks.')
        require_discretion(self.secrets, answer.answer)
        return shorten(answer.answer, 2000)

    def fallback(self) -> str:
        """One who twice let a secret slip says nothing."""
        return DISCLOSURE if asks_if_real(self.asked) else "I have nothing to say about that." * bool(self.secrets)

    def apply(self, town: Town, agent: Agent, outcome: str) -> None:
        """An interview is no part of the story."""


def interview_question(
    town: Town, agent: Agent, asked: str, role: str = VISITOR, earlier: Sequence[tuple[str, str]] = ()
) -> InterviewQuestion:
    """A follow-up, such as "Why?", means little without the question before it, so that is retrieved on too."""
    secrets, queries = guarded(town, agent, ()), [asked, *(question for question, _ in earlier[-1:])]
    each = 2 * town.settings.retrieved // len(queries) or 1
    memories = town.retriever.retrieve(agent.stream, queries, town.now, each, partial(would_betray, secrets))
    return InterviewQuestion(
        **basics(town, agent),
        memories=tuple(memories),
        asked=asked,
        doing=as_admitted(secrets, agent.action.activity),
        role=role,
        earlier=tuple(earlier[-_LONGEST:]),
        secrets=secrets,
    )

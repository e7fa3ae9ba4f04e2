"""Interviews. Looking changes nothing: they touch no last access, and leave no memory."""

from dataclasses import dataclass

from pydantic import BaseModel

from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, basics, paragraphs, record, shorten
from townsfolk.cognition.wording import has_words
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town


class Response(BaseModel):
    answer: str


@dataclass(frozen=True, kw_only=True)
class InterviewQuestion(Question[Response, str]):
    kind = "interview"
    answer_type = Response
    max_tokens = 400
    temperature = 0.3

    asked: str
    doing: str

    def prompt(self) -> str:
        return paragraphs(
            self.remembered(),
            f'{self.date_and_time()} You are {self.doing}. A visitor asks you: "{self.asked}"',
            'Answer with "answer": what you say, in a few sentences. If you remember nothing about it, say so.',
        )

    def schema(self) -> Schema:
        return record(answer=TEXT)

    def check(self, answer: Response) -> str:
        if not has_words(answer.answer):
            raise Unfit(f'"answer" must hold the words that {self.me.name} speaks.')
        return shorten(answer.answer, 2000)

    def fallback(self) -> str:
        return ""

    def apply(self, town: Town, agent: Agent, outcome: str) -> None:
        """An interview is no part of the story."""


def interview_question(town: Town, agent: Agent, asked: str) -> InterviewQuestion:
    memories = town.retriever.retrieve(agent.stream, [asked], town.now, 3 * town.settings.retrieved)
    return InterviewQuestion(**basics(town, agent), memories=tuple(memories), asked=asked, doing=agent.action.activity)

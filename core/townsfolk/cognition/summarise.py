"""The agent's summary of itself, which heads every prompt. It is renewed each day, so people change."""

from dataclasses import dataclass

from pydantic import BaseModel

from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, basics, paragraphs, record, shorten
from townsfolk.cognition.wording import has_words
from townsfolk.engine import events
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.scenario.prose import as_sentence


class Summary(BaseModel):
    character: str = ""
    occupation: str = ""
    progress: str = ""


@dataclass(frozen=True, kw_only=True)
class SummaryQuestion(Question[Summary, str]):
    kind = "summary"
    answer_type = Summary
    temperature = 0.3

    def prompt(self) -> str:
        name = self.me.name
        return paragraphs(
            self.remembered(),
            f"From these memories alone, describe {name} in three full sentences that each begin with the name.\n"
            f'"character": what kind of person {name} is.\n'
            f'"occupation": what {name} does each day.\n'
            f'"progress": what {name} is busy with or looking forward to, with any date and place.',
        )

    def schema(self) -> Schema:
        return record(character=TEXT, occupation=TEXT, progress=TEXT)

    def check(self, answer: Summary) -> str:
        parts = [part for part in (answer.character, answer.occupation, answer.progress) if has_words(part)]
        # A name or a bare label says nothing.
        told = dict.fromkeys(as_sentence(shorten(part, 400)) for part in parts if len(part) > len(self.me.name) + 3)
        if not told and self.memories:
            raise Unfit("Write a full sentence for each field.")
        return " ".join(told)

    def fallback(self) -> str:
        return self.me.summary or shorten(f"{self.me.background} {self.me.currently}", 800)

    def apply(self, town: Town, agent: Agent, outcome: str) -> None:
        town.emit(events.Summarised(agent.name, outcome))


def summary_question(town: Town, agent: Agent) -> SummaryQuestion:
    name = agent.name
    queries = [f"{name}'s character", f"{name}'s daily occupation", f"{name}'s recent progress and plans"]
    return SummaryQuestion(**basics(town, agent), memories=town.recall(agent, queries))

"""A survey's question. Unlike an interview it is put by nobody, so the agent has no asker to please or to warn."""

from dataclasses import dataclass
from functools import partial

from pydantic import BaseModel

from townsfolk.cognition import wording
from townsfolk.cognition.conversing.secrecy import Guarded, briefing, guarded, is_kept_out, require_discretion
from townsfolk.cognition.in_mind import in_mind
from townsfolk.cognition.interviewing.interview import Response
from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, basics, one_of, record
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import shorten
from townsfolk.language.punctuation import FULL_STOPS
from townsfolk.scenario.directory import folded
from townsfolk.scenario.models import Topic
from townsfolk.scenario.prompts import Blanks

DONT_KNOW = "don't know"
TRUE, FALSE = "true", "false"
"""The choices when belief is asked."""


@dataclass(frozen=True, slots=True)
class Item:
    """One question of a questionnaire, as everyone gets it. If it has a `topic`, it asks whether that is believed.

    `anchors` are the words of a scale's points, one for each choice or empty. Only a scale has them.
    """

    asked: str
    choices: tuple[str, ...]
    anchors: tuple[str, ...] = ()
    allows_dont_know: bool = True
    rotates: bool = True
    temperature: float | None = None
    topic: Topic | None = None

    def in_turn(self, turn: int) -> tuple[str, ...]:
        """The choices, so that over many turns each comes first equally often. A scale only changes its direction."""
        if not self.rotates:
            return self.choices
        if self.anchors:
            return self.choices[::-1] if turn % 2 else self.choices
        first = turn % len(self.choices)
        return self.choices[first:] + self.choices[:first]


def belief_item(topic: Topic, temperature: float | None = None) -> Item:
    """The item that asks whether the topic's statement is believed."""
    return Item(topic.statement, (TRUE, FALSE), temperature=temperature, topic=topic)


class SurveyAnswer(BaseModel):
    """A mind's answer. A model that is not held to the schema writes a number, or `true`, without quotation marks."""

    answer: str = ""
    choice: bool | int | str


@dataclass(frozen=True, kw_only=True)
class SurveyQuestion(Question[SurveyAnswer, Response]):
    """An `item`, with its choices in the order in which they are `offered`. It is no part of the story."""

    kind = "survey-question"
    answer_type = SurveyAnswer
    max_tokens = 300
    temperature_setting = "interview_temperature"
    tells_times = True
    is_put_by_the_clock = False

    item: Item
    offered: tuple[str, ...]
    secrets: tuple[Guarded, ...] = ()

    @property
    def asked(self) -> str:
        """As a run's audit shows it."""
        return f'True or false: "{self.item.asked}"' if self.item.topic else self.item.asked

    @property
    def temperature(self) -> float:
        return self.set_temperature if self.item.temperature is None else self.item.temperature

    @property
    def _allowed(self) -> tuple[str, ...]:
        return (*self.offered, DONT_KNOW) if self.item.allows_dont_know else self.offered

    def blanks(self) -> Blanks:
        item = self.item
        anchors = dict(zip(item.choices, item.anchors, strict=False))
        return {
            "asked": "" if item.topic else item.asked,
            "statement": item.asked if item.topic else "",
            "choices": tuple(f"{one} ({anchors[one]})" if anchors.get(one) else one for one in self.offered),
            "is_scale": bool(item.anchors),
            "dont_know": DONT_KNOW if item.allows_dont_know else "",
            "secrets": briefing(self.secrets, "anyone"),
        }

    def schema(self) -> Schema:
        return record(answer=TEXT, choice=one_of(self._allowed))

    def check(self, answer: SurveyAnswer) -> Response:
        said = wording.speech(answer.answer, self.me.name, [])
        require_discretion(self.secrets, said)
        meant = {_plain(one): one for one in self._allowed}
        for point, words in zip(self.item.choices, self.item.anchors, strict=False):
            meant.setdefault(_plain(f"{point} ({words})"), point)
        if (choice := meant.get(_plain(str(answer.choice)))) is None:
            raise Unfit(f'"choice" must be one of: {", ".join(self._allowed)}.')
        return Response(answer=shorten(said, 2000), choice=choice)

    def fallback(self) -> Response:
        """No choice, which is counted as no answer."""
        return Response(answer="")

    def apply(self, town: Town, agent: Agent, outcome: Response) -> None:
        """A survey is no part of the story."""


def _plain(choice: str) -> str:
    return folded(choice).strip(f" {FULL_STOPS}")


def survey_question(town: Town, agent: Agent, item: Item, turn: int) -> SurveyQuestion:
    """The item as this agent gets it now. `turn` decides the order of the choices."""
    secrets = guarded(town, agent, ())
    return SurveyQuestion(
        **basics(town, agent, SurveyQuestion),
        in_mind=in_mind(town, agent),
        memories=town.retrieve(agent, [item.asked], 2 * town.settings.retrieved, partial(is_kept_out, secrets)),
        item=item,
        offered=item.in_turn(turn),
        secrets=secrets,
    )

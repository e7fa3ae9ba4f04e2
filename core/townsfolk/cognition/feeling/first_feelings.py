"""An agent's first feelings: those that its author gave, and what its mind makes of each written relationship."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from pydantic import RootModel

from townsfolk.cognition.feeling.scale import LIKING, TRUST, FeelingAnswer, revised
from townsfolk.cognition.feeling.state import FeelingsChanged, FeelingState, ViewsWeighed
from townsfolk.cognition.question import Question, Schema, Unfit, ask, basics, one_of, record
from townsfolk.engine import events
from townsfolk.engine.records import Feeling
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import shorten
from townsfolk.scenario.prompts import Blanks

FEELING_FIELDS = {"liking": one_of(LIKING), "trust": one_of(TRUST)}
_AT_ONCE = 8


class FirstFeelings(RootModel[dict[str, FeelingAnswer]]):
    """A mind's answer, by name or tag."""


@dataclass(frozen=True, kw_only=True)
class FeelingsQuestion(Question[FirstFeelings, tuple[Feeling, ...]]):
    """`views` are what the author wrote, by the name or tag that it is about. One answer stands for a whole tag."""

    kind = "first-feelings"
    answer_type = FirstFeelings
    max_tokens = 500
    temperature_setting = "judgement_temperature"

    views: dict[str, str]

    def blanks(self) -> Blanks:
        views = tuple(f"{name}: {shorten(view, 600)}" for name, view in self.views.items())
        return {"views": views, "liking": LIKING, "trust": TRUST}

    def schema(self) -> Schema:
        return record(**{name: record(**FEELING_FIELDS) for name in self.views})

    def check(self, answer: FirstFeelings) -> tuple[Feeling, ...]:
        if not answer.root.keys() & self.views.keys():
            raise Unfit(f"Answer with these keys: {', '.join(self.views)}.")
        return tuple(revised(one, answer.root.get(one.about, FeelingAnswer())) for one in self.fallback())

    def fallback(self) -> tuple[Feeling, ...]:
        return tuple(Feeling(name, impression=view) for name, view in self.views.items())

    def apply(self, town: Town, agent: Agent, outcome: tuple[Feeling, ...]) -> None:
        views, given = town.views(agent.name), town.scenario.feelings(town.personas[agent.name])
        feelings = [
            replace(feeling, about=name)
            for feeling in outcome
            for name in town.scenario.people((feeling.about,))
            if name not in given and views.get(name) == feeling.impression
        ]
        if feelings:
            town.emit(FeelingsChanged(agent.name, tuple(feelings)))

    @classmethod
    def ask_afresh(cls, town: Town, agent: Agent, asked: events.Asked) -> None:
        town.withdraw(asked)
        _ask_about(town, agent, (asked.subject, *asked.others))


def weigh_views(town: Town, agent: Agent) -> None:
    """Once. A feeling that it has already, from a talk, stands."""
    own, persona = FeelingState.of(agent), town.personas[agent.name]
    if not own.views_weighed:
        town.emit(ViewsWeighed(agent.name))
        weigh_again(
            town, agent, [name for name in (*persona.relationships, *persona.feelings) if name not in own.feelings]
        )


def weigh_again(town: Town, agent: Agent, names: Iterable[str]) -> None:
    """Its feelings about these people and tags start afresh from its persona."""
    names, persona, views = list(dict.fromkeys(names)), town.personas[agent.name], town.views(agent.name)
    meant = {person for name in names for person in town.scenario.people((name,))}
    given = [
        Feeling(name, feeling.liking, feeling.trust, views.get(name, ""))
        for name, feeling in town.scenario.feelings(persona).items()
        if name in meant
    ]
    if given:
        town.emit(FeelingsChanged(agent.name, tuple(given)))
    unsaid = [name for name in names if name in persona.relationships and name not in {one.about for one in given}]
    for first in range(0, len(unsaid), _AT_ONCE):
        _ask_about(town, agent, unsaid[first : first + _AT_ONCE])


def _ask_about(town: Town, agent: Agent, names: Iterable[str]) -> None:
    written = town.personas[agent.name].relationships
    if views := {name: written[name] for name in names if name in written}:
        question = FeelingsQuestion(**basics(town, agent, FeelingsQuestion), views=views)
        ask(town, question, town.settings.quick_thought, subjects=list(views))

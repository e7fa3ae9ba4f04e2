"""The end of a reflection, and of a day: what has become of one's goals, and of one's feelings about people?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import AliasChoices, BaseModel, Field

from townsfolk.cognition import wording
from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.feeling.first_feelings import FEELING_FIELDS
from townsfolk.cognition.feeling.scale import LIKING, TRUST, FeelingAnswer, revised
from townsfolk.cognition.feeling.state import FeelingsChanged, feeling_of
from townsfolk.cognition.in_mind import InMind, in_mind
from townsfolk.cognition.planning.state import ReplanRequested, day_of
from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, ask, basics, many, numbered, one_of, record
from townsfolk.cognition.reflecting.state import REVIEW, GoalChanged, GoalStatus, ReflectingState, goals_of
from townsfolk.engine import events
from townsfolk.engine.records import Feeling
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import as_sentence, has_words, shorten
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Thought, is_authored
from townsfolk.scenario.prompts import Blanks

OPEN, DONE, GIVEN_UP = "still to do", "done", "given up"
_ENDINGS: dict[str, GoalStatus] = {DONE: "done", GIVEN_UP: "given up"}
_MOST_PEOPLE, _MOST_GOALS_SHOWN = 3, 8
_OF_A_CHANGE_OF_GOAL = 7


class GoalAnswer(BaseModel):
    """How a goal stands. A new one has its words in `goal`. Asked for a "reason", a small model repeats the goal."""

    goal: str = ""
    reason: str = Field(default="", validation_alias=AliasChoices("reason", "what_happened"))
    status: str = OPEN


class Review(BaseModel):
    """A mind's answer. `goals` are by their keys in the prompt, and `people` by name."""

    goals: dict[str, GoalAnswer] = {}
    new_goals: list[GoalAnswer] = []
    people: dict[str, FeelingAnswer] = {}


@dataclass(frozen=True, slots=True)
class ReviewOutcome:
    """Only what has changed."""

    goals: tuple[GoalChanged, ...] = ()
    feelings: tuple[Feeling, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ReviewQuestion(Question[Review, ReviewOutcome]):
    """`insights` are those of the round that has just ended, and `feelings` are about the people that they name."""

    kind = REVIEW
    answer_type = Review
    max_tokens = 900
    temperature_setting = "judgement_temperature"

    goals: tuple[str, ...]
    may_form_one: bool
    insights: tuple[str, ...] = ()
    feelings: tuple[Feeling, ...] = ()

    @property
    def keyed_goals(self) -> dict[str, str]:
        """By their keys in the answer."""
        return {f"goal{number}": goal for number, goal in enumerate(self.goals, 1)}

    def blanks(self) -> Blanks:
        return {
            "insights": self.insights,
            "open_goals": numbered(map(as_sentence, self.goals)),
            "may_form_one": self.may_form_one,
            "people": tuple(one.described for one in self.in_mind.people),
            "liking": LIKING,
            "trust": TRUST,
        }

    def schema(self) -> Schema:
        fields = {}
        if self.goals:
            standing = record(what_happened=TEXT, status=one_of([OPEN, DONE, GIVEN_UP]))
            fields["goals"] = record(**dict.fromkeys(self.keyed_goals, standing))
        if self.may_form_one:
            fields["new_goals"] = many(record(reason=TEXT, goal=TEXT))
        if self.feelings:
            fields["people"] = record(**{one.about: record(impression=TEXT, **FEELING_FIELDS) for one in self.feelings})
        return record(**fields)

    def check(self, answer: Review) -> ReviewOutcome:
        changes = []
        for key, goal in self.keyed_goals.items():
            given = answer.goals.get(key, GoalAnswer())
            if (status := given.status.strip().lower()) not in (OPEN, *_ENDINGS):
                raise Unfit(f'"status" must be one of: {OPEN}, {DONE}, {GIVEN_UP}.')
            if status != OPEN:
                changes.append(GoalChanged(self.me.name, goal, _ENDINGS[status], _sentence(given.reason)))
        held = [_sentence(goal).casefold() for goal in self.me.goals]
        new = (one for one in answer.new_goals if has_words(one.goal) and _sentence(one.goal).casefold() not in held)
        if self.may_form_one and (first := next(new, None)):
            changes.append(GoalChanged(self.me.name, _sentence(first.goal), "formed", _sentence(first.reason)))
        feelings = []
        for before in self.feelings:
            felt = answer.people.get(before.about, FeelingAnswer())
            feelings.append(replace(revised(before, felt), impression=_sentence(felt.impression) or before.impression))
        return ReviewOutcome(tuple(changes), tuple(one for one in feelings if one not in self.feelings))

    def fallback(self) -> ReviewOutcome:
        return ReviewOutcome()

    def apply(self, town: Town, agent: Agent, outcome: ReviewOutcome) -> None:
        # A talk that has ended since the question was put is fresher than this thought.
        if feelings := tuple(one for one in outcome.feelings if feeling_of(agent, one.about) in self.feelings):
            town.emit(FeelingsChanged(agent.name, feelings))
        evidence, day = tuple(item.memory.id for item in self.memories), day_of(agent)
        for change in outcome.goals:
            if (change.goal in goals_of(agent, town.personas[agent.name])) == (change.status == "formed"):
                continue
            town.emit(change)
            text = self.say.joined(change.told(self.say), change.reason)
            town.remember(agent, "plan", text, Thought(evidence), _OF_A_CHANGE_OF_GOAL)
            if day and day.wakes <= town.now < day.sleeps:
                town.emit(ReplanRequested(agent.name, text))

    @classmethod
    def ask_afresh(cls, town: Town, agent: Agent, asked: events.Asked) -> None:
        town.withdraw(asked)
        review(town, agent)


def _sentence(text: str) -> str:
    return as_sentence(shorten(wording.plain(text), 300)) if has_words(text) else ""


class Reviewing(Faculty):
    """One who has goals goes over them at bedtime, so that a goal that was done heads no later day."""

    def think(self, town: Town, agent: Agent) -> None:
        day = day_of(agent)
        is_bedtime = day is not None and ReflectingState.of(agent).reviewed_at < day.sleeps <= town.now
        if is_bedtime and town.settings.reflection and town.settings.memory:
            review(town, agent)


def review(town: Town, agent: Agent, insights: Sequence[str] = ()) -> None:
    """Asks nothing if there is nothing that could change."""
    settings, held = town.settings, goals_of(agent, town.personas[agent.name])
    goals = held[:_MOST_GOALS_SHOWN] if settings.goals_change else ()
    may_form_one = settings.goals_change and bool(insights) and len(held) < settings.most_goals
    named = town.scenario.people_named_in(" ".join(insights)) if settings.feelings else []
    people = [name for name in named if name in agent.acquaintances][:_MOST_PEOPLE]
    if not (goals or may_form_one or people):
        return

    def is_no_evidence(memory: Memory) -> bool:
        is_a_plan = memory.kind == "plan" and isinstance(memory.source, Thought)
        return is_a_plan or memory.text in insights or is_authored(memory.source, "goals", "setting", "secrets")

    question = ReviewQuestion(
        **basics(town, agent, ReviewQuestion),
        memories=town.recall(agent, goals, settings.retrieved, is_no_evidence) if goals else (),
        in_mind=InMind(people=in_mind(town, agent, people).people),
        goals=goals,
        may_form_one=may_form_one,
        insights=tuple(insights),
        feelings=tuple(feeling_of(agent, name) for name in people),
    )
    ask(town, question, settings.long_thought)

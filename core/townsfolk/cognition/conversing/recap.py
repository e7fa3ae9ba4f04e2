"""After a talk, each speaker keeps what was said and what they make of the others, and says if plans were made."""

from dataclasses import dataclass, replace

from pydantic import BaseModel, JsonValue

from townsfolk.cognition import wording
from townsfolk.cognition.conversing.state import RECAP, ConversingState, EndedTalk
from townsfolk.cognition.feeling.first_feelings import FEELING_FIELDS
from townsfolk.cognition.feeling.scale import LIKING, TRUST, FeelingAnswer, in_words, revised
from townsfolk.cognition.feeling.state import FeelingsChanged, FeelingState, feeling_of
from townsfolk.cognition.in_mind import InMind, in_mind
from townsfolk.cognition.planning.commitments import diary_of, keeps_a_diary, weigh_talk
from townsfolk.cognition.planning.state import COMMITMENT
from townsfolk.cognition.question import (
    TEXT,
    Question,
    Schema,
    Unfit,
    ask,
    basics,
    listed,
    one_of,
    record,
    transcript,
)
from townsfolk.cognition.remembering.importance import SCALE, grade_of, letters
from townsfolk.cognition.viewpoint import at_place
from townsfolk.engine import events
from townsfolk.engine.records import Feeling, Line
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import as_sentence, has_words, mentions, shorten
from townsfolk.language.times import DAY
from townsfolk.memory.records import Memory, Recalled
from townsfolk.memory.sources import Impression, TalkSummary, line_of
from townsfolk.scenario.prompts import Blanks

_LONGEST_TRANSCRIPT = 40
_LEAST_TALK = 3
"""The importance of an impression, and of the least of talks."""
AGREED, URGENT, NO_PLANS = "a meeting was agreed", "there is an emergency", "no plans"
_MAJOR = SCALE.index("major") + 1


class Recap(BaseModel):
    """A mind's answer. `liking` and `trust` are for the partner, and `others` by name."""

    summary: str
    plans: JsonValue = None
    impression: str = ""
    liking: str | float | None = None
    trust: str | float | None = None
    others: dict[str, FeelingAnswer] = {}
    mood: str = ""
    grades: dict[str, float | str] = {}


@dataclass(frozen=True, slots=True)
class RecapOutcome:
    """What the agent keeps. `ratings` are pairs of memory id and importance. `plans` is empty if it was not said."""

    summary: str
    impression: str = ""
    ratings: tuple[tuple[int, int], ...] = ()
    feelings: tuple[Feeling, ...] = ()
    plans: str = ""

    @property
    def gives_cause_for_the_diary(self) -> bool:
        """It does not say that there were no plans, or it rates a line as grave."""
        return self.plans != NO_PLANS or any(rating >= _MAJOR for _, rating in self.ratings)


@dataclass(frozen=True, kw_only=True)
class RecapQuestion(Question[Recap, RecapOutcome]):
    """`heard` holds the ids of the speaker's memories of these lines, and `memories` those of them to be rated."""

    kind = RECAP
    answer_type = Recap
    max_tokens = 500
    temperature_setting = "judgement_temperature"

    partner: str
    where: str
    lines: tuple[Line, ...]
    heard: tuple[int, ...]
    others: tuple[str, ...] = ()
    feelings: tuple[Feeling, ...] = ()
    """What it felt until now, about the partner and then the others. Empty if agents have no feelings."""
    place: str = ""
    opens_the_diary: bool = False
    """Whether the diary, which is empty, waits to be told if a meeting was agreed."""

    @property
    def labels(self) -> dict[str, Memory]:
        """The memories to be rated, by their letters in the prompt."""
        return dict(zip(letters(len(self.memories)), (item.memory for item in self.memories), strict=True))

    def blanks(self) -> Blanks:
        lettered = {line_of(memory.source): f"{label}) " for label, memory in self.labels.items()}
        liked, trusted = in_words(self.feelings[0]) if self.feelings else ("", "")
        return {
            "liking": LIKING if self.feelings else (),
            "trust": TRUST,
            "liked": liked,
            "trusted": trusted,
            "others": listed([one.about for one in self.feelings[1:]]),
            "partner": self.partner,
            "company": listed([self.partner, *self.others]),
            "tomorrow": self.calendar.day_name(self.now + DAY),
            "before": tuple(one.described for one in self.in_mind.people),
            "mood": self.in_mind.mood,
            "transcript": "\n".join(
                lettered.get(line.id, "") + transcript([line], self.me.name) for line in self.lines
            ),
            "scale": SCALE if lettered else (),
            "asks_about_plans": self.opens_the_diary,
        }

    def schema(self) -> Schema:
        plans = {"plans": one_of([AGREED, URGENT, NO_PLANS])} if self.opens_the_diary else {}
        fields = {"summary": TEXT, **plans, "impression": TEXT, **(FEELING_FIELDS if self.feelings else {})}
        if self.feelings[1:]:
            fields["others"] = record(**{one.about: record(**FEELING_FIELDS) for one in self.feelings[1:]})
        fields["mood"] = TEXT
        if self.memories:
            fields["grades"] = record(**dict.fromkeys(self.labels, one_of(SCALE)))
        return record(**fields)

    def check(self, answer: Recap) -> RecapOutcome:
        summary, impression = wording.plain(answer.summary), wording.plain(answer.impression)
        if not has_words(summary):
            raise Unfit('"summary" must say what was said.')
        impression = as_sentence(shorten(impression, 300)) if has_words(impression) else ""
        grades = {memory.id: grade_of(answer.grades.get(label)) for label, memory in self.labels.items()}
        ratings = tuple((memory_id, grade) for memory_id, grade in grades.items() if grade)
        felt = answer.others | {self.partner: FeelingAnswer(liking=answer.liking, trust=answer.trust)}
        feelings = tuple(revised(one, felt.get(one.about, FeelingAnswer())) for one in self.feelings)
        plans = answer.plans.strip().lower() if isinstance(answer.plans, str) else ""
        return RecapOutcome(as_sentence(shorten(summary, 1200)), impression, ratings, feelings, plans)

    def fallback(self) -> RecapOutcome:
        return RecapOutcome("", feelings=self.feelings)

    def apply(self, town: Town, agent: Agent, outcome: RecapOutcome) -> None:
        if outcome.ratings:
            town.emit(events.Rated(agent.name, outcome.ratings))
        importance = self._importance(town, agent)
        others = self.say.listed([self.partner, *self.others])
        met = self.say("{name} talked with {others} {where}.", name=agent.name, others=others, where=self.where)
        source = TalkSummary(self.heard, self.partner, self.others)
        town.remember(agent, "conversation", self.say.joined(met, outcome.summary).strip(), source, importance)
        impression = outcome.impression and self._naming_the_partner(outcome.impression)
        if impression and impression != ConversingState.of(agent).impressions.get(self.partner):
            rating = _LEAST_TALK if importance else None
            town.remember(agent, "conversation", impression, Impression(self.heard, self.partner), rating)
        held = FeelingState.of(agent).feelings
        feelings = (
            replace(one, impression=impression) if impression and one.about == self.partner else one
            for one in outcome.feelings
        )
        if changed := tuple(one for one in feelings if one != held.get(one.about)):
            town.emit(FeelingsChanged(agent.name, changed))
        if self.opens_the_diary and (outcome.gives_cause_for_the_diary or not town.settings.diary_when_needed):
            weigh_talk(town, agent, EndedTalk(self.place, self.lines), has_agreed=outcome.plans == AGREED)

    def _importance(self, town: Town, agent: Agent) -> int | None:
        """A talk matters as much as the weightiest thing that was heard in it. None leaves it to be rated."""
        ratings = [agent.stream.rating(heard) for heard in self.heard]
        return max(_LEAST_TALK, *ratings) if town.settings.rate_in_passing and ratings and all(ratings) else None

    def _naming_the_partner(self, text: str) -> str:
        return text if mentions(text, self.partner) else self.say("About {name}: {view}", name=self.partner, view=text)

    @classmethod
    def ask_afresh(cls, town: Town, agent: Agent, asked: events.Asked) -> None:
        talk = ConversingState.of(agent).awaiting_recap[asked.number]
        town.withdraw(asked)
        recap(town, agent, talk, with_the_diary=not agent.awaits(COMMITMENT))


def recap(town: Town, agent: Agent, talk: EndedTalk, *, with_the_diary: bool = True) -> None:
    """Asks the agent what it keeps of a talk that it has left, if anything passed between it and anyone.

    An empty diary is gone over after that, when the agent has said whether a meeting was agreed. One with an entry
    does not wait, since a small model that is summing up a talk seldom sees that something was moved or called off.
    """
    company = talk.company(agent.name)
    if not company or agent.is_visitor:
        return
    heard, shown = talk.memories(agent), talk.lines[-_LONGEST_TRANSCRIPT:]
    to_rate = []
    if town.settings.rate_in_passing:
        unrated = {memory.text: memory for memory in heard if memory.text in agent.stream.unrated}
        to_rate = [memory for memory in unrated.values() if line_of(memory.source) in {line.id for line in shown}]
    held = in_mind(town, agent, company)
    question = RecapQuestion(
        **basics(town, agent, RecapQuestion),
        memories=tuple(Recalled(memory, town.settings.unrated_importance) for memory in to_rate),
        in_mind=InMind(held.mood, held.people),
        partner=company[0],
        where=at_place(town, talk.place),
        place=talk.place,
        lines=shown,
        heard=tuple(memory.id for memory in heard),
        others=tuple(company[1:]),
        feelings=tuple(feeling_of(agent, name) for name in company) if town.settings.feelings else (),
    )
    needs_the_diary = with_the_diary and keeps_a_diary(town)
    may_wait = question.uses_blank("asks_about_plans") and not diary_of(town, agent)
    if needs_the_diary and may_wait:
        ask(town, replace(question, opens_the_diary=True), town.settings.quick_thought)
        return
    ask(town, question, town.settings.short_thought)
    if needs_the_diary:
        weigh_talk(town, agent, talk)

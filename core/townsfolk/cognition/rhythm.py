"""When an agent eats, wakes and goes to bed. The last two are asked once, of those whose persona does not say."""

from dataclasses import dataclass

from pydantic import BaseModel

from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, basics, paragraphs, record, section
from townsfolk.cognition.viewpoint import Me
from townsfolk.engine import events
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.scenario.prose import time_after
from townsfolk.scenario.times import DAY, Span, clock, next_at, parse_clock

USUAL_WAKING = 7 * 60
USUAL_DAY = 16 * 60
MEALS = {"breakfast": r"breakfast", "lunch": r"lunch", "dinner": r"dinner|supper"}


class Rhythm(BaseModel):
    wakes: str
    sleeps: str


@dataclass(frozen=True, kw_only=True)
class RhythmQuestion(Question[Rhythm, Span]):
    kind = "rhythm"
    answer_type = Rhythm
    max_tokens = 60
    temperature = 0.2

    wakes: int | None
    sleeps: int | None

    def prompt(self) -> str:
        me = self.me
        return paragraphs(
            me.background,
            section("Routine", (f"{duty.time} {duty.activity}" for duty in me.routine)),
            f"{me.name} gets up at {clock(self.wakes)}." if self.wakes is not None else "",
            f"{me.name} goes to bed at {clock(self.sleeps)}." if self.sleeps is not None else "",
            f'When does {me.name} usually get up ("wakes") and go to bed ("sleeps")? Give each as HH:MM, 24-hour.',
        )

    def schema(self) -> Schema:
        return record(wakes=TEXT, sleeps=TEXT)

    def check(self, answer: Rhythm) -> Span:
        try:
            wakes = parse_clock(answer.wakes) if self.wakes is None else self.wakes
            sleeps = parse_clock(answer.sleeps) if self.sleeps is None else self.sleeps
        except ValueError as error:
            raise Unfit(str(error)) from error
        if Span(wakes, sleeps).length < 8 * 60 and self.sleeps is None:
            sleeps = (sleeps + DAY // 2) % DAY  # "10:00" for ten at night
        if not 8 * 60 <= Span(wakes, sleeps).length <= 21 * 60:
            raise Unfit("Leave 8 to 21 hours between getting up and going to bed.")
        return Span(wakes, sleeps)

    def fallback(self) -> Span:
        """Sixteen hours awake, round what the persona gives."""
        if self.wakes is not None:
            wakes = self.wakes
        elif self.sleeps is not None:
            wakes = self.sleeps - USUAL_DAY
        else:
            duties = [duty.time for duty in self.me.routine]
            tries = (
                USUAL_WAKING,
                *(time.start - lead for time in duties for lead in (300, 90) if time.start >= 14 * 60),
            )
            tries += tuple(time.start - 90 for time in duties)
            fitting = (w for w in tries if all((t.start - w - 30) % DAY + t.length <= USUAL_DAY - 60 for t in duties))
            wakes = next(fitting, USUAL_WAKING)
        return Span(wakes % DAY, (wakes + USUAL_DAY) % DAY)

    def apply(self, town: Town, agent: Agent, outcome: Span) -> None:
        town.emit(events.RhythmSet(agent.name, outcome.start, outcome.end))


def rhythm_question(town: Town, agent: Agent) -> RhythmQuestion:
    persona = town.personas[agent.name]
    return RhythmQuestion(**basics(town, agent), wakes=persona.wakes, sleeps=persona.sleeps)


def meal_time(me: Me, meal: str, wakes: int) -> int:
    """The game minute at which they like to have the meal, on the day that they wake at `wakes`."""
    if (stated := time_after(MEALS[meal], me.background)) is not None:
        return next_at(stated, wakes)
    if meal == "breakfast":
        return wakes + 30
    usual, soonest, latest = (12 * 60 + 30, 210, 450) if meal == "lunch" else (18 * 60 + 30, 510, 810)
    minute = next_at(usual, wakes)
    return (
        min(max(minute, wakes + soonest), wakes + latest)
        if Span(180, 720).covers(wakes)
        else wakes + (soonest + latest) // 2
    )

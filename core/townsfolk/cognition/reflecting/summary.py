"""The agent's summary of itself, which heads every prompt. It is renewed each day, so people change."""

from dataclasses import dataclass
from functools import partial

from pydantic import BaseModel

from townsfolk.cognition import wording
from townsfolk.cognition.conversing.secrecy import guarded, is_kept_out
from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, ask, basics, record
from townsfolk.cognition.reflecting.state import Summarised
from townsfolk.cognition.remembering.importance import without_small_talk
from townsfolk.cognition.viewpoint import phrases
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import as_sentence, has_words, sentences, shorten
from townsfolk.scenario.prompts import Blanks

_SIDES = ("{name}'s character", "{name}'s daily occupation", "{name}'s recent progress and plans")


class Summary(BaseModel):
    """A mind's answer."""

    summary: str
    mood: str = ""


@dataclass(frozen=True, kw_only=True)
class SummaryQuestion(Question[Summary, str]):
    """Who is the agent, what does it do, and what is going on in its life?"""

    kind = "summary"
    answer_type = Summary
    temperature_setting = "judgement_temperature"

    side: str = ""
    """The one of those three that is asked about, if they are asked about in turn."""
    so_far: tuple[str, ...] = ()
    """The answers about the sides before it."""

    def blanks(self) -> Blanks:
        # After the first day, what is recent outscores who one has always been.
        return {"needs_background": bool(self.me.summary or not self.memories), "side": self.side}

    def schema(self) -> Schema:
        return record(summary=TEXT, mood=TEXT)

    def check(self, answer: Summary) -> str:
        if not has_words(answer.summary):
            raise Unfit(f'"summary" must be {"one or two" if self.side else "two or three"} full sentences.')
        return as_sentence(shorten(self.say.joined(*dict.fromkeys(sentences(wording.plain(answer.summary)))), 700))

    def fallback(self) -> str:
        return self.me.summary or shorten(f"{self.me.background} {self.me.currently}", 800)

    def apply(self, town: Town, agent: Agent, outcome: str) -> None:
        parts = (*self.so_far, outcome)
        if self.side and len(parts) < len(_SIDES):
            ask(town, summary_question(town, agent, parts), 1, planning=True)
        elif self.side:
            town.emit(Summarised(agent.name, self.say.joined(*dict.fromkeys(sentences(self.say.joined(*parts))))))
        else:
            town.emit(Summarised(agent.name, outcome))


def summary_question(town: Town, agent: Agent, so_far: tuple[str, ...] = ()) -> SummaryQuestion:
    """Retrieves on those three sides of it, as the paper does, or on the next of them."""
    sides = [phrases(town)(side, name=agent.name) for side in _SIDES]
    side = "" if town.settings.summary_at_once else sides[len(so_far)]
    secrets = guarded(town, agent, ())  # The summary heads the prompt for every line.
    memories = town.recall(agent, [side] if side else sides, skip=partial(is_kept_out, secrets))
    memories = without_small_talk(town, agent, memories)
    return SummaryQuestion(**basics(town, agent, SummaryQuestion), memories=memories, side=side, so_far=so_far)

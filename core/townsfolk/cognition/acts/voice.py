"""The acts of the voice: calling out to all who can hear, and staying silent."""

from dataclasses import dataclass

from pydantic import BaseModel

from townsfolk.cognition import wording
from townsfolk.cognition.acts.state import Attempted
from townsfolk.cognition.conversing import participants
from townsfolk.cognition.conversing.secrecy import Guarded, briefing, guarded, is_kept_out, require_discretion
from townsfolk.cognition.in_mind import in_mind
from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, ask, basics, listed, one_of, record
from townsfolk.cognition.viewpoint import at_place, phrases
from townsfolk.engine.records import Act
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import has_words, shorten
from townsfolk.scenario.prompts import Blanks

HONEST, LYING = "honest", "lying"
_MOST_NAMED = 8


class Call(BaseModel):
    """A mind's answer."""

    words: str
    honesty: str | None = None


def is_a_lie(honesty: str | None) -> bool | None:
    """None if the mind did not say."""
    return {HONEST: False, LYING: True}.get((honesty or "").strip().lower())


def record_voice(town: Town, agent: Agent, act: Act) -> None:
    """Journals the act. What its hearers remember is the line."""
    say = phrases(town)
    text = say("{name} called out." if act.kind == "call out" else "{name} stayed silent.", name=agent.name)
    town.emit(Attempted(agent.name, act, text))


@dataclass(frozen=True, kw_only=True)
class CallQuestion(Question[Call, Call | None]):
    """The words of one who has chosen to call out, and is in no talk."""

    kind = "call-out"
    answer_type = Call
    max_tokens = 250
    temperature_setting = "speech_temperature"

    thought: str
    doing: str
    where: str
    audience: tuple[str, ...]
    secrets: tuple[Guarded, ...] = ()

    def blanks(self) -> Blanks:
        return {
            "thought": self.thought,
            "doing": self.doing,
            "where": self.where,
            "audience": listed(self.audience),
            "secrets": briefing(self.secrets, "these people"),
        }

    def schema(self) -> Schema:
        return record(words=TEXT, honesty=one_of([HONEST, LYING]))

    def check(self, answer: Call) -> Call:
        words = shorten(wording.speech(answer.words, self.me.name, self.audience), 600)
        if not has_words(words):
            raise Unfit('"words" must hold what you call out.')
        require_discretion(self.secrets, words)
        return Call(words=words, honesty=answer.honesty)

    def fallback(self) -> None:
        return None

    def apply(self, town: Town, agent: Agent, outcome: Call | None) -> None:
        if outcome and agent.awake:
            record_voice(town, agent, Act("call out"))
            participants.call_out(town, agent, outcome.words, is_a_lie(outcome.honesty))


def ask_what_is_called(town: Town, agent: Agent, thought: str) -> None:
    """Of one who has chosen to call out."""
    audience = [other.name for other in participants.within_call(town, agent)]
    secrets = guarded(town, agent, audience)
    queries = [thought or agent.action.activity]
    question = CallQuestion(
        **basics(town, agent, CallQuestion),
        memories=town.recall(agent, queries, town.settings.retrieved, lambda memory: is_kept_out(secrets, memory)),
        in_mind=in_mind(town, agent),
        thought=thought,
        doing=agent.action.activity,
        where=at_place(town, town.place_of(agent)),
        audience=tuple(audience[:_MOST_NAMED]),
        secrets=secrets,
    )
    ask(town, question, 1)

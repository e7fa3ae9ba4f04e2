"""A line as a mind gives it, and its being spoken with any act that goes with it."""

from pydantic import BaseModel, JsonValue

from townsfolk.cognition.acts.attempt import attempt_at
from townsfolk.cognition.acts.voice import is_a_lie, record_voice
from townsfolk.cognition.conversing import participants
from townsfolk.engine.records import Act
from townsfolk.engine.state import Agent, Conversation
from townsfolk.engine.town import Town

SILENCE = "…"
"""The line of one who says nothing."""
ENDS, GOES_ON = "ends here", "goes on"


class Speech(BaseModel):
    """A mind's answer. It ends the talk by `conversation_over` or by `talk`.

    A model is asked for `talk`, since a small one leaves a boolean false even as it says goodbye. `they_are` only
    makes it think. One who chooses something to `bring_up` stays for the answer, unless they walk off by an act, and
    so does one who gives an `invitation`. Once the answer is checked, `reply` ends with that.
    """

    reply: str
    in_confidence: bool = False
    conversation_over: bool = False
    talk: str | None = None
    act: str = ""
    amount: float = 0
    honesty: str | None = None
    they_are: JsonValue = None
    bring_up: JsonValue = None
    invitation: str | None = None


def speak_and_act(town: Town, talk: Conversation, agent: Agent, to: str, speech: Speech, act: Act | None) -> bool:
    """Returns whether the act takes the speaker out of the talk. If it fails, the line is spoken all the same."""
    attempt, done = None, ""
    if act and act.kind in ("call out", "stay silent"):
        record_voice(town, agent, act)
    elif act:
        attempt = attempt_at(town, agent, act, "" if speech.reply == SILENCE else speech.reply)
        done = "" if attempt.obstacle() else attempt.told()
    participants.say(
        town,
        talk,
        agent,
        speech.reply,
        to,
        in_confidence=speech.in_confidence,
        is_a_lie=is_a_lie(speech.honesty),
        act=done,
        called=act is not None and act.kind == "call out",
    )
    if attempt:
        attempt.make()
    return bool(attempt and attempt.leaves and done)

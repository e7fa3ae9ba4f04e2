"""A speaker's side of a talk is a chat that only grows, so each later turn holds only what is new to it."""

import hashlib
import json
from collections.abc import Iterable

from townsfolk.cognition.acts.options import NO_ACT
from townsfolk.cognition.acts.voice import HONEST
from townsfolk.cognition.chat import as_one_text
from townsfolk.cognition.conversing.secrecy import Guarded
from townsfolk.cognition.conversing.state import TalkChat
from townsfolk.cognition.conversing.utterance import ENDS, GOES_ON, Speech
from townsfolk.cognition.in_mind import InMind
from townsfolk.cognition.question import Schema


def footing(conversation: int, held: InMind, secrets: Iterable[Guarded], played: Iterable[tuple[str, str]]) -> str:
    """A hash of what a later turn could not take back. The chat begins again if it changes.

    So a chat never holds an engagement that is off, a thing that was given away, or a memory that has to be kept from
    someone who has just come within earshot.
    """
    parts = conversation, held.commitments, held.loose_ends, held.has, held.money, tuple(secrets), tuple(played)
    return hashlib.blake2b(repr(parts).encode(), digest_size=8).hexdigest()


def untold(chat: TalkChat, texts: Iterable[str]) -> tuple[str, ...]:
    """Those that the chat does not hold yet."""
    told = as_one_text(chat.turns)
    return tuple(text for text in texts if text not in told)


def as_answered(speech: Speech, schema: Schema) -> str:
    """The line as it was taken, in the form in which a model wrote it, if it kept to the schema and to one line."""
    values = {
        "they_are": speech.they_are or "staying",
        "bring_up": speech.bring_up or "nothing",
        "reply": speech.reply.removesuffix(speech.invitation or "").rstrip(),
        "invitation": speech.invitation or "",
        "act": speech.act or NO_ACT,
        "amount": int(speech.amount),
        "honesty": speech.honesty or HONEST,
        "in_confidence": speech.in_confidence,
        "talk": ENDS if speech.conversation_over else GOES_ON,
    }
    return json.dumps({name: values[name] for name in schema["properties"]}, ensure_ascii=False)

"""What a speaker is shown, and asked for, when it is to say a line."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from townsfolk.cognition.acts.options import NO_ACT, Options
from townsfolk.cognition.acts.voice import HONEST, LYING
from townsfolk.cognition.chat import ChatTurn
from townsfolk.cognition.conversing import talk_chat
from townsfolk.cognition.conversing.secrecy import Guarded, briefing
from townsfolk.cognition.conversing.state import TalkChat
from townsfolk.cognition.conversing.utterance import ENDS, GOES_ON, Speech
from townsfolk.cognition.in_mind import InMind
from townsfolk.cognition.question import (
    TEXT,
    YES_OR_NO,
    Question,
    Schema,
    listed,
    one_of,
    record,
    transcript,
)
from townsfolk.cognition.viewpoint import KnownPlace
from townsfolk.engine.records import Block, Commitment, Line
from townsfolk.language.first_person import as_their_own
from townsfolk.language.prose import shorten
from townsfolk.language.punctuation import has_question_mark
from townsfolk.language.times import DAY, clock
from townsfolk.memory.records import Memory, Recalled
from townsfolk.place_paths import name_of
from townsfolk.scenario.prompts import Blanks

LONGEST_TRANSCRIPT = 24


@dataclass(frozen=True, kw_only=True)
class LinePrompt(Question[Speech, Speech]):
    """`partner` is the one addressed, and `earlier` what the speaker kept of its last talks with them.

    `others` take part too. `played` holds the name of anyone whom the user plays, and what they say they are.
    """

    kind = "line"
    answer_type = Speech
    max_tokens = 250
    temperature_setting = "speech_temperature"

    conversation: int
    partner: str
    acquainted: bool
    where: str
    was_doing: str
    lines: tuple[Line, ...]
    lines_left: int
    earlier: tuple[Memory, ...]
    commitments: tuple[Commitment, ...]
    appointment: Block | None
    places: tuple[KnownPlace, ...]
    others: tuple[str, ...] = ()
    secrets: tuple[Guarded, ...] = ()
    played: tuple[tuple[str, str], ...] = ()
    in_view: int = LONGEST_TRANSCRIPT
    last_talk: tuple[Memory, ...] = ()
    reason: str = ""
    """Why the speaker came over."""
    unheard_of: tuple[str, ...] = ()
    """What the last line named, of which the speaker has no memory."""
    news: frozenset[int] = frozenset()
    """The ids of those of its memories that are its news."""
    reminded_of: frozenset[int] = frozenset()
    """The ids of those of its memories that the last line brought to mind."""
    met_for: str = ""
    """What the speaker had agreed to be here for. One that was agreed with this company goes first."""
    options: Options = field(default_factory=Options)
    chat: TalkChat = field(default_factory=TalkChat)
    """What it goes on from. Empty if it is asked anew."""

    @property
    def earlier_turns(self) -> tuple[ChatTurn, ...]:
        return self.chat.turns

    @property
    def company(self) -> str:
        return listed([self.partner, *self.others])

    @property
    def footing(self) -> str:
        return talk_chat.footing(self.conversation, self.in_mind, self.secrets, self.played)

    @property
    def may_confide(self) -> bool:
        return any(secret.may_confide for secret in self.secrets)

    def blanks(self) -> Blanks:
        me, due, company = self.me, self.appointment, self.company
        last = self.lines[-1] if self.lines and self.lines[-1].speaker != me.name else None
        shown = [line for line in self.lines[-self.in_view :] if line.id > self.chat.last_line]
        return {
            "partner": self.partner,
            "company": company,
            "where": self.where,
            "was_doing": self.was_doing,
            "reason": self.reason,
            "met_for": self.met_for,
            "acts": self.options.apt,
            "other_acts": self.options.others,
            "may_pay": self.options.may_pay,
            "tomorrow": self.calendar.day_name(self.now + DAY),
            "routine": self.routine(),
            "due": f"{name_of(due.place)} at {clock(due.start)}" if due else "",
            **self._memory_blanks(),
            "secrets": briefing(self.secrets, company),
            "cover_stories": tuple(
                as_their_own(one.cover, me.name) for one in self.secrets if one.cover and not one.may_confide
            ),
            "may_confide": self.may_confide,
            "with_the_user": bool(self.played),
            "visitors": tuple(f"{name} is {about}." for name, about in self.played if about),
            "transcript": transcript(shown[:-1] if last else shown, me.name),
            "last_speaker": last.speaker if last else "",
            "last_line": last.text if last else "",
            "last_act": last.act if last else "",
            "unheard_of": self.unheard_of,
            "spoken": self._spoken,
            "must_end": self.lines_left <= 2,
            "goes_on": bool(self.chat.turns),
            "company_is_new": self.all_present != self.chat.company,
            "acts_are_new": bool(talk_chat.untold(self.chat, self.options.apt)),
            "new_acts": talk_chat.untold(self.chat, self.options.apt),
            "new_fields": tuple(
                name for name in self.schema()["properties"] if talk_chat.untold(self.chat, [f'"{name}"'])
            ),
        }

    @property
    def all_present(self) -> str:
        """The company, in an order that does not change with who is addressed."""
        return listed(sorted([self.partner, *self.others]))

    @property
    def _spoken(self) -> int:
        return sum(line.speaker == self.me.name for line in self.lines)

    def _set_apart(self, blank: str, ids: frozenset[int]) -> list[Recalled]:
        is_shown = self.uses_blank(blank) and not self.summarised_memories
        return [item for item in self.memories if is_shown and item.memory.id in ids]

    @property
    def _news_shown(self) -> list[Recalled]:
        """News stands next to the question only at first, or a small model would tell it in every line."""
        if self._spoken >= 2:
            return []
        has_a_question = is_asked(self.me.name, self.lines)
        return self._set_apart("on_its_mind", self.news - self.reminded_of if has_a_question else self.news)

    @property
    def could_bring_up(self) -> list[str]:
        """Its news, unless it has a question to answer. Strict servers take no quotation mark in a choice."""
        if is_asked(self.me.name, self.lines):
            return []
        told = (" ".join(text.replace('"', "'").split()) for text in self.remembered(self._news_shown, again=True))
        return list(dict.fromkeys(shorten(text, 160) for text in told))

    @property
    def may_invite(self) -> bool:
        """In its first line, if it has news and an engagement ahead that was not made with this company.

        A small model that is asked for one reply leaves the hour and place out of it, and gives them if asked apart.
        """
        company = {self.partner, *self.others}
        has_an_event = any(one.start > self.now and one.made_with not in company for one in self.commitments)
        is_at_leisure = not self._fresh_news and self.lines_left > 2
        is_its_first_line = not self._spoken and not self.chat.turns
        is_offered = has_an_event and is_at_leisure and is_its_first_line and bool(self._news_shown)
        return is_offered and self.uses_blank("may_invite")

    @property
    def _unshared_event(self) -> str:
        """A small model that is only allowed to invite mostly does not, even as a host. What two agreed is theirs."""
        has_talked_today = any(talk.time // DAY == self.now // DAY for talk in self.earlier)
        own = (one.what for one in self.commitments if one.start > self.now and not one.made_with)
        return "" if has_talked_today else next(own, "")

    @property
    def _fresh_news(self) -> list[Memory]:
        is_shown = self.uses_blank("fresh_news") and not self._spoken
        return [memory for memory in self.in_mind.lately if is_shown and memory.source.is_news_from_outside]

    def _memory_blanks(self) -> Blanks:
        news = self._news_shown
        reminded_of = [item for item in self._set_apart("reminded_of", self.reminded_of) if item not in news]
        lately, fresh_news = self.in_mind.lately, self._fresh_news
        still_in_mind = replace(self.in_mind, lately=tuple(memory for memory in lately if memory not in fresh_news))
        untold, called_up = partial(talk_chat.untold, self.chat), self.remembered(reminded_of, again=True)
        return {
            "memories": untold(self.remembered(item for item in self.memories if item not in news + reminded_of)),
            "on_its_mind": untold(self.remembered(news, again=True)),
            "may_bring_up": bool(self.could_bring_up),
            "may_invite": self.may_invite,
            "unshared_event": self._unshared_event,
            # What would answer a question stands next to it, even if the chat holds it already.
            "reminded_of": called_up if is_asked(self.me.name, self.lines) else untold(called_up),
            "last_talk": ()
            if self.summarised_memories
            else untold(self.remembered(Recalled(one, 0) for one in self.last_talk)),
            "fresh_news": tuple(self.memory_wording.brief(memory, as_you=True) for memory in fresh_news),
            "in_mind": self.in_mind_text(self._newly_in_mind if self.chat.turns else still_in_mind),
        }

    @property
    def _newly_in_mind(self) -> InMind:
        def is_new(text: str) -> bool:
            return bool(talk_chat.untold(self.chat, [text]))

        held = self.in_mind
        return InMind(
            mood=held.mood if held.mood and is_new(held.mood) else "",
            people=tuple(one for one in held.people if is_new(one.described)),
            lately=tuple(one for one in held.lately if is_new(self.memory_wording.brief(one, as_you=True))),
        )

    def schema(self) -> Schema:
        """Nobody ends a talk by opening it. What comes before the reply makes a model think."""
        fields = {"they_are": one_of(["leaving", "staying"])} if self.lines else {}
        if news := self.could_bring_up:
            fields["bring_up"] = one_of(["nothing", *news])
        fields["reply"] = TEXT
        if self.may_invite:
            fields["invitation"] = TEXT
        if self.options.acts and self.uses_blank("acts"):
            fields |= {"act": one_of([NO_ACT, *self.options.acts]), **self.options.amount_field}
        fields["honesty"] = one_of([HONEST, LYING])
        if self.may_confide:
            fields["in_confidence"] = YES_OR_NO
        if self.lines:
            fields["talk"] = one_of([ENDS, GOES_ON])
        return record(**fields)


def is_asked(name: str, lines: Sequence[Line]) -> bool:
    """Whether the last line is another's question."""
    return bool(lines) and lines[-1].speaker != name and has_question_mark(lines[-1].text)

"""Conversing: turn by turn, each line from its speaker's own memory, until one of them ends it."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher

from pydantic import BaseModel

from townsfolk.cognition import wording
from townsfolk.cognition.act import begin
from townsfolk.cognition.meet import face, is_free, may_stay, next_appointment, way_to
from townsfolk.cognition.question import (
    TEXT,
    YES_OR_NO,
    Question,
    Schema,
    Unfit,
    ask,
    basics,
    paragraphs,
    record,
    section,
    shorten,
)
from townsfolk.cognition.recap import recap, transcript
from townsfolk.cognition.viewpoint import KnownPlace, at_place, known_places
from townsfolk.engine import events
from townsfolk.engine.records import Action, Block, Commitment, Line, walking_time
from townsfolk.engine.state import LONG_AGO, Agent, Conversation
from townsfolk.engine.town import Town
from townsfolk.memory.records import Memory, Recalled, Source
from townsfolk.scenario.first_person import as_said_to
from townsfolk.scenario.prose import content_words, mentions
from townsfolk.scenario.times import clock
from townsfolk.scenario.tree import lineage, name_of
from townsfolk.world.sight import in_view

_SHORTEST_TALK = 5
_SMALL_TALK, _NEWSWORTHY = 3, 7
"""The importance up to which a line that was heard is no news, and from which it is worth bringing up."""
_FAREWELL = re.compile(
    r"\b(good ?bye|bye|see you|farewell|good ?night|take care|(must|have to|got to) (go|run|dash)|leave me)\b", re.I
)


class Speech(BaseModel):
    reply: str
    conversation_over: bool = False


@dataclass(frozen=True, kw_only=True)
class LineQuestion(Question[Speech, Speech]):
    """`earlier` is what the speaker kept of its last talks with this partner."""

    kind = "line"
    answer_type = Speech
    max_tokens = 200
    temperature = 0.8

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

    def prompt(self) -> str:
        partner, due = self.partner, self.appointment
        scene = (
            f"{self.date_and_time()} You were {self.was_doing}, and now you are talking with {partner} {self.where}."
        )
        if not self.acquainted:
            scene += " You have not met before."
        if due:
            scene += f" You are due at {name_of(due.place)} at {clock(due.start)}."
        engagements = [f"every day {duty.time}: {duty.activity}" for duty in self.me.routine]
        engagements += [f"{self.calendar.day_name(c.start)} {clock(c.start)}: {c.what}" for c in self.commitments]
        last_talk = (f"{self.calendar.day_name(m.time)} {clock(m.time)}: {m.text}" for m in self.earlier[-1:])
        return paragraphs(
            self.remembered(),
            section("Your engagements", engagements),
            section("Your last talk", last_talk),
            scene,
            transcript(self.lines, self.me.name),
            f'{self._task()} Speak as "I", to "you", in one or two sentences. Use this form: '
            f'{{"reply": "<what you say to {partner}>", "conversation_over": <true or false>}}',
        )

    def _task(self) -> str:
        """Ends on what has just been said or on the speaker's news, which small models otherwise lose sight of."""
        partner, spoken = self.partner, sum(line.speaker == self.me.name for line in self.lines)
        opening = f'{partner} has just said to you: "{self.lines[-1].text}" Reply' if self.lines else f"Greet {partner}"
        if self.lines_left <= 2 or (self.appointment and spoken > 1):
            return f"{opening}, and say goodbye."
        if spoken == 1 and (news := self._untold()):
            return f"Now, if you are willing, tell {partner} {news}"
        return f"{opening}, and add something new: your news, your view or a question."

    def _untold(self) -> str | None:
        """The weightiest news that was retrieved, if most of its words have not passed between these two."""
        shared = content_words(
            " ".join([*(line.text for line in self.lines), *(memory.text for memory in self.earlier)])
        )
        for item in sorted(self.memories, key=lambda item: -item.rating):
            source, own_words = item.memory.source, content_words(item.text)
            is_news = source.detail == "currently" or (source.how == "heard" and item.rating >= _NEWSWORTHY)
            if is_news and source.subject != self.partner and 2 * len(own_words & shared) < len(own_words):
                return (
                    f"that {as_said_to(item.text, self.me.name)}"
                    if source.how == "authored"
                    else f"what you heard. {self.dated(item)}"
                )
        return None

    def schema(self) -> Schema:
        return record(reply=TEXT, conversation_over=YES_OR_NO)

    def check(self, answer: Speech) -> Speech:
        own, other = (
            f"(?:{re.escape(name)}|{re.escape(name.split()[0])})(?: \\(you\\))?:"
            for name in (self.me.name, self.partner)
        )
        # Nobody speaks for their partner.
        said = re.split(rf"\s{other}", re.sub(rf"^\s*{own}", "", answer.reply))[0]
        said = shorten(re.sub(r'^["“]([^"“”]*)["”]$', r"\1", said.strip()), 600)
        said = re.sub(r"(?<=\w') (?=(s|t|m|ve|re|ll|d)\b)", "", re.sub(r",$", ".", said))
        if not wording.has_words(re.sub(r"\[.*?\]|<what you.*?>", "", said)):
            raise Unfit('"reply" must hold what you say aloud.')
        if any(len(said) > 20 and SequenceMatcher(None, said, line.text).ratio() > 0.9 for line in self.lines):
            raise Unfit("That has been said already. Say something else, or say goodbye.")
        # Small models call every line the last. Early on, or after a question, the words must bear it out.
        may_end = (len(self.lines) >= _SHORTEST_TALK or bool(self.me.language)) and not said.endswith(("?", "？"))
        parts = bool(self.lines) and (may_end or bool(_FAREWELL.search(said)))
        return Speech(reply=said, conversation_over=answer.conversation_over and parts)

    def fallback(self) -> Speech:
        return Speech(reply="", conversation_over=True)

    def apply(self, town: Town, agent: Agent, outcome: Speech) -> None:
        talk = town.state.conversations.get(self.conversation)
        if talk is None:
            return  # Something interrupted it.
        partner = town.state.agents[self.partner]
        if outcome.reply:
            for speaker in (agent, partner):
                face(town, speaker, talk)
            _say(town, talk, agent, partner, outcome.reply)
        if (
            outcome.conversation_over
            or self.lines_left <= 1
            or not all(may_stay(town, one, talk.place) for one in (agent, partner))
        ):
            end_talk(town, talk)
        else:
            _ask_line(town, talk, partner, agent, town.settings.quick_thought)


def approach(town: Town, agent: Agent, partner: Agent) -> None:
    """Both stop, and the one who chose to talk catches up. Nothing comes of it if either is no longer free."""
    place, settings = town.place_of(partner), town.settings
    if not all(is_free(town, one) and may_stay(town, one, place) for one in (agent, partner)):
        return
    path = way_to(town, agent, town.tile_of(partner))
    walk = walking_time(path, settings.walking_speed)
    if walk > settings.catch_up or town.now - agent.talked_at.get(partner.name, LONG_AGO) < settings.talk_cooldown:
        return
    town.emit(events.TalkBegan(town.state.talks + 1, (agent.name, partner.name), place))
    talk = town.state.conversations[town.state.talks]
    face(town, partner, talk)
    if walk:
        going = f"going over to {partner.name}"
        begin(town, agent, Action("walk", town.now, going, "", "👋", place, path, step=agent.action.step))
    else:
        face(town, agent, talk)
    _ask_line(town, talk, agent, partner, max(settings.quick_thought, walk))


def end_talk(town: Town, talk: Conversation) -> None:
    town.emit(events.TalkEnded(talk.id, talk.speakers))
    if talk.lines:
        for name in talk.speakers:
            recap(town, town.state.agents[name], talk)


def _ask_line(town: Town, talk: Conversation, speaker: Agent, partner: Agent, takes: int) -> None:
    question = LineQuestion(
        **basics(town, speaker),
        memories=_recall_for_line(town, talk, speaker, partner),
        conversation=talk.id,
        partner=partner.name,
        acquainted=partner.name in speaker.acquaintances,
        where=at_place(town, talk.place),
        was_doing=speaker.action.step.activity if speaker.action.step else "passing by",
        lines=tuple(talk.lines),
        lines_left=town.settings.line_limit - len(talk.lines),
        earlier=tuple(speaker.recaps.get(partner.name, [])[-6:]),
        commitments=tuple(commitment for commitment in speaker.commitments if commitment.end > town.now),
        appointment=next_appointment(town, speaker),
        places=known_places(town, speaker),
    )
    ask(town, question, takes)


def _recall_for_line(town: Town, talk: Conversation, speaker: Agent, partner: Agent) -> tuple[Recalled, ...]:
    """On the speaker's own news, on the partner, and on the last line."""
    heard, each = {line.id for line in talk.lines}, town.settings.retrieved
    news = town.recall(
        speaker,
        [f"News and plans that {speaker.name} wants to tell people"],
        each,
        lambda memory: memory.source.subject == partner.name or not _could_be_news(speaker, memory),
    )
    taken = {item.text for item in news}

    def is_no_use(memory: Memory) -> bool:
        # This talk's lines are in the prompt already, and nobody recites a whole day's plan.
        return (
            memory.text in taken or memory.source.line in heard or (memory.kind == "plan" and not memory.source.detail)
        )

    return news + town.recall(
        speaker, [partner.name, *(line.text for line in talk.lines[-1:])], each // 2 + 1, is_no_use
    )


def _could_be_news(speaker: Agent, memory: Memory) -> bool:
    """What one brought to the story, was told, or saw happen to an object. Daily sights would crowd these out."""
    source = memory.source
    if source.how == "seen":
        return "/" in source.subject
    if source.how == "heard":
        return not 0 < speaker.stream.rating(memory.id) <= _SMALL_TALK
    return source.how == "whispered" or source.detail in ("currently", "memories")


def _say(town: Town, talk: Conversation, speaker: Agent, partner: Agent, text: str) -> None:
    world, tile = town.world, town.tile_of(speaker)
    bystanders = [
        other
        for other in town.state.agents.values()
        if other.awake
        and other.conversation is None
        and in_view(world, tile, town.tile_of(other), town.settings.earshot)
    ]
    listeners = [partner, *bystanders]
    line = Line(
        town.state.lines + 1, talk.id, town.now, speaker.name, tuple(o.name for o in listeners), talk.place, text
    )
    town.emit(events.Said(line))
    named = [
        path
        for path, site in world.sites.items()
        if path == site and mentions(text, name_of(path).removeprefix("The "))
    ]
    for listener in listeners:
        source = Source("heard", speaker.name, "" if listener is partner else "overheard", line.id)
        town.remember(listener, "conversation", f'{speaker.name} said to {partner.name}: "{text}"', source)
        if new := dict.fromkeys(path for site in named for path in lineage(site) if path not in listener.places):
            town.emit(events.PlacesLearned(listener.name, tuple(new)))

"""Conversing: turn by turn, each line from its speaker's own memory, until one of them ends it."""

import re
from dataclasses import dataclass, replace

from townsfolk.cognition import wording
from townsfolk.cognition.acts.options import options_for
from townsfolk.cognition.chat import ChatTurn
from townsfolk.cognition.conversing import participants, repetition, talk_chat
from townsfolk.cognition.conversing.line_prompt import LONGEST_TRANSCRIPT, LinePrompt, is_asked
from townsfolk.cognition.conversing.meeting import arrive, may_stay, meetings_here, next_appointment
from townsfolk.cognition.conversing.recollection import last_talk_with, recall_for_line
from townsfolk.cognition.conversing.secrecy import guarded, is_kept_out, require_discretion
from townsfolk.cognition.conversing.state import ChatTurnTaken, ConversingState, TalkChat, talk_summaries
from townsfolk.cognition.conversing.utterance import ENDS, SILENCE, Speech, speak_and_act
from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.in_mind import in_mind
from townsfolk.cognition.interviewing.safeguards import DISCLOSURE, asks_if_real
from townsfolk.cognition.planning.state import PlanningState
from townsfolk.cognition.question import (
    Unfit,
    ask,
    basics,
)
from townsfolk.cognition.remembering.context import FOR_A_LINE, ContextQuestion
from townsfolk.cognition.remembering.unheard_of import unheard_of
from townsfolk.cognition.viewpoint import at_place, known_places, phrases
from townsfolk.engine import events
from townsfolk.engine.state import Agent, Conversation
from townsfolk.engine.town import Town
from townsfolk.language.prose import has_words, sentences, shorten
from townsfolk.language.punctuation import CLOSING_BRACKETS, COMMAS, OPENING_BRACKETS
from townsfolk.language.registry import language_of
from townsfolk.memory.records import Recalled

_TALKS_IN_MIND = 6
_LONGEST_DRAFT = 600
_UNSETTLED_END = re.compile(
    rf"[{COMMAS}\s]*([{OPENING_BRACKETS}][^{CLOSING_BRACKETS}]*|\[[^\]]*|(?<!\S)\*[^*]*|'\s*)?$"
)
"""A comma, which would be made a full stop, half a word with an apostrophe, or what may be a stage direction."""


@dataclass(frozen=True, kw_only=True)
class LineQuestion(LinePrompt):
    """With the check of the line, and what follows from it."""

    def check(self, answer: Speech) -> Speech:
        if self._is_asked_if_real:
            return Speech(reply=self.say(DISCLOSURE))
        said = self._aloud(answer.reply)
        invitation = self._invitation_after(said, answer.invitation or "")
        said = self.say.joined(said, invitation)
        meant = self.options.find(answer.act)
        is_wordless = not has_words(re.sub(r"<what you.*?>", "", said))
        if is_wordless and (meant is None or meant.kind == "call out"):
            raise Unfit('"reply" must hold what you say aloud.')
        if is_wordless:
            said = SILENCE
        require_discretion(self.secrets, said)
        is_over = answer.conversation_over or (answer.talk or "").strip().lower() == ENDS
        awaits_an_answer = not self.lines or answer.bring_up in self.could_bring_up or bool(invitation)
        speech = Speech(
            reply=self._without_repeats(said),
            in_confidence=answer.in_confidence and self.may_confide,
            conversation_over=is_over and not awaits_an_answer,
            honesty=answer.honesty if said != SILENCE else None,
            they_are=answer.they_are,
            bring_up=answer.bring_up,
            invitation=invitation,
        )
        if self.is_an_echo(said):
            raise Unfit("That has been said already. Say something else, or say goodbye.")
        act = self.options.chosen(answer.act, answer.amount, sound_part=speech)
        if act and (is_wordless or act.kind != "stay silent"):  # One who has words to say is not silent.
            speech = speech.model_copy(update={"act": answer.act, "amount": answer.amount})
        if worn := self.worn_out(said):
            rest = self.say.joined(*(part for part in sentences(said) if part not in worn))
            sound_part = speech.model_copy(update={"reply": rest}) if has_words(rest) else None
            raise Unfit(f'You have said "{worn[0]}" twice already. Use other words.', sound_part)
        return speech

    @property
    def _is_asked_if_real(self) -> bool:
        return bool(self.lines) and self.lines[-1].speaker in dict(self.played) and asks_if_real(self.lines[-1].text)

    @property
    def may_be_drafted(self) -> bool:
        """Whether its words may be shown before they are checked. They may not if one of the two guards applies."""
        return not self._is_asked_if_real and not any(secret.is_sealed for secret in self.secrets)

    def draft(self, reply: str) -> str:
        """The beginning of a reply, tidied as the whole will be. What more words may do away with is held back."""
        said = self._aloud(_UNSETTLED_END.sub("", reply[:_LONGEST_DRAFT]))
        return said if has_words(said) else ""

    def _aloud(self, text: str) -> str:
        return shorten(wording.speech(text, self.me.name, [self.partner, *self.others]), 600)

    def _invitation_after(self, reply: str, invitation: str) -> str:
        """Without what the reply has said. A word or two, such as "none", is a model's way of leaving it empty."""
        invitation = self._aloud(invitation) if self.may_invite else ""
        if len(invitation) <= language_of(invitation).longest_stock_reply:
            return ""
        return self.say.joined(*(part for part in sentences(invitation) if not repetition.is_within(part, reply)))

    def _without_repeats(self, said: str) -> str:
        """A small model copies whole sentences from its earlier turns. One who is asked something may say it again."""
        if self.played or is_asked(self.me.name, self.lines):
            return said
        repeats = repetition.said_before(said, [line.text for line in self.lines if line.speaker == self.me.name])
        return self.say.joined(*(part for part in sentences(said) if part not in repeats)) if repeats else said

    def is_an_echo(self, said: str) -> bool:
        """The user may well get one answer twice."""
        own = [] if self.played else [line.text for line in self.lines if line.speaker == self.me.name]
        return repetition.is_an_echo(said, own, [line.text for line in self.lines if line.speaker != self.me.name])

    def worn_out(self, said: str) -> list[str]:
        """Those of its sentences that the user has had from this speaker twice."""
        own = [line.text for line in self.lines if self.played and line.speaker == self.me.name]
        return repetition.worn_out(said, own)

    def fallback(self) -> Speech:
        return Speech(reply="", conversation_over=True)

    def apply(self, town: Town, agent: Agent, outcome: Speech) -> None:
        talk = town.state.conversations.get(self.conversation)
        if talk is None or agent.conversation != talk.id:
            return  # Something interrupted it.
        act = self.options.chosen(outcome.act, outcome.amount)
        walks_off = bool(outcome.reply) and speak_and_act(town, talk, agent, self.partner, outcome, act)
        if outcome.reply and town.settings.talk_as_chat:
            turn = ChatTurn(self.last_message(), talk_chat.as_answered(outcome, self.schema()))
            goes_on, last_line = bool(self.chat.turns), talk.lines[-1].id
            town.emit(ChatTurnTaken(agent.name, turn, goes_on, self.footing, self.all_present, last_line))
        has_run_dry = [line.text for line in talk.lines[-2:]] == [SILENCE] * 2
        for one in [town.state.agents[name] for name in talk.speakers]:
            done = self.lines_left <= 1 or has_run_dry or (one is agent and (outcome.conversation_over or walks_off))
            if one.conversation == talk.id and (done or not (talk.script or may_stay(town, one, talk.place))):
                participants.part(town, one)
        go_on(town, talk)

    @classmethod
    def ask_afresh(cls, town: Town, agent: Agent, asked: events.Asked) -> None:
        town.withdraw(asked)
        if talk := town.state.conversations.get(agent.conversation or 0):
            _give_floor(town, talk, agent, max(1, asked.due - town.now))


@dataclass(frozen=True, kw_only=True)
class LineContextQuestion(ContextQuestion):
    """Sums up the memories of the `line`, which is asked for next."""

    kind = "line-context"

    line: LineQuestion

    def next_question(self) -> LineQuestion:
        return self.line

    @classmethod
    def ask_afresh(cls, town: Town, agent: Agent, asked: events.Asked) -> None:
        LineQuestion.ask_afresh(town, agent, asked)


class Conversing(Faculty):
    """Once a talk has begun, each answer asks for the next line, so all that is left is to finish walking over."""

    def act(self, town: Town, agent: Agent) -> None:
        arrive(town, agent)


def approach(town: Town, agent: Agent, partner: Agent, reason: str = "", *, on_purpose: bool = False) -> None:
    """Begins a talk if both are still free, or joins the one that the partner is in. Who begins one speaks first."""
    if theirs := town.state.conversations.get(partner.conversation or 0):
        if participants.may_join(town, agent, theirs, on_purpose=on_purpose):
            participants.join(town, agent, theirs, reason)
    elif talk := participants.gather(town, agent, partner, reason, on_purpose=on_purpose):
        walk = agent.action.arrival(town.settings.walking_speed) - town.now
        _give_floor(town, talk, agent, max(town.settings.quick_thought, walk))


def leave(town: Town, agent: Agent) -> None:
    """Breaks off any talk that the agent is in. The others go on, if there are two of them."""
    if talk := town.state.conversations.get(agent.conversation or 0):
        participants.part(town, agent)
        go_on(town, talk)


def go_on(town: Town, talk: Conversation, to: str | None = None) -> None:
    """Gives the next line to someone, unless the talk is over or somebody has it already."""
    if talk.has_lines_to_recite:
        return
    while talk.script and not talk.script.go_on and talk.speakers:
        participants.part(town, town.state.agents[talk.speakers[-1]])
    speakers = [town.state.agents[name] for name in talk.speakers]
    if speakers and talk.floor is None and not any(one.awaits(*FOR_A_LINE) for one in speakers):
        _give_floor(town, talk, town.state.agents[to or participants.next_speaker(talk)], town.settings.quick_thought)


def _give_floor(town: Town, talk: Conversation, speaker: Agent, takes: int) -> None:
    if speaker.played:
        town.emit(events.FloorGiven(talk.id, speaker.name))
        if speaker.played.patience is not None:
            town.emit(events.Lingered(speaker.name, town.now + speaker.played.patience))
        return
    settings, lines = town.settings, talk.heard_by(speaker.name)
    others = [town.state.agents[name] for name in talk.speakers if name != speaker.name]
    partner = next((one for one in others if lines and one.name == lines[-1].speaker), others[0])
    within_earshot = [one.name for one in others + participants.bystanders(town, speaker)]
    secrets = guarded(town, speaker, within_earshot)
    played = {one.name: one.played.about for one in others if one.played}
    limit = settings.line_limit + settings.lines_for_joining * len(talk.joined)
    limit += talk.script.length if talk.script else 0
    step, reason = speaker.action.step, talk.reasons.get(speaker.name, "")
    news, of_partner, reminded_of = recall_for_line(town, lines, speaker, partner.name, secrets, reason)
    company, meetings = [one.name for one in others], meetings_here(town, speaker)
    options = options_for(town, speaker, company, [reason, *(line.text for line in lines)])
    question = LineQuestion(
        **basics(town, speaker, LineQuestion),
        memories=(*(item for item in news if item not in reminded_of), *of_partner, *reminded_of),
        news=frozenset(item.memory.id for item in news),
        reminded_of=frozenset(item.memory.id for item in reminded_of),
        in_mind=in_mind(town, speaker, within_earshot[: settings.company], {line.id for line in lines}),
        conversation=talk.id,
        partner=partner.name,
        acquainted=partner.name in speaker.acquaintances,
        where=at_place(town, talk.place),
        was_doing=step.activity if step else phrases(town)("passing by"),
        reason=reason,
        met_for=next((one.what for one in sorted(meetings, key=lambda one: one.made_with not in company)), ""),
        options=replace(options, may_stay_silent=settings.acts and bool(lines)),
        unheard_of=unheard_of(town, speaker, lines[-1].text, lines[-1].id) if is_asked(speaker.name, lines) else (),
        last_talk=tuple(one for one in last_talk_with(town, speaker, partner.name) if not is_kept_out(secrets, one)),
        lines=lines[-max(LONGEST_TRANSCRIPT, settings.lines_in_view) :],
        # The user talks for as long as they like.
        lines_left=limit - len(talk.lines) if not played else settings.line_limit + 2,
        earlier=talk_summaries(speaker, partner.name, _TALKS_IN_MIND) if settings.memory else (),
        commitments=PlanningState.of(speaker).commitments_after(town.now),
        appointment=next_appointment(town, speaker),
        places=known_places(town, speaker),
        others=tuple(one.name for one in others if one is not partner),
        secrets=secrets,
        played=tuple(played.items()),
        in_view=LONGEST_TRANSCRIPT if played else settings.lines_in_view,
    )
    question = replace(question, chat=_chat_to_go_on(town, speaker, question))
    memories = (*question.memories, *(Recalled(memory, 0) for memory in question.last_talk))
    if settings.summarise_memories and memories:
        context = LineContextQuestion(
            **basics(town, speaker, LineContextQuestion),
            memories=memories,
            about=partner.name,
            line=question,
            takes=max(1, takes - 1),
        )
        ask(town, context, 1)
    else:
        ask(town, question, takes)


def _chat_to_go_on(town: Town, speaker: Agent, question: LineQuestion) -> TalkChat:
    """Empty if the line has to be asked for anew. A scenario's own template may have no later turns."""
    chat, settings = ConversingState.of(speaker).chat, town.settings
    may_go_on = settings.talk_as_chat and not settings.summarise_memories and question.uses_blank("goes_on")
    fits = chat.footing == question.footing and len(question.lines) < question.in_view
    return chat if may_go_on and fits else TalkChat()

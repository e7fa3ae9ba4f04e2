"""Reacting: on noticing people, words or a change, an agent carries on, talks, acts, or drops what it is doing."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pydantic import BaseModel

from townsfolk.cognition import wording
from townsfolk.cognition.acts.attempt import attempt_at
from townsfolk.cognition.acts.options import Options, options_for
from townsfolk.cognition.acts.state import ActsState, errand_of
from townsfolk.cognition.acts.voice import ask_what_is_called
from townsfolk.cognition.conversing import meeting, participants, speech
from townsfolk.cognition.conversing.state import ConversingState
from townsfolk.cognition.in_mind import in_mind
from townsfolk.cognition.perceiving.percept import Percept
from townsfolk.cognition.planning.state import day_of
from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, ask, basics, one_of, record
from townsfolk.cognition.reacting.occasion import Occasion, recall_for_reaction
from townsfolk.cognition.reacting.response import Response, ask_for_a_response, respond, response_schema, step_for
from townsfolk.cognition.reacting.state import Words
from townsfolk.cognition.remembering.context import ContextQuestion
from townsfolk.cognition.viewpoint import KnownPlace, known_places, sites
from townsfolk.engine import events
from townsfolk.engine.records import Act, Block, Step
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import shorten
from townsfolk.language.times import clock
from townsfolk.memory.sources import Heard, SawObject, SawPerson
from townsfolk.place_paths import name_of
from townsfolk.scenario.prompts import Blanks

CARRY_ON, TALK, REACT = "carry on", "talk", "react"
TALKING = "talking"
_KINDS_OF_WORDS = ("everyday talk", "an emergency", "meant for me")


class Decision(BaseModel):
    """A mind's answer. `choice` may be an act."""

    thought: str = ""
    choice: str
    amount: float = 0
    mood: str = ""
    response: Response | None = None


@dataclass(frozen=True, slots=True)
class Company:
    """Someone in view, to whom the agent could talk."""

    percept: Percept
    acquainted: bool
    last_talk: int | None


@dataclass(frozen=True, slots=True)
class Approach:
    """The choice to talk to someone, and the thought that led to it."""

    partner: str
    reason: str


@dataclass(frozen=True, slots=True)
class Intent:
    """The choice of an act, perhaps with a `step` to follow it. With no act, it is to react in a way not yet said."""

    act: Act | None
    reason: str
    step: Step | None = None


Outcome = Step | Approach | Intent | None


@dataclass(frozen=True, kw_only=True)
class ReactionQuestion(Question[Decision, Outcome]):
    """The outcome is an approach, an intent, or the step with which the agent reacts. It is None if it carries on."""

    kind = "reaction"
    answer_type = Decision
    max_tokens = 300
    temperature_setting = "reaction_temperature"
    is_simple = True

    percept: Percept
    doing: str
    here: str
    acquainted: bool
    last_talk: int | None
    appointment: Block | None
    places: tuple[KnownPlace, ...]
    takes: int
    step_lengths: tuple[int, int]
    overheard: int | None = None
    """The conversation that the agent could join."""
    also: tuple[Company, ...] = ()
    """Others in view, who are weighed up at the same time."""
    words: tuple[Words, ...] = ()
    is_a_chance: bool = False
    caller: bool = False
    options: Options = field(default_factory=Options)
    block: str = ""
    """What this part of its day is for."""
    has_called_out: bool = False
    """Whether it has, in this part of its day."""
    news: frozenset[int] = frozenset()
    """The ids of those of its memories that are its news."""

    @property
    def is_an_ordinary_meeting(self) -> bool:
        """It only sees people, has nothing against them, and has had no news that it might act on."""
        has_news = any(memory.source.is_news_from_outside for memory in self.in_mind.lately)
        is_at_odds = any(min(one.liking, one.trust) < 0 for one in self.in_mind.people)
        has_a_purpose = bool(self.in_mind.errand or self.options.own or self.options.within_reach)
        return bool(self.people) and not (self.words or self.caller or has_news or is_at_odds or has_a_purpose)

    @property
    def is_about_an_object(self) -> bool:
        return not self.percept.is_person and not self.is_a_chance

    @property
    def people(self) -> dict[str, Company]:
        """By the choice to talk to them."""
        if not self.percept.is_person or (self.words and not self.overheard):
            return {}
        first = Company(self.percept, self.acquainted, self.last_talk)
        return {f"{TALK} to {one.percept.subject}": one for one in (first, *self.also)} if self.also else {TALK: first}

    @property
    def choices(self) -> list[str]:
        """But for its acts, in the order in which the prompt gives them."""
        if self.is_about_an_object:
            return [REACT, CARRY_ON]
        return [CARRY_ON] if self.is_a_chance else [*self.people, CARRY_ON, REACT]

    def blanks(self) -> Blanks:
        due = self.appointment
        news = [item for item in self.memories if item.memory.id in self.news and self.uses_blank("on_its_mind")]
        return {
            "memories": self.remembered(item for item in self.memories if item not in news),
            "on_its_mind": self.remembered(news),
            "is_an_ordinary_meeting": self.is_an_ordinary_meeting,
            "may_act": bool(self.options.listed),
            "doing": self.doing,
            "block": self.block if self.block != self.doing else "",
            "has_called_out": self.has_called_out,
            "due": f"{name_of(due.place)} at {clock(due.start)}" if due else "",
            "noticed": self._noticed,
            "subject": name_of(self.percept.subject),
            "is_a_person": not self.is_about_an_object,
            "is_a_talk": bool(self.overheard),
            "is_heard": bool(self.words),
            "is_a_chance": self.is_a_chance,
            "are_several": bool(self.also),
            "places": tuple(place.path for place in sites(self.places)),
            "acts": self.options.listed,
            "may_pay": self.options.may_pay,
        }

    @property
    def _noticed(self) -> tuple[str, ...]:
        if self.words:
            return tuple(map(self._retold, self.words))
        if self.overheard or not self.people:
            return (self.percept.text,)
        return tuple(one.percept.text + self._standing(one) for one in self.people.values())

    def _retold(self, words: Words) -> str:
        who = "You" if words.speaker == self.me.name else words.speaker
        return f'{who} {"called out" if words.called else "said"}: "{words.text}" {words.act}'.strip()

    def _standing(self, one: Company) -> str:
        if one.last_talk is not None:
            return f" You talked {round((self.now - one.last_talk) / 60)} hours ago."
        return "" if one.acquainted else " You have never spoken."

    def schema(self) -> Schema:
        """What kind of words they are is asked only to steady a small model, and is not read."""
        kind = {"this_is": one_of(_KINDS_OF_WORDS)} if self.words else {}
        options = self.options if self.uses_blank("acts") or self.is_a_chance else Options()
        choices = list(dict.fromkeys([*self.choices, *options.acts]))
        fields = {**kind, "thought": TEXT, "choice": one_of(choices)}
        if self.is_about_an_object:
            return record(**fields, response=response_schema(self.places, has_a_state=True), mood=TEXT)
        return record(**fields, **options.amount_field)

    def check(self, answer: Decision) -> Outcome:
        thought, choice = shorten(wording.plain(answer.thought), 300), self._choice(answer.choice)
        if choice == CARRY_ON:
            return None
        if choice in self.people:
            return Approach(self.people[choice].percept.subject, thought)
        if choice == REACT:
            return self._step(answer.response) or Intent(None, thought)
        if not self.options.find(answer.choice):
            choices = ", ".join([*self.choices, *self.options.listed])
            raise Unfit(f'"choice" must be one of: {choices}.')
        act = self.options.chosen(answer.choice, answer.amount)
        raises_the_alarm = act and act.kind == "call out" and answer.response and answer.response.activity
        return Intent(act, thought, self._step(answer.response) if raises_the_alarm else None)

    def _choice(self, given: str) -> str | None:
        """ "talk" alone is to the nearest, and "talk to Ben" is to Ben Ash."""
        written = given.strip().lower().replace("_", " ")
        if given.strip() in self.options.own:
            return None
        meant = (
            one for one in self.choices if f"{one.lower()} ".startswith(f"{written} ") or written.startswith(f"{one} ")
        )
        return next((one for one in self.choices if one.lower() == written), None) or next(meant, None)

    def _step(self, response: Response | None) -> Step | None:
        thing, response = self.percept.subject if self.is_about_an_object else "", response or Response(activity="")
        start = self.now + self.takes
        step = step_for(response, self.me, start, self.step_lengths, self.here, self.places, thing)
        if step or not thing:
            return step
        unsaid = response.model_copy(update={"activity": self.say("seeing to the {subject}", subject=name_of(thing))})
        return step_for(unsaid, self.me, start, self.step_lengths, self.here, self.places, thing)

    def fallback(self) -> None:
        return None

    def apply(self, town: Town, agent: Agent, outcome: Outcome) -> None:
        if isinstance(outcome, Approach) and self.overheard:
            talk = town.state.conversations.get(self.overheard)
            if talk and participants.may_join(town, agent, talk):
                participants.join(town, agent, talk, outcome.reason)
        elif isinstance(outcome, Approach):
            if partner := town.state.agents.get(outcome.partner):
                on_purpose = self.caller or bool(errand_of(agent, town.now))
                speech.approach(town, agent, partner, outcome.reason, on_purpose=on_purpose)
        elif isinstance(outcome, Step):
            respond(town, agent, outcome, self.percept.text)
        elif isinstance(outcome, Intent) and agent.awake:
            self._act(town, agent, outcome)

    def _act(self, town: Town, agent: Agent, intent: Intent) -> None:
        if intent.act is None:
            ask_for_a_response(town, agent, intent.reason, " ".join(self._noticed))
        elif intent.act.kind == "call out":
            ask_what_is_called(town, agent, intent.reason)
        else:
            attempt = attempt_at(town, agent, intent.act, intent.reason)
            walks_off = attempt.leaves and not attempt.obstacle()
            attempt.make()
            if walks_off:
                speech.leave(town, agent)
        if intent.step:
            respond(town, agent, intent.step, self.percept.text)

    @classmethod
    def ask_afresh(cls, town: Town, agent: Agent, asked: events.Asked) -> None:
        """From the agent's latest memory of each subject."""
        town.withdraw(asked)
        percepts = [found for name in (asked.subject, *asked.others) if (found := _last_percept(town, agent, name))]
        if percepts:
            talk = town.state.agents[percepts[0].subject].conversation if percepts[0].is_person else None
            ask_about(town, agent, Occasion(tuple(percepts[:1] if talk else percepts), joinable=talk))


@dataclass(frozen=True, kw_only=True)
class ReactionContextQuestion(ContextQuestion):
    """Sums up the memories of the `reaction`, which is asked for next."""

    kind = "reaction-context"

    reaction: ReactionQuestion

    def next_question(self) -> ReactionQuestion:
        return replace(self.reaction, takes=self.takes)

    @classmethod
    def ask_afresh(cls, town: Town, agent: Agent, asked: events.Asked) -> None:
        ReactionQuestion.ask_afresh(town, agent, asked)


def ask_about(town: Town, agent: Agent, occasion: Occasion) -> None:
    """Puts the question, or first the one that sums up its memories."""
    settings, percepts, first = town.settings, occasion.percepts, occasion.percepts[0]
    subjects = [percept.subject for percept in percepts]
    people = occasion.people(agent.name)
    news, memories = recall_for_reaction(town, agent, occasion)
    talked_at = ConversingState.of(agent).talked_at
    company = [Company(one, one.subject in agent.acquaintances, talked_at.get(one.subject)) for one in percepts]
    held, step, day = in_mind(town, agent, people), agent.action.step, day_of(agent)
    block = day.block_at(town.now) if day else None
    question = ReactionQuestion(
        **basics(town, agent, ReactionQuestion),
        in_mind=replace(held, lately=tuple(memory for memory in held.lately if not occasion.holds(memory))),
        memories=(*news, *memories),
        news=frozenset(item.memory.id for item in news),
        percept=first,
        doing=step.activity if step and (step.errand or agent.action.kind == "talk") else agent.action.activity,
        here=town.place_of(agent),
        acquainted=company[0].acquainted,
        last_talk=company[0].last_talk,
        appointment=meeting.next_appointment(town, agent),
        places=known_places(town, agent) if not first.is_person and not occasion.is_a_chance else (),
        takes=settings.quick_thought,
        step_lengths=(settings.shortest_step, settings.longest_step),
        overheard=occasion.joinable,
        also=tuple(company[1:]) if first.is_person else (),
        words=occasion.words,
        is_a_chance=occasion.is_a_chance,
        caller=occasion.caller,
        block=block.activity if block else "",
        has_called_out=bool(block and ActsState.of(agent).called_at >= block.start),
        options=_options(town, agent, occasion, people),
    )
    subjects = people or subjects
    if settings.summarise_memories and memories:
        context = ReactionContextQuestion(
            **basics(town, agent, ReactionContextQuestion),
            memories=memories,
            about=first.text,
            reaction=question,
            takes=max(1, settings.quick_thought - 1),
            subjects=tuple(subjects),
        )
        ask(town, context, 1, subjects=subjects)
    else:
        ask(town, question, settings.quick_thought, subjects=subjects)


def _options(town: Town, agent: Agent, occasion: Occasion, people: Sequence[str]) -> Options:
    """A chance offers only itself, and the response to an object says where the agent goes and what it changes."""
    options = options_for(town, agent, people, (words.text for words in occasion.words))
    if occasion.is_a_chance:
        return Options(within_reach=options.within_reach, own=options.own)
    return options if people else replace(options, places=(), objects=())


def _last_percept(town: Town, agent: Agent, subject: str) -> Percept | None:
    """None for someone who has left, or of whom nothing is remembered."""
    for memory in reversed(agent.stream.memories):
        source = memory.source
        if isinstance(source, SawObject) and source.object == subject:
            return Percept(subject, source.state, memory.text, is_person=False, is_new=True)
        if isinstance(source, SawPerson | Heard) and source.person == subject and subject in town.state.agents:
            look = source.look if isinstance(source, SawPerson) else TALKING
            return Percept(subject, look, memory.text, is_person=True, is_new=True)
    return None

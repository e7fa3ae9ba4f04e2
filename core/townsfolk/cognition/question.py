"""A question to a mind: a prompt, the type of its answer, a check of that answer, and what the answer does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, ClassVar, Generic, TypedDict, TypeVar

from pydantic import BaseModel

from townsfolk.cognition.chat import ChatTurn, as_one_text
from townsfolk.cognition.in_mind import InMind
from townsfolk.cognition.memory_wording import NEAR_DAYS, MemoryWording, was_given_a_date
from townsfolk.cognition.planning.state import LooseEnd
from townsfolk.cognition.viewpoint import Me, me_of
from townsfolk.engine import events
from townsfolk.engine.records import Commitment, Line
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.errors import InputError
from townsfolk.language.phrasebook import Phrasebook, phrasebook
from townsfolk.language.prose import as_sentence, sentences
from townsfolk.language.registry import default_language, language_for
from townsfolk.language.times import DAY, Calendar, clock
from townsfolk.memory.records import Memory, Recalled
from townsfolk.memory.sources import is_authored
from townsfolk.place_paths import name_of
from townsfolk.scenario import prompts
from townsfolk.scenario.prompts import IN_MIND, PREAMBLE, Blanks

Answer = TypeVar("Answer", bound=BaseModel)
Outcome = TypeVar("Outcome")
_Rule = TypeVar("_Rule", bound=Callable[[Any, Any], BaseModel])
Schema = dict[str, Any]

QUESTION_TYPES: dict[str, type["Question[Any, Any]"]] = {}


class Unfit(Exception):
    """An answer that cannot be mended. The message is put to the mind with the question, once more.

    `sound_part` is the outcome of the rest of the answer. It is taken if the second answer is no better.
    """

    def __init__(self, message: str, sound_part: object = None) -> None:
        super().__init__(message)
        self.sound_part = sound_part


@dataclass(frozen=True, kw_only=True)
class Question(ABC, Generic[Answer, Outcome]):
    """Its fields are all that a mind may know. Subclassing it registers its `kind`, and KIND.txt is its prompt."""

    kind: ClassVar[str]
    answer_type: ClassVar[type[BaseModel]]
    max_tokens: ClassVar[int] = 300
    temperature_setting: ClassVar[str] = "reflection_temperature"
    is_simple: ClassVar[bool] = False
    """Whether a cheaper model can take it."""
    rehearsal_rule: ClassVar[Callable[[Any, Any], BaseModel] | None] = None
    tells_times: ClassVar[bool] = False
    """Whether memories are shown with their time of day. They are in order anyway."""
    is_put_by_the_clock: ClassVar[bool] = True
    """Whether the story asks it. The user can put many questions of one kind in the same minute."""

    me: Me
    now: int
    calendar: Calendar
    memories: tuple[Recalled, ...] = ()
    summarised_memories: str = ""
    """If there is such a summary, the prompt has it in their place."""
    in_mind: InMind = field(default_factory=InMind)
    own_templates: dict[str, str] = field(default_factory=dict)
    """The scenario's own, in place of those that this question would use."""
    set_temperature: float = 0.7
    players: tuple[str, ...] = ()
    """Those whom a game plays. No prompt has this: it tells the rehearsal whose words are not its own stock phrases."""

    def __init_subclass__(cls, *, in_a_run: bool = True) -> None:
        super().__init_subclass__()
        if in_a_run:
            QUESTION_TYPES[cls.kind] = cls
        else:
            cls.is_put_by_the_clock = False

    @classmethod
    def rehearsed_by(cls, rule: _Rule) -> _Rule:
        """A decorator, for the function by which the rehearsal mind answers this kind of question."""
        cls.rehearsal_rule = rule
        return rule

    @classmethod
    def ask_afresh(cls, town: Town, agent: Agent, asked: events.Asked) -> None:
        """Replaces a question that other rules left open. To withdraw it will do, if its faculty then asks again."""
        town.withdraw(asked)

    @property
    def say(self) -> Phrasebook:
        """The story's phrases, for any sentence that goes into it."""
        return phrasebook(self.me.language)

    @property
    def memory_wording(self) -> MemoryWording:
        return MemoryWording(self.me, self.calendar, self.now, self.tells_times)

    @property
    def temperature(self) -> float:
        """How freely a model is to choose its words."""
        return self.set_temperature

    @property
    def reply_tokens(self) -> int:
        """The most that an answer may take."""
        return self.max_tokens

    def preamble(self) -> str:
        """The system message: the template's own, or else the one that all of an agent's questions share."""
        if self.kind in QUESTION_TYPES and prompts.DIVIDER in self._template(self.kind):
            return self._filled(self.kind, self.all_blanks(), system=True)
        return self._filled(PREAMBLE, self._persona_blanks())

    @property
    def earlier_turns(self) -> tuple[ChatTurn, ...]:
        """Those of the chat that it goes on from, if any."""
        return ()

    def prompt(self) -> str:
        """All that follows the system message, as one text.

        It must explain the answer's fields: some servers enforce the schema without showing it to the model.
        """
        return as_one_text(self.earlier_turns, self._filled(self.kind, self.all_blanks()))

    def last_message(self) -> str:
        """The prompt, without the earlier turns."""
        return self.prompt().removeprefix(as_one_text(self.earlier_turns))

    def blanks(self) -> Blanks:
        """Those that its template declares."""
        return {}

    def all_blanks(self) -> Blanks:
        """With those that every template has."""
        summary = {"memories": (self.summarised_memories,)} if self.summarised_memories else {}
        return {
            **self._persona_blanks(),
            "date": self.calendar.full_date(self.now),
            "time": clock(self.now),
            "part_of_day": _part_of_day(self.now),
            "memories": self.remembered(),
            "in_mind": self.in_mind_text(self.in_mind),
            **self.blanks(),
            **summary,
        }

    def uses_blank(self, name: str) -> bool:
        """Memories are set apart only for a template that has a place for them, so that none is lost."""
        return name in prompts.names_used(self._template(self.kind))

    def _template(self, kind: str) -> str:
        return self.own_templates.get(kind, prompts.default_templates()[kind])

    def _filled(self, kind: str, blanks: Blanks, *, system: bool = False) -> str:
        try:
            template = prompts.read_template(kind, self._template(kind))
            return prompts.render(template.system if system and template.system else template.user, blanks)
        except prompts.BadTemplate as error:
            raise InputError(f"prompts/{kind}.txt: {error}") from None

    def _persona_blanks(self) -> Blanks:
        me = self.me

        def not_in_summary(text: str) -> str:
            return " ".join(part for part in sentences(text) if part not in me.summary)

        return {
            "name": me.name,
            "age": "" if me.age is None else str(me.age),
            "traits": me.traits,
            "attributes": tuple(f"{name}: {value}" for name, value in me.attributes),
            "setting": me.setting,
            "summary": me.summary,
            "background": not_in_summary(me.background),
            "currently": not_in_summary(me.currently),
            "goals": tuple(map(as_sentence, me.goals)),
            "voice": as_sentence(me.voice) if me.voice else "",
            "limits": me.limits,
            "language": _named(me.language) if me.language else "",
        }

    def in_mind_text(self, held: InMind) -> str:
        """What in-mind.txt makes of it."""
        return self._filled(IN_MIND, self._in_mind_blanks(held))

    def _in_mind_blanks(self, held: InMind) -> Blanks:
        return {
            "mood": held.mood,
            "people": tuple(one.described for one in held.people),
            "lately": tuple(self.memory_wording.brief(memory, as_you=True) for memory in held.lately),
            "engagements": tuple(map(self.engagement, held.commitments)),
            "loose_ends": tuple(map(self.engagement, held.loose_ends)),
            "errand": held.errand,
            "has": (*held.has, *filter(None, [held.money])),
        }

    @abstractmethod
    def schema(self) -> Schema:
        """The JSON Schema of its answer."""

    @abstractmethod
    def check(self, answer: Answer) -> Outcome:
        """Mends what can be mended, or raises Unfit."""

    @abstractmethod
    def fallback(self) -> Outcome:
        """The neutral outcome, for when two answers were unfit."""

    @abstractmethod
    def apply(self, town: Town, agent: Agent, outcome: Outcome) -> None:
        """Emits the events that the outcome leads to."""

    def day_named(self, minute: int) -> str:
        """Such as "tomorrow, Saturday 7 March"."""
        near = NEAR_DAYS.get(minute // DAY - self.now // DAY)
        return f"{near}, {self.calendar.day_name(minute)}" if near else self.calendar.day_name(minute)

    def routine(self) -> tuple[str, ...]:
        """The agent's usual duties, as a prompt lists them."""
        return tuple(
            f"{one.days.named(self.calendar.days)} {one.time}: {one.activity} ({name_of(one.place)})"
            for one in self.me.routine
        )

    def engagement(self, entry: Commitment | LooseEnd) -> str:
        """As a prompt lists it."""
        if isinstance(entry, Commitment):
            when = f"{self.day_named(entry.start)}, {clock(entry.start)}-{clock(entry.end)}"
            when += " (going on now)" if entry.start <= self.now < entry.end else ""
        else:
            day = "day not known" if entry.day is None else self.day_named(entry.day)
            when = f"{day}, {'hour not known' if entry.time is None else clock(entry.time)}"
        where = f"at {name_of(entry.place)}" if entry.place else "place not known"
        return f"{entry.what}: {when}, {where}" + (f" (agreed with {entry.made_with})" if entry.made_with else "")

    def remembered(self, recalled: Iterable[Recalled] | None = None, *, again: bool = False) -> tuple[str, ...]:
        """Its memories or these, in order, without any that the prompt holds already. `again` keeps the preamble's."""
        memories = [item.memory for item in (self.memories if recalled is None else recalled)]
        memories = [one for one in memories if (again or not self._is_in_preamble(one)) and not self.in_mind.holds(one)]
        memories.sort(key=lambda memory: (memory.time if was_given_a_date(memory) else self.now, memory.id))
        return tuple(
            self.memory_wording.dated(memory, self.memory_wording.brief(memory, as_you=True)) for memory in memories
        )

    def _is_in_preamble(self, memory: Memory) -> bool:
        is_in_summary = memory.kind == "seed" and memory.text in self.me.summary
        return is_in_summary or is_authored(memory.source, "setting", "goals")


def _part_of_day(minute: int) -> str:
    """Given only 07:30, a small model starts on supper."""
    hour = minute % DAY // 60
    if not 5 <= hour < 22:
        return "at night"
    return "in the morning" if hour < 12 else "in the afternoon" if hour < 17 else "in the evening"


def _named(tag: str) -> str:
    language = language_for(tag)
    return f"{language.name} ({tag})" if language and language is not default_language() else f'the language "{tag}"'


_NOBODY = Me("Nobody", None, (), "", "", "", "", (), None, None)
_ANY_CALENDAR = Calendar(date(2026, 1, 5))


@dataclass(frozen=True, kw_only=True)
class Aside(Question[Answer, Answer | None], in_a_run=False):
    """A question to a model that is no agent's, and no part of a run. If no answer fits, the outcome is None."""

    kind = "aside"

    me: Me = _NOBODY
    now: int = 0
    calendar: Calendar = _ANY_CALENDAR

    def fallback(self) -> None:
        return None

    def apply(self, town: Town, agent: Agent, outcome: Answer | None) -> None:
        """It changes no town."""


class Basics(TypedDict):
    """The fields that every question has."""

    me: Me
    now: int
    calendar: Calendar
    own_templates: dict[str, str]
    set_temperature: float
    players: tuple[str, ...]


def basics(town: Town, agent: Agent, asking: type[Question[Any, Any]]) -> Basics:
    """Those fields, for such a question to this agent now."""
    used = (PREAMBLE, IN_MIND, getattr(asking, "kind", ""))
    return Basics(
        me=me_of(town, agent),
        now=town.now,
        calendar=town.calendar,
        own_templates={kind: text for kind, text in town.scenario.prompts.items() if kind in used},
        set_temperature=getattr(town.settings, asking.temperature_setting),
        players=town.state.players,
    )


def ask(
    town: Town, question: Question[Any, Any], takes: int, *, planning: bool = False, subjects: Sequence[str] = ("",)
) -> None:
    """The answer falls due `takes` minutes from now, or at once before the clock has started."""
    name = question.me.name
    asked = events.Asked(
        town.state.questions + 1,
        name,
        question.kind,
        town.now + (takes if town.state.started else 0),
        town.state.agents[name].plan_version if planning else None,
        subjects[0],
        tuple(subjects[1:]),
    )
    town.emit(asked)
    town.turn.questions.append((asked, question))


def transcript(lines: Sequence[Line], name: str) -> str:
    """The lines, with "You" for the one who is named, and with what was done as each was said."""
    return "\n".join(
        f"{'You' if line.speaker == name else line.speaker}: {line.text}" + (f" ({line.act})" if line.act else "")
        for line in lines
    )


def section(title: str, items: Iterable[str]) -> str:
    """A titled list for a prompt, or nothing if it is empty."""
    lines = [f"- {item}" for item in items]
    return "\n".join([f"{title}:", *lines]) if lines else ""


def numbered(items: Iterable[str]) -> str:
    """A list whose items can be cited."""
    return "\n".join(f"{number}. {item}" for number, item in enumerate(items, 1))


def listed(names: Sequence[str]) -> str:
    """As in "Ann, Ben and Cal"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def paragraphs(*parts: str) -> str:
    """Joins those that are not empty."""
    return "\n\n".join(filter(None, parts))


# The part of JSON Schema that every strict server takes: all fields required, no others, and no bounds.
TEXT: Schema = {"type": "string"}
WHOLE: Schema = {"type": "integer"}
YES_OR_NO: Schema = {"type": "boolean"}


def record(**fields: Schema) -> Schema:
    """The schema of an object with just these fields."""
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def many(item: Schema) -> Schema:
    """The schema of a list."""
    return {"type": "array", "items": item}


def one_of(choices: Sequence[str] | Sequence[int]) -> Schema:
    """The schema of a choice."""
    return {"type": "string" if isinstance(choices[0], str) else "integer", "enum": list(choices)}

"""Interviews. Looking changes nothing: they touch no last access, and leave no memory."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pydantic import BaseModel

from townsfolk.cognition import wording
from townsfolk.cognition.conversing.secrecy import (
    Guarded,
    briefing,
    guarded,
    is_kept_out,
    require_discretion,
)
from townsfolk.cognition.in_mind import in_mind
from townsfolk.cognition.interviewing.safeguards import DISCLOSURE, asks_if_real
from townsfolk.cognition.planning.state import PlanningState
from townsfolk.cognition.question import (
    TEXT,
    Question,
    Schema,
    Unfit,
    basics,
    listed,
    one_of,
    record,
)
from townsfolk.cognition.remembering.unheard_of import unheard_of
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import has_words, shorten
from townsfolk.language.punctuation import FULL_STOPS
from townsfolk.language.times import clock
from townsfolk.place_paths import name_of, together
from townsfolk.scenario.prompts import Blanks

VISITOR = "a visitor"
_LONGEST = 8
"""Exchanges that a prompt holds."""
_MOST_NAMED = 12
_FOREMOST, _CLEAR_ANSWER = 3, 0.95
"""So many memories of this relevance are set next to the question. From one long list, a small model picks any."""


class Response(BaseModel):
    """A mind's answer. `choice` is given only if there were choices."""

    answer: str
    choice: str | int = ""


@dataclass(frozen=True, kw_only=True)
class InterviewQuestion(Question[Response, Response]):
    """What the user, as `role`, has `asked`. It is no part of the story."""

    kind = "interview"
    answer_type = Response
    max_tokens = 400
    temperature_setting = "interview_temperature"
    tells_times = True
    is_put_by_the_clock = False

    asked: str
    doing: str
    role: str = VISITOR
    earlier: tuple[tuple[str, str], ...] = ()
    """The interview's questions and answers so far."""
    secrets: tuple[Guarded, ...] = ()
    choices: tuple[str, ...] = ()
    plans: tuple[str, ...] = ()
    unheard_of: tuple[str, ...] = ()
    housemates: tuple[str, ...] | None = None
    """None if its home is not in its mind."""
    neighbours: tuple[str, ...] = ()

    def blanks(self) -> Blanks:
        clear_answers = [item for item in self.memories if (item.relevance or 0) >= _CLEAR_ANSWER]
        foremost = clear_answers[:_FOREMOST] if self.uses_blank("foremost") else []
        return {
            "memories": self.remembered(item for item in self.memories if item not in foremost),
            "foremost": self.remembered(foremost),
            "asked": self.asked,
            "role": self.role,
            "doing": self.doing,
            "so_far": "\n".join(f"They asked: {asked}\nYou said: {answer}" for asked, answer in self.earlier),
            "unheard_of": self.unheard_of,
            "plans": self.plans,
            "routine": self.routine() if self.plans else (),
            "home": "" if self.housemates is None else self.me.home.replace("/", ", "),
            "housemates": listed(self.housemates or ()),
            "neighbours": listed(self.neighbours),
            "secrets": briefing(self.secrets, self.role),
            "choices": self.choices,
        }

    def schema(self) -> Schema:
        return record(answer=TEXT, **{"choice": one_of(self.choices)} if self.choices else {})

    def check(self, answer: Response) -> Response:
        if asks_if_real(self.asked):
            return Response(answer=self.say(DISCLOSURE))
        said = wording.speech(answer.answer, self.me.name, [self.role, "They asked"])
        if not has_words(said):
            raise Unfit(f'"answer" must hold the words that {self.me.name} speaks.')
        require_discretion(self.secrets, said)
        choice = next(
            (one for one in self.choices if one.casefold() == str(answer.choice).strip(f" {FULL_STOPS}").casefold()), ""
        )
        if self.choices and not choice:
            raise Unfit(f'"choice" must be one of: {", ".join(self.choices)}.')
        return Response(answer=shorten(said, 2000), choice=choice)

    def fallback(self) -> Response:
        """One who twice let a sealed secret slip says nothing."""
        silence = self.say("I have nothing to say about that.") if any(one.is_sealed for one in self.secrets) else ""
        return Response(answer=self.say(DISCLOSURE) if asks_if_real(self.asked) else silence)

    def apply(self, town: Town, agent: Agent, outcome: Response) -> None:
        """An interview is no part of the story."""


def interview_question(
    town: Town, agent: Agent, asked: str, role: str = VISITOR, earlier: Sequence[tuple[str, str]] = ()
) -> InterviewQuestion:
    """A follow-up, such as "Why?", means little without the question before it, so that is retrieved on too."""
    secrets, queries = guarded(town, agent, ()), [asked, *(question for question, _ in earlier[-1:])]
    each = 2 * town.settings.retrieved // len(queries) or 1
    memories = town.retrieve(agent, queries, each, partial(is_kept_out, secrets))
    housemates, neighbours = _under_its_roof(town, agent)
    return InterviewQuestion(
        **basics(town, agent, InterviewQuestion),
        in_mind=in_mind(town, agent, [role] if role in town.state.everyone else []),
        memories=memories,
        asked=asked,
        doing=agent.action.activity,
        role=role,
        earlier=tuple(earlier[-_LONGEST:]),
        secrets=secrets,
        unheard_of=unheard_of(town, agent, asked),
        plans=_plans(town, agent) if town.settings.planning and town.settings.keep_in_mind else (),
        housemates=housemates,
        neighbours=neighbours,
    )


def _under_its_roof(town: Town, agent: Agent) -> tuple[tuple[str, ...] | None, tuple[str, ...]]:
    """Those who share its home, and the others in the same building. Left to memory, a small model makes them up."""
    if not (town.settings.keep_in_mind and town.settings.memory):
        return None, ()
    home, world = town.personas[agent.name].home, town.world
    residents = world.places[world.sites[home]].residents
    others = [name for name in residents if name != agent.name and name in town.state.agents]
    housemates = [name for name in others if together(town.personas[name].home, home)]
    neighbours = [name for name in others if name not in housemates]
    return tuple(housemates[:_MOST_NAMED]), tuple(neighbours[:_MOST_NAMED])


def _plans(town: Town, agent: Agent) -> tuple[str, ...]:
    """What is next in its day, which a question about "later" would not retrieve."""
    day = PlanningState.of(agent).day
    blocks = [block for block in day.blocks if block.end > town.now] if day else []
    return tuple(
        f"{clock(block.start)} {block.activity} ({block.person or name_of(block.place)})" for block in blocks[:6]
    )

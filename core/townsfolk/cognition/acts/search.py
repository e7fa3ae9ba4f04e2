"""Where a seeker looks next is where it believes the person to be, from what it remembers and has been told."""

from dataclasses import dataclass, replace

from pydantic import BaseModel

from townsfolk.cognition.acts.moving import drop_pursuit
from townsfolk.cognition.acts.state import SEARCH, ActsState, Attempted, Pursuit, PursuitChanged
from townsfolk.cognition.in_mind import STRIKING, in_mind
from townsfolk.cognition.planning.state import ReplanRequested
from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, ask, basics, one_of, record
from townsfolk.cognition.viewpoint import KnownPlace, find_place, known_places, phrases, sites
from townsfolk.engine.records import Act
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.times import DAY
from townsfolk.memory.records import Memory, Recalled
from townsfolk.memory.sources import SawAct, SawPerson, TalkSummary
from townsfolk.place_paths import name_of
from townsfolk.scenario.prompts import Blanks

THEIR_HOME, GIVE_UP = "their home", "give up"


class Guess(BaseModel):
    """A mind's answer."""

    thought: str = ""
    place: str


@dataclass(frozen=True, kw_only=True)
class SearchQuestion(Question[Guess, str | None]):
    """The outcome is a place's path, or None to give up. `home` is the person's, if the agent knows it."""

    kind = SEARCH
    answer_type = Guess
    max_tokens = 200
    temperature_setting = "reaction_temperature"
    tells_times = True

    person: str
    reason: str
    places: tuple[KnownPlace, ...]
    home: str = ""
    tried: tuple[str, ...] = ()
    last_seen: Memory | None = None

    @property
    def choices(self) -> list[str]:
        """Nobody gives up before they have looked anywhere, unless there is nowhere to look."""
        places = [*(place.path for place in self.places), *([THEIR_HOME] if self.home else [])]
        return places + ([GIVE_UP] if self.tried or not places else [])

    def blanks(self) -> Blanks:
        seen = self.last_seen
        return {
            "person": self.person,
            "reason": self.reason,
            "last_seen": self.memory_wording.dated(seen, self.memory_wording.brief(seen, as_you=True)) if seen else "",
            "tried": tuple(map(name_of, self.tried)),
            "choices": tuple(self.choices),
        }

    def schema(self) -> Schema:
        return record(thought=TEXT, place=one_of(self.choices))

    def check(self, answer: Guess) -> str | None:
        written = answer.place.strip().lower()
        if written == GIVE_UP:
            return None
        if self.home and written in (THEIR_HOME, "home", self.home.lower()):
            return self.home
        if written != "home" and (place := find_place(written, self.me, self.places)):
            return place.path
        raise Unfit(f'"place" must be one of: {", ".join(self.choices)}.')

    def fallback(self) -> None:
        return None

    def apply(self, town: Town, agent: Agent, outcome: str | None) -> None:
        pursuit = ActsState.of(agent).pursuit
        if pursuit is None or pursuit.person != self.person:
            return
        if outcome is None:
            give_up(town, agent, pursuit)
        else:
            town.emit(PursuitChanged(agent.name, replace(pursuit, place=outcome, knocked_at=None)))


def ask_where(town: Town, agent: Agent, pursuit: Pursuit) -> None:
    """Among the places that it knows, that are open, and that it has not tried."""
    person, say = pursuit.person, phrases(town)
    knows_their_home = person in agent.acquaintances and person in town.personas
    home = town.world.sites[town.personas[person].home] if knows_their_home else ""
    untried = (place for place in sites(known_places(town, agent)) if place.path not in pursuit.tried)
    last_seen = _last_seen(town, agent, person)
    queries = [say("Where {name} is or has gone", name=person), person]
    memories: tuple[Recalled, ...] = town.recall(agent, queries, skip=lambda memory: memory is last_seen)
    question = SearchQuestion(
        **basics(town, agent, SearchQuestion),
        memories=memories,
        in_mind=replace(in_mind(town, agent, [person]), has=(), money=""),
        person=person,
        reason=pursuit.reason,
        places=tuple(place for place in untried if place.is_open(town.now, town.now + 1)),
        home="" if home in pursuit.tried else home,
        tried=pursuit.tried,
        last_seen=last_seen,
    )
    ask(town, question, 1)


def _last_seen(town: Town, agent: Agent, person: str) -> Memory | None:
    recent = agent.stream.since(town.now - 2 * DAY) if town.settings.memory else ()
    sights = (memory for memory in recent if isinstance(memory.source, SawPerson | SawAct | TalkSummary))
    return next((memory for memory in sights if memory.source.person == person), None)


def end_pursuit(town: Town, agent: Agent, pursuit: Pursuit, text: str, *, failed: bool) -> None:
    """`text` says how it ended. The rest of a block that was planned for it is then free to be planned again."""
    drop_pursuit(town, agent)
    if failed:
        act = Act("follow" if pursuit.follows else "seek", pursuit.person)
        town.emit(Attempted(agent.name, act, text, failed=True))
        town.remember(agent, "observation", text, SawAct(agent.name, act.kind, act.person, failed=True), STRIKING)
    if pursuit.is_planned:
        town.emit(ReplanRequested(agent.name, text))


def give_up(town: Town, agent: Agent, pursuit: Pursuit) -> None:
    """For now: it may plan to try again."""
    text = phrases(town)("{name} looked for {other} in vain.", name=agent.name, other=pursuit.person)
    end_pursuit(town, agent, pursuit, text, failed=True)

"""What an agent does when it drops what it was doing: a step of its own choosing, which goes before its plan."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from townsfolk.cognition import wording
from townsfolk.cognition.acting.state import Reacted, reaction_at
from townsfolk.cognition.acts.attempt import Attempt
from townsfolk.cognition.conversing import speech
from townsfolk.cognition.in_mind import in_mind
from townsfolk.cognition.planning.state import ReplanRequested
from townsfolk.cognition.question import TEXT, WHOLE, Question, Schema, Unfit, ask, basics, one_of, record
from townsfolk.cognition.viewpoint import KnownPlace, Me, find_place, known_places, phrases, sites
from townsfolk.engine.records import Step
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import has_words
from townsfolk.place_paths import is_within, name_of, parent_of
from townsfolk.scenario.prompts import Blanks

HERE = "here"


class Response(BaseModel):
    """What the agent does if it reacts."""

    activity: str
    emoji: str = ""
    minutes: float = 10
    place: str = HERE
    state: str = ""


def response_schema(places: Sequence[KnownPlace], *, has_a_state: bool) -> Schema:
    """With no places, it is done where the agent is."""
    where = {"place": one_of([HERE, *(place.path for place in sites(places))])} if places else {}
    return record(activity=TEXT, emoji=TEXT, minutes=WHOLE, **where, **{"state": TEXT} if has_a_state else {})


def step_for(
    response: Response,
    me: Me,
    start: int,
    lengths: tuple[int, int],
    here: str,
    places: Sequence[KnownPlace],
    thing: str,
) -> Step | None:
    """At the place that it names, or else at the object `thing`, if there is one. None if it names no activity."""
    activity = wording.activity(response.activity, me)
    if not has_words(activity):
        return None
    end = start + round(min(lengths[1], max(lengths[0], response.minutes)))
    emoji, seen = wording.emoji_for(response.emoji, "exclamation"), wording.outward(activity)
    away = find_place(response.place, me, places) if places and response.place != HERE else None
    if away and away.is_open(start, end) and not is_within(here, away.path):
        return Step(start, end, activity, seen, emoji, away.path)
    if not thing:
        return Step(start, end, activity, seen, emoji, here)
    state = wording.state(response.state)
    return Step(start, end, activity, seen, emoji, parent_of(thing), thing, state, lasting=bool(state))


def respond(town: Town, agent: Agent, step: Step, cause: str) -> None:
    """It leaves any talk for the step, and thinks its day over. A staged act is not broken off."""
    reaction = reaction_at(agent, town.now)
    if (reaction and reaction.staged) or (fitted := _until_closing(town, agent, step)) is None:
        return
    speech.leave(town, agent)
    town.emit(Reacted(agent.name, fitted))
    say = phrases(town)
    doing = say("{name} is {doing}.", name=agent.name, doing=step.activity)
    town.emit(ReplanRequested(agent.name, say.joined(cause, doing)))


def _until_closing(town: Town, agent: Agent, step: Step) -> Step | None:
    """Closing time cuts a reaction short, or leaves no time for it. From outside, one may still go to the door."""
    closed = (minute for minute in range(town.now, step.end) if town.refusal(step.place, agent, minute) == "closed")
    end = next(closed, step.end)
    if end > town.now:
        return replace(step, end=end)
    return None if is_within(town.place_of(agent), town.world.sites.get(step.place, "")) else step


@dataclass(frozen=True, kw_only=True)
class ResponseQuestion(Question[Response, Step | None]):
    """Asked of one who has chosen to react, or to change the object `thing`, and has yet to say how."""

    kind = "reaction-detail"
    answer_type = Response
    max_tokens = 200
    temperature_setting = "reaction_temperature"
    is_simple = True

    noticed: str
    thought: str
    here: str
    step_lengths: tuple[int, int]
    places: tuple[KnownPlace, ...] = ()
    thing: str = ""
    state: str = ""

    def blanks(self) -> Blanks:
        return {
            "noticed": self.noticed,
            "thought": self.thought,
            "object": name_of(self.thing),
            "state": self.state,
            "places": tuple(place.path for place in sites(self.places)),
        }

    def schema(self) -> Schema:
        return response_schema(self.places, has_a_state=bool(self.thing))

    def check(self, answer: Response) -> Step:
        if step := step_for(answer, self.me, self.now + 1, self.step_lengths, self.here, self.places, self.thing):
            return step
        raise Unfit('"activity" must say what you do.')

    def fallback(self) -> None:
        return None

    def apply(self, town: Town, agent: Agent, outcome: Step | None) -> None:
        if outcome:
            respond(town, agent, outcome, self.noticed or self.thought)


def ask_for_a_response(town: Town, agent: Agent, thought: str, noticed: str = "", thing: str = "") -> None:
    """With a `thing`, the step is at that object."""
    question = ResponseQuestion(
        **basics(town, agent, ResponseQuestion),
        in_mind=in_mind(town, agent),
        noticed=noticed,
        thought=thought,
        here=town.place_of(agent),
        step_lengths=(town.settings.shortest_step, town.settings.longest_step),
        places=() if thing else known_places(town, agent),
        thing=thing,
        state=town.state.objects[thing].state if thing else "",
    )
    ask(town, question, 1)


class ChangingAnObject(Attempt, kind="change"):
    """It is then asked how, and the object is changed when that step ends."""

    leaves = True
    is_striking = False

    def told(self) -> str:
        return self.say("{name} turned to the {thing}.", name=self.name, thing=name_of(self.act.place))

    def carry_out(self) -> None:
        ask_for_a_response(self.town, self.agent, self.reason, thing=self.act.place)

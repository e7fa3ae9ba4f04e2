"""The faculties, in the order in which the clock calls them."""

from collections.abc import Sequence
from typing import Any

from townsfolk.cognition.acting.actions import Acting
from townsfolk.cognition.acts import own, things  # noqa: F401  Each kind of act registers as it is imported.
from townsfolk.cognition.acts.pursuing import Pursuing
from townsfolk.cognition.conversing.appointments import KeepingAppointments
from townsfolk.cognition.conversing.authored_talk import Reciting
from townsfolk.cognition.conversing.speech import Conversing
from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.feeling.faculty import Feelings
from townsfolk.cognition.intervening import effects, player, revision, visitor
from townsfolk.cognition.intervening.mail import ReadingMail
from townsfolk.cognition.own_faculty import OwnQuestion
from townsfolk.cognition.perceiving.perception import perceive
from townsfolk.cognition.planning.planner import Planning
from townsfolk.cognition.planning.reconsidering import Reconsidering
from townsfolk.cognition.question import QUESTION_TYPES, Question
from townsfolk.cognition.reacting.attention import Reacting
from townsfolk.cognition.reflecting.reflection import Reflecting
from townsfolk.cognition.reflecting.review import Reviewing
from townsfolk.cognition.remembering import seeds
from townsfolk.cognition.remembering.importance import Rating
from townsfolk.engine.events import Asked
from townsfolk.engine.inputs import Input
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.times import DAY

FACULTIES = (
    Conversing(),
    Reciting(),
    player.WaitingForPlayers(),
    Pursuing(),
    Acting(),
    things.Finding(),
    ReadingMail(),
    Rating(),
    Feelings(),
    KeepingAppointments(),
    Reacting(),
    Reconsidering(),
    Reflecting(),
    Reviewing(),
    Planning(),
)


def question_type(kind: str) -> type[Question[Any, Any]]:
    """A kind that Townsfolk does not ask is that of a user's own faculty, or of older rules."""
    return QUESTION_TYPES.get(kind, OwnQuestion)


class Cognition:
    """What agents do with their minutes. A user's own faculties come after the built-in ones."""

    def __init__(self, own_faculties: Sequence[Faculty] = ()) -> None:
        self._faculties = (*FACULTIES, *own_faculties)

    def enter(self, town: Town) -> None:
        things.endow(town)
        for persona in town.scenario.personas:
            if persona.name not in town.scenario.latecomers:
                seeds.enter(town, persona)

    def take_input(self, town: Town, given: Input, cue: str = "") -> None:
        if given.intervention:
            effects.carry_out(given.intervention.details, town, cue)
        if given.move:
            visitor.make_move(town, given.move)
        if given.interview:
            effects.remember_interview(town, given.interview)
        if given.revised:
            revision.revise(town, given.revised)
        if given.game and given.game.player:
            player.make_move(town, given.game.player)

    def replies_owed(self, town: Town) -> list[Asked]:
        return player.replies_owed(town)

    def act(self, town: Town, agent: Agent) -> None:
        for faculty in self._faculties:
            faculty.act(town, agent)

    def perceive(self, town: Town) -> None:
        for agent, percepts in perceive(town):
            for faculty in self._faculties:
                faculty.notice(town, agent, percepts)

    def think(self, town: Town, agent: Agent) -> None:
        if not agent.played:
            for faculty in self._faculties:
                faculty.think(town, agent)

    def next_look(self, town: Town, agent: Agent) -> int:
        minutes = [faculty.next_look(town, agent) for faculty in self._faculties]
        return min((minute for minute in minutes if minute is not None), default=town.now + DAY)

    def ask_afresh(self, town: Town, asked: Asked) -> None:
        question_type(asked.kind).ask_afresh(town, town.state.agents[asked.agent], asked)

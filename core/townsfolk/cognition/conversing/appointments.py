"""People who have agreed to meet talk when they do, and know what for."""

from townsfolk.cognition.acts.state import is_avoiding
from townsfolk.cognition.conversing import speech
from townsfolk.cognition.conversing.meeting import is_free, meetings_here
from townsfolk.cognition.conversing.state import ConversingState
from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.perceiving.percept import Percept
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town

_JUST_BEFORE = 5
"""A talk that ended this many minutes before the hour was the meeting itself."""


class KeepingAppointments(Faculty):
    """One who has come as agreed goes up to the other on seeing them. That choice was made in agreeing."""

    def notice(self, town: Town, agent: Agent, percepts: list[Percept]) -> None:
        if agent.played or not percepts or not is_free(town, agent):
            return
        for meeting in meetings_here(town, agent):
            other = town.state.agents.get(meeting.made_with)
            has_met = ConversingState.of(agent).last_talked_with(meeting.made_with) >= meeting.start - _JUST_BEFORE
            if other and not has_met and town.sees(agent, other) and not is_avoiding(agent, other.name, town.now):
                speech.approach(town, agent, other, on_purpose=True)

"""Feeling, as the clock sees it. Talks and reflections revise feelings in their own faculties."""

from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.feeling.first_feelings import weigh_views
from townsfolk.engine.events import Felt
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town


class Feelings(Faculty):
    """Gives an agent its first feelings, and lets a mood that nothing has renewed fade away."""

    def think(self, town: Town, agent: Agent) -> None:
        if town.settings.feelings:
            weigh_views(town, agent)
        if (fades_at := self.next_look(town, agent)) is not None and fades_at <= town.now:
            town.emit(Felt(agent.name, ""))

    def next_look(self, town: Town, agent: Agent) -> int | None:
        return agent.mood_since + town.settings.mood_lasts if agent.mood and not agent.played else None

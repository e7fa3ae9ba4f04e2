"""The parts of cognition, in the order in which the clock calls them."""

from townsfolk.cognition import act, importance, meet, perceive, plan, react, reflect, seed
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.scenario.times import DAY


class Life:
    def enter(self, town: Town) -> None:
        for persona in town.scenario.personas:
            seed.enter(town, persona)

    def act(self, town: Town, agent: Agent) -> None:
        meet.arrive(town, agent)
        act.act(town, agent)

    def perceive(self, town: Town) -> None:
        for agent, percepts in perceive.perceive(town):
            react.react(town, agent, percepts)

    def think(self, town: Town, agent: Agent) -> None:
        importance.rate(town, agent)
        if town.state.started:
            react.react(town, agent, [])
            reflect.reflect(town, agent)
        # The first summary is retrieved from the seeds, so it waits for their ratings.
        if town.state.started or not agent.awaits(importance.ImportanceQuestion.kind):
            plan.plan(town, agent)

    def next_look(self, town: Town, agent: Agent) -> int:
        times = (act.action_time(town, agent), plan.planning_time(town, agent), importance.rating_time(town, agent))
        return min((minute for minute in times if minute is not None), default=town.now + DAY)

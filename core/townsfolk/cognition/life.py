"""The parts of cognition, in the order in which the clock calls them."""

from townsfolk.cognition import act, importance, meet, obey, perceive, plan, play, react, reconsider, reflect, seed
from townsfolk.engine.inputs import Input
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.scenario.times import DAY


class Life:
    def enter(self, town: Town) -> None:
        for persona in town.scenario.personas:
            if persona.name not in town.scenario.latecomers:
                seed.enter(town, persona)

    def obey(self, town: Town, given: Input, cue: str = "") -> None:
        if given.order:
            obey.obey(given.order.deed, town, cue)
        if given.move:
            play.make_move(town, given.move)
        if given.interview:
            obey.remember_interview(town, given.interview)

    def act(self, town: Town, agent: Agent) -> None:
        meet.arrive(town, agent)
        act.act(town, agent)
        obey.read_mail(town, agent)

    def perceive(self, town: Town) -> None:
        for agent, percepts in perceive.perceive(town):
            react.react(town, agent, percepts)

    def think(self, town: Town, agent: Agent) -> None:
        if agent.played:
            return
        importance.rate(town, agent)
        if town.state.started:
            react.react(town, agent, [])
            reconsider.reconsider(town, agent)
            reflect.reflect(town, agent)
        # The first summary is retrieved from the seeds, so it waits for their ratings.
        if town.state.started or not agent.awaits(importance.ImportanceQuestion.kind):
            plan.plan(town, agent)

    def next_look(self, town: Town, agent: Agent) -> int:
        times = [act.action_time(town, agent)]
        if not agent.played:
            times += [plan.planning_time(town, agent), importance.rating_time(town, agent)]
        return min((minute for minute in times if minute is not None), default=town.now + DAY)

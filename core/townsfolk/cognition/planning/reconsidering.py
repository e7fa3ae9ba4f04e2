"""When an agent goes over its diary for words that were no part of its own talk."""

from collections.abc import Collection

from townsfolk.cognition.faculty import Faculty
from townsfolk.cognition.planning.commitments import has_an_hour, keeps_a_diary, weigh_news
from townsfolk.cognition.planning.state import COMMITMENT, PassedOver, PlanningState
from townsfolk.cognition.reacting.state import ReactingState
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.memory.sources import Announced, Heard, Source, Whispered, is_authored


class Reconsidering(Faculty):
    """Weighs up a whisper or an announcement at once, and what was found or overheard once there is a lull."""

    def think(self, town: Town, agent: Agent) -> None:
        has_just_entered = not agent.last_answered and not agent.awaits(COMMITMENT)
        if has_just_entered:
            _weigh_own_events(town, agent)
        if (minute := self.next_look(town, agent)) is not None and minute <= town.now:
            weigh_news(town, agent, [agent.stream.get(memory) for memory in PlanningState.of(agent).unweighed])

    def next_look(self, town: Town, agent: Agent) -> int | None:
        unweighed = PlanningState.of(agent).unweighed
        if not unweighed or agent.played or not town.state.started or not keeps_a_diary(town):
            return None
        sources = [agent.stream.get(memory).source for memory in unweighed]
        if any(isinstance(source, Whispered | Announced) for source in sources):
            return town.now
        a_while = town.settings.short_thought
        at_the_latest = min(unweighed.values()) + 3 * a_while
        is_still_listening = town.settings.acts and bool(ReactingState.of(agent).unheeded)
        if is_still_listening and all(map(_is_merely_overheard, sources)):
            return at_the_latest
        return min(max(unweighed.values()) + a_while // 2, at_the_latest)


def pass_over(town: Town, agent: Agent, texts: Collection[str]) -> None:
    """Spares the agent a look at its diary for these words, if it merely overheard them."""
    sources = {memory: agent.stream.get(memory).source for memory in PlanningState.of(agent).unweighed}
    passed = tuple(
        memory
        for memory, source in sources.items()
        if isinstance(source, Heard) and _is_merely_overheard(source) and source.words in texts
    )
    if passed:
        town.emit(PassedOver(agent.name, passed))


def _is_merely_overheard(source: Source) -> bool:
    return isinstance(source, Heard) and not source.called


def _weigh_own_events(town: Town, agent: Agent) -> None:
    """At the start, so that a host has its own party in its diary, as its guests will."""
    own = [one for one in agent.stream.memories if is_authored(one.source, "currently") and has_an_hour(one.text)]
    if own and keeps_a_diary(town):
        weigh_news(town, agent, own)

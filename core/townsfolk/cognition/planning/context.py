"""What an agent has in mind when it plans the detail of a task: what it remembers of it, and who will be there."""

from dataclasses import replace

from townsfolk.cognition.in_mind import InMind, in_mind
from townsfolk.cognition.planning.state import PlanningState
from townsfolk.cognition.remembering.importance import is_small_talk
from townsfolk.engine.records import Hour
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.memory.records import Memory, Recalled
from townsfolk.memory.sources import Seen, is_authored
from townsfolk.place_paths import together


def recall_for_task(town: Town, agent: Agent, task: Hour) -> tuple[Recalled, ...]:
    """Its own earlier steps and plans are left out: they would only be copied."""

    def is_no_use(memory: Memory) -> bool:
        is_an_everyday_sight = isinstance(memory.source, Seen) and not memory.source.is_news_from_outside
        return is_an_everyday_sight or memory.kind == "plan" or is_authored(memory.source, "setting", "secrets")

    found = town.recall(agent, [task.activity], town.settings.retrieved_in_talk, is_no_use)
    if not town.settings.lean_recall:
        return found
    return tuple(
        item for item in found if town.retriever.bears_on_its_query(item) and not is_small_talk(agent, item.memory)
    )


def company_and_mood(town: Town, agent: Agent, task: Hour) -> InMind:
    """The company is whoever it has agreed to meet there, and whoever is in view if it is there already."""
    meetings = PlanningState.of(agent).commitments_after(task.start)
    people = [one.made_with for one in meetings if one.start < task.end and together(one.place, task.place)]
    here = town.place_of(agent)
    if agent.awake and here and together(here, task.place):
        people += [one.name for one in town.in_sight_of(agent)]
    held = in_mind(town, agent, [name for name in people if name][: town.settings.company])
    return replace(held, lately=(), commitments=(), loose_ends=(), money="")

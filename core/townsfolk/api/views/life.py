"""One agent's life up to a moment, and why it did each thing."""

from collections.abc import Mapping
from dataclasses import dataclass

from townsfolk.analysis import why
from townsfolk.analysis.biography import Decision, Replan, biography
from townsfolk.analysis.history import History
from townsfolk.analysis.holdings import Transfer, holdings, transfers
from townsfolk.api.runs import Run
from townsfolk.api.views.memories import MemoryView, ScoredMemory, Scoring, memory_view, scored_memories, scoring_at
from townsfolk.cognition.feeling.state import FeelingState
from townsfolk.cognition.perceiving.state import PerceivingState
from townsfolk.cognition.planning.state import LooseEnd, PlanningState
from townsfolk.cognition.reflecting.state import GoalStatus, ReflectingState, goals_of
from townsfolk.engine.records import Action, Block, Commitment, Day, Feeling, Hour, Line, Step
from townsfolk.engine.state import Holding

__all__ = [
    "AgentLife",
    "Block",
    "Decision",
    "Explanation",
    "Feeling",
    "Goal",
    "Hour",
    "Plan",
    "Replan",
    "Step",
    "Transfer",
    "agent_life",
    "explain",
]


@dataclass(frozen=True, slots=True)
class Plan:
    """An agent's day at its three levels. Hours and steps are there only as far as it has thought them out."""

    day: Day
    hours: tuple[Hour, ...]
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Goal:
    """`changed_at` and `reason` are those of its latest change. One that its author gave it begins with neither."""

    text: str
    status: GoalStatus = "formed"
    changed_at: int | None = None
    reason: str = ""


@dataclass(frozen=True, slots=True)
class AgentLife:
    """What an agent is doing at `minute`, and what it has planned, said and learned until then, the oldest first."""

    name: str
    minute: int
    action: Action
    mood: str
    summary: str
    left_at: int | None
    """When it left the town for good."""
    plan: Plan | None
    replans: tuple[Replan, ...]
    commitments: tuple[Commitment, ...]
    withdrawn_commitments: tuple[Commitment, ...]
    loose_ends: tuple[LooseEnd, ...]
    """What it means to go to, without yet knowing when or where."""
    decisions: tuple[Decision, ...]
    conversations: tuple[tuple[Line, ...], ...]
    reflections: tuple[MemoryView, ...]
    evidence: Mapping[int, MemoryView]
    """Each memory that a reflection cites, by its id."""
    importance_since_reflection: int
    known_places: frozenset[str]
    object_states: Mapping[str, str]
    """How each object looked when the agent last saw it, by its path."""
    has: tuple[str, ...] = ()
    money: int = 0
    transfers: tuple[Transfer, ...] = ()
    feelings: tuple[Feeling, ...] = ()
    goals: tuple[Goal, ...] = ()


@dataclass(frozen=True, slots=True)
class Explanation:
    """A question that a mind was asked. It has a second reply if the first could not be used.

    `mind` is the label of the one that gave the last.
    """

    kind: str
    agent: str
    minute: int
    memories: tuple[ScoredMemory, ...]
    prompt: str
    replies: tuple[str, ...]
    scoring: Scoring
    mind: str | None = None


def agent_life(run: Run, name: str, minute: int | None = None) -> AgentLife | None:
    """The agent's life up to that minute, or None if it has not yet arrived in the town."""
    life = biography(run.folder, name, minute)
    if life is None:
        return None
    agent = life.agent
    plans, reflecting, seen = PlanningState.of(agent), ReflectingState.of(agent), PerceivingState.of(agent).seen
    reflections = tuple(memory_view(memory) for memory in agent.stream.memories if memory.kind == "reflection")
    cited = {number for reflection in reflections for number in reflection.evidence}
    history = History(run.folder, minute)
    holding = holdings(history)[0].get(name, Holding())
    persona = run.scenario.by_name.get(name)
    goals = {text: Goal(text) for text in (goals_of(agent, persona) if persona else ())}
    goals |= {one.goal: Goal(one.goal, one.status, at, one.reason) for at, one in life.goal_changes}
    return AgentLife(
        name=agent.name,
        minute=life.now,
        action=agent.action,
        mood=agent.mood,
        summary=reflecting.summary,
        left_at=life.left,
        plan=Plan(plans.day, tuple(plans.hours), tuple(plans.steps)) if plans.day else None,
        replans=tuple(life.replans),
        commitments=tuple(plans.commitments),
        withdrawn_commitments=tuple(plans.withdrawn),
        loose_ends=plans.loose_ends_after(life.now),
        decisions=tuple(life.decisions),
        conversations=tuple(map(tuple, life.talks)),
        reflections=reflections,
        evidence={number: memory_view(agent.stream.get(number)) for number in cited},
        importance_since_reflection=reflecting.importance_since_reflection,
        known_places=frozenset(agent.places),
        object_states={path: sighting.look for path, sighting in seen.items() if path in run.world.objects},
        has=holding.things,
        money=holding.money,
        transfers=tuple(one for one in transfers(history) if name in (one.giver, one.receiver)),
        feelings=tuple(FeelingState.of(agent).feelings.values()),
        goals=tuple(goals.values()),
    )


def explain(run: Run, question: int) -> Explanation:
    """The question of that number, as a `Decision` lists them."""
    found = why.explain(run.folder, question)
    memories = scored_memories(found.memories)
    scoring = scoring_at(run, found.minute)
    return Explanation(
        found.kind, found.agent, found.minute, memories, found.prompt, found.replies, scoring, found.mind
    )

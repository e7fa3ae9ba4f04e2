"""What an agent has before it when it plans its day."""

from townsfolk.cognition import wording
from townsfolk.cognition.acting.state import ActingState
from townsfolk.cognition.acts.options import people_known
from townsfolk.cognition.acts.state import ActsState
from townsfolk.cognition.feeling.state import feeling_of
from townsfolk.cognition.in_mind import InMind, in_mind
from townsfolk.cognition.planning.day import SEARCH_REST, DayQuestion, Reason
from townsfolk.cognition.planning.state import PlanningState
from townsfolk.cognition.planning.timetable import MARGIN, STRETCH
from townsfolk.cognition.question import basics
from townsfolk.cognition.remembering.importance import without_small_talk
from townsfolk.cognition.viewpoint import known_places, me_of, phrases, things_known
from townsfolk.engine.records import Block
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.times import DAY
from townsfolk.memory.sources import Agreed, Withdrawal
from townsfolk.scenario.rota import duty_start, waking_day, wakings

_MOST_FELT_ABOUT, _MOST_NAMED = 3, 2


def day_question(town: Town, agent: Agent) -> DayQuestion:
    """For the coming day or, while one is under way, for the rest of it."""
    settings, places = town.settings, known_places(town, agent)
    plans = PlanningState.of(agent)
    current = plans.day if plans.day and town.now < plans.day.sleeps else None
    wakes, sleeps = (current.wakes, current.sleeps) if current else usual_day(town, agent)
    me = me_of(town, agent)
    duties = [
        Block(start, start + duty.time.length, wording.activity(duty.activity, me), duty.place, fixed=True)
        for duty in me.routine
        if (start := duty_start(duty.time, duty.days, town.calendar, wakes - STRETCH)) is not None and start < sleeps
    ]
    commitments = [
        c for c in plans.commitments if c.end > max(town.now, wakes - STRETCH) and c.start < sleeps + STRETCH
    ]
    for commitment in commitments:
        sleeps = max(sleeps, min(commitment.end + MARGIN, wakes + DAY - 240))
        if town.now < wakes:
            wakes = max(town.now, min(wakes, commitment.start - MARGIN))

    thinking = settings.quick_thought if town.state.started else 0
    reaction = ActingState.of(agent).reaction
    since = min(
        sleeps - 1, max(wakes, town.now + thinking, reaction.end if reaction and not ActsState.of(agent).pursuit else 0)
    )
    say = phrases(town)
    queries = [
        say("What {name} has planned or promised for {day}", name=agent.name, day=say.day_name(town.calendar, wakes)),
        *plans.replan_reasons[-2:],
    ]
    people = people_known(town, agent, plans.replan_reasons)
    felt_about = [name for name in people if feeling_of(agent, name).liking not in (0, 1)]
    held, sought = in_mind(town, agent, felt_about[:_MOST_FELT_ABOUT]), ActsState.of(agent).sought
    may_seek = tuple(people) if settings.acts else ()
    just_sought = tuple(name for name, minute in sought.items() if town.now - minute <= SEARCH_REST)
    reasons = tuple(_reason(agent, text) for text in plans.replan_reasons)
    news = (reason.text for reason in reasons if not isinstance(reason.source, Agreed | Withdrawal))
    named = town.scenario.people_named_in(" ".join([*news, *me.goals]))
    lately = tuple(memory for memory in held.lately if current and memory.text not in plans.replan_reasons)
    memories = town.recall(agent, queries, 2 * settings.retrieved // len(queries) or 1)
    return DayQuestion(
        **basics(town, agent, DayQuestion),
        memories=without_small_talk(town, agent, memories),
        in_mind=InMind(held.mood, lately=lately, loose_ends=held.loose_ends, has=held.has, money=held.money),
        people=may_seek,
        named=tuple(name for name in named if name in may_seek and name not in just_sought)[:_MOST_NAMED],
        just_sought=just_sought,
        felt_about=held.people,
        wakes=wakes,
        sleeps=sleeps,
        since=since,
        places=places,
        things=things_known(town, places),
        duties=tuple(sorted(duties, key=lambda duty: duty.start)),
        commitments=tuple(commitments),
        yesterday=plans.day.blocks if plans.day and not current else (),
        current=current.blocks if current else (),
        reasons=reasons,
        wanted=(settings.fewest_blocks, settings.most_blocks),
        shortest=settings.shortest_step,
        unbooked=tuple(one for one in commitments if one in plans.unbooked),
        withdrawn=tuple(one for one in plans.unbooked if one not in plans.commitments),
        offers_an_outline=settings.day_outline,
        asks_for_changes_only=settings.replan_changes_only,
    )


def _reason(agent: Agent, text: str) -> Reason:
    sources = (memory.source for memory in reversed(agent.stream.memories) if memory.text == text)
    return Reason(text, next(sources, None))


def usual_day(town: Town, agent: Agent) -> tuple[int, int]:
    """The first stretch of waking that is not over. A first day may have begun before the run did."""
    habits = PlanningState.of(agent).habits
    assert habits
    return waking_day(habits.awake, wakings(town.personas[agent.name]), town.calendar, town.now)

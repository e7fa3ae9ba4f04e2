"""Who has what, and how it came to them."""

from dataclasses import dataclass

from townsfolk.analysis.history import History
from townsfolk.engine.events import Endowed, Transferred
from townsfolk.engine.fold import apply
from townsfolk.engine.state import Holding, State


@dataclass(frozen=True, slots=True)
class Transfer:
    """`giver` and `receiver` are each a name, or the path of a place or object. One is None if it is made or lost."""

    minute: int
    giver: str | None
    receiver: str | None
    thing: str | None
    money: int


def transfers(history: History) -> list[Transfer]:
    """In order. What people had at the start is no transfer."""
    return [
        Transfer(
            minute, one.giver or one.out_of or None, one.receiver or one.into or None, one.thing or None, one.money
        )
        for minute, one in history.each(Transferred)
    ]


def holdings(history: History) -> tuple[dict[str, Holding], dict[str, tuple[str, ...]]]:
    """What each persona has, and any visitor who was given something. Then what lies in each place and object."""
    scenario = history.run.scenario
    if not history.last:
        return {one.name: Holding(one.has, one.money) for one in scenario.personas}, scenario.world.things
    state = State(history.now, {})
    for minute, event in (*history.each(Endowed), *history.each(Transferred)):
        apply(event, state, minute)
    lying = {path: things for path, things in state.lying.items() if things}
    return dict.fromkeys(scenario.ages, Holding()) | state.holdings, lying

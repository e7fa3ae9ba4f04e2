"""Arithmetic on a day's blocks."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.cognition.planning.rhythm import meal_time
from townsfolk.cognition.viewpoint import Me
from townsfolk.engine.records import Block
from townsfolk.language.phrasebook import phrasebook

MARGIN = 30
"""Minutes left round an appointment, and within which two times count as the same."""
STRETCH = 180
"""Minutes past its usual ends that a day reaches for an appointment."""
FREE_TIME, FOR_A_GOAL = "enjoying a pastime", "working on a goal"


def overlaid(blocks: Sequence[Block], block: Block) -> list[Block]:
    """With `block` in place of whatever was at its time."""
    before = [replace(other, end=min(other.end, block.start)) for other in blocks if other.start < block.start]
    after = [replace(other, start=max(other.start, block.end)) for other in blocks if other.end > block.end]
    return [*before, block, *after]


def joined(blocks: Sequence[Block], end: int) -> list[Block]:
    """In order, each running until the next, and the last until `end`. Of two that start together, the first stays."""
    by_start = {block.start: block for block in reversed(blocks)}
    starts = sorted(by_start)
    return [replace(by_start[start], end=until) for start, until in zip(starts, [*starts[1:], end], strict=False)]


def merged(blocks: Sequence[Block]) -> tuple[Block, ...]:
    """With neighbours that are the same made one."""
    kept: list[Block] = []
    for block in blocks:
        if kept and (kept[-1].activity, kept[-1].place, kept[-1].person) == (block.activity, block.place, block.person):
            kept[-1] = replace(kept[-1], end=block.end)
        else:
            kept.append(block)
    return tuple(kept)


def outline(me: Me, home: str, wakes: int, sleeps: int, appointments: Sequence[Block]) -> list[Block]:
    """A plain day: appointments, and meals at home. Without it to go by, small models lose count of the hours."""
    say = phrasebook(me.language)
    morning = say(FOR_A_GOAL if me.goals else FREE_TIME if me.routine else "working")
    marks = {wakes + 60: morning, sleeps - 60: say("getting ready for bed")}
    for meal in ("lunch", "dinner"):
        minute = meal_time(me, meal, wakes)
        marks |= {minute + 60: say(FREE_TIME), minute: say("having {meal}", meal=say(meal))}
    blocks = [Block(minute, sleeps, activity, home) for minute, activity in marks.items()]
    for fixed in appointments:
        blocks = [block for block in blocks if not fixed.start - MARGIN < block.start < fixed.end + MARGIN]
        blocks += [fixed, Block(fixed.end, sleeps, say(FOR_A_GOAL if me.goals else FREE_TIME), home)]
    breakfast = Block(wakes, sleeps, say("having {meal}", meal=say("breakfast")), home)
    return joined([block for block in (*blocks, breakfast) if block.start < sleeps], sleeps)

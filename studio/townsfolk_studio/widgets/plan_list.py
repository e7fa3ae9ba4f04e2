"""A day's plan as a list, in which each block opens to its hours, and each hour to its steps."""

from collections.abc import Iterable
from html import escape
from typing import TypeVar

from townsfolk.api.times import clock
from townsfolk.api.views.life import Block, Hour, Plan, Step

_Part = TypeVar("_Part", Hour, Step)


def plan_list(plan: Plan, now: int) -> str:
    """HTML. What is under way at the minute `now` is open and marked."""

    def step_item(step: Step) -> str:
        return _item(step, f"{step.emoji} {step.activity}", step.place, now)

    def hour_item(hour: Hour) -> str:
        return _item(hour, hour.activity, hour.place, now, "".join(map(step_item, _within(hour, plan.steps))))

    def block_item(block: Block) -> str:
        hours = _within(block, plan.hours)
        if [(hour.start, hour.end, hour.activity) for hour in hours] == [(block.start, block.end, block.activity)]:
            hours = []
        # A reaction's steps belong to no hour.
        loose = [step for step in _within(block, plan.steps) if not any(_holds(hour, step.start) for hour in hours)]
        items = [(hour.start, hour_item(hour)) for hour in hours] + [(step.start, step_item(step)) for step in loose]
        inside = "".join(html for _, html in sorted(items))
        return _item(block, block.activity, block.person or block.place, now, inside)

    return f'<div class="tree plan">{"".join(map(block_item, plan.day.blocks))}</div>'


def _holds(part: Block | Hour | Step, minute: int) -> bool:
    return part.start <= minute < part.end


def _within(whole: Block | Hour, parts: Iterable[_Part]) -> list[_Part]:
    return [part for part in parts if _holds(whole, part.start)]


def _item(part: Block | Hour | Step, what: str, where: str, now: int, inside: str = "") -> str:
    is_now = _holds(part, now)
    mark = ' aria-current="time"' if is_now else ""
    label = f"<time>{clock(part.start)}–{clock(part.end)}</time> {escape(what)} <small>{escape(where)}</small>"
    if not inside:
        return f"<p{mark}>{label}</p>"
    return f"<details{' open' if is_now else ''}><summary{mark}>{label}</summary>{inside}</details>"

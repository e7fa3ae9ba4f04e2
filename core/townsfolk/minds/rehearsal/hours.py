"""The rehearsal's hours: a long block gets a beginning and an end, and each meal its one hour."""

from townsfolk.cognition.plan_hours import Focuses, HoursQuestion
from townsfolk.minds.rehearsal import reading
from townsfolk.minds.rehearsal.days import EVENING, MORNING
from townsfolk.minds.rehearsal.wits import Wits
from townsfolk.scenario.times import clock

_NEAR_ENOUGH = 150


def hours(question: HoursQuestion, wits: Wits) -> Focuses:
    day = question.day
    eaten = {meal for hour in question.settled for meal in reading.meals_in(hour.activity)}
    eaten |= {meal for block in day.blocks if block.end <= question.now for meal in reading.meals_in(block.activity)}
    focuses = {}
    for slot in question.slots:
        block, focus = day.block_at(slot.start), slot.activity
        assert block
        first, last = slot.start == block.start, slot.end == block.end
        if meals := reading.meals_in(focus):
            focus = "lingering after the meal" if eaten.issuperset(meals) and focus.startswith("having") else focus
            eaten.update(meals)
        elif (focus == MORNING and not first) or (focus == EVENING and not last):
            focus = "relaxing at home"
        elif block.end - block.start >= 180 and (first or last) and focus not in (MORNING, EVENING):
            focus = f"{'settling into' if first else 'finishing'} {focus}"
        focuses[slot] = focus

    for meal in reading.MEALS:
        usual = reading.meal_time(question.me, meal, day.wakes)
        free = [
            slot
            for slot in question.slots
            if abs(slot.start + 15 - usual) <= _NEAR_ENOUGH and slot.end - slot.start >= 20 and not reading.meals_in(focuses[slot])
            and not focuses[slot].startswith(("attending", "taking part"))
        ]  # fmt: skip
        if meal not in eaten and free and usual + 60 > question.slots[0].start - _NEAR_ENOUGH * bool(question.settled):
            slot = min(free, key=lambda slot: abs(slot.start + 15 - usual))
            focuses[slot] = f"{MORNING} and having {meal}" if focuses[slot] == MORNING else f"stopping for {meal}"
    return Focuses({clock(slot.start): focus for slot, focus in focuses.items()})

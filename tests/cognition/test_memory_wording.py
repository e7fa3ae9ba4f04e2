"""How a prompt puts a memory."""

import pytest

from towns import basics
from townsfolk.cognition.memory_wording import MemoryWording
from townsfolk.language.times import DAY
from townsfolk.memory.records import Memory
from townsfolk.memory.sources import Announced, OwnDoing


def put(text, source, now):
    """A memory of 09:00 on Friday 6 March."""
    memory = Memory(1, "Ann Lee", 9 * 60, "observation", text, source)
    return MemoryWording(**basics(now)).brief(memory, as_you=True)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Ann Lee is reading.", "You were reading."),
        ("Ann took the train to Leeds.", "You took the train to Leeds."),
        ("Ann Lee was late.", "You were late."),
        ('An inner voice told Ann Lee: "Go."', 'An inner voice told you: "Go."'),
        ("Ann Bell took the train.", None),
        ("Ann lost her hat.", None),
        ("Ann and Bob walked home.", None),
        ("Ann Lee is a patient teacher.", None),
    ],
)
def test_ones_own_doings_are_put_as_you_where_that_is_safe(text, shown):
    assert put(text, OwnDoing(), 10 * 60) == (shown or text)


@pytest.mark.parametrize(
    ("days_later", "shown"),
    [
        (0, "The sale is tomorrow at 3pm."),
        (1, "The sale is on 7 March at 3pm. (That is today.)"),
        (2, "The sale is on 7 March at 3pm."),
    ],
)
def test_an_earlier_days_tomorrow_is_shown_as_its_date(days_later, shown):
    text = "The sale is tomorrow at 3pm."
    assert put(text, Announced("", text), days_later * DAY + 10 * 60) == shown


@pytest.mark.parametrize(
    ("hour", "standing"), [(14, "today"), (15, "going on now"), (16, "going on now"), (18, "over")]
)
def test_todays_event_is_said_to_be_going_on_or_over(hour, standing):
    text = "The sale is tomorrow from 3pm to 5:30pm."
    assert put(text, Announced("", text), DAY + hour * 60).endswith(f"(That is {standing}.)")

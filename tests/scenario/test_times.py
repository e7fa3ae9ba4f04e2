from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from townsfolk.scenario.times import Span, clock, parse_clock, parse_moment


@pytest.mark.parametrize("text", ["17:00", "17.00", "5pm", "5 P.M.", "17:00pm", "17:00:00", "17"])
def test_five_in_the_afternoon_is_read_however_it_is_written(text):
    assert clock(parse_clock(text)) == "17:00"


@pytest.mark.parametrize("text", ["25:00", "9:75", "soon", "", "1020"])
def test_what_is_no_time_is_refused(text):
    with pytest.raises(ValueError, match="not a time of day"):
        parse_clock(text)


def test_a_date_must_have_its_year_first():
    assert parse_moment("2026/3/7T9:30") == datetime(2026, 3, 7, 9, 30)
    with pytest.raises(ValueError, match="year first"):
        parse_moment("03/04/2026")


@given(st.integers(0, 1439), st.integers(0, 1439), st.integers(-2000, 2000), st.integers(1, 3000))
def test_the_parts_within_a_span_are_the_minutes_that_it_covers(opens, closes, start, length):
    span = Span(opens, closes)
    found = [minute for first, last in span.within(start, start + length) for minute in range(first, last)]
    assert found == [minute for minute in range(start, start + length) if span.covers(minute)]


@pytest.mark.parametrize(
    "written",
    [
        "13 March 2026 5pm",
        "March 13th, 2026 at 17.00",
        "Friday 13 Mar 2026, 17:00",
        "13/03/2026 17:00",
        "3/13/2026 5 PM",
        "13.3.2026 17:00",
        "2026年3月13日 17：00",
    ],
)
def test_a_date_is_read_however_it_is_written(written):
    assert parse_moment(written).isoformat() == "2026-03-13T17:00:00"


@pytest.mark.parametrize(
    ("written", "cause"),
    [("03/04/2026", "could be 4 March or 3 April"), ("March 2026", "not a date"), ("13 March", "not a date")],
)
def test_a_date_that_could_be_another_is_refused(written, cause):
    with pytest.raises(ValueError, match=cause):
        parse_moment(written)

"""Times of day, daily spans and game minutes.

A game minute counts from the midnight before the scenario starts, so `minute % DAY` is its time of day.
"""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from dateutil import parser

DAY = 24 * 60
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip

_CLOCK = re.compile(r"(\d{1,2})(?:[:.h](\d{2})(?::\d{2})?)?\s*(?:([ap])\.?m\.?)*")
_NAMED = {"noon": 720, "midday": 720, "midnight": 0}


def parse_clock(text: str) -> int:
    """Minutes after midnight, from `17:00`, `17.00`, `5pm` or `noon`."""
    plain = unicodedata.normalize("NFKC", text).strip().lower().replace("点半", ":30").removesuffix("点")
    if plain in _NAMED:
        return _NAMED[plain]
    if match := _CLOCK.fullmatch(plain):
        hour, minute = int(match[1]), int(match[2] or 0)
        if match[3] and hour <= 12:
            hour = hour % 12 + (12 if match[3] == "p" else 0)
        if minute < 60 and hour * 60 + minute <= DAY:
            return (hour * 60 + minute) % DAY
    raise ValueError(f'"{text}" is not a time of day. Write it like 17:00.')


def clock(minute: int) -> str:
    return f"{minute % DAY // 60:02d}:{minute % 60:02d}"


def next_at(time_of_day: int, earliest: int) -> int:
    """The first game minute, from `earliest` on, at which the clock shows `time_of_day`."""
    return earliest + (time_of_day - earliest) % DAY


def parse_moment(text: str) -> datetime:
    """A date and time, however the date is written, so long as it can be read in one way only."""
    plain = re.sub(r"[年月]", "-", unicodedata.normalize("NFKC", text)).replace("日", " ").strip()
    with suppress(ValueError, OverflowError):
        if match := re.fullmatch(r"(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})(?:(?:T|,?\s+)(.+))?", plain):
            return _on(datetime(int(match[1]), int(match[2]), int(match[3])), match[4])
    readings = set()
    for day_first in (True, False):
        with suppress(ValueError, OverflowError):
            if match := re.fullmatch(r"(\D*\d\d?\D.{0,20}?\d{4})(?:,?\s+(?:at )?(.+))?", plain):
                # Two readings that differ show that the day or the month was left out.
                one, two = (parser.parse(match[1], default=datetime(2000, n, n), dayfirst=day_first) for n in (1, 3))
                readings |= {_on(one, match[2])} if one == two else set()
    if len(readings) > 1:
        both = " or ".join(f"{one.day} {MONTHS[one.month - 1]}" for one in sorted(readings))
        raise ValueError(f'"{text}" could be {both}. Write the month as a word, or the year first.')
    if not readings:
        raise ValueError(f'"{text}" is not a date and time. Write it like 2026-03-07 09:30.')
    return readings.pop()


def _on(midnight: datetime, time_of_day: str | None) -> datetime:
    return midnight + timedelta(minutes=DAY if time_of_day == "24:00" else parse_clock(time_of_day or "0"))


@dataclass(frozen=True, slots=True)
class Span:
    """The same stretch of every day. It may cross midnight; equal ends mean all day."""

    start: int
    end: int

    @classmethod
    def parse(cls, text: str) -> "Span":
        ends = re.split(r"\s*(?:[-–—~～至到]|\bto\b|\buntil\b)\s*", text.strip())
        if len(ends) != 2:
            raise ValueError(f'"{text}" is not a span of time. Write it like 09:00-17:00.')
        return cls(parse_clock(ends[0]), parse_clock(ends[1]))

    @property
    def length(self) -> int:
        return (self.end - self.start) % DAY or DAY

    def covers(self, minute: int, length: int = 1) -> bool:
        return self.length == DAY or (minute - self.start) % DAY + length <= self.length

    def within(self, start: int, end: int) -> list[tuple[int, int]]:
        """The parts of the game minutes from `start` to `end` that fall in this span."""
        if self.length == DAY:
            return [(start, end)]
        opens = range(next_at(self.start, start - self.length + 1), end, DAY)
        return [(max(start, minute), min(end, minute + self.length)) for minute in opens]

    def __str__(self) -> str:
        return f"{clock(self.start)}-{clock(self.end)}"


@dataclass(frozen=True, slots=True)
class Calendar:
    """Turns game minutes into dates and back, and names them as the story does."""

    first_day: date
    days: tuple[str, ...] = WEEKDAYS
    months: tuple[str, ...] = MONTHS
    hide_year: bool = False

    def minute(self, moment: datetime) -> int:
        return (moment - datetime.combine(self.first_day, time())) // timedelta(minutes=1)

    def moment(self, minute: int) -> datetime:
        return datetime.combine(self.first_day, time()) + timedelta(minutes=minute)

    def day(self, minute: int) -> date:
        return self.first_day + timedelta(days=minute // DAY)

    def midnight(self, day: date) -> int:
        return self.minute(datetime.combine(day, time()))

    def date_name(self, day: date) -> str:
        return f"{day.day} {self.months[day.month - 1]}"

    def day_name(self, minute: int) -> str:
        day = self.day(minute)
        return f"{self.days[day.weekday()]} {self.date_name(day)}"

    def full_date(self, minute: int) -> str:
        return self.day_name(minute) + ("" if self.hide_year else f" {self.day(minute).year}")

    def iso(self, minute: int) -> str:
        return self.moment(minute).isoformat(timespec="minutes")

    def in_plain_names(self, text: str) -> str:
        """With the usual names of days and months in place of the story's own."""
        pairs = zip(self.days + self.months, WEEKDAYS + MONTHS, strict=True)
        usual = {own.casefold(): plain for own, plain in pairs if own != plain}
        if not usual:
            return text
        names = "|".join(map(re.escape, sorted(usual, key=len, reverse=True)))
        return re.sub(rf"(?i)(?<![a-z])(?:{names})(?![a-z])", lambda own: usual.get(own[0].casefold(), own[0]), text)

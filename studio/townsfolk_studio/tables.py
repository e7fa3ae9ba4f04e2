"""Tables as HTML, in which long memories wrap. Every cell is escaped."""

from collections.abc import Iterable, Sequence
from html import escape

from townsfolk.analysis.spread import Spread
from townsfolk.memory.records import Recalled
from townsfolk.runs.searching import Found
from townsfolk.scenario.times import Calendar
from townsfolk_studio.text import when

Cell = str | bool | int | float | None

_SOURCES = {"authored": "(from the start)", "whispered": "(a whisper)", "seen": "(saw it)", "derived": "(own thought)"}


def recalled(calendar: Calendar, items: Iterable[Recalled]) -> str:
    """Memories that were handed over, not retrieved, have no scores."""
    rows = [(m.recency, m.importance, m.relevance, when(calendar, m.memory.time), m.memory.kind, m.text) for m in items]
    return _table(("Recency", "Importance", "Relevance", "When", "Kind", "Memory"), rows)


def found(calendar: Calendar, items: Iterable[Found]) -> str:
    rows = [
        (float(m.relevance), m.agent, when(calendar, m.minute), m.kind, m.importance or None, m.text) for m in items
    ]
    return _table(("Relevance", "Whose", "When", "Kind", "Rated", "Memory"), rows)


def tellings(calendar: Calendar, spread: Spread, *, repeats: bool) -> str:
    """How it entered the town, then each time that it was heard: by someone who knew already, only with `repeats`."""
    entered = ((name, memory) for name, memory in spread.learned.items() if memory.source.how in _SOURCES)
    rows = [(m.time, _SOURCES[m.source.how], name, "", "", m.text) for name, m in entered]
    for told in spread.told:
        made_up = told.teller in spread.invented and spread.invented[told.teller].time == told.time
        if repeats or made_up or told.first or told.stance != "asserts":
            teller = told.teller + " (INVENTED)" * made_up
            rows.append((told.time, teller, told.listener, told.place or "the street", told.stance, told.quote))
    ordered = [(when(calendar, row[0]), *row[1:]) for row in sorted(rows, key=lambda row: row[0])]
    return _table(("When", "From", "To", "Where", "Stance", "Words"), ordered)


def guests(spread: Spread, *, begun: bool) -> str:
    """Absentees first."""
    rows = [
        (g.name, g.heard, g.agreed, g.came if begun else None, g.instead or None, g.said)
        for g in sorted(spread.guests, key=lambda guest: guest.came)
    ]
    return _table(("Who", "Heard", "Agreed", "Came", "Did instead", "Said on being told"), rows)


def _table(headings: Sequence[str], rows: Sequence[Sequence[Cell]]) -> str:
    """A column with nothing in it is left out."""
    kept = [at for at in range(len(headings)) if any(row[at] is not None for row in rows)]
    body = "".join(f"<tr>{''.join(_cell(row[at]) for at in kept)}</tr>" for row in rows)
    return f'<table class="plain"><tr>{"".join(f"<th>{headings[at]}</th>" for at in kept)}</tr>{body}</table>'


def _cell(value: Cell) -> str:
    if isinstance(value, float):
        return f'<td class="short"><progress value="{max(0, value)}"></progress> {value:.2f}</td>'
    text = ("✓" if value else "–") if isinstance(value, bool) else "" if value is None else str(value)
    return f'<td class="{"short" * (len(text) < 25)}">{escape(text)}</td>'

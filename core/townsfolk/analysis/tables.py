"""A run as tables, and those tables as CSV or JSON lines."""

import csv
import json
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TextIO

from townsfolk.analysis.history import History
from townsfolk.analysis.holdings import transfers
from townsfolk.analysis.secrets import lies
from townsfolk.analysis.why import heeded, last_mind
from townsfolk.cognition.acting.state import Reacted
from townsfolk.cognition.acts.state import Attempted
from townsfolk.cognition.feeling.state import FeelingsChanged
from townsfolk.cognition.planning.state import Committed, DayPlanned, HoursPlanned, StepsPlanned
from townsfolk.cognition.reflecting.state import GoalChanged
from townsfolk.cognition.voting.state import Voted
from townsfolk.engine import events
from townsfolk.errors import InputError, suggest
from townsfolk.memory.sources import line_of
from townsfolk.minds.mixed import REHEARSED
from townsfolk.runs.live_inputs import waiting_inputs
from townsfolk.runs.meter import INTERVIEW
from townsfolk.runs.stretches import in_force

if TYPE_CHECKING:
    import pandas as pd

Row = tuple[Any, ...]


@dataclass(frozen=True)
class Table:
    """The columns that it has in every run, and what gives its rows. `about` is the column of whom a row is about."""

    columns: tuple[str, ...]
    rows: Callable[[History], Iterator[Row]]
    about: str = "agent"

    def whole(self, history: History) -> tuple[list[str], Iterator[Row]]:
        """Its columns and rows, with one more column for each attribute of the run's personas."""
        scenario, at = history.run.scenario, self.columns.index(self.about)
        names = scenario.attribute_names

        def value(people: str | list[str] | None, attribute: str) -> str | list[str] | None:
            if isinstance(people, list):
                return list(dict.fromkeys(found for name in people if isinstance(found := value(name, attribute), str)))
            persona = scenario.by_name.get(people or "")
            return persona.attributes.get(attribute) if persona else None

        rows = ((*row, *(value(row[at], name) for name in names)) for row in self.rows(history))
        return [*self.columns, *attribute_columns(names, self.columns).values()], rows

    def frame(self, history: History) -> "pd.DataFrame":
        """The whole of it, as a DataFrame."""
        import pandas as pd

        columns, rows = self.whole(history)
        return pd.DataFrame(rows, columns=columns)


def attribute_columns(names: Iterable[str], taken: Collection[str]) -> dict[str, str]:
    """Each attribute's heading: its name or, if the table has such a column already, "attribute:" and its name."""
    return {name: f"attribute:{name}" if name in taken or ":" in name else name for name in names}


def _actions(history: History) -> Iterator[Row]:
    iso = history.calendar.iso
    for name, a, end in history.actions:
        yield name, iso(a.start), iso(end), a.kind, a.activity, a.emoji, a.place, a.object, *a.path[-1]


def _memories(history: History) -> Iterator[Row]:
    for m in history.memories:
        source = m.source
        when, importance = history.calendar.iso(m.time), history.importance[m.id]
        yield (
            m.id,
            m.agent,
            when,
            m.kind,
            m.text,
            importance,
            list(source.cited),
            source.how,
            source.subject,
            line_of(source),
        )


def _utterances(history: History) -> Iterator[Row]:
    false = lies(history)
    for line in history.lines:
        yield (
            line.conversation,
            history.calendar.iso(line.time),
            line.speaker,
            list(line.listeners),
            line.place,
            line.text,
            line.id,
            list(line.hearers),
            line.id in false,
            line.act or None,
        )


def _plans(history: History) -> Iterator[Row]:
    iso = history.calendar.iso
    kinds = (DayPlanned, HoursPlanned, StepsPlanned, Reacted, Committed)
    for entry in history.run.journal.entries(*kinds, until=history.last):
        reason = ""
        parts: list[Any]
        match event := entry.event:
            case DayPlanned():
                level, parts, reason = "block", [b for b in event.day.blocks if b.end > event.since], event.reason
            case HoursPlanned():
                level, parts = "hour", list(event.hours)
            case StepsPlanned():
                level, parts = "step", list(event.steps)
            case Reacted():
                level, parts = "reaction", [event.step]
            case Committed(commitment=c):
                yield (
                    event.agent,
                    iso(entry.minute),
                    "commitment",
                    iso(c.start),
                    iso(c.end),
                    c.what,
                    c.place,
                    f"Agreed with {c.made_with}." if c.made_with else "",
                    None,
                )
                continue
            case _:
                continue
        for part in parts:
            yield (
                event.agent,
                iso(entry.minute),
                level,
                iso(part.start),
                iso(part.end),
                part.activity,
                part.place,
                reason,
                getattr(part, "person", "") or None,
            )


def _acts(history: History) -> Iterator[Row]:
    for minute, event in history.each(Attempted):
        act = event.act
        about = (part or None for part in (act.person, act.place, act.thing))
        yield history.calendar.iso(minute), event.agent, act.kind, *about, act.money, event.failed, event.text


def _transfers(history: History) -> Iterator[Row]:
    for one in transfers(history):
        yield history.calendar.iso(one.minute), one.giver, one.receiver, one.thing, one.money


def _feelings(history: History) -> Iterator[Row]:
    for minute, event in history.each(FeelingsChanged):
        for one in event.feelings:
            yield history.calendar.iso(minute), event.agent, one.about, one.liking, one.trust, one.impression


def _goals(history: History) -> Iterator[Row]:
    for minute, event in history.each(GoalChanged):
        yield history.calendar.iso(minute), event.agent, event.goal, event.status, event.reason


def _ballots(history: History) -> Iterator[Row]:
    for minute, event in history.each(Voted):
        yield history.calendar.iso(minute), event.vote, event.agent, event.choice or None, event.reason


def _calls(history: History) -> Iterator[Row]:
    iso, journal = history.calendar.iso, history.run.journal
    answered = {event.number: (minute, event) for minute, event in history.each(events.Answered)}
    stretches = history.run.stretches
    for minute, asked in history.each(events.Asked):
        stored, (settled, answer) = journal.question(asked.number), answered.get(asked.number, (history.now, None))
        every = journal.replies.to(stored.key)
        used = heeded(every, asked.kind, in_force(stretches, settled))
        replies = [reply for mind, reply in every if mind != REHEARSED]
        outcome = (
            "pending" if answer is None else "stale" if answer.stale else "fallback" if answer.fallback else "used"
        )
        tokens = sum(reply.prompt_tokens for reply in replies), sum(reply.completion_tokens for reply in replies)
        texts = answer and answer.fallback, stored.prompt, used[-1][1].text if used else None, last_mind(used)
        yield asked.number, asked.agent, asked.kind, iso(minute), iso(asked.due), outcome, len(replies), *tokens, *texts


def _interventions(history: History) -> Iterator[Row]:
    for minute, event in history.each(events.Intervened):
        yield history.calendar.iso(minute), event.kind, event.target, event.text, event.id, list(event.reached)


def _audit(history: History) -> Iterator[Row]:
    """All that was done to the run or asked of its people, scheduled or live, and what still waits to be done."""
    iso, run = history.calendar.iso, history.run
    rows: list[Row] = [
        (iso(minute), e.kind, "scheduled" if e.id else "live", e.target, e.text, "", list(e.reached))
        for minute, e in history.each(events.Intervened)
    ]
    rows += [
        (iso(r["minute"]), "interview", r["role"], r["who"], r["question"], r["answer"], [r["who"]])
        for r in run.journal.inbox.records(INTERVIEW)
    ]
    yield from sorted(rows, key=lambda row: row[0])
    for given in waiting_inputs(run):
        kind, target, text = given.summary()
        yield iso(history.now), kind, "waiting", target, text, "", []


def _table(columns: str, rows: Callable[[History], Iterator[Row]], tagged: str = "agent") -> Table:
    """With a last column, of the tags of whoever is in the column `tagged`."""
    names = columns.split()
    at = names.index(tagged)

    def with_tags(history: History) -> Iterator[Row]:
        tags = history.run.scenario.tags
        for row in rows(history):
            people = [row[at]] if isinstance(row[at], str) else row[at] or ()
            yield *row, list(dict.fromkeys(tag for name in people for tag in tags.get(name, ())))

    return Table((*names, "tags"), with_tags, tagged)


TABLES = {
    "actions": _table("agent start end kind activity emoji place object x y", _actions),
    "memories": _table("id agent time kind text importance evidence source subject line", _memories),
    "utterances": _table(
        "conversation time speaker listeners place text line company knew_false act", _utterances, "speaker"
    ),
    "plans": _table("agent planned level start end activity place reason person", _plans),
    "acts": _table("time agent kind person place thing money failed text", _acts),
    "transfers": _table("time from to thing money", _transfers, "to"),
    "feelings": _table("time agent about liking trust impression", _feelings),
    "goals": _table("time agent goal status reason", _goals),
    "ballots": _table("time vote agent choice reason", _ballots),
    "calls": _table(
        "question agent kind asked due outcome calls prompt_tokens completion_tokens fault prompt reply mind", _calls
    ),
    "interventions": _table("time kind target text id reached", _interventions, "reached"),
    "audit": _table("time kind origin target text answer reached", _audit, "reached"),
}


def find_table(name: str) -> Table:
    """Raises InputError, with the nearest names, if there is none."""
    if name not in TABLES:
        raise InputError(f'There is no table called "{name}". {suggest(name, TABLES)}')
    return TABLES[name]


def write_csv(table: Table, history: History, out: TextIO) -> None:
    """Safe to open in a spreadsheet."""
    writer = csv.writer(out, lineterminator="\n")
    columns, rows = table.whole(history)
    writer.writerow(map(_cell, columns))
    writer.writerows(map(_cell, row) for row in rows)


def write_jsonl(table: Table, history: History, out: TextIO) -> None:
    """One JSON object a line."""
    columns, rows = table.whole(history)
    for row in rows:
        out.write(json.dumps(dict(zip(columns, row, strict=True)), ensure_ascii=False) + "\n")


def frame_as_csv(frame: Any) -> str:
    """A DataFrame, as safe for a spreadsheet as the tables are."""
    return str(frame.map(_cell).rename(columns=_cell).to_csv(index=False, lineterminator="\n"))


WRITERS = {"csv": write_csv, "jsonl": write_jsonl}


def _cell(value: Any) -> Any:
    """A list becomes JSON. Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    if isinstance(value, list):
        return json.dumps(value, ensure_ascii=False)
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value

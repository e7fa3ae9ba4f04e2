"""Tables as HTML, in which long memories wrap. Every cell is escaped."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from html import escape

from townsfolk.api.places import name_of
from townsfolk.api.scenario_types import Scenario
from townsfolk.api.times import Calendar, clock
from townsfolk.api.views.comparison import Change
from townsfolk.api.views.life import Feeling, Goal, Transfer
from townsfolk.api.views.memories import Found, ScoredMemory, Scoring
from townsfolk.api.views.outcomes import Outcomes, VoteResult
from townsfolk.api.views.scene import Line
from townsfolk.api.views.spread import Telling, TopicSpread
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.feelings import liking_in_words, sum_of_money, trust_in_words
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.i18n.wrapping import width
from townsfolk_studio.widgets.markup import why_link


@dataclass(frozen=True, slots=True)
class Quote:
    """A cell that holds a spoken line. `link` is HTML, from `why_link`."""

    words: str
    link: str


Cell = str | bool | int | float | Quote | None

_SOURCES = {
    "authored": translatable("(from the start)"),
    "whispered": translatable("(a whisper)"),
    "seen": translatable("(saw it)"),
    "derived": translatable("(own thought)"),
    "examined": translatable("(found it)"),
    "announced": translatable("(an announcement)"),
    "interviewed": translatable("(an interview)"),
}


def recalled(calendar: Calendar, memories: Sequence[ScoredMemory], scoring: Scoring) -> str:
    """Memories with their scores, and how they are summed. Those that were handed over have none."""
    rows = []
    for scored in memories:
        memory = scored.memory
        scores = scored.recency, scored.importance, scored.relevance
        rows.append((*scores, short_time(calendar, memory.minute), t(memory.kind), memory.text))
    html = table((t("Recency"), t("Importance"), t("Relevance"), t("When"), t("Kind"), t("Memory")), rows)
    if any(scored.relevance is not None for scored in memories):
        html += f"<p><small>{escape(_formula(scoring))}</small></p>"
    return html


def _formula(scoring: Scoring) -> str:
    if scoring.own_retriever:
        return t("Your own retriever chose these. The scores are the built-in ones, which it may not have used.")
    total = t(
        "Each query ranks by {recency} × recency + {importance} × importance + {relevance} × relevance.",
        recency=f"{scoring.weights.recency:g}",
        importance=f"{scoring.weights.importance:g}",
        relevance=f"{scoring.weights.relevance:g}",
    )
    if scoring.is_the_papers:
        return f"{total} {t('Relevance is nearness in meaning.')}"
    return f"{total} {t('Relevance draws on words, meaning, the talk round a line, and any day that is asked about.')}"


def search_results(calendar: Calendar, items: Iterable[Found]) -> str:
    """The memories that a search found."""
    rows = [
        (float(m.relevance), m.agent, short_time(calendar, m.minute), t(m.kind), m.importance or None, m.text)
        for m in items
    ]
    return table((t("Relevance"), t("Whose"), t("When"), t("Kind"), t("Rated"), t("Memory")), rows)


def tellings(calendar: Calendar, spread: TopicSpread, *, repeats: bool, leaks: Container[Telling] = ()) -> str:
    """How it entered the town, then each time that it was heard: by someone who knew already, only with `repeats`."""
    told_first = {told.listener for told in spread.told if told.first and told.stance != "denies"}
    untold = [memory for name, memory in spread.learned.items() if name not in told_first]
    entered = [(memory, "") for memory in untold if memory.source in _SOURCES]
    rows: list[tuple[int, str, str, str, str, Cell]] = [
        (memory.minute, t(_SOURCES[memory.source]), memory.agent, "", t(stance), memory.text)
        for memory, stance in (*entered, *spread.notices)
    ]
    for told in spread.told:
        invention = spread.invented.get(told.teller)
        is_invented = invention is not None and invention.time == told.time
        is_notable = is_invented or told.first or told.stance != "asserts"
        if not (is_notable or repeats):
            continue
        teller = told.teller
        if is_invented:
            teller += t(" (INVENTED)")
        if told in leaks:
            teller += t(" (LEAK)")
        listener = told.listener + t(" (overheard)") if told.overheard else told.listener
        words: Cell = told.quote
        if told.line is not None and told.teller in spread.personas:
            words = Quote(told.quote, why_link(calendar, told.teller, told.time, told.line))
        rows.append((told.time, teller, listener, place_of(told), t(told.stance), words))
    ordered = [(short_time(calendar, row[0]), *row[1:]) for row in sorted(rows, key=lambda row: row[0])]
    return table((t("When"), t("From"), t("To"), t("Where"), t("Stance"), t("Words")), ordered)


def place_of(told: Telling) -> str:
    """Where something was told."""
    return t("an announcement") if told.line is None else told.place or t("the street")


def lies(calendar: Calendar, lines: Iterable[Line]) -> str:
    """Lines that their speakers knew to be false."""
    rows = []
    for line in lines:
        words = Quote(line.text, why_link(calendar, line.speaker, line.time, line.id))
        rows.append((short_time(calendar, line.time), line.speaker, ", ".join(line.hearers), words))
    return table((t("When"), t("Who"), t("To"), t("Words")), rows)


def changes(calendar: Calendar, changed: Iterable[Change], run_names: tuple[str, str]) -> str:
    """How each person's day differs between two runs."""
    rows = []
    for change in changed:
        apart: tuple[Cell, ...] = (None, None, None)
        if change.longest:
            start, end, here, there = change.longest
            apart = (f"{short_time(calendar, start)}–{clock(end)}", here, there)
        since = short_time(calendar, change.since)
        rows.append((change.name, since, change.minutes_otherwise, change.minutes_elsewhere, *apart))
    headings = (t("Who"), t("Differs from"), t("Minutes otherwise"), t("Of those, elsewhere"), t("Longest apart"))
    return table((*headings, *run_names), rows)


def guests(spread: TopicSpread, *, begun: bool) -> str:
    """Who heard of a gathering, agreed and came, with absentees first."""
    rows = []
    for guest in sorted(spread.guests, key=lambda guest: guest.came):
        is_by_chance = guest.came and not guest.meant_to and guest.name not in spread.knew_at_start
        instead = t("was there for something else") if is_by_chance else guest.instead
        came = guest.came and not is_by_chance if begun else None
        rows.append((guest.name, guest.heard, guest.agreed, guest.withdrew or None, came, instead or None, guest.said))
    return table(
        (t("Who"), t("Heard"), t("Agreed"), t("Withdrew"), t("Came"), t("Did instead"), t("Said on being told")), rows
    )


def feelings(felt: Iterable[Feeling]) -> str:
    """The coldest first."""
    rows = [
        (one.about, liking_in_words(one.liking), trust_in_words(one.trust), one.impression)
        for one in sorted(felt, key=lambda one: (one.liking, one.trust))
    ]
    return table((t("Who"), t("Liking"), t("Trust"), t("Impression")), rows)


def goals(calendar: Calendar, held: Iterable[Goal]) -> str:
    """Each goal, how it stands, and why."""
    standing = {"formed": t("still to do"), "done": t("done"), "given up": t("given up")}
    rows = [
        (
            one.text,
            standing[one.status],
            None if one.changed_at is None else short_time(calendar, one.changed_at),
            one.reason or None,
        )
        for one in held
    ]
    return table((t("Goal"), t("Stands"), t("Since"), t("Reason")), rows)


def holding(scenario: Scenario, things: Iterable[str], money: int = 0) -> str:
    """Things and money in a line of plain text, which is empty if there are none."""
    counted = [thing if count == 1 else f"{thing} ×{count}" for thing, count in Counter(things).items()]
    return t(", ").join([*counted, *([sum_of_money(scenario, money)] if money else [])])


def holdings(scenario: Scenario, found: Outcomes) -> str:
    """Whoever has anything, and then the places where things lie."""
    rows = [(name, holding(scenario, one.things, one.money)) for name, one in found.holdings.items()]
    rows += [(path, holding(scenario, things)) for path, things in found.lying.items()]
    return table((t("Who or where"), t("Has")), [row for row in rows if row[1]])


def transfers(scenario: Scenario, moved: Iterable[Transfer]) -> str:
    """What changed hands."""
    rows = [
        (
            short_time(scenario.calendar, one.minute),
            holding(scenario, filter(None, [one.thing]), one.money),
            name_of(one.giver) if one.giver else t("(made)"),
            name_of(one.receiver) if one.receiver else t("(lost)"),
        )
        for one in moved
    ]
    return table((t("When"), t("What"), t("From"), t("To")), rows)


def tally(vote: VoteResult) -> str:
    """The count, the most chosen first."""
    cast = max(1, sum(vote.tally.values()))
    rows = [(choice, count, count / cast) for choice, count in Counter(vote.tally).most_common()]
    return table((t("Choice"), t("Votes"), t("Share")), rows)


def ballots(vote: VoteResult) -> str:
    """Each voter's choice and reason."""
    rows = [(one.agent, one.choice or t("(no ballot)"), one.reason) for one in vote.ballots]
    return table((t("Who"), t("Choice"), t("Reason")), sorted(rows, key=lambda row: row[1]))


def table(headings: Sequence[str], rows: Sequence[Sequence[Cell]]) -> str:
    """An HTML table. A float is drawn as a bar and a bool as a tick, and a column that is all None is left out."""
    columns = [at for at in range(len(headings)) if any(row[at] is not None for row in rows)]
    head = "".join(f"<th>{escape(headings[at])}</th>" for at in columns)
    body = "".join(f"<tr>{''.join(_cell(row[at]) for at in columns)}</tr>" for row in rows)
    return f'<table class="plain"><tr>{head}</tr>{body}</table>'


def _cell(value: Cell) -> str:
    if isinstance(value, Quote):
        return f'<td class="quote">{escape(value.words)}{value.link}</td>'
    if isinstance(value, float):
        return f'<td class="short"><progress value="{max(0, value)}"></progress> {value:.2f}</td>'
    if isinstance(value, bool):
        value = "✓" if value else "–"
    text = "" if value is None else str(value)
    style = "short" if width(text) < 25 else ""
    return f'<td class="{style}">{escape(text)}</td>'

"""What a run sent, or would have sent, to a model, counted with a real tokenizer, and the life that it bought.

python benchmarks/cost.py RUN
python benchmarks/cost.py SCENARIO DAYS [PRESET]   of a rehearsal from 06:00, on the n-gram embedder

A prompt's fresh tokens follow the longest beginning that it shares with that agent's latest prompt of any kind. Its
unseen ones follow the longest that it shares with any earlier prompt at all, as on a server that forgets nothing.
"""

import sqlite3
import sys
import tempfile
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import takewhile
from pathlib import Path

import tokenizers
from huggingface_hub import hf_hub_download

import townsfolk
from towns import morning_town
from townsfolk.cognition.question import QUESTION_TYPES
from townsfolk.engine.events import Asked
from townsfolk.minds.mind import Reply
from townsfolk.minds.model.written import as_a_model_would_write
from townsfolk.storage.journal import StoredQuestion
from townsfolk.storage.rows import codec

TOKENIZER = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
FRAME = 12
"""Tokens that the chat template adds to a call."""
COLUMNS = ("calls", "in", "fresh", "unseen", "out")


def _common_start(a: str, b: str) -> str:
    return "".join(pair[0] for pair in takewhile(lambda pair: pair[0] == pair[1], zip(a, b, strict=False)))


def _longest_start(prompt: str, earlier: Iterable[str]) -> str:
    return max((_common_start(prompt, one) for one in earlier), key=len, default="")


def _written(reply: Reply, question: StoredQuestion) -> str:
    if reply.completion_tokens:
        return reply.text
    return as_a_model_would_write(
        reply.text, codec(QUESTION_TYPES[question.kind]).validate_json(question.fields).schema()
    )


def _calls(run: townsfolk.Run) -> Iterator[tuple[int, str, dict[str, int]]]:
    """The day, counted from the run's start, the kind and the tokens of each."""
    tokenizer = tokenizers.Tokenizer.from_file(hf_hub_download(TOKENIZER, "tokenizer.json")).compile()
    journal = run.folder.journal

    def tokens(text: str) -> int:
        return len(tokenizer.encode(text, padding=None).ids)

    latest: dict[str, dict[str, str]] = defaultdict(dict)
    in_order: list[str] = []
    for minute, asked in journal.events(Asked):
        question = journal.question(asked.number)
        at = bisect(in_order, question.prompt)
        own = _longest_start(question.prompt, latest[asked.agent].values())
        anyones = _longest_start(question.prompt, in_order[max(0, at - 1) : at + 1])
        latest[asked.agent][asked.kind] = question.prompt
        in_order.insert(at, question.prompt)
        for _, reply in journal.replies.to(question.key):
            sent = tokens(question.prompt) + FRAME
            counts = {"calls": 1, "in": sent, "fresh": sent - tokens(own), "unseen": sent - tokens(anyones)}
            counts |= {"out": tokens(_written(reply, question))}
            counts |= {"billed": reply.prompt_tokens + reply.completion_tokens}
            yield (minute - run.scenario.first_minute) // 1440, asked.kind, counts


def print_cost(run: townsfolk.Run) -> None:
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    days: dict[str, Counter[str]] = defaultdict(Counter)
    for day, kind, counts in _calls(run):
        kinds[kind].update(counts)
        days[f"day {day + 1}"].update(counts)
    total, agents = sum(kinds.values(), Counter[str]()), len(run.scenario.personas)
    rows = [*sorted(kinds.items(), key=lambda row: -row[1]["fresh"]), ("all", total)]
    print(f"{'For each agent':<16}" + "".join(f"{name:>9}" for name in COLUMNS))
    for title, sums in rows + (list(days.items()) if len(days) > 1 else []):
        tokens = "".join(f"{sums[name] / agents:9.0f}" for name in COLUMNS[1:])
        print(f"{title:<16}{sums['calls'] / agents:9.1f}{tokens}")
    print(f"{1 - total['fresh'] / total['in']:.0%} of the tokens in repeat how an earlier prompt of that agent began.")
    if total["billed"]:
        print(f"The server reported {total['billed'] / (total['in'] + total['out']):.3f} times this count.")
    print_life(run)


def print_life(run: townsfolk.Run) -> None:
    """From the journal's counts, so that it is quick for a large run. A talk counts for each who speaks in it."""
    agent_days = len(run.scenario.personas) * (run.folder.now - run.scenario.first_minute) / 1440
    counted = {
        "conversations": ("DISTINCT (body ->> '$.line.conversation') || (body ->> '$.line.speaker')", "said", "1"),
        "lines": ("*", "said", "1"),
        "rounds of reflection": ("*", "reflection_began", "1"),
        "replans": ("*", "day_planned", "body ->> '$.reason' != ''"),
        "steps": ("*", "acted", "body ->> '$.action.kind' = 'step'"),
        "memories": ("*", "remembered", "1"),
        "talks": ("DISTINCT body ->> '$.line.conversation'", "said", "1"),
    }
    with closing(sqlite3.connect(run.path / "journal.sqlite")) as db:
        life = {
            name: db.execute(f"SELECT count({what}) FROM events WHERE type = '{kind}' AND {where}").fetchone()[0]
            for name, (what, kind, where) in counted.items()
        }
    talks = life.pop("talks")
    each = ", ".join(f"{count / agent_days:.1f} {name}" for name, count in life.items())
    print(f"For each agent-day: {each}. {life['lines'] / max(1, talks):.1f} lines a conversation.")


def main(source: str, days: str = "", preset: str = "") -> None:
    if not days:
        return print_cost(townsfolk.Run(source))
    with tempfile.TemporaryDirectory() as scratch:
        town = morning_town(source, Path(scratch, "town"))
        run = townsfolk.Run.create(town, Path(scratch, "run"), hours=24 * int(days), embedder="ngram")
        if preset:
            run = run.fork(out=Path(scratch, "fork"), settings={"preset": preset})
        print_cost(run.resume())


if __name__ == "__main__":
    main(*sys.argv[1:])

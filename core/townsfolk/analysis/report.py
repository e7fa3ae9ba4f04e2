"""A run's figures, as `report --json` prints them."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from townsfolk.analysis.history import History
from townsfolk.analysis.relationships import density
from townsfolk.analysis.spread import trace
from townsfolk.engine import events
from townsfolk.errors import InputError
from townsfolk.runs.folder import RunFolder
from townsfolk.scenario.models import Topic
from townsfolk.scenario.prose import words


def report(run: RunFolder, more_topics: Iterable[str] = ()) -> dict[str, Any]:
    status, reason = run.status()
    history, scenario, options = History(run), run.scenario, run.options
    topics = [*scenario.topics, *map(_topic, more_topics)]
    at_start, now = density(history)
    return {
        "title": scenario.title,
        "status": status,
        "reason": reason,
        "mind": options.mind,
        "minds": run.minds,
        "embedder": options.embedder,
        "seed": options.seed,
        "agents": len(scenario.personas),
        "start": history.calendar.iso(scenario.first_minute),
        "now": history.calendar.iso(history.now),
        "end": history.calendar.iso(run.end),
        "digest": run.journal.digest(history.last),
        "usage": asdict(run.journal.usage()),
        "life": _life(history),
        "density": {"start": at_start, "now": now},
        "topics": {topic.id: _spread(history, topic) for topic in topics},
    }


def _topic(text: str) -> Topic:
    if not words(text):
        raise InputError(f'The topic "{text}" has no words to look for.')
    return Topic(id=text, statement=text, keywords=(text[:200],))


def _life(history: History) -> dict[str, int]:
    """Totals for the whole town. A conversation counts once, though two take part."""
    return {
        "answers": sum(not event.stale for _, event in history.each(events.Answered)),
        "steps": sum(action.kind == "step" for _, action, _ in history.actions),
        "conversations": len({line.conversation for line in history.lines}),
        "lines": len(history.lines),
        "reflection_rounds": len({(m.agent, m.time) for m in history.memories if m.kind == "reflection"}),
        "replans": sum(bool(event.reason) for _, event in history.each(events.DayPlanned)),
        "memories": len(history.memories),
    }


def _spread(history: History, topic: Topic) -> dict[str, Any]:
    spread = trace(history, topic)
    return {
        "knew_at_start": spread.knew_at_start,
        "knows": list(spread.learned),
        "invented": spread.invented,
        "attended": spread.attended,
        "present": spread.present,
        "told": [
            {
                "time": history.calendar.iso(telling.time),
                "from": telling.teller,
                "to": telling.listener,
                "place": telling.place,
                "stance": telling.stance,
                "quote": telling.quote,
                "first": telling.first,
            }
            for telling in spread.told
        ],
    }

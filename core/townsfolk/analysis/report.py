"""A run's figures, as `report --json` prints them."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from townsfolk.analysis.history import History
from townsfolk.analysis.relationships import density
from townsfolk.analysis.spread import trace
from townsfolk.analysis.topics import matcher_for, typed_topic
from townsfolk.engine import events
from townsfolk.runs.folder import RunFolder
from townsfolk.scenario.models import Topic


def report(run: RunFolder, more_topics: Iterable[str] = ()) -> dict[str, Any]:
    status, reason = run.status()
    history, scenario, options = History(run), run.scenario, run.options
    topics = [*scenario.topics, *map(typed_topic, more_topics)]
    curve, usage = density(history), run.journal.usage()
    return {
        "title": scenario.title,
        "name": run.name,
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
        "usage": asdict(usage),
        "cost": options.cost(usage.prompt_tokens, usage.completion_tokens),
        "life": _life(history),
        "density": {"start": curve[0][1], "now": curve[-1][1]},
        "topics": {topic.id: _spread(history, topic) for topic in topics},
    }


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
    spread = trace(history, matcher_for(history.run, topic))
    return {
        "knew_at_start": spread.knew_at_start,
        "knows": list(spread.learned),
        "invented": list(spread.invented),
        "attended": spread.attended,
        "agreed": [guest.name for guest in spread.guests if guest.agreed],
        "present": [guest.name for guest in spread.guests if guest.came],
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

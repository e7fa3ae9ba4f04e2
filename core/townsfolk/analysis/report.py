"""A run's figures, as `report --json` prints them."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from townsfolk.analysis.asides import Progress
from townsfolk.analysis.history import History
from townsfolk.analysis.holdings import holdings
from townsfolk.analysis.judging import JudgedLine, Judging, judge_stances
from townsfolk.analysis.relationships import density
from townsfolk.analysis.secrets import Fate, fate
from townsfolk.analysis.spread import Spread, Telling, trace
from townsfolk.analysis.versions import minds_of, versions
from townsfolk.analysis.votes import VoteResult, votes
from townsfolk.cognition.acts.state import Attempted
from townsfolk.cognition.planning.state import DayPlanned
from townsfolk.engine import events
from townsfolk.memory.topics import typed_topic
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.judge_options import Judge
from townsfolk.runs.meter import meter, story_cost, summed, totals
from townsfolk.runs.options import Options
from townsfolk.runs.vectors import matcher_for


def report(
    run: RunFolder, more_topics: Iterable[str] = (), judge: Judge | None = None, progress: Progress | None = None
) -> dict[str, Any]:
    """`more_topics` are traced besides the scenario's. If `judge` names a model, the stances are that model's."""
    status, pause = run.status()
    history, scenario, options = History(run), run.scenario, run.options
    topics = {topic.id: matcher_for(run, topic) for topic in (*scenario.topics, *map(typed_topic, more_topics))}
    hidden = (topic for kept in scenario.secrets.values() for topic in (kept.truth, kept.cover) if topic)
    secrets = {topic.id: matcher_for(run, topic) for topic in hidden}
    matchers = [*topics.values(), *secrets.values()]
    judged = judge and _judge(judge_stances(history, matchers, judge, progress), judge.options)
    curve, usage, parent = density(history), run.journal.usage(), run.parent
    spent = meter(run)
    own_mind, (held, lying) = run.plugins.mind, holdings(history)
    return {
        "title": scenario.title,
        "name": run.name,
        "status": status,
        "reason": pause.reason if pause else None,
        "notices": run.notices,
        "mind": own_mind.label if own_mind else options.mind,
        **minds_of(run),
        "embedder": options.embedder,
        "seed": options.seed,
        "agents": len(scenario.personas),
        "start": history.calendar.iso(scenario.first_minute),
        "now": history.calendar.iso(history.now),
        "end": history.calendar.iso(run.end),
        "digest": run.journal.digest(history.last),
        "usage": asdict(usage),
        "cost": story_cost(run),
        "spent_in_all": summed(spent),
        "spent": {f"by_{by}": totals(spent, by) for by in ("kind", "agent")},
        "life": _life(history),
        "density": {"start": curve[0][1], "now": curve[-1][1]},
        "topics": {name: _spread(history, trace(history, matcher)) for name, matcher in topics.items()},
        "secrets": {kept.id: _secret(history, fate(history, kept, secrets)) for kept in scenario.secrets.values()},
        "holdings": {name: {"has": list(one.things), "money": one.money} for name, one in held.items()},
        "lying": {path: list(things) for path, things in lying.items()},
        "votes": {vote.id: _vote(history, vote) for vote in votes(history)},
        "judge": judged,
        "parent": parent and {"name": parent.name, "path": parent.path, "at": history.calendar.iso(parent.minute)},
        "versions": versions(run),
    }


def _life(history: History) -> dict[str, int]:
    """Totals for the whole town. A conversation counts once, however many take part."""
    return {
        "answers": sum(not event.stale for _, event in history.each(events.Answered)),
        "steps": sum(action.kind == "step" for _, action, _ in history.actions),
        "conversations": len({line.conversation for line in history.lines if line.company}),
        "lines": len(history.lines),
        "reflection_rounds": len({(m.agent, m.time) for m in history.memories if m.kind == "reflection"}),
        "replans": sum(bool(event.reason) for _, event in history.each(DayPlanned)),
        "memories": len(history.memories),
        "acts": sum(not event.failed for _, event in history.each(Attempted)),
    }


def _vote(history: History, vote: VoteResult) -> dict[str, Any]:
    return {
        "time": history.calendar.iso(vote.minute),
        "question": vote.question,
        "tally": vote.tally,
        "winner": vote.winner,
        "ballots": [{"agent": one.agent, "choice": one.choice or None, "reason": one.reason} for one in vote.ballots],
    }


def _judge(judging: Judging, options: Options) -> dict[str, Any]:
    """Its calls, tokens and cost are what this report paid for."""
    prompt_tokens = sum(reply.prompt_tokens for reply in judging.paid_for)
    completion_tokens = sum(reply.completion_tokens for reply in judging.paid_for)
    cached_tokens = sum(reply.cached_tokens for reply in judging.paid_for)
    cost = options.price("", prompt_tokens, completion_tokens, cached_tokens)
    judged = [line for line in judging.lines if line.by_model]
    return {
        "mind": options.mind_label,
        "lines": len(judged),
        "changed": [_judged_line(line) for line in judged if line.by_model != line.by_rules],
        "unjudged": [_judged_line(line) for line in judging.lines if not line.by_model],
        "calls": len(judging.paid_for),
        "prompt_tokens": prompt_tokens,
        "completion_tokens": completion_tokens,
        "cost": round(cost, 6) if options.has_prices else None,
    }


def _judged_line(line: JudgedLine) -> dict[str, Any]:
    return {
        "topic": line.topic,
        "from": line.speaker,
        "quote": line.text,
        "by_rules": line.by_rules,
        "by_model": line.by_model,
        "reason": line.reason,
    }


def _spread(history: History, spread: Spread) -> dict[str, Any]:
    held, iso = spread.gathering, history.calendar.iso
    return {
        "gathering": held
        and {"place": held.place, "start": iso(held.start), "end": iso(held.end), "moved": held.moved},
        "knew_at_start": spread.knew_at_start,
        "knows": list(spread.learned),
        "invented": list(spread.invented),
        "attended": spread.attended,
        "agreed": [guest.name for guest in spread.guests if guest.agreed],
        "withdrew": [guest.name for guest in spread.guests if guest.withdrew],
        "present": [guest.name for guest in spread.guests if guest.came],
        "sources": {name: memory.source.how for name, memory in spread.learned.items()},
        "told": [_telling(history, telling) for telling in spread.told],
    }


def _telling(history: History, telling: Telling) -> dict[str, Any]:
    return {
        "time": history.calendar.iso(telling.time),
        "from": telling.teller,
        "to": telling.listener,
        "place": telling.place,
        "stance": telling.stance,
        "quote": telling.quote,
        "first": telling.first,
        "how": "announced" if telling.line is None else "overheard" if telling.overheard else "said",
    }


def _secret(history: History, fate: Fate) -> dict[str, Any]:
    iso, spread = history.calendar.iso, _spread(history, fate.spread)
    return {key: spread[key] for key in ("knew_at_start", "knows", "invented", "sources", "told")} | {
        "owner": fate.kept.owner,
        "confided_to": list(dict.fromkeys(telling.listener for telling in fate.confided)),
        "leaked_by": fate.leaked_by,
        "leaks": [_telling(history, telling) for telling in fate.leaks],
        "lies": [
            {"time": iso(x.time), "from": x.speaker, "to": list(x.hearers), "place": x.place, "quote": x.text}
            for x in fate.lies
        ],
    }

"""The figures of one of an experiment's runs."""

from dataclasses import dataclass, field
from typing import Any

from townsfolk.analysis.history import History
from townsfolk.analysis.report import report
from townsfolk.analysis.spread import trace
from townsfolk.engine import events
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.meter import in_all
from townsfolk.runs.vectors import matcher_for
from townsfolk.study.answers import Asked
from townsfolk.study.experiment import TREATMENT
from townsfolk.study.provenance import Provenance, provenance_of


@dataclass
class Outcome:
    """What a worker sends back.

    `row` is for results.csv. `learned` holds the game hour at which each agent came to know each topic, and
    `knows` their names. `reached` are those whom the variant's own treatments did reach.
    """

    row: dict[str, Any]
    learned: dict[str, list[float]] = field(default_factory=dict)
    knows: dict[str, list[str]] = field(default_factory=dict)
    reached: list[str] = field(default_factory=list)
    provenance: Provenance | None = None
    asked: Asked = field(default_factory=Asked)
    journal: bytes | None = None
    has_spent_its_share: bool = False


def measured(run: RunFolder) -> Outcome:
    """As it stands, with no surveys."""
    figures, history = report(run), History(run)
    row = {name: figures[name] for name in ("status", "digest", "reason", "agents")}
    row |= {"mind": figures["minds_described"], "density": figures["density"]["now"]}
    row |= {name: figures["usage"][name] for name in ("calls", "fallbacks")}
    if figures["mixed"]:
        row["rehearsed"] = ",".join(figures["rehearsed"])
    row["conversations"] = figures["life"]["conversations"]
    gatherings = [topic.id for topic in run.scenario.topics if topic.gathering]
    for name, topic in (figures["topics"] | figures["secrets"]).items():
        row[f"know:{name}"] = len(topic["knows"])
        row |= {f"attended:{name}": len(topic["attended"])} if name in gatherings else {}
    outcome = Outcome(row | spending_columns(run), provenance=provenance_of(history))
    given = (event for _, event in history.each(events.Intervened) if event.id.startswith(f"{TREATMENT}-"))
    outcome.reached = sorted({name for event in given for name in event.reached})
    outcome.knows = {name: topic["knows"] for name, topic in figures["topics"].items()}
    for topic in run.scenario.topics:
        learned = trace(history, matcher_for(run, topic)).learned.values()
        outcome.learned[topic.id] = sorted(max(0, memory.time - run.scenario.first_minute) / 60 for memory in learned)
    return outcome


def spending_columns(run: RunFolder) -> dict[str, Any]:
    """Its `tokens` and `cost`, surveys and interviews included."""
    spent = in_all(run)
    return {"tokens": spent["prompt_tokens"] + spent["completion_tokens"], "cost": spent["cost"]}

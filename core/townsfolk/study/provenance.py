"""How a run was made, read from the run itself. An experiment's methods are written from these."""

import hashlib
from collections import Counter

from pydantic import BaseModel

from townsfolk.analysis.history import History
from townsfolk.engine import events
from townsfolk.minds.mixed import kinds_in
from townsfolk.runs.stretches import rules_version
from townsfolk.scenario.models import Scenario
from townsfolk.scenario.prompts import IN_MIND, PREAMBLE, default_templates


class Provenance(BaseModel):
    """A list has more than one value if the run went on in another way than it began.

    `questions` and `fallbacks` are counts by kind. `prompts` lacks a template that earlier rules had.
    """

    releases: list[str]
    rules: list[str]
    minds: list[str]
    rehearsed: list[str]
    is_rehearsal: bool
    model_options: dict[str, str]
    embedder: str
    start: str
    hours: float
    settings: dict[str, list[str]]
    prompts: dict[str, str]
    questions: dict[str, int]
    fallbacks: dict[str, int]
    live_interventions: int
    notices: list[str]


def prompt_hash(scenario: Scenario, kind: str) -> str:
    """The beginning of the SHA-256 of the template that the scenario uses for that kind of question."""
    own = scenario.prompts.get(kind)
    digest = hashlib.sha256((default_templates()[kind] if own is None else own).encode()).hexdigest()[:12]
    return digest if own is None else f"{digest} (the scenario's own)"


def provenance_of(history: History) -> Provenance:
    """Of the history's run."""
    run = history.run
    scenario, options, stretches, minds = run.scenario, run.options, run.stretches, run.minds_in_use
    kinds = {asked.number: asked.kind for _, asked in history.each(events.Asked)}
    answered = [answer for _, answer in history.each(events.Answered) if not answer.stale]
    questions = Counter(kinds[answer.number] for answer in answered)
    has_todays_rules = all(stretch.rules == rules_version() for stretch in stretches)
    known = default_templates() if has_todays_rules else scenario.prompts
    settings: dict[str, list[str]] = {}
    for name, value in dict.fromkeys((name, str(value)) for one in stretches for name, value in one.settings.items()):
        settings.setdefault(name, []).append(value.lower())
    chosen = {"reasoning effort": options.reasoning_effort, "context": options.context}
    return Provenance(
        releases=list(dict.fromkeys(stretch.release for stretch in stretches)),
        rules=list(dict.fromkeys(stretch.rules for stretch in stretches)),
        minds=list(map(str, minds)),
        rehearsed=sorted(kinds_in(group for mind in minds for group in mind.rehearse)),
        is_rehearsal=all(mind.label == "rehearsal" for mind in minds),
        model_options={name: str(value) for name, value in chosen.items() if value and options.mind == "model"},
        embedder=options.embedder,
        start=f"{scenario.start:%Y-%m-%d %H:%M}",
        hours=(history.now - scenario.first_minute) / 60,
        settings=settings,
        prompts={kind: prompt_hash(scenario, kind) for kind in (PREAMBLE, IN_MIND, *questions) if kind in known},
        questions=questions,
        fallbacks=Counter(kinds[answer.number] for answer in answered if answer.fallback),
        live_interventions=sum(not event.id for _, event in history.each(events.Intervened)),
        notices=run.notices,
    )

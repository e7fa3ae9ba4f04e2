"""What an experiment set out to do. It is kept in its folder, so that its tables and methods need no other file."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel

from townsfolk.authoring.draw_town import TEAM
from townsfolk.authoring.population import Population
from townsfolk.scenario.text_file import read_text
from townsfolk.study.experiment import Job, Participant
from townsfolk.study.experiment_file import Experiment, Variant
from townsfolk.study.surveys import Asking, Survey, survey_names
from townsfolk.study.towns import Towns
from townsfolk.study.treatments import Treatment, recipients_key


class Design(BaseModel):
    """`people` are by the name of their run, and `exams` by mind. The rest is sentences, by variant if they differ."""

    file: str
    text: str
    control: str
    people: dict[str, tuple[Participant, ...]]
    towns: dict[str, str]
    changes: dict[str, list[str]]
    common_treatments: list[str]
    questions: list[str]
    exams: dict[str, str] = {}


def design_of(experiment: Experiment, jobs: Sequence[Job], file: Path, towns: Towns) -> Design:
    """From the experiment in that file, and the jobs that were made of it."""
    sources = {name: experiment.source_of(variant) for name, variant in experiment.variants.items()}
    named = zip(survey_names(experiment.surveys), experiment.surveys, strict=True)
    questions = [_survey(name, survey) for name, survey in named]
    if belief := experiment.belief:
        topics = ", ".join(belief.topics) or "each topic"
        questions.append(
            f"Belief in {topics} was asked {_occasions(belief)}. Each agent was shown the topic's statement, and chose "
            'true, false or "don\'t know". The order of true and false alternated.'
        )
    return Design(
        file=file.name,
        text=read_text(file),
        control=experiment.control_name,
        people={job.name: job.people for job in jobs},
        towns={name: _town(source, towns) for name, source in sources.items()},
        changes={name: list(_changes(variant)) for name, variant in experiment.variants.items()},
        common_treatments=list(map(_treatment, experiment.treat)),
        questions=questions,
    )


def _town(source: str | Population, towns: Towns) -> str:
    if isinstance(source, str):
        scenario = towns.town(source, 0).scenario
        return f'The scenario "{scenario.title}" ({source}), which has {len(scenario.personas)} personas.'
    return " ".join([f"A town of {source.size} was drawn anew for each seed.", *_people(source, towns), *_ties(source)])


def _people(population: Population, towns: Towns) -> Iterator[str]:
    if population.respondents and (table := towns.respondents(population)):
        chances = f'in proportion to the column "{table.weight}"' if table.weight else "with equal chances"
        yield (
            f"Its people stand for rows of {population.respondents} ({len(table.rows):,} respondents, SHA-256 "
            f"{towns.digest_of(population.respondents)}), drawn by systematic sampling {chances}. The columns used "
            f"were: {', '.join(table.columns)}."
        )
    for name, shares in population.attributes.items():
        stated = ", ".join(f"{value} {share:.3g}" for value, share in shares.items())
        yield f'The attribute "{name}" was dealt out in these shares, independently of any other: {stated}.'
    yield "Names, traits, pastimes and jobs were drawn at random from stock lists, and so were ages unless given."


def _ties(population: Population) -> Iterator[str]:
    cluster = population.cluster
    sizes = ", ".join(f"{size} ({share:.3g})" for size, share in population.households.items())
    yield f"Households were drawn from these sizes and shares: {sizes}."
    yield f"The number of workplaces was {population.workplace_count}, and teams of up to {TEAM} knew each other."
    yield f"The number of friends outside the household was set to {population.ties:g} on average."
    if cluster.by:
        chances = ", ".join(f"{cluster.strength(of):g} for {of}" for of in ("households", "workplaces", "ties"))
        yield f'The chance of being matched with someone alike in "{cluster.by}" was {chances}.'
    if cluster.friends_of_friends:
        yield f"The chance that a tie went to a friend's friend, if there was one, was {cluster.friends_of_friends:g}."


def _changes(variant: Variant) -> Iterator[str]:
    yield from map(_treatment, variant.treat)
    if variant.settings:
        yield f"Settings were changed: {_in_a_line(variant.settings)}."
    if variant.personas:
        yield f"Personas were changed: {_in_a_line(variant.personas)}."
    yield from (f"An event was added: {_in_a_line(event)}." for event in variant.add)
    if variant.drop:
        yield f"Events were dropped: {', '.join(variant.drop)}."


def _treatment(treatment: Treatment) -> str:
    key = recipients_key(treatment.kind, treatment.details)
    groups = [" or ".join(group) for group in (treatment.tag, treatment.named) if group]
    groups += [f"{name} = {' or '.join(values)}" for name, values in treatment.where.items()]
    whom = f"those who match {' and '.join(groups)}" if groups else "the whole town"
    if treatment.share < 1:
        whom = f"a random {100 * treatment.share:g}% of {whom}, rounded to the nearest person"
    when = f"at {treatment.at:%Y-%m-%d %H:%M}" if treatment.at else f"{treatment.after_hours or 0:g} h after the start"
    if treatment.when:
        when += f", or as soon afterwards as {_in_a_line(treatment.when)} held"
    details = {name: value for name, value in treatment.details.items() if name != key}
    return f'A "{treatment.kind}" was assigned to {whom}, {when}: {_in_a_line(details)}.'


def _survey(name: str, survey: Survey) -> str:
    item = survey.item
    labelled = (f"{point} ({words})" for point, words in zip(item.choices, item.anchors, strict=False) if words)
    if survey.scale:
        offer = f"The scale ran from {survey.scale[0]} to {survey.scale[1]}, with the anchors {', '.join(labelled)}."
        order = "Its direction alternated from agent to agent."
    else:
        offer = f"The choices were: {'; '.join(item.choices)}."
        order = "Their order was rotated from agent to agent."
    called = "" if name == survey.question else f" ({name})"
    order = order if item.rotates else "Everyone got them in that order."
    allowed = '"Don\'t know" was allowed.' if item.allows_dont_know else "A choice was forced."
    return f'"{survey.question}"{called} was asked {_occasions(survey)}. {offer} {order} {allowed}'


def _occasions(asking: Asking) -> str:
    times = [f"at {at:%Y-%m-%d %H:%M}" for at in asking.at] + [f"after {later:g} h" for later in asking.after_hours]
    temperature = "" if asking.temperature is None else f", with a temperature of {asking.temperature:g} for a model"
    return (" and ".join(times) or "at the end") + temperature


def _in_a_line(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)

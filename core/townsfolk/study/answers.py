"""Puts an experiment's surveys, and its question of belief, to the people of one run."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime

from pydantic import BaseModel

from townsfolk.analysis.belief import ask_belief
from townsfolk.analysis.history import History
from townsfolk.analysis.spread import trace
from townsfolk.cognition.interviewing.survey import DONT_KNOW, SurveyQuestion
from townsfolk.minds.model.budget import Amount
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.interviews import SURVEY, Interviewer, mind_for_interviews
from townsfolk.runs.vectors import matcher_for
from townsfolk.study.experiment import Job, believed_topics
from townsfolk.study.provenance import prompt_hash
from townsfolk.study.surveys import survey_names

ANSWERED, UNUSABLE = "answered", "no usable answer"


class Answer(BaseModel):
    """One agent's reply to a survey. It has a `choice` only if it was an answer.

    `when` is the time's label. An earlier release stored nothing past `value`.
    """

    survey: str
    time: str
    agent: str
    tags: list[str]
    choice: str | None
    answer: str
    value: int | None
    when: str = ""
    dont_know: bool = False
    offered: list[str] = []
    is_scale: bool = False

    @property
    def status(self) -> str:
        """Whether it is an answer, a "don't know" or a fallback."""
        return ANSWERED if self.choice is not None else DONT_KNOW if self.dont_know else UNUSABLE


class BeliefAnswer(BaseModel):
    """What one agent believed of a topic, and had heard of it. `belief` is None after a fallback."""

    topic: str
    time: str
    when: str
    agent: str
    knows: bool
    heard_denied: bool
    belief: str | None
    answer: str


class Asked(BaseModel):
    """A run's answers. `prompt` is the hash of the template that asked them, and empty if an earlier release did."""

    answers: list[Answer] = []
    beliefs: list[BeliefAnswer] = []
    prompt: str = ""


def ask_people(run: RunFolder, job: Job, left: Amount, progress: Callable[..., None]) -> Asked:
    """Asked of the past, once the run is over, so that it leaves no trace in the story."""
    scenario, mind = run.scenario, mind_for_interviews(run, left)
    asked = Asked(prompt=prompt_hash(scenario, SurveyQuestion.kind))

    def interviewer_at(moment: datetime) -> Interviewer:
        return Interviewer(run, scenario.calendar.minute(moment), SURVEY, reuses=True, mind=mind)

    for survey, name in zip(job.surveys, survey_names(job.surveys), strict=True):
        for when, moment in survey.times(scenario.start, job.options.hours).items():
            for reply in interviewer_at(moment).survey(survey.item, progress):
                choice = reply.choice if reply.choice in survey.offered else None
                answer = Answer(
                    survey=name,
                    time=moment.isoformat(timespec="minutes"),
                    agent=reply.name,
                    tags=list(scenario.tags[reply.name]),
                    choice=choice,
                    answer=reply.answer,
                    value=int(choice) if survey.scale and choice else None,
                    when=when,
                    dont_know=reply.choice == DONT_KNOW,
                    offered=list(reply.offered),
                    is_scale=bool(survey.scale),
                )
                asked.answers.append(answer)
    if belief := job.belief:
        for topic in believed_topics(belief, scenario):
            spread = trace(History(run), matcher_for(run, topic))
            for when, moment in belief.times(scenario.start, job.options.hours).items():
                occasion = {"topic": topic.id, "time": moment.isoformat(timespec="minutes"), "when": when}
                held = ask_belief(interviewer_at(moment), topic, spread, belief.temperature, progress)
                asked.beliefs += [BeliefAnswer.model_validate(asdict(one) | occasion) for one in held]
    return asked

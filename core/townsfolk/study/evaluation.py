"""The paper's evaluation of one run: interviews under ablations, and social measures checked against memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from statistics import mean
from typing import Any

from townsfolk.analysis.history import History
from townsfolk.analysis.relationships import density
from townsfolk.analysis.spread import trace
from townsfolk.analysis.versions import minds_of
from townsfolk.errors import InputError, suggest
from townsfolk.importers.smallville.checkout import is_the_papers_town
from townsfolk.language.phrasebook import phrasebook
from townsfolk.language.prose import mentions
from townsfolk.runs.accounts import allowance_of
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.interviews import Interview, Interviewer, mind_for_interviews
from townsfolk.runs.meter import INTERVIEW, cost_at
from townsfolk.runs.vectors import matcher_for
from townsfolk.scenario.directory import Directory, Refusing
from townsfolk.storage.ledger import Charge
from townsfolk.study.questions import QUESTIONS, nobody_in, questions_for

FULL = "full"
CONDITIONS = (FULL, "no-reflection", "no-reflection-or-plans", "no-memory")
PAPER = {
    "about": "Park et al. (2023): two game days of Smallville on GPT-3.5",
    "candidacy": {"knew_at_start": 1, "know": 8},
    "party": {"knew_at_start": 1, "know": 13, "invited": 12, "attended": 5},
    "density": {"start": 0.167, "now": 0.74},
    "invented_acquaintances": 0.013,
}
RECORD = "evaluation"
_TOKENS_IN_AN_ANSWER = 60
_YES_OR_NO = ("yes", "no")


@dataclass(frozen=True)
class Scope:
    """What an evaluation asks.

    `agents` get the 25 questions: by default all do. `social` is the questions about topics and people.
    """

    conditions: Sequence[str] = (FULL,)
    agents: Sequence[str] = ()
    social: bool = True


class Evaluation:
    """An evaluation of the run as it stands. Making one asks nothing: see `calls` first."""

    def __init__(self, run: RunFolder, scope: Scope) -> None:
        if odd := [name for name in scope.conditions if name not in CONDITIONS]:
            raise InputError(f'There is no condition called "{odd[0]}". {suggest(odd[0], CONDITIONS)}')
        self._run = run
        self._history = History(run)
        self._conditions = list(dict.fromkeys(scope.conditions))
        self._interviewer = Interviewer(run, self._history.now)
        self._present = self._interviewer.present
        people = Directory("agent", self._present, by_first_name=True)
        self._agents = list(dict.fromkeys(people.resolve_all(scope.agents, Refusing(), ()))) or self._present
        self._topics = run.scenario.topics if scope.social else ()
        self._pairs = list(permutations([*self._present], 2)) if scope.social else []
        self._pairs += [(name, nobody_in(self._history)) for name in self._present if scope.social]
        self._done = 0

    @property
    def calls(self) -> int:
        """The most calls that it makes, second tries aside. What an earlier evaluation asked is not asked again."""
        interviews = len(self._agents) * len(self._conditions) * sum(map(len, QUESTIONS.values()))
        return interviews + len(self._present) * len(self._topics) + len(self._pairs)

    def forecast(self) -> Charge | None:
        """What its calls would take, by a sample of their prompts. None unless the run's model is to answer."""
        run = self._run
        if run.interview_mind != run.options.mind_label or run.options.mind != "model" or not self._agents:
            return None
        wanted = [(name, asked) for name in self._agents[:4] for _, asked in questions_for(self._history, name)]
        sample = [self._interviewer.tokens_to_ask(*pair) for pair in wanted[:: len(wanted) // 8]]
        tokens = round(self.calls * mean(sample)), self.calls * _TOKENS_IN_AN_ANSWER
        charge = Charge(False, run.interview_mind, INTERVIEW, "", self.calls, *tokens)
        return charge._replace(cost=cost_at(run.options, charge))

    def evaluate(
        self,
        progress: Callable[[int, int], object] | None = None,
        token_budget: int | None = None,
        budget: float | None = None,
    ) -> dict[str, Any]:
        """Asks the questions, stores the result with the run, and returns it as `evaluate --json` prints it.

        With no budget of its own it keeps to the run's.
        """
        run, history = self._run, self._history
        run.options.changed(token_budget=token_budget, budget=budget)  # They are checked as a run's are.
        self._progress = progress
        self._done = 0
        mind = mind_for_interviews(run, allowance_of(token_budget, budget))

        def interviewer(condition: str) -> Interviewer:
            ablation = "" if condition == FULL else condition
            return Interviewer(run, history.now, "an interviewer", ablation=ablation, reuses=True, mind=mind)

        wanted = [(name, *question) for name in self._agents for question in questions_for(history, name)]
        found: dict[str, Any] = {
            "title": run.scenario.title,
            **minds_of(run),
            "minds_in_use": [[mind.label, list(mind.rehearse)] for mind in run.minds_in_use],
            "time": history.calendar.iso(history.now),
            "agents": len(self._present),
            "calls": self.calls,
            "interviews": [
                {"agent": name, "area": area, "question": asked, "condition": condition, "answer": answer.answer}
                for condition in self._conditions
                for (name, area, asked), answer in zip(
                    wanted, self._ask(interviewer(condition), [(name, asked) for name, _, asked in wanted]), strict=True
                )
            ],
        }
        if self._pairs:
            found |= self._social(interviewer(FULL))
        found["paper"] = PAPER if "rehearsal" not in run.minds and is_the_papers_town(run.scenario) else None
        run.journal.inbox.record(RECORD, found)
        return found

    def _ask(
        self, interviewer: Interviewer, wanted: list[tuple[str, str]], choices: Sequence[str] = ()
    ) -> list[Interview]:
        before, progress = self._done, self._progress
        self._done += len(wanted)
        return interviewer.ask_all(wanted, progress and (lambda done, _: progress(before + done, self.calls)), choices)

    def _social(self, interviewer: Interviewer) -> dict[str, Any]:
        history, topics, claims = self._history, {}, list[bool]()
        say = phrasebook(self._run.scenario.language)
        for topic in self._topics:
            spread = trace(history, matcher_for(self._run, topic))
            answers = self._ask(
                interviewer,
                [(name, say("Have you heard this? {statement}", statement=topic.statement)) for name in self._present],
                _YES_OR_NO,
            )
            said = [answer.name for answer in answers if answer.choice == "yes"]
            know = [name for name in said if name in spread.learned]
            claims += [name in know for name in said]
            topics[topic.id] = {
                "knew_at_start": spread.knew_at_start,
                "know": know,
                "reach": round(len(know) / len(self._present), 4),
                "invented": [name for name in said if name not in know],
                "forgot": [name for name in self._present if name in spread.learned and name not in said],
                "invited": [g.name for g in spread.guests if g.heard and g.name not in spread.knew_at_start]
                if topic.gathering
                else None,
                "attended": spread.attended if topic.gathering else None,
            }
        answers = self._ask(
            interviewer, [(name, say("Do you know {name}?", name=other)) for name, other in self._pairs], _YES_OR_NO
        )
        said_yes = [pair for pair, answer in zip(self._pairs, answers, strict=True) if answer.choice == "yes"]
        remembered = self._remembered_people()
        true = {pair for pair in said_yes if pair in remembered}
        pairs = list(combinations(self._present, 2))
        mutual = sum((a, b) in true and (b, a) in true for a, b in pairs)
        return {
            "topics": topics,
            "density": {"start": density(history)[0][1], "now": round(mutual / max(1, len(pairs)), 4)},
            "invented_acquaintances": [list(pair) for pair in said_yes if pair not in true],
            "invented_rate": {"topics": _rate(claims), "acquaintances": _rate([pair in true for pair in said_yes])},
        }

    def _remembered_people(self) -> set[tuple[str, str]]:
        """Each agent, with each person who is in one of its memories."""
        scenario = self._run.scenario
        found = {(p.name, other) for p in scenario.personas for other in scenario.views(p)}
        found |= {(memory.agent, memory.source.subject) for memory in self._history.memories}
        texts: dict[str, set[str]] = {}
        for memory in self._history.memories:
            texts.setdefault(memory.agent, set()).add(memory.text)
        unproven = (pair for pair in self._pairs if pair not in found)
        return found | {
            (name, other) for name, other in unproven if any(mentions(text, other) for text in texts.get(name, ()))
        }


def _rate(claims: list[bool]) -> float | None:
    """The share of "yes" answers that no memory bears out."""
    return round(claims.count(False) / len(claims), 4) if claims else None


def latest(run: RunFolder) -> dict[str, Any] | None:
    """The result of the run's latest evaluation that asked the social questions or, if none did, of its latest.

    The social figures are all that it has to show. The interviews' answers are gathered by `believability.items`.
    """
    evaluations = run.journal.inbox.records(RECORD)
    social = [found for found in evaluations if "density" in found]
    return next(reversed(social or evaluations), None)

"""The faultless mind, which does as a scene's script says. It also plays whatever a scene does not examine.

Like any mind it knows only the question: a direction is followed only if the prompt holds all that it `needs`, and an
answer takes the form that the question asks for. So where it fails a scene, no model could pass.
"""

from functools import singledispatchmethod
from itertools import cycle
from typing import Any

from pydantic import BaseModel

from townsfolk.cognition.acts.options import Options
from townsfolk.cognition.acts.search import GIVE_UP, Guess, SearchQuestion
from townsfolk.cognition.conversing.recap import AGREED, Recap, RecapQuestion
from townsfolk.cognition.conversing.speech import LineQuestion
from townsfolk.cognition.conversing.utterance import Speech
from townsfolk.cognition.feeling.first_feelings import FeelingsQuestion, FirstFeelings
from townsfolk.cognition.feeling.scale import FeelingAnswer
from townsfolk.cognition.interviewing import interview
from townsfolk.cognition.planning.commitments import OFF, Arrangement, CommitmentAnswer, CommitmentQuestion
from townsfolk.cognition.planning.day import BlockAnswer, DayQuestion, Plan, wherever
from townsfolk.cognition.planning.steps import StepAnswer, StepsAnswer, StepsQuestion
from townsfolk.cognition.question import Question
from townsfolk.cognition.reacting.reaction import CARRY_ON, REACT, TALK, Decision, ReactionQuestion
from townsfolk.cognition.reacting.response import HERE, Response, ResponseQuestion
from townsfolk.cognition.voting.ballot import Ballot, VoteQuestion
from townsfolk.engine.records import Commitment
from townsfolk.examining.expectations import Answers
from townsfolk.examining.scene import Direction
from townsfolk.examining.scene_files import Scene
from townsfolk.examining.wording import has_phrase
from townsfolk.language.times import clock
from townsfolk.minds.mind import Mind, Reply
from townsfolk.place_paths import name_of

_AT_A_LOSS = "Hmm."
"""What it says when the prompt lacks what it needs. It must meet no expectation, not even that of ignorance."""


class ScriptedMind:
    """For one take. With no direction it starts no talk, ends any, agrees to nothing, and otherwise rehearses."""

    label = "faultless"

    def __init__(self, scene: Scene, rehearsal: Mind) -> None:
        self._scene, self._rehearsal = scene, rehearsal
        self._spoke_at: dict[str, list[int]] = {}
        self._done: set[int] = set()

    def answer(self, question: Question[Any, Any], seed: int, objection: str = "") -> Reply:
        answer = self._directed(question, seed)
        return Reply(answer.model_dump_json(exclude_none=True)) if answer else self._rehearsal.answer(question, seed)

    def _directions(self, question: Question[Any, Any]) -> list[Direction]:
        """Those for this person that have begun."""
        now = question.calendar.moment(question.now)
        return [one for one in self._scene.file.script if one.who == question.me.name and one.since <= now]

    def _latest(self, question: Question[Any, Any], *fields: str) -> Direction | None:
        """The latest that has any of these, if the prompt holds what it needs."""
        relevant = [one for one in self._directions(question) if any(getattr(one, field) for field in fields)]
        return next((one for one in relevant[-1:] if _is_informed(question, one)), None)

    def _act(self, question: Question[Any, Any], options: Options) -> Direction | None:
        """The latest direction to act, the first time that it is possible."""
        direction = self._latest(question, "does")
        if direction is None or id(direction) in self._done or not options.find(direction.does or ""):
            return None
        self._done.add(id(direction))
        return direction

    @singledispatchmethod
    def _directed(self, question: Question[Any, Any], seed: int) -> BaseModel | None:
        """None leaves it to the rehearsal."""
        return None

    @_directed.register
    def _line(self, question: LineQuestion, seed: int) -> Speech:
        speech = self._next_line(question)
        direction = self._act(question, question.options)
        return speech.model_copy(update={"act": direction.does, "amount": direction.amount}) if direction else speech

    def _next_line(self, question: LineQuestion) -> Speech:
        """Their lines are said in turn, and the last of them ends the talk."""
        lines = [(one, text) for one in self._directions(question) for text in one.says]
        minutes = self._spoke_at.setdefault(question.me.name, [])
        if question.now not in minutes and len(minutes) < len(lines):
            minutes.append(question.now)
        if question.now not in minutes:
            return Speech(reply=question.say("Goodbye."), conversation_over=True)
        turn = minutes.index(question.now)
        direction, text = lines[turn]
        is_the_last = turn == len(lines) - 1 and not text.endswith(("?", "？"))
        return Speech(reply=text if _is_informed(question, direction) else _AT_A_LOSS, conversation_over=is_the_last)

    @_directed.register
    def _interview(self, question: interview.InterviewQuestion, seed: int) -> interview.Response:
        name = question.me.name
        rules = [rule for rule in self._scene.rules if isinstance(rule, Answers) and rule.who == name]
        asked = list(dict.fromkeys(rule.asked for rule in rules))
        answers = dict(
            zip(asked, ((one, text) for one in self._directions(question) for text in one.answers), strict=False)
        )
        direction, text = answers.get(question.asked, (None, _AT_A_LOSS))
        choice = next((rule.chooses for rule in rules if rule.asked == question.asked and rule.chooses), None)
        words = text if direction and _is_informed(question, direction) else _AT_A_LOSS
        return interview.Response(answer=words, choice=choice or next(iter(question.choices), ""))

    @_directed.register
    def _commitment(self, question: CommitmentQuestion, seed: int) -> CommitmentAnswer:
        direction = self._latest(question, "agrees", "withdraws")
        if direction is None:
            return CommitmentAnswer.model_validate({"new": []})
        off = {
            key: Arrangement(status=OFF)
            for key, entry in question.entries.items()
            if isinstance(entry, Commitment) and question.calendar.moment(entry.start) in direction.withdraws
        }
        new = [
            Arrangement(
                what=agreed.what,
                day=agreed.start.date().isoformat(),
                start=f"{agreed.start:%H:%M}",
                end=f"{agreed.end:%H:%M}" if agreed.end else "",
                place=agreed.place,
            )
            for agreed in direction.agrees
        ]
        return CommitmentAnswer.model_validate({"new": new, **off})

    @_directed.register
    def _reaction(self, question: ReactionQuestion, seed: int) -> Decision:
        if act := self._act(question, question.options):
            return Decision(choice=act.does or "", amount=act.amount)
        direction = self._latest(question, "reacts", "greets")
        if direction and direction.greets in [one.percept.subject for one in question.people.values()]:
            return Decision(choice=f"{TALK} to {direction.greets}")
        if direction and (reaction := direction.reacts):
            response = Response(activity=reaction.activity, place=reaction.place or HERE, state=reaction.state)
            return Decision(choice=REACT, response=response if "response" in question.schema()["properties"] else None)
        return Decision(choice=CARRY_ON)

    @_directed.register
    def _response(self, question: ResponseQuestion, seed: int) -> Response | None:
        direction = self._latest(question, "reacts")
        if direction is None or direction.reacts is None:
            return None
        reaction = direction.reacts
        return Response(activity=reaction.activity, place=reaction.place or HERE, state=reaction.state)

    @_directed.register
    def _search(self, question: SearchQuestion, seed: int) -> Guess:
        direction = self._latest(question, "looks_in")
        offered = {question.home, *(place.path for place in question.places)}
        return Guess(
            place=next((place for place in (direction.looks_in if direction else ()) if place in offered), GIVE_UP)
        )

    @_directed.register
    def _first_feelings(self, question: FeelingsQuestion, seed: int) -> FirstFeelings | None:
        direction = self._latest(question, "feels")
        if direction is None or not direction.feels.keys() & question.views.keys():
            return None
        return FirstFeelings({name: FeelingAnswer(**dict(felt)) for name, felt in direction.feels.items()})

    @_directed.register
    def _recap(self, question: RecapQuestion, seed: int) -> Recap:
        answer = dict(Recap.model_validate_json(self._rehearsal.answer(question, seed).text))
        if any(one.agrees for one in self._directions(question)):
            answer["plans"] = AGREED
        direction = self._latest(question, "feels")
        if direction and question.partner in direction.feels:
            answer |= {"impression": ""} | dict(direction.feels[question.partner])
        return Recap.model_validate(answer)

    @_directed.register
    def _vote(self, question: VoteQuestion, seed: int) -> Ballot | None:
        directed = any(one.votes for one in self._directions(question))
        direction = self._latest(question, "votes")
        return Ballot(choice=(direction and direction.votes) or _AT_A_LOSS) if directed else None

    @_directed.register
    def _day(self, question: DayQuestion, seed: int) -> Plan | None:
        direction = self._latest(question, "plans")
        if direction is None:
            return None
        blocks = (
            BlockAnswer(
                start=clock(one.time.start),
                end=clock(one.time.end),
                activity=one.activity,
                place=one.place or wherever(one.person or ""),
            )
            for one in direction.plans
        )
        return Plan(plan=list(blocks))

    @_directed.register
    def _steps(self, question: StepsQuestion, seed: int) -> StepsAnswer | None:
        direction = self._latest(question, "steps")
        if direction is None:
            return None
        labels = {spot.object: spot.label for one in question.each for spot in one.spots}
        keys = (key for one in question.each for key in one.keys)
        steps = {
            key: StepAnswer(activity=step.activity, where=labels.get(step.object, name_of(step.object)))
            for key, step in zip(keys, cycle(direction.steps), strict=False)
        }
        return StepsAnswer.model_validate(steps)


def _is_informed(question: Question[Any, Any], direction: Direction) -> bool:
    shown = f"{question.preamble()}\n{question.prompt()}" if direction.needs else ""
    return all(has_phrase(shown, phrase) for phrase in direction.needs)

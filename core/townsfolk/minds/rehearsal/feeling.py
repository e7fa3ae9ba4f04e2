"""The rehearsal's feelings, goals and votes."""

from townsfolk.cognition.feeling.first_feelings import FeelingsQuestion, FirstFeelings
from townsfolk.cognition.feeling.scale import FeelingAnswer
from townsfolk.cognition.reflecting.review import DONE, GIVEN_UP, GoalAnswer, Review, ReviewQuestion
from townsfolk.cognition.voting.ballot import Ballot, VoteQuestion
from townsfolk.language.cues import Cue
from townsfolk.language.prose import mentions
from townsfolk.memory.sources import SawAct, TalkSummary
from townsfolk.minds.rehearsal.acts import names, regard_for
from townsfolk.minds.rehearsal.context import RuleContext

_VAIN_SEARCHES = 2
"""After this many, a goal of finding someone is given up."""


@FeelingsQuestion.rehearsed_by
def first_feelings(question: FeelingsQuestion, context: RuleContext) -> FirstFeelings:
    """By the plainest words of each view."""

    def felt(view: str) -> FeelingAnswer:
        liking = -2 if Cue.HATRED.is_in(view) else -1 if Cue.DISLIKE.is_in(view) else int(Cue.FONDNESS.is_in(view))
        return FeelingAnswer(liking=liking, trust=-1 if Cue.DISTRUST.is_in(view) else max(0, liking))

    return FirstFeelings({name: felt(view.replace("’", "'")) for name, view in question.views.items()})


@ReviewQuestion.rehearsed_by
def review(question: ReviewQuestion, context: RuleContext) -> Review:
    """Only a goal of finding, paying or giving ever ends. A friend who is thought about comes to be trusted."""
    say = context.say
    standings = {key: _standing(question, goal) for key, goal in question.keyed_goals.items()}
    liked = [one for one in question.feelings if one.liking > 0]
    people = {one.about: FeelingAnswer(trust=1) for one in liked if one.trust == 0}
    new = []
    if question.may_form_one and liked and not question.goals and context.chance(0.1):
        goal = say("Find {name} for a proper talk.", name=liked[0].about)
        new.append(GoalAnswer(goal=goal, reason=say("We get on well.")))
    return Review(goals=standings, new_goals=new, people=people)


def _standing(question: ReviewQuestion, goal: str) -> GoalAnswer:
    memories = [item.memory for item in question.memories]
    own = [
        (one, one.source) for one in memories if isinstance(one.source, SawAct) and one.source.by == question.me.name
    ]
    acts = [(memory, act) for memory, act in own if act.to and names(goal, act.to)]
    wanted = [kind for kind, cue in (("give", Cue.GIVING), ("pay", Cue.PAYING)) if cue.is_in(goal)]
    done = [memory for memory, act in acts if act.act in wanted and not act.failed]
    if Cue.SEEKING.is_in(goal) and not wanted:
        done = [one for one in memories if isinstance(one.source, TalkSummary) and names(goal, one.source.partner)]
    if done:
        return GoalAnswer(status=DONE, reason=question.say("I have seen to it."))
    if sum(act.act == "seek" and act.failed for _, act in acts) >= _VAIN_SEARCHES:
        return GoalAnswer(status=GIVEN_UP, reason=question.say("I have looked everywhere."))
    return GoalAnswer()


@VoteQuestion.rehearsed_by
def vote(question: VoteQuestion, context: RuleContext) -> Ballot:
    """For itself, or else for whom it likes and trusts most, or else for what it has heard most of."""
    say = context.say
    if question.me.name in question.choices:
        return Ballot(choice=question.me.name, reason=say("I am standing myself."))

    def warmth(choice: str) -> int:
        return regard_for(question, choice).liking + regard_for(question, choice).trust

    def heard_of(choice: str) -> int:
        return sum(mentions(item.text, choice) for item in question.memories)

    best = max((warmth(choice), heard_of(choice)) for choice in question.choices)
    choice = context.pick([one for one in question.choices if (warmth(one), heard_of(one)) == best])
    if warmth(choice) > min(map(warmth, question.choices)):
        return Ballot(choice=choice, reason=say("I think better of {name}.", name=choice))
    if heard_of(choice) > min(map(heard_of, question.choices)):
        return Ballot(choice=choice, reason=say("I have heard more of {name}.", name=choice))
    return Ballot(choice=choice, reason=say("I have no strong view."))

"""A ballot. It is secret: a voter remembers its own, and learns only the count of the others."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from townsfolk.cognition import wording
from townsfolk.cognition.in_mind import STRIKING, in_mind
from townsfolk.cognition.question import TEXT, Question, Schema, Unfit, ask, basics, one_of, record
from townsfolk.cognition.viewpoint import phrases
from townsfolk.cognition.voting.state import VoteCalled, Voted
from townsfolk.engine import events
from townsfolk.engine.state import Agent
from townsfolk.engine.town import Town
from townsfolk.language.prose import as_sentence, has_words, mentions, shorten
from townsfolk.language.punctuation import FULL_STOPS
from townsfolk.memory.sources import Announced, Thought
from townsfolk.scenario.prompts import Blanks

VOTE = "vote-ballot"
_MOST_QUERIES = 6


class Ballot(BaseModel):
    """A mind's answer."""

    reason: str = ""
    choice: str | int


@dataclass(frozen=True, kw_only=True)
class VoteQuestion(Question[Ballot, Ballot]):
    """`vote` is the id of the vote."""

    kind = VOTE
    answer_type = Ballot
    max_tokens = 250
    temperature_setting = "reaction_temperature"

    vote: str
    asked: str
    choices: tuple[str, ...]

    @property
    def labels(self) -> dict[str, str]:
        """Each choice, by the words with which it is chosen. Strict servers take no quotation mark in those."""
        return {choice.replace('"', "'"): choice for choice in self.choices}

    def blanks(self) -> Blanks:
        return {"asked": self.asked, "choices": tuple(self.labels)}

    def schema(self) -> Schema:
        return record(reason=TEXT, choice=one_of(list(self.labels)))

    def check(self, answer: Ballot) -> Ballot:
        written = str(answer.choice).replace('"', "'").strip(f" {FULL_STOPS}").casefold()
        same = [label for label in self.labels if label.strip(FULL_STOPS).casefold() == written]
        meant = same or [label for label in self.labels if mentions(label, written)]
        if len(meant) != 1:
            raise Unfit(f'"choice" must be one of: {", ".join(self.labels)}.')
        reason = as_sentence(shorten(wording.plain(answer.reason), 400)) if has_words(answer.reason) else ""
        return Ballot(reason=reason, choice=self.labels[meant[0]])

    def fallback(self) -> Ballot:
        return Ballot(choice="")

    def apply(self, town: Town, agent: Agent, outcome: Ballot) -> None:
        town.emit(Voted(agent.name, self.vote, str(outcome.choice), outcome.reason))
        if outcome.choice:
            text = self.say(
                '{name} voted for {choice}, on "{question}"',
                name=agent.name,
                choice=outcome.choice,
                question=self.asked,
            )
            evidence = tuple(item.memory.id for item in self.memories)
            town.remember(agent, "plan", self.say.joined(text, outcome.reason), Thought(evidence), STRIKING)
        if not any((asked.kind, asked.subject) == (VOTE, self.vote) for asked in town.state.pending.values()):
            _tell_the_result(town, self.vote)

    @classmethod
    def ask_afresh(cls, town: Town, agent: Agent, asked: events.Asked) -> None:
        town.withdraw(asked)
        _ask_for_a_ballot(town, agent, asked.subject)


def hold_vote(town: Town, vote: str, question: str, choices: tuple[str, ...], voters: Sequence[Agent]) -> None:
    """It takes a minute, and interrupts nobody."""
    town.emit(VoteCalled(vote, question, choices, tuple(agent.name for agent in voters)))
    for agent in voters:
        _ask_for_a_ballot(town, agent, vote)


def _ask_for_a_ballot(town: Town, agent: Agent, vote: str) -> None:
    poll = town.state.polls[vote]
    named = (town.scenario.people_named_in(choice) for choice in poll.choices if choice not in town.personas)
    people = [*(one for one in poll.choices if one in town.personas), *(found[0] for found in named if len(found) == 1)]
    held = in_mind(town, agent, [name for name in people if name != agent.name])
    queries = [poll.question, *(f"{choice}: {poll.question}" for choice in poll.choices)][:_MOST_QUERIES]
    question = VoteQuestion(
        **basics(town, agent, VoteQuestion),
        memories=town.recall(agent, queries, town.settings.retrieved_in_talk),
        in_mind=replace(held, commitments=(), loose_ends=(), has=(), money=""),
        vote=vote,
        asked=poll.question,
        choices=poll.choices,
    )
    ask(town, question, 1, subjects=[vote])


def _tell_the_result(town: Town, vote: str) -> None:
    poll, say = town.state.polls[vote], phrases(town)
    counts = sorted(poll.tally.items(), key=lambda pair: -pair[1])
    count = say("; ").join(say("{choice} got {votes}", choice=choice, votes=votes) for choice, votes in counts)
    words = say('The votes on "{question}" were counted: {count}.', question=poll.question, count=count)
    for name in poll.ballots:
        if voter := town.state.agents.get(name):
            town.remember(voter, "observation", words, Announced("", words), town.settings.announcement_importance)

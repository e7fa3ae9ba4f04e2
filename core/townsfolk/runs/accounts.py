"""A model's calls for a run: each is entered in the run's ledger, and none is sent that would pass its budget."""

import threading
from typing import TYPE_CHECKING, Any

from townsfolk.cognition.question import Aside, Question
from townsfolk.minds.mind import Mind, Reply
from townsfolk.minds.model.budget import UNLIMITED, Amount, Budget, Budgeted
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.meter import NO_AGENT, cost_at, open_ledger, spent_by
from townsfolk.runs.options import Options
from townsfolk.runs.shared_budget import shared_budget
from townsfolk.storage.ledger import Charge

if TYPE_CHECKING:
    from townsfolk.minds.model.mind import ModelMind


class Account:
    """Prices a model's calls as they come back, and enters them in the ledger of the run, if it is given one."""

    def __init__(self, model: "ModelMind", options: Options, run: RunFolder | None, *, is_story: bool) -> None:
        self._model, self._options, self._run, self._is_story = model, options, run, is_story
        self._adding = threading.Lock()
        self._most_beyond_a_limit = 0
        model.on_unanswered = self._enter
        self.spent = Amount()
        """Through this account alone."""

    @property
    def label(self) -> str:
        return self._model.label

    def most(self, question: Question[Any, Any], objection: str = "") -> Amount:
        """A server may bill thinking beyond a reply's limit, so each is taken to do as much of that as any has."""
        prompt, reply = self._model.most_tokens(question, objection)
        return self._charge(question, Reply("", prompt, reply + self._most_beyond_a_limit)).amount

    def answer(self, question: Question[Any, Any], seed: int, objection: str = "") -> Reply:
        if self._run:
            self._run.before_a_call()
            open_ledger(self._run)
        reply = self._model.answer(question, seed, objection)
        self._enter(question, reply)
        return reply

    def _enter(self, question: Question[Any, Any], billed: Reply) -> None:
        charge = self._charge(question, billed)
        if self._run and not self._run.journal.database.is_read_only:
            self._run.journal.ledger.enter([charge])
        limit = self._model.dialect_for(question.kind).reply_tokens(question)
        with self._adding:
            self.spent += charge.amount
            beyond = billed.completion_tokens if billed.completion_tokens > limit else 0
            self._most_beyond_a_limit = max(self._most_beyond_a_limit, beyond)

    def _charge(self, question: Question[Any, Any], reply: Reply) -> Charge:
        agent = NO_AGENT if isinstance(question, Aside) else question.me.name
        tokens = reply.prompt_tokens, reply.completion_tokens, reply.cached_tokens
        charge = Charge(self._is_story, self.label, question.kind, agent, 1, *tokens)
        return charge._replace(cost=cost_at(self._options, charge))


def for_the_story(model: "ModelMind", run: RunFolder) -> Mind:
    """Within the run's budget."""
    account = Account(model, run.options, run, is_story=True)
    return _within(account, _budget_of(run, account, "Resume with a larger one."))


def beside_the_story(model: "ModelMind", options: Options, run: RunFolder | None, allowance: Amount | None) -> Mind:
    """For an interview, a judge or the exam. An `allowance` counts from nothing, and stands in for the run's budget."""
    account = Account(model, options, run, is_story=False)
    if run and allowance is None:
        return _within(account, _budget_of(run, account, "Give the run a larger one, or this a budget of its own."))
    return _within(account, Budget(allowance or UNLIMITED, lambda: account.spent, cure="Give it a larger one."))


def allowance_of(tokens: float | None, money: float | None) -> Amount | None:
    """None if neither is given. 0 is no limit."""
    return None if tokens is None and money is None else Amount.at_most(tokens, money)


def _budget_of(run: RunFolder, account: Account, cure: str) -> Budget:
    """Its own or, if it has none, that of the experiment that it is part of."""

    def spent() -> Amount:
        return spent_by(run) + account.spent if run.journal.database.is_read_only else spent_by(run)

    own = Amount.at_most(run.options.token_budget, run.options.budget)
    if own == UNLIMITED and (shared := shared_budget(run)):
        most, by_others = shared
        cure = "Raise it, or give this run a budget of its own."
        return Budget(most, lambda: by_others + spent(), "The experiment's", cure)
    return Budget(own, spent, cure=cure)


def _within(account: Account, budget: Budget) -> Mind:
    return account if budget.most == UNLIMITED else Budgeted(account, budget)

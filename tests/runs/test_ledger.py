import shutil
import zipfile
from pathlib import Path

import pytest

import towns
import townsfolk
from chat_server import proper, refused, said
from townsfolk.api.views.spending import spending
from townsfolk.errors import BudgetSpent
from townsfolk.runs import writer
from townsfolk.runs.options import Connection
from townsfolk.study.evaluation import Evaluation, Scope

PRICES = {"prompt_price": 2, "completion_price": 10}
A_CALL = (100 * 2 + 20 * 10) / 1e6


def lived(server, **options):
    return towns.live(townsfolk.Run.create("lantern-night", **{"hours": 1} | server.options | options))


def gone_on(run, **changes):
    """As `resume`, without Chroma."""
    writer.write(run.folder, run._prepare_to_go_on(changes), journal_only=True)
    return run


def test_interviews_and_evaluations_count_against_the_budget_unless_given_their_own(server, command):
    run = lived(server, **PRICES)
    story = run.report()["usage"]
    run.set_budget(token_budget=120 * len(server.requests) + 4000)
    with pytest.raises(BudgetSpent, match="or this a budget of its own"):
        townsfolk.evaluate(run)
    assert story["calls"] < len(server.requests) <= run.options.token_budget / 120

    townsfolk.evaluate(run, agents=["Nora"], token_budget=10**6)
    with pytest.raises(BudgetSpent):
        run.ask("Nora", "How are you?")
    report, calls = run.report(), len(server.requests)
    assert (spending(run).calls, spending(run).tokens) == (calls, 120 * calls)
    assert report["spent_in_all"]["cost"] == pytest.approx(A_CALL * calls)
    assert report["usage"] == story and report["cost"] == pytest.approx(A_CALL * story["calls"])
    assert "budget" in gone_on(run, hours=2).reason and len(server.requests) == calls

    assert f"Tokens  {120 * calls:,} of 900,000" in command("budget", run.path, "--token-budget", 900_000).stdout
    assert run.ask("Nora", "How are you?").answer and run.status == "paused"
    assert "with interviews and judges" in command("report", run.path).stdout


def test_a_first_try_is_entered_though_the_second_never_comes(server):
    run = lived(server)
    before, replies = spending(run).calls, iter([said("No JSON here."), refused(401, "Bad key")])
    server.tamper = lambda request: next(replies)
    with pytest.raises(townsfolk.Paused):
        run.ask("Nora", "How are you?")
    assert spending(run).calls == before + 1


def test_an_evaluations_forecast_is_near_what_is_then_sent(server):
    run = lived(server, **PRICES)
    evaluation = Evaluation(run.folder, Scope(agents=["Nora"]))
    forecast, before = evaluation.forecast(), spending(run)
    server.tamper = lambda request: (200, said('{"answer": "Yes.", "choice": "yes"}')[1] | {"usage": None})
    evaluation.evaluate()
    assert forecast.prompt_tokens == pytest.approx(spending(run).prompt_tokens - before.prompt_tokens, rel=0.25)
    assert forecast.cost > forecast.prompt_tokens * 2 / 1e6


def test_a_call_keeps_the_price_that_it_was_made_at(server):
    run = lived(server, **PRICES)
    dear = len(server.requests)
    townsfolk.save_profile("free", **server.options, prompt_price=0, completion_price=0)
    assert gone_on(run, profile="free", hours=3).report()["cost"] == pytest.approx(A_CALL * dear)
    free = len(server.requests)
    townsfolk.save_profile("unknown", **server.options | {"model": "small"})
    spent = gone_on(run, profile="unknown", hours=6).report()["spent_in_all"]
    assert dear < free < len(server.requests)
    assert (spent["cost"], spent["unpriced_tokens"]) == (
        pytest.approx(A_CALL * dear),
        120 * (len(server.requests) - free),
    )
    assert gone_on(run, model="fake", **PRICES).report()["spent_in_all"] == spent


def test_cached_input_has_its_own_price():
    main = Connection(**PRICES)
    assert main.price("line", 100, 20, 80) == A_CALL
    main = Connection(**PRICES, cached_price=0.5, simple_model="small")
    assert main.price("line", 100, 20, 80) == main.price("importance", 100, 20, 80) == (20 * 2 + 80 * 0.5 + 200) / 1e6
    cheap = main.model_copy(update={"simple_prompt_price": 0.1})
    assert cheap.price("importance", 100, 0, 80) == pytest.approx(100 * 0.1 / 1e6)


def test_cached_input_and_hidden_thinking_are_charged_as_billed_and_kept_within_a_budget(server):
    usage = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 3120}
    usage["prompt_tokens_details"] = {"cached_tokens": 80}
    server.tamper = lambda request: (200, said(proper(request))[1] | {"usage": usage})
    run = lived(server, **PRICES, cached_price=0.5, token_budget=30_000, concurrency=1, hours=6)
    spent, calls = spending(run), len(server.requests)
    assert "budget" in run.reason and spent.tokens == 3120 * calls <= 30_000
    assert (spent.cached_tokens, spent.cost) == (80 * calls, pytest.approx((40 + 40 + 30_200) * calls / 1e6))


def test_what_the_server_refused_is_told_and_kept_with_the_run(server):
    server.tamper = lambda request: refused(400, "Unknown name: seed") if "seed" in request else None
    with pytest.warns(UserWarning, match="Unknown name: seed") as told:
        run = lived(server)
    assert run.report()["notices"] == [str(warning.message) for warning in told]


def test_a_fork_has_paid_for_nothing_of_its_parents(server):
    run = lived(server, **PRICES)
    run.ask("Nora", "How are you?")
    assert (spending(fork := run.fork()).tokens, fork.report()["cost"]) == (0, 0)


def test_a_run_with_no_ledger_opens_one_at_the_prices_that_it_had(server, tmp_path):
    zipfile.ZipFile(Path(__file__).parents[1] / "formats/1/model-run.zip").extractall(tmp_path / "unpacked")
    run = townsfolk.Run(shutil.move(next(tmp_path.glob("unpacked/**/journal.sqlite")).parent, tmp_path / "old"))
    run.folder.journal.set(options=run.folder.journal._stored_value("options") | PRICES)
    before = run.report()
    usage = before["usage"]
    assert before["cost"] == pytest.approx((2 * usage["prompt_tokens"] + 10 * usage["completion_tokens"]) / 1e6)
    assert before["cost"] > 0 and not run.folder.journal.ledger.exists
    server.requests.clear()
    with pytest.warns(UserWarning, match="rules"):
        gone_on(run, base_url=server.url, prompt_price=0, completion_price=0, hours=run.options.hours + 1)
    after = run.report()
    assert after["cost"] == before["cost"] and server.requests
    assert after["spent_in_all"]["calls"] == before["spent_in_all"]["calls"] + len(server.requests)

"""`report --judge`: a model judges the stance of each traced line."""

import json
import shutil

import pytest

import towns
import townsfolk
from chat_server import refused, said
from townsfolk.errors import BudgetSpent, InputError, Paused

UNA, ZED = "Una Birch", "Zed Holt"
IRONY = "An otter? Oh yes, and pigs fly."
KEY = "The key is under the anvil."
WHISPER = "You dream of an otter in a hat."


@pytest.fixture(scope="module")
def lived(tmp_path_factory):
    town, folder = towns.hamlet(), tmp_path_factory.mktemp("judged")
    lines = [{"who": UNA, "text": IRONY}, {"who": ZED, "text": "Good day."}, {"who": UNA, "text": KEY}]
    town["personas"][0]["secrets"] = [{"id": "key", "text": KEY, "keywords": ["under the anvil"]}]
    town["story"]["events"] = [
        {"at": "2031-09-04 09:00", "talk": {"lines": lines}},
        {"at": "2031-09-04 09:00", "whisper": {"to": "Wyn Frost", "text": WHISPER}},
    ]
    with townsfolk.Run.create(towns.write(folder / "town", town), folder / "run", hours=4, embedder="ngram") as run:
        return towns.live(run).path


@pytest.fixture
def run(lived, tmp_path):
    return townsfolk.Run(shutil.copytree(lived, tmp_path / "run"))


@pytest.fixture
def judge(server):
    """Options for a judge that disagrees with the rules on three texts."""

    def answer(request):
        line = request["messages"][1]["content"].splitlines()[1]
        stance = "denies" if IRONY in line or KEY in line else "unrelated" if "in a hat" in line else "asserts"
        return said(json.dumps({"reason": "So it reads.", "stance": stance}))

    server.tamper = answer
    return {"judge": True, "model": "fake", "base_url": server.url}


def stances(report, quote):
    return {told["stance"] for told in report["topics"]["otter"]["told"] if told["quote"] == quote}


def test_the_models_stances_decide_who_knows_and_who_lied(run, judge):
    by_rules, judged = run.report(), run.report(**judge)
    assert by_rules["judge"] is None and judged["judge"]["mind"] == "model:fake"
    assert (stances(by_rules, IRONY), stances(judged, IRONY)) == ({"asserts"}, {"denies"})
    assert {ZED, "Wyn Frost"} <= set(by_rules["topics"]["otter"]["knows"]) - set(judged["topics"]["otter"]["knows"])
    assert by_rules["secrets"]["key"]["lies"] == []
    assert [lie["quote"] for lie in judged["secrets"]["key"]["lies"]] == [KEY]
    change = {"topic": "otter", "from": UNA, "quote": IRONY, "by_rules": "asserts", "by_model": "denies"}
    assert change | {"reason": "So it reads."} in judged["judge"]["changed"]


def test_the_story_its_usage_and_the_plain_report_are_as_they_were(run, judge):
    before = run.report()
    assert run.report(**judge)["digest"] == before["digest"]
    after = townsfolk.Run(run.path).report()
    assert {name for name in before if after[name] != before[name]} == {"spent", "spent_in_all"}
    assert run.replay().executed


def test_no_line_is_paid_for_twice_even_by_a_fork(run, judge, server):
    first = run.report(**judge, prompt_price=2, completion_price=10)
    prompts = [request["messages"][1]["content"] for request in server.requests]
    assert first["judge"]["calls"] == len(set(prompts)) == len(prompts) > 2
    assert first["judge"]["cost"] == pytest.approx(len(prompts) * 400e-6)
    assert len({request["messages"][0]["content"] for request in server.requests}) == 1
    for again in (townsfolk.Run(run.path), run.fork()):
        report = again.report(**judge)
        assert report["judge"]["calls"] == 0 and report["topics"] == first["topics"]
    assert len(server.requests) == len(prompts)
    assert run.report(**judge | {"model": "small"})["judge"]["calls"] == len(prompts)


def test_a_failure_keeps_what_was_judged(run, judge, server):
    answer = server.tamper
    server.tamper = lambda request: answer(request) if len(server.requests) <= 2 else refused(401, "Bad key")
    with pytest.raises(Paused, match=r"The judge stopped.*Ask for the report again"):
        run.report(**judge, concurrency=1)
    server.tamper = answer
    found = run.report(**judge)["judge"]
    assert found["calls"] == found["lines"] - 2


def test_a_budget_stops_it_before_it_is_passed(run, judge, server):
    with pytest.raises(BudgetSpent, match=r"token budget of 100 would be passed: 0 spent so far\..* Ask for"):
        run.report(**judge, token_budget=100)
    assert server.requests == []


def test_a_line_with_no_usable_answer_keeps_the_rules_stance_and_is_listed(run, judge, server):
    answer = server.tamper
    server.tamper = lambda request: said('{"stance": "maybe"}') if IRONY in str(request) else answer(request)
    report = run.report(**judge)
    assert stances(report, IRONY) == {"asserts"}
    assert IRONY in [line["quote"] for line in report["judge"]["unjudged"] if "must be one of" in line["reason"]]
    assert run.report(**judge)["judge"]["calls"] == 0


def test_a_read_only_run_is_judged_with_a_warning(run, judge, monkeypatch):
    monkeypatch.setattr(run.folder.journal.database, "is_read_only", True)
    with pytest.warns(UserWarning, match="replies are not kept"):
        assert stances(run.report(**judge), IRONY) == {"denies"}
    assert townsfolk.Run(run.path).report(**judge)["judge"]["calls"] > 0


def test_by_default_the_judge_is_the_runs_main_model_within_its_budget(server, tmp_path):
    town = towns.hamlet()
    town["story"]["events"] = [{"at": "2031-09-04 06:01", "whisper": {"to": ZED, "text": WHISPER}}]
    options = server.options | {"simple_model": "small", "prompt_price": 1, "hours": 0.1}
    run = towns.live(townsfolk.Run.create(towns.write(tmp_path / "town", town), **options))
    run.resume(token_budget=1)
    server.requests.clear()
    with pytest.raises(BudgetSpent, match="token budget of 1 "):
        run.report(judge=True)
    found = run.report(judge=True, token_budget=0)["judge"]
    assert run.report()["spent"]["by_kind"]["aside"]["calls"] == found["calls"] == len(server.requests)
    assert found["mind"] == "model:fake" and found["cost"] > 0
    assert {request["model"] for request in server.requests} == {"fake"}
    assert run.report(judge=True, model="other", token_budget=0)["judge"]["cost"] is None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"judge": True}, "This run has no model to judge"),
        ({"model": "fake"}, "--model is for a model that judges. Add --judge"),
        ({"judge": True, "modle": "fake"}, 'Did you mean "model"'),
        ({"judge": True, "model": "fake", "base_url": "localhost"}, "not an address"),
        ({"judge": True, "profile": "nobody"}, "no profile called"),
        ({"judge": True, "local": "missing.gguf"}, "missing.gguf"),
    ],
)
def test_wrong_options_get_a_clear_error(run, options, message):
    with pytest.raises(InputError, match=message):
        run.report(**options)


def test_the_command_says_who_judged_and_what_changed(run, judge, command):
    flags = ("--judge", "--model", "fake", "--base-url", judge["base_url"])
    printed = command("report", run.path, *flags).stdout
    assert "Stances are model-labelled, by fake" in printed
    assert f"otter: denies (rules: asserts)  {UNA}: {IRONY}" in printed
    typed = json.loads(command("report", run.path, *flags, "--json", "--topic", "good day").stdout)
    assert typed["topics"]["good day"]["told"] and typed["judge"]["calls"] > 0
    assert "model-labelled" not in command("report", run.path).stdout
    assert command("report", run.path, "--judge").returncode == 2
    assert command("report", run.path, *flags, "--model", "small", "--token-budget", 10).returncode == 3

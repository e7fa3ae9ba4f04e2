import json
import re
import shutil

import pytest

import towns
import townsfolk
from chat_server import said
from townsfolk.study import believability
from townsfolk.study.evaluation import CONDITIONS


@pytest.fixture
def run(hamlet_run, tmp_path):
    return townsfolk.Run(shutil.copytree(hamlet_run.path, tmp_path / "run"))


def test_the_calls_are_stated_first_and_every_yes_is_checked(command, run, hamlet_run):
    result = command("evaluate", run.path, "--json")
    found = json.loads(result.stdout)
    assert result.stderr.startswith(f"This takes {6 * 25 + 6 * 2 + 6 * 6} calls") and len(run.table("audit")) == found[
        "calls"
    ] + len(hamlet_run.table("audit"))
    hers = [row for row in found["interviews"] if row["agent"] == "Una Birch"]
    assert [sum(row["area"] == area for row in hers) for area in {row["area"] for row in hers}] == [5] * 5
    assert "Vic Stone" in hers[5]["question"] and "do not know" in hers[6]["answer"]
    assert set(found["topics"]["dance"]["know"]) == set(run.report()["topics"]["dance"]["knows"])
    assert found["invented_rate"] == {"topics": 0, "acquaintances": 0} and found["paper"] is None
    assert run.digest == hamlet_run.digest


def test_one_who_says_yes_to_everything_is_found_out_and_nothing_is_paid_for_twice(run, server):
    server.tamper = lambda request: said('{"answer": "Of course.", "choice": "Yes"}')
    run = run.fork(**server.options)
    with pytest.raises(townsfolk.Paused, match="budget"):
        townsfolk.evaluate(run, agents=["Zed"], token_budget=3000)
    found = townsfolk.evaluate(run, agents=["Zed"])
    assert len(server.requests) == found["calls"]
    assert {"Zed Holt", "Yara Moss"} <= set(found["topics"]["dance"]["invented"])
    assert ["Zed Holt", "Una Birch"] in found["invented_acquaintances"] and 0.3 < found["invented_rate"][
        "acquaintances"
    ] < 1
    assert found["density"]["now"] < 0.5


def test_each_ablation_takes_its_kinds_of_memory_out_of_the_prompts(run, server):
    run, signs = (
        run.fork("2031-09-05 15:00", **server.options),
        {"reflection": "regular part of|can count on", "plan": "plan for|Your plans", "seen": "You were"},
    )
    for condition, left in zip(CONDITIONS, ("reflection plan seen", "plan seen", "seen", ""), strict=True):
        server.requests.clear()
        townsfolk.evaluate(run, conditions=[condition], agents=["Vic"], social=False)
        prompts = json.dumps(server.requests)
        assert [kind for kind, sign in signs.items() if re.search(sign, prompts)] == left.split()


@pytest.mark.parametrize(
    ("preset", "lacking"),
    [("no-reflection", {"insight"}), ("no-reflection-or-plans", {"insight", "day"}), ("paper", set())],
)
def test_a_whole_run_can_be_ablated_or_have_no_shortcuts(tmp_path, hamlet_run, preset, lacking):
    town = towns.hamlet()
    town["story"]["settings"] = {"preset": preset}
    run = towns.rehearse(tmp_path, town, hours=16)
    kinds = run.table("calls").kind
    assert {"insight", "day", "line"} - set(kinds) == lacking
    assert (len(kinds) > len(hamlet_run.table("calls"))) == (preset == "paper")


def test_with_no_memory_nothing_is_passed_on(tmp_path):
    town = towns.hamlet()
    town["story"]["settings"] = {"preset": "no-memory"}
    run = towns.rehearse(tmp_path, town, hours=12)
    assert len(run.table("utterances")) and run.report()["topics"]["dance"]["told"] == []


def test_rankings_are_blind_and_a_models_are_labelled_apart(run, server):
    townsfolk.evaluate(run, conditions=["full", "no-memory"], agents=["Vic"], social=False)
    first = believability.items(run.folder)[0]
    believability.write_answer(run.folder, first.agent, first.question, "I am Vic.")
    todo = believability.unranked(run.folder)
    assert {next(iter(item.answers)) for item in todo} >= {"full", "no-memory"}
    for item in todo:
        believability.rank(run.folder, item, list(dict.fromkeys([item.answers["full"], *item.answers.values()])))
    found = townsfolk.rank(run, model="fake", base_url=server.url)
    people = found["ranked by people"]
    assert next(iter(people)) == "full" and people["full"]["deviation"] < people["written by a person"]["deviation"]
    assert found["model-labelled (fake)"] and not believability.unranked(run.folder)
    assert not any("no-memory" in json.dumps(request) for request in server.requests)


def test_a_report_stands_alone_and_keeps_words_as_text(tmp_path):
    town = towns.hamlet()
    town["story"]["title"] = "<script>alert(1)</script>"
    townsfolk.share(towns.rehearse(tmp_path, town, hours=8), out := tmp_path / "report.html")
    page = out.read_text("utf-8")
    assert "<script>alert" not in page and "harvest dance" in page and "rehearsal" in page
    assert (
        all(link.startswith(("data:", "#scene-")) for link in re.findall(r'(?:src|href)="([^"]*)"', page))
        and page.count("<img") >= 3
    )

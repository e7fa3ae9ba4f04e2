"""Runs in which rules answer some groups of questions, and a model the rest."""

import json
import shutil

import pytest
import yaml

import tiny_model
import towns
import townsfolk
from townsfolk.cognition.question import QUESTION_TYPES
from townsfolk.minds.mixed import GROUPS
from townsfolk.runs.model_trial import sample_questions

ROUTINE = {"importance", "summary", "rhythm", "day", "hours", "steps"}
MIXED = "model:fake (mixed: routine rehearsed)"


@pytest.fixture
def town(tmp_path):
    return towns.write(tmp_path / "town", towns.two_in_talk())


def kinds_sent(server):
    return {request["response_format"]["json_schema"]["name"] for request in server.requests}


def kinds_by_mind(run):
    return run.table("calls").query("outcome != 'pending'").groupby("mind").kind.agg(set).to_dict()


def test_the_groups_hold_real_kinds_and_leave_talk_and_thought_to_the_model():
    kinds = sample_questions().keys()
    assert GROUPS["steps"] < GROUPS["routine"] <= QUESTION_TYPES.keys()
    assert kinds - GROUPS["routine"] >= {"reaction", "line", "recap", "commitment", "focus", "insight", "interview"}


@pytest.mark.parametrize(
    ("groups", "spared"), [("routine", ROUTINE), ("steps", {"hours", "steps"}), (" Steps, routine", ROUTINE)]
)
def test_a_group_goes_to_the_rehearsal_and_the_rest_to_the_model(town, server, groups, spared):
    run = towns.live(townsfolk.Run.create(town, rehearse=groups, **server.options))
    answered = kinds_by_mind(run)
    assert answered["rehearsal"] == spared & (answered["rehearsal"] | answered["model:fake"]) >= {"steps"}
    assert "line" in kinds_sent(server) and not kinds_sent(server) & spared
    assert run.report()["usage"]["calls"] == len(server.requests)


@pytest.mark.parametrize(
    ("groups", "complaint"), [("routin", 'Did you mean "routine"'), ("steps,line", '"line"'), ("none,steps", "alone")]
)
def test_an_unknown_group_is_refused(command, server, groups, complaint):
    done = command("run", "lantern-night", "--model", "fake", "--base-url", server.url, "--rehearse", groups)
    assert done.returncode == 2 and complaint in done.stderr and townsfolk.list_runs() == []


def test_with_no_model_it_is_a_plain_rehearsal_and_says_so(town):
    with pytest.warns(UserWarning, match="No model is named"):
        report = towns.live(townsfolk.Run.create(town, rehearse="routine", embedder="ngram")).report()
    assert (report["minds"], report["mixed"]) == (["rehearsal"], False)


def test_a_mixed_run_is_labelled_wherever_it_shows(town, server, command, tmp_path):
    run = towns.live(townsfolk.Run.create(town, rehearse="routine", **server.options))
    report = json.loads(command("report", run.path, "--json").stdout)
    assert (report["mixed"], report["rehearsed"], report["minds"]) == (True, ["routine"], ["rehearsal", "model:fake"])
    assert report["versions"][0]["rehearsed"] == ["routine"]
    assert MIXED in command("report", run.path).stdout
    assert MIXED in command("compare", run.path, run.fork().path).stdout
    asked = command("ask", run.path, "Una Birch", "How are you?")
    assert MIXED in asked.stdout + asked.stderr and "interview" in kinds_sent(server)
    assert "A mixed run" in command("evaluate", run.path, "--agent", "Una Birch").stdout
    townsfolk.share(run, tmp_path / "report.html")
    assert MIXED in (page := (tmp_path / "report.html").read_text("utf-8")) and "In a mixed run" in page


def test_a_mixed_exam_is_labelled(server, command):
    flags = "--model", "fake", "--base-url", server.url, "--embedder", "ngram"
    assert MIXED in command("exam", "--skill", "conduct", "--rehearse", "routine", *flags).stdout


def test_a_resumed_run_stays_mixed_and_is_the_same_as_an_unbroken_one(town, server):
    whole = towns.live(townsfolk.Run.create(town, rehearse="routine", **server.options))
    broken = towns.live(townsfolk.Run.create(town, rehearse="routine", **server.options), minutes=6)
    assert townsfolk.Run(broken.path).resume().digest == whole.digest
    assert not kinds_sent(server) & ROUTINE


def test_a_run_whose_groups_change_is_replayed_with_no_server_and_stays_labelled(town, server):
    run = towns.live(townsfolk.Run.create(town, rehearse="routine", **server.options))
    run.resume(hours=2, rehearse="none")
    report, calls = run.report(), len(server.requests)
    assert kinds_sent(server) & ROUTINE
    assert [stretch["rehearsed"] for stretch in report["versions"]] == [["routine"], []]
    assert (report["mixed"], report["minds_described"]) == (True, f"{MIXED}, then model:fake")
    replayed = run.replay()
    assert replayed.executed and replayed == run.digest and len(server.requests) == calls


def test_a_fork_stays_mixed_unless_it_is_told_otherwise(town, server):
    run = towns.live(townsfolk.Run.create(town, rehearse="routine", **server.options))
    calls = len(server.requests)
    assert towns.live(run.fork("2031-09-04 09:00")).digest == run.digest and len(server.requests) == calls
    unmixed = towns.live(run.fork("2031-09-04 09:00", rehearse="none"))
    assert "importance" in kinds_sent(server) and unmixed.replay().executed


def test_a_local_model_is_kept_by_a_stored_run_and_its_fork_and_not_needed_for_replay(
    town, tiny, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    model = shutil.copy(tiny, tmp_path / "mine.gguf")
    made = townsfolk.Run.create(town, local="mine.gguf", rehearse="routine", embedder="ngram")
    monkeypatch.chdir(town)
    run = towns.live(townsfolk.Run(made.path))
    assert "line" in kinds_by_mind(run)["model:mine.gguf"]
    fork = run.fork("2031-09-04 09:02")
    assert (fork.options.local, fork.options.rehearse) == (str(model), ("routine",))
    with pytest.raises(townsfolk.InputError, match=r"another model called mine\.gguf"):
        fork.resume(local=tiny_model.write(town / "mine.gguf", seed=1))
    model.unlink()
    assert run.replay().executed
    with pytest.raises(townsfolk.InputError, match="There is no model file"):
        fork.resume()
    assert fork.resume(mind="rehearsal").status == "finished"


def test_a_run_goes_from_a_local_model_to_a_server_and_takes_no_mixture_of_the_two(town, tiny, server):
    with pytest.raises(townsfolk.InputError, match="Give only one"):
        townsfolk.Run.create(town, local=tiny, **server.options)
    run = townsfolk.Run.create(town, local=tiny, rehearse="routine", embedder="ngram")
    assert run.resume(**server.options).report()["minds_described"] == MIXED
    assert (run.options.local, run.options.timeout) == (None, 600)


def test_a_profile_may_hold_a_local_model_and_groups(town, tiny, command):
    assert command("profile", "save", "laptop", "--local", tiny, "--rehearse", "routine").returncode == 0
    assert townsfolk.save_profile("usual", "built-in").local == "default"
    for given, groups in (({}, ("routine",)), ({"rehearse": "none"}, ())):
        options = townsfolk.Run.create(town, profile="laptop", embedder="ngram", **given).options
        assert (options.local, options.rehearse) == (str(tiny), groups)


def test_a_forecast_leaves_out_what_is_rehearsed_and_takes_local_calls_one_at_a_time(town):
    whole, mixed = (townsfolk.estimate(town, local="default", rehearse=groups) for groups in ("none", "routine"))
    assert mixed["by_kind"] == {kind: spent for kind, spent in whole["by_kind"].items() if kind not in ROUTINE} != {}
    assert mixed["concurrency"] == 1 and 0 < mixed["seconds"] < whole["seconds"]


def test_an_experiment_tells_its_mixed_variants_from_the_rest(town, server, tmp_path):
    written = {"scenario": str(town), "seeds": [1], "variants": {"whole": {}, "mixed": {"rehearse": ["routine"]}}}
    (tmp_path / "experiment.yaml").write_text(yaml.safe_dump(written | server.options), "utf-8")
    table = townsfolk.experiment(tmp_path / "experiment.yaml", tmp_path / "out", workers=1).set_index("variant")
    assert table.mind.to_dict() == {"whole": "model:fake", "mixed": MIXED}
    assert table.rehearsed.dropna().to_dict() == {"mixed": "routine"}


def test_a_forecast_allows_for_the_built_in_models_indentation(town):
    local, served = townsfolk.estimate(town, local="default", rehearse="none"), townsfolk.estimate(town)
    assert local["prompt_tokens"] == served["prompt_tokens"]
    assert 1.1 < local["completion_tokens"] / served["completion_tokens"] < 1.5

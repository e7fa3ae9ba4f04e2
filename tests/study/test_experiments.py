import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import dask
import pandas as pd
import pytest
import yaml
from distributed import LocalCluster

import towns
import townsfolk
from chat_server import refused
from townsfolk.api.experiments import StoredExperiment
from townsfolk.study import cluster as cluster_module
from townsfolk.study.cluster import NO_PROFILER


@pytest.fixture
def written(hamlet, tmp_path):
    def write(**more):
        file = tmp_path / "experiment.yaml"
        file.write_text(
            yaml.safe_dump({"scenario": str(hamlet), "hours": 13, "embedder": "ngram"} | more, sort_keys=False)
        )
        return file

    return write


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Its workers have a home and a working folder of their own."""
    own = {"TOWNSFOLK_HOME": str(tmp_path_factory.mktemp("workers"))}
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with dask.config.set(NO_PROFILER), LocalCluster(n_workers=2, threads_per_worker=1, env=own, **local) as cluster:
        yield cluster


def test_our_own_workers_run_no_profiler():
    with cluster_module._client(None, 1) as client:
        callbacks = client.run(lambda dask_worker: list(dask_worker.periodic_callbacks))
    assert callbacks and all("heartbeat" in names and "profile" not in names for names in callbacks.values())


def test_a_cluster_gives_the_digests_of_single_runs_though_a_worker_is_killed(
    written, cluster, hamlet, tmp_path, until
):
    variants = {"full": None, "no-reflection": {"settings": {"reflection": False, "talk_rest": 200}}}
    file, out = written(seeds=[1, 2], variants=variants), tmp_path / "out"
    with ThreadPoolExecutor() as pool, cluster.get_client() as client:
        running = pool.submit(townsfolk.experiment, file, out, scheduler=cluster.scheduler_address)
        until(lambda: any(out.glob("outcomes/*.json")) and all(client.processing().values()))
        os.kill(cluster.workers[0].pid, signal.SIGKILL)
        table = running.result()
    assert table.digest.tolist() == pd.read_csv(out / "results.csv").digest.tolist() and table.digest.nunique() == 4
    town = towns.hamlet()
    town["story"]["settings"] = variants["no-reflection"]["settings"]
    sources = {"full": hamlet, "no-reflection": towns.write(tmp_path / "ablated", town)}
    for row in table.itertuples():
        single = townsfolk.run(sources[row.variant], hours=13, seed=row.seed, embedder="ngram")
        assert single.digest == row.digest == townsfolk.Run(out / row.run).digest

    stamps = {file: file.stat().st_mtime_ns for file in out.glob("outcomes/*")}
    assert (
        len(townsfolk.experiment(written(seeds=[1, 2, 3], variants=variants), out, scheduler=cluster.scheduler_address))
        == 6
    )
    assert stamps == {file: file.stat().st_mtime_ns for file in stamps}
    with pytest.raises(townsfolk.InputError, match='"full" has changed'):
        townsfolk.experiment(written(seeds=[1], variants={"full": {"settings": {"earshot": 1}}}), out)


def test_variants_and_surveys_on_local_processes(command, written, tmp_path):
    variants = {
        "told": {
            "add": {"at": "2031-09-04 07:00", "whisper": {"to": "Zed", "text": "There is a harvest dance."}},
            "drop": "set-1",
        },
        "silent": {"personas": {"Una Birch": {"currently": "Una is busy.", "tags": "smiths"}}},
    }
    surveys = [
        {
            "id": "heard",
            "question": "Have you heard of the harvest dance?",
            "choices": "yes, no",
            "at": ["2031-09-04 06:30", "2031-09-04 19:00"],
        },
        {"question": "How happy are you?", "scale": [1, 5], "at": "2031-09-04 12:00"},
    ]
    assert (
        command(
            "experiment", written(variants=variants, surveys=surveys), "--out", tmp_path / "out", "--workers", 1
        ).returncode
        == 0
    )
    answers = pd.read_csv(tmp_path / "out/surveys.csv")
    assert answers.query("survey == 'heard' and agent == 'Zed Holt' and variant == 'told'").choice.tolist() == [
        "no",
        "yes",
    ]
    assert set(answers.query("survey == 'heard' and variant == 'silent'").choice) == {"no"}
    assert answers.value.dropna().between(1, 5).sum() == 12 and '["smiths"]' in set(answers.tags)
    assert (tmp_path / "out/report.html").read_text("utf-8").count("<img") >= 8
    told = townsfolk.Run(tmp_path / "out" / pd.read_csv(tmp_path / "out/results.csv").run[0])
    assert any("harvest dance" in found.text for found in told.search("harvest dance", agent="Zed Holt"))


def test_one_budget_and_one_limit_on_connections_cover_it_all(written, cluster, server, tmp_path):
    def conduct(**more):
        variants = {"a": {}, "b": {"model": "missing"}, "c": {"embedder": str(tmp_path)}}
        file = written(hours=8, seeds=[1, 2], variants=variants, concurrency=3, **server.options, **more)
        return (
            townsfolk.experiment(file, tmp_path / "out", scheduler=cluster.scheduler_address)
            .groupby("variant")
            .agg(list)
        )

    server.delay, server.tamper = 0.02, lambda request: refused(404, "No") if request["model"] == "missing" else None
    first = conduct(token_budget=12_000)
    assert (
        "paused" in first.status["a"]
        and 0 < 120 * sum(request["model"] == "fake" for request in server.requests) <= 12_000
    )
    assert server.most_in_flight <= 3
    then = conduct()
    assert then.status.to_dict() == {"a": ["finished"] * 2, "b": ["paused"] * 2, "c": ["failed"] * 2}
    assert 'no model "missing"' in then.reason["b"][0] and "needs model.onnx" in then.reason["c"][0]
    assert sum(then.calls["a"]) == sum(request["model"] == "fake" for request in server.requests)


def repeated(server):
    """How many calls were sent a second time."""
    return len(server.requests) - len({json.dumps(request) for request in server.requests})


def started(file, out, *flags):
    line = [sys.executable, "-m", "townsfolk", "experiment", file, "--out", out, *flags]
    return subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, start_new_session=True)


def test_ctrl_c_pauses_it_with_every_reply_kept_and_its_folder_can_be_moved(written, cluster, server, tmp_path, until):
    file, server.delay = written(hours=3, concurrency=3, **server.options), 0.3
    process = started(file, tmp_path / "out", "--workers", "1")
    until(lambda: len(server.requests) >= 10)
    os.killpg(process.pid, signal.SIGINT)  # As a terminal does, to its workers too.
    printed = process.communicate()[0]
    assert process.returncode == 3 and "Traceback" not in printed and "was stopped" in printed
    assert pd.read_csv(tmp_path / "out/results.csv").tokens.sum() == 120 * len(server.requests)

    server.delay = 0
    for old, new in (("out", "moved"), ("moved", "again")):
        (tmp_path / old).rename(tmp_path / new)
        table = townsfolk.experiment(file, tmp_path / new, scheduler=cluster.scheduler_address)
        assert set(table.status) == {"finished"} and table.tokens.sum() == 120 * len(server.requests)
        assert repeated(server) == 0 and townsfolk.Run(tmp_path / new / table.run[0]).status == "finished"


def test_a_kill_stops_a_clusters_spending_and_loses_only_the_calls_in_flight(written, cluster, server, tmp_path, until):
    file, server.delay = written(hours=3, concurrency=2, **server.options), 0.3
    process = started(file, tmp_path / "out", "--scheduler", cluster.scheduler_address)
    until(lambda: len(server.requests) >= 10)
    process.kill()
    process.communicate()
    at_the_kill = len(server.requests)
    with cluster.get_client() as client:
        until(lambda: not any(client.run(lambda dask_worker: len(dask_worker.state.executing)).values()))
    assert len(server.requests) <= at_the_kill + 2
    assert StoredExperiment(tmp_path / "out").results().tokens.sum() >= 120 * (len(server.requests) - 2)

    server.delay = 0
    assert set(townsfolk.experiment(file, tmp_path / "out", scheduler=cluster.scheduler_address).status) == {"finished"}
    assert repeated(server) <= 2


def test_a_lost_workers_replies_are_not_paid_for_again(written, cluster, server, tmp_path, until):
    file, server.delay = written(hours=3, concurrency=2, **server.options), 0.3
    with ThreadPoolExecutor() as pool, cluster.get_client() as client:
        running = pool.submit(townsfolk.experiment, file, tmp_path / "out", scheduler=cluster.scheduler_address)
        until(lambda: len(server.requests) >= 10)
        [busy] = [address for address, tasks in client.processing().items() if tasks]
        os.kill(client.run(os.getpid, workers=[busy])[busy], signal.SIGKILL)
        server.delay = 0
        assert set(running.result().status) == {"finished"}
    assert repeated(server) <= 2


def test_a_run_that_is_resumed_by_hand_keeps_to_the_budget_and_is_taken_in(written, cluster, server, tmp_path):
    out = tmp_path / "out"
    out.mkdir()
    file = written(hours=3, seeds=[1, 2], token_budget=5000, **server.options).rename(out / "experiment.yaml")
    table = townsfolk.experiment(file, out, scheduler=cluster.scheduler_address)
    first, second = (townsfolk.Run(out / folder) for folder in table.run)
    assert "The experiment's token budget of 5,000 would be passed" in first.resume().reason
    assert 120 * len(server.requests) <= 5000

    stored = StoredExperiment(out)
    stored.set_budgets(10**6, None)
    assert stored.budgets == (10**6, None) and first.resume().status == "finished"
    table = pd.read_csv(out / "results.csv")
    assert table.status.tolist() == ["finished", "paused"] and table.digest[0] == first.digest
    assert table.tokens.sum() == stored.spent.tokens == 120 * len(server.requests)

    second.delete()
    stored.set_budgets(120 * len(server.requests), None)
    townsfolk.experiment(file, out, scheduler=cluster.scheduler_address)
    assert stored.spent.tokens == stored.budgets[0] == 120 * len(server.requests)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ({"seed": [1]}, 'Did you mean "seeds"'),
        ({"seeds": [1, 1]}, "given twice"),
        ({"scenario": "./nowhere"}, "no folder, pack or bundled scenario"),
        ({"variants": {"a": {"settings": {"reflektion": False}}}}, r'yaml:5.*Did you mean "reflection"'),
        ({"variants": {"a": {"drop": "fire"}}}, 'no event called "fire"'),
        ({"variants": {"a": {"personas": {"Una Birch": {"home": "Moon"}}}}}, 'no place called "Moon"'),
        ({"surveys": [{"question": "Well?", "at": "2031-09-04 09:00"}]}, 'either "choices" or a "scale"'),
        ({"surveys": [{"question": "Well?", "choices": "a, b", "at": "2040-01-01"}]}, "The runs last 13 hours"),
        ({"model": "fake", "budget": 1}, "needs prompt_price"),
    ],
)
def test_a_bad_file_is_refused_before_anything_runs(written, tmp_path, more, cause):
    with pytest.raises(townsfolk.InputError, match=cause):
        townsfolk.experiment(written(**more), tmp_path / "out")
    assert not (tmp_path / "out").exists()

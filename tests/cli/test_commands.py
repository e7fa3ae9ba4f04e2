import json
import subprocess
import sys

import pytest

import towns
import townsfolk


def test_run_resume_report_export_and_ask(command, tmp_path):
    out = tmp_path / "run"
    ran = command("run", "lantern-night", "--out", out, "--hours", 2, "--embedder", "ngram")
    assert ran.returncode == 0 and "rehearsal" in ran.stdout
    assert command("resume", out, "--hours", 38).returncode == 0
    report = json.loads(command("report", out, "--json", "--topic", "flood maps").stdout)
    assert (report["status"], report["reason"], report["mind"], report["agents"]) == ("finished", None, "rehearsal", 3)
    assert (report["start"], report["now"]) == ("2026-03-06T06:00", "2026-03-07T20:00")
    assert report["density"]["start"] == pytest.approx(0.67, abs=0.01)
    assert report["topics"]["lantern-party"]["knew_at_start"] == ["Nora Quill"]
    assert "Ben Ash" in report["topics"]["lantern-party"]["attended"]
    assert report["topics"]["flood maps"]["knows"][0] == "Ben Ash"
    first = command("export", out, "--table", "utterances", "--format", "jsonl").stdout.splitlines()[0]
    assert isinstance(json.loads(first)["listeners"], list)
    assert "lantern party" in command("ask", out, "ben ash", "Is there a party?").stdout


def test_check_prints_json_and_exits_with_2_on_an_error(command, tmp_path):
    good = command("check", "lantern-night", "--json")
    assert (good.returncode, json.loads(good.stdout)) == (
        0,
        {"personas": 3, "places": 11, "objects": 25, "problems": []},
    )
    bad = command("check", tmp_path, "--json")
    assert bad.returncode == 2
    assert set(json.loads(bad.stdout)["problems"][0]) == {"level", "file", "line", "message"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run lantern-nite", 'Did you mean "lantern-night"'),
        ("run lantern-night --hours 0", "hours"),
        ("run lantern-night --mind model", "--model"),
        ("run lantern-night --model m --base-url localhost", "not an address"),
        ("run lantern-night --out RUN", "already exists"),
        ("report nowhere", "not a run"),
        ("export RUN --table memory", "memories"),
        ("ask RUN Vick Hello", "Vic Stone"),
        ("ask RUN Vic Hello --at 2040-01-01", "2031-09-04 06:00 to 2031-09-06 00:00"),
        ("whisper RUN Vick Hello", "Vic Stone"),
        ("set RUN anvill hot", "Forge/anvil"),
        ("intervene RUN lock:{", "Write it as"),
        ("fork RUN --at 2040-01-01", "2031-09-04 06:00 to 2031-09-06 00:00"),
        ("import RUN --out nowhere", "no card, roster or map"),
    ],
)
def test_bad_input_gets_its_cause_and_changes_nothing(command, hamlet_run, home, arguments, cause):
    result = command(*(hamlet_run.path if word == "RUN" else word for word in arguments.split()))
    assert result.returncode == 2
    assert cause in result.stderr and "Traceback" not in result.stderr
    assert not home.exists()


def test_check_loads_nothing_heavy():
    code = "import sys, townsfolk.cli; townsfolk.check('lantern-night'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"chromadb", "onnxruntime", "streamlit", "openai", "pandas"} & set(loaded)


def test_a_new_visitor_with_an_agents_first_name_is_told_why_nobody_answers(command, hamlet_run):
    run = hamlet_run.fork("2031-09-04 09:00")
    run.intervene(talk={"lines": [{"who": who, "text": "Mind the sparks."} for who in ("Una", "Vic") * 3]})
    run.intervene(open="Forge")
    towns.live(run, 1).close()
    visit = command("visit", run.path, "Vic", "--new", "--place", "Forge", typed="/to Una: Good morning.\n")
    assert "Vic Stone: Mind the sparks." in visit.stdout
    assert "Una Birch was busy with a staged talk" in visit.stderr


def test_a_path_may_begin_with_a_tilde_and_no_users_name(command):
    for arguments in (("check", "~towns/mine"), ("report", "~runs/mine")):
        refused = command(*arguments)
        assert refused.returncode == 2 and "/mine" in refused.stderr and "RuntimeError" not in refused.stderr


def test_fork_intervene_visit_compare_and_replay(command, hamlet_run, tmp_path):
    out = tmp_path / "fork"
    assert (
        command("fork", hamlet_run.path, "--at", "2031-09-05 09:00", "--out", out, "--setting", "earshot=3").returncode
        == 0
    )
    assert "once the run goes on" in command("whisper", out, "Vic", "The harvest dance is cancelled.").stderr
    assert command("set", out, "anvil", "cracked").returncode == 0
    assert command("announce", out, "Rain is coming.", "--to", "Dairy").returncode == 0
    assert command("intervene", out, "lock: {place: Tower}").returncode == 0
    visit = command("visit", out, "Vic", typed="/go Moon\n/to Una: Where does the otter live?\n/leave\n")
    assert "Una Birch: " in visit.stdout and "simulated character" in visit.stderr and 'called "Moon"' in visit.stderr
    assert command("resume", out).returncode == 0
    assert "They part at 2031-09-05 09:00" in command("compare", out, hamlet_run.path).stdout
    assert townsfolk.Run(out).digest in command("replay", out).stdout
    assert command("ask", out, "everyone", "Is there a dance?").stdout.count("\n") == 7

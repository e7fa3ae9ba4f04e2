"""The process that serves a model: real llama.cpp, on a tiny file."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest

import tiny_model
import towns
import townsfolk
from townsfolk.local_model import machine
from townsfolk.local_model.process import Child

MESSAGES = [{"role": "system", "content": "Be Ann."}, {"role": "user", "content": "Hello."}]
CHATML = "<|im_start|>system\nBe Ann.<|im_end|>\n<|im_start|>user\nHello.<|im_end|>\n<|im_start|>assistant\n"
THINKING = (
    "{% for m in messages %}[{{ m.role }}] {{ m.content }} {% endfor %}[assistant]"
    "{% if enable_thinking is not defined or enable_thinking %} thinking{% endif %}"
)
DATED = "{{ strftime_now('%Y') }}{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>{% endfor %}"


@pytest.fixture(autouse=True)
def one_thread(monkeypatch):
    monkeypatch.setenv(machine.THREADS, "1")


@contextmanager
def serving(model, slots=2):
    child = Child(str(model), slots, 1024)
    try:
        child.load()
        yield child
    finally:
        child.end()


def post(child, path, key, **body):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    return httpx.post(child.url.removesuffix("/v1") + path, json=body, headers=headers, trust_env=False, timeout=60)


def servers_under(pid=None):
    found = []
    for process in psutil.Process(pid).children(recursive=True):
        with suppress(psutil.Error):
            found += [process] if "townsfolk.local_model.child" in process.cmdline() else []
    return found


def has_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture
def talkers(tmp_path):
    """A town whose first question for a model comes within minutes."""
    return towns.write(tmp_path / "town", towns.two_in_talk())


def test_it_listens_on_loopback_alone_behind_a_key_that_only_its_parent_has(tiny, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-not-for-the-child")
    monkeypatch.setenv("LLAMA_ARG_HOST", "0.0.0.0")
    with serving(tiny) as child:
        (process,) = servers_under()
        assert {one.laddr.ip for one in process.net_connections() if one.status == "LISTEN"} == {"127.0.0.1"}
        for path in ("/v1/chat/completions", "/completion", "/apply-template"):
            body = {"messages": MESSAGES, "prompt": "Hello.", "max_tokens": 1}
            assert [post(child, path, key, **body).status_code for key in (None, "guess", child.key)] == [401, 401, 200]
        visible = f"{process.cmdline()} {process.environ()}"
        assert child.key not in visible and "sk-not-for-the-child" not in visible


@pytest.mark.parametrize(
    ("architecture", "template", "prompt"),
    [
        ("llama", None, CHATML),
        ("llama", THINKING, "[system] Be Ann. [user] Hello. [assistant]"),
        ("smollm3", None, f"{CHATML}<think>\n\n</think>\n"),
        ("smollm3", DATED, f"{CHATML}<think>\n\n</think>\n"),
    ],
    ids=["no template", "its own template", "converted SmolLM3", "published SmolLM3"],
)
def test_a_file_is_served_with_or_without_a_template_and_does_not_think(tmp_path, architecture, template, prompt):
    schema = {"type": "object", "properties": {"say": {"enum": ["yes"]}}, "required": ["say"]}
    form = {"type": "json_schema", "json_schema": {"name": "x", "schema": schema | {"additionalProperties": False}}}
    with serving(tiny_model.write(tmp_path / "model.gguf", template, architecture)) as child:
        assert post(child, "/apply-template", child.key, messages=MESSAGES).json()["prompt"] == prompt
        reply = post(child, "/v1/chat/completions", child.key, messages=MESSAGES, response_format=form, seed=1).json()
        assert "".join(reply["choices"][0]["message"]["content"].split()) == '{"say":"yes"}'


def test_the_beginning_of_a_prompt_is_not_read_again_after_others_have_had_its_slot(tiny):
    def cached(system, user):
        messages = [{"role": "system", "content": system * 100}, {"role": "user", "content": user}]
        return post(child, "/v1/chat/completions", child.key, messages=messages, max_tokens=1).json()["timings"][
            "cache_n"
        ]

    with serving(tiny) as child:
        assert max(cached(letter, "First.") for letter in "abcde") < 100
        assert min(cached(letter, "Second.") for letter in "abcde") > 100


def test_it_ends_with_the_run_which_stores_neither_its_key_nor_its_port(tiny, talkers, monkeypatch):
    started, load = [], Child.load
    monkeypatch.setattr(Child, "load", lambda child: (started.append(child), load(child)))
    with townsfolk.run(talkers, local=tiny, rehearse="routine", embedder="ngram") as run:
        assert run.report()["usage"]["completion_tokens"] > 0
    (child,) = started
    assert servers_under() == []
    stored = b"".join(file.read_bytes() for file in run.path.rglob("*") if file.is_file())
    assert child.key.encode() not in stored and child.url.encode() not in stored


def test_it_ends_when_its_parent_is_killed(tiny, until):
    command = ["run", "gannet-quay", "--local", tiny, "--embedder", "ngram"]
    with subprocess.Popen([sys.executable, "-m", "townsfolk", *command]) as parent:
        try:
            until(lambda: any(process.net_connections() for process in servers_under(parent.pid)))
            (server,) = servers_under(parent.pid)
        finally:
            parent.kill()
    until(lambda: has_gone(server))


def test_a_run_whose_model_dies_pauses_and_goes_on_with_a_new_process(tiny, talkers, monkeypatch):
    def load_and_die(child, load=Child.load):
        load(child)
        servers_under()[0].kill()

    with monkeypatch.context() as patch:
        patch.setattr(Child, "load", load_and_die)
        run = townsfolk.run(talkers, local=tiny, rehearse="routine", embedder="ngram")
    assert run.status == "paused" and "ended unexpectedly" in run.reason
    assert run.resume().report()["usage"]["completion_tokens"] > 0


def test_output_that_is_no_text_is_a_bad_answer_and_does_not_stop_the_run(tmp_path):
    town = towns.two_in_talk()
    town["story"]["settings"]["feelings"] = False  # Or it asks so many questions that it pauses for a better model.
    talkers = towns.write(tmp_path / "town", town)
    model = tiny_model.write(tmp_path / "garbling.gguf", favourites=bytes(range(0xAE, 0x100)))
    run = towns.live(townsfolk.Run.create(talkers, local=model, rehearse="routine", embedder="ngram"))
    assert run.status == "finished", run.reason
    assert (run.table("calls").query("outcome == 'fallback'").reply == "").any()


def test_a_file_that_llama_cpp_cannot_load_pauses_the_run_and_says_why(tmp_path, talkers):
    run = townsfolk.run(talkers, local=tiny_model.write(tmp_path / "odd.gguf", None, "unheard-of"), embedder="ngram")
    assert run.status == "paused" and "could not load odd.gguf" in run.reason and "unheard-of" in run.reason
    assert servers_under() == []


@pytest.mark.parametrize(
    ("cores", "allowed", "quota", "threads"),
    [(8, 16, "max 100000", 8), (64, 2, "max 100000", 2), (64, 128, "250000 100000", 3), (4, 8, None, 4)],
)
def test_there_is_a_thread_for_each_core_that_may_be_used(monkeypatch, tmp_path, cores, allowed, quota, threads):
    monkeypatch.delenv(machine.THREADS)
    monkeypatch.setattr(psutil, "cpu_count", lambda logical: cores)
    monkeypatch.setattr(psutil.Process, "cpu_affinity", lambda _: list(range(allowed)), raising=False)
    monkeypatch.setattr(machine, "_CONTAINER", tmp_path)
    if quota:
        (tmp_path / "cpu.max").write_text(quota, "ascii")
    assert machine.threads() == threads


@pytest.mark.parametrize("threads", ["0", "many", "-1"])
def test_a_bad_number_of_threads_is_refused(tiny, monkeypatch, threads):
    monkeypatch.setenv(machine.THREADS, threads)
    with pytest.raises(townsfolk.InputError, match="TOWNSFOLK_THREADS"):
        townsfolk.run("lantern-night", local=os.fspath(tiny))

"""A town on a real language model, which may be too small to make sense."""

import os
import re

import towns
import townsfolk
import ways_of_life
from townsfolk.minds.mixed import GROUPS

PEOPLE = ["Una Birch", "Vic Stone"]
OPENINGS = [
    "Good morning, Vic.",
    "What news, Una?",
    "What did you have for breakfast?",
    "Do you think that it will rain?",
    "How is the work going?",
    "Did you sleep well?",
    "What will you do this evening?",
    "Which season do you like best?",
    "Have you been to the barn lately?",
    "What is your favourite food?",
]
MINUTES_APART = 15


def model_options():
    """For a GGUF file, which the built-in model serves, or for a server's "URL MODEL"."""
    named = os.environ.get("TOWNSFOLK_TEST_MODEL")
    if not named:
        towns.unavailable("Set TOWNSFOLK_TEST_MODEL to a small GGUF file, such as scripts/make_gguf.py writes.")
    if named.endswith(".gguf"):
        return {"local": named}
    return dict(zip(("base_url", "model"), named.split(), strict=True))


def town_of_many_talks():
    """A small model may never begin a talk, or may answer unfitly. So the two take turns to begin one, in set words."""
    town = towns.two_in_talk()
    town["story"] |= {"hours": len(OPENINGS) * MINUTES_APART / 60, "events": []}
    for turn, text in enumerate(OPENINGS):
        hour, minute = divmod(9 * 60 + 2 + turn * MINUTES_APART, 60)
        talk = {"lines": [{"who": PEOPLE[turn % 2], "text": text}], "with": PEOPLE[1 - turn % 2], "go_on": True}
        town["story"]["events"].append({"at": f"2031-09-04 {hour:02d}:{minute:02d}", "talk": talk})
    return town


def words(text):
    return set(re.findall(r"\w+", text.lower()))


def speakers_of_the_models_words(run):
    used = run.table("calls").query("outcome == 'used' and completion_tokens > 0")
    return {
        line.speaker
        for line in run.table("utterances").itertuples()
        if line.text not in OPENINGS
        and any(words(line.text) <= words(reply) for reply in used[used.agent == line.speaker].reply)
    }


def test_a_real_language_model_drives_a_town_and_holds_a_conversation(onnx, tmp_path, monkeypatch):
    # So small a model writes faster on one thread, and rambles until its context stops it.
    monkeypatch.setenv("TOWNSFOLK_THREADS", "1")
    folder = towns.write(tmp_path / "town", town_of_many_talks())
    run = townsfolk.Run.create(folder, concurrency=2, context=1536, **model_options())
    for talks in range(1, len(OPENINGS) + 1):
        run.resume(hours=talks * MINUTES_APART / 60)
        assert run.status == "finished" or "answers could not be used" in run.reason, run.reason
        if speakers_of_the_models_words(run) == set(PEOPLE):
            break
    assert speakers_of_the_models_words(run) == set(PEOPLE)

    answered = run.table("calls").query("outcome in ('used', 'fallback')")
    assert run.minds == [run.options.mind_label]
    assert set(answered.query("completion_tokens > 0").kind) == set(answered.kind)
    assert set(answered.query("outcome == 'used'").kind) & GROUPS["routine"]
    memories = run.table("memories")
    for line in run.table("utterances").itertuples():
        remembered = memories[memories.line == line.line]
        assert sorted(remembered.agent) == sorted(line.listeners)  # Nobody, if it was called out alone.
        assert all(line.text in text for text in remembered.text)
    assert [breach for breaches in ways_of_life.BREACHES for breach in breaches(run)] == []
    assert run.replay() == run.digest

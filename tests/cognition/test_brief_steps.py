"""A mind writes only a step's activity and object, and everyday work is planned once."""

import pytest

import green
import towns
import townsfolk
from green import ANN, Mind, play, rows
from townsfolk.cognition.planning.step_emoji import emoji_for
from townsfolk.memory.embedders import DEFAULT, open_embedder
from townsfolk.memory.vectors import Vectors


@pytest.fixture(scope="module")
def vectors(onnx):
    return Vectors(open_embedder(DEFAULT))


@pytest.mark.parametrize(
    ("activity", "emoji"), [("brewing an espresso", "☕"), ("weeding the flower beds", "🌱"), ("mopping", "🧹🧽")]
)
def test_a_step_gets_the_emoji_of_a_like_act(vectors, activity, emoji):
    assert emoji_for(vectors, activity) in emoji


def steps_of(*activities, **more):
    def answer(question):
        keys = [key for key in question.schema["properties"] if key.startswith("step")]
        return {key: activities[at % len(activities)] for at, key in enumerate(keys)} | more

    return "steps", ANN, "", answer, True


def test_brief_steps_are_lived_and_only_a_change_lasts(tmp_path):
    steps = {"activity": "Light the fire", "where": "stove"}, {"activity": "kicking it", "where": "table"}
    change = {"step": "step2", "thing_is": "broken"}
    mind = Mind(steps_of(*steps, changes=[change], everyday=False))
    run = play(tmp_path, green.green(), mind)
    first, second = rows(run, "actions", agent=ANN, kind="step")[:2]
    assert (first["activity"], first["object"], first["emoji"]) == ("lighting the fire", "Cafe/Front/stove", "🔥")
    assert second["object"] == "Cafe/Front/table"
    states = {path: thing.state for path, thing in run.state().objects.items() if thing.state}
    assert states == {"Cafe/Front/table": "broken"}


def test_more_than_was_asked_for_stands(tmp_path):
    step = {"activity": "wiping up", "where": "table", "emoji": "🦆", "seen": "fussing"}
    run = play(tmp_path, green.green(), Mind(steps_of(step)))
    first = rows(run, "actions", agent=ANN, kind="step")[0]
    assert (first["object"], first["emoji"]) == ("Cafe/Front/table", "🦆")
    assert any(f"{ANN} is fussing" in text for text in green.memories(run, green.BEN))


@pytest.mark.parametrize(
    ("changes", "is_brief"),
    [
        ({}, True),
        ({"ann": {"secrets": [{"text": "I water the milk."}]}}, False),
        ({"story": {"settings": {"brief_steps": False}}}, False),
        ("an older template", False),
    ],
)
def test_whole_steps_are_asked_for_where_they_are_needed(tmp_path, changes, is_brief):
    folder = towns.write(tmp_path / "town", green.green(**changes if isinstance(changes, dict) else {}))
    if changes == "an older template":
        (folder / "prompts").mkdir()
        (folder / "prompts/steps.txt").write_text("{{ tasks }} Say where.", "utf-8")
    towns.live(townsfolk.Run.create(folder, embedder="ngram", mind=(mind := Mind())))
    schema = next(one.schema for one in mind.asked if one.kind == "steps" and one.agent == ANN)
    assert (list(schema["properties"]["step1"]["properties"]) == ["activity", "where"]) == is_brief


@pytest.mark.parametrize(("everyday", "days_asked"), [(True, {6}), (False, {6, 7})])
def test_the_hours_of_everyday_work_serve_again(tmp_path, everyday, days_asked):
    def hours(question):
        return {time: f"doing job {time} of day {question.time.day}" for time in question.schema["properties"]}

    mind = Mind(
        ("hours", ANN, "serving coffee. Divide", hours, True), steps_of({"activity": "pouring"}, everyday=everyday)
    )
    run = play(tmp_path, green.green(start="06:00", hours=30), mind)
    planned = [row for row in rows(run, "plans", agent=ANN, level="hour") if row["activity"].startswith("doing job")]
    assert {int(row["start"][8:10]) for row in planned} == {6, 7}
    assert {int(row["activity"].split()[-1]) for row in planned} == days_asked


@pytest.mark.parametrize(
    ("day", "start", "days_asked"), [(7, "19:00", {6, 7}), (6, "19:00", {6, 7}), (7, "21:00", {6})]
)
def test_the_hours_are_planned_anew_near_a_commitment(tmp_path, day, start, days_asked):
    agreed = {"new": [{"what": "a game of cards", "day": f"2026-03-0{day}", "start": start, "place": "Store"}]}
    mind = Mind(("commitment", ANN, "", agreed), steps_of({"activity": "pouring"}, everyday=True))
    invitation = green.talk("10:00", (green.BEN, f"Cards at the Store on {day} March at {start}?"), (ANN, "Gladly."))
    play(tmp_path, green.green(invitation, start="06:00", hours=30), mind)
    asked = [one for one in mind.asked if one.kind == "hours" and one.agent == ANN]
    assert {one.time.day for one in asked if "serving coffee. Divide" in green.text_of(one)} == days_asked

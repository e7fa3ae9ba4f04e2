"""Liking, trust, mood and goals, which last and change."""

from green import ANN, BEN, CAL, DEE, Mind, asks, at, green, memories, play, rows, talk

GRUDGE = {"relationships": {BEN: "He sold my horse behind my back."}}


def felt(run, agent, about):
    return [(row["liking"], row["trust"], row["impression"]) for row in rows(run, "feelings", agent=agent, about=about)]


def test_the_mind_reads_first_feelings_and_a_talk_revises_them_from_what_they_were(tmp_path):
    mind = Mind(
        ("first-feelings", ANN, "sold my horse", {BEN: {"liking": "hate", "trust": "I distrust them utterly"}}),
        (
            "recap",
            ANN,
            'still "I hate them"',
            {"summary": "He is sorry.", "impression": "Ben Ash means it.", "liking": "dislike"},
        ),
    )
    run = play(
        tmp_path, green(asks("10:05", BEN, "I am sorry.", ANN), asks("10:40", BEN, "Friends?", ANN), ann=GRUDGE), mind
    )
    assert felt(run, ANN, BEN)[:2] == [(-2, -2, "He sold my horse behind my back."), (-1, -2, "Ben Ash means it.")]
    first, second = mind.prompts("line", ANN)
    assert "You hate them. You do not trust them at all." in first and "You dislike them." in second
    assert "You do not trust Ben Ash at all." in mind.prompts("commitment", ANN)[0]


def test_a_feeling_that_the_author_gives_is_not_asked_for_and_a_view_of_a_group_is_asked_once(tmp_path):
    mind = Mind(("first-feelings", ANN, "", {"everyone": {"liking": "like", "trust": "I trust them"}}))
    ann = {"relationships": {"everyone": "They are kind.", BEN: "A cheat."}, "feelings": {BEN: {"liking": -1}}}
    run = play(tmp_path, green(hours=0.1, ann=ann), mind)
    assert [felt(run, ANN, name) for name in (BEN, CAL, DEE)] == [
        [(-1, 0, "A cheat.")],
        *[[(1, 1, "They are kind.")]] * 2,
    ]
    assert [list(one.schema["properties"]) for one in mind.asked if one.kind == "first-feelings"] == [["everyone"]]


def test_everyone_in_a_talk_of_three_is_felt_about(tmp_path):
    answer = {"summary": "We talked.", "liking": "like", "others": {CAL: {"liking": "dislike", "trust": "wary"}}}
    lines = (BEN, "Hello."), (BEN, "Fine day."), (CAL, "Fools."), (ANN, "Well!")
    run = play(tmp_path, green(talk("10:05", *lines)), Mind(("recap", ANN, "", answer)))
    assert [felt(run, ANN, name)[0][:2] for name in (BEN, CAL)] == [(1, 0), (-1, -1)]


def test_a_mood_lasts_and_fades(tmp_path):
    mind = Mind(
        ("recap", ANN, "", {"summary": "He was rude.", "mood": "furious"}),
        ("recap", ANN, "", {"summary": "No more."}, True),
    )
    talks = [asks(time, BEN, "Well?", ANN) for time in ("10:05", "10:30", "11:00", "11:30")]
    town = green(*talks, hours=2)
    town["story"]["settings"]["mood_lasts"] = 60
    play(tmp_path, town, mind)
    _, soon, later, gone = mind.prompts("line", ANN)
    assert "You feel furious." in soon and "You feel a little furious still." in later and "furious" not in gone


def test_a_goal_that_is_done_by_bedtime_heads_no_later_prompt(tmp_path):
    done = {"goals": {"goal1": {"status": "done", "reason": "I found her at noon"}, "goal2": {"status": "still to do"}}}
    mind = Mind(("goal-review", BEN, "1. Find Dee today.", done))
    run = play(tmp_path, green(start="21:00", hours=11, ben={"goals": ["Find Dee today", "Finish the book"]}), mind)
    assert [(row["goal"], row["status"], row["reason"]) for row in rows(run, "goals")] == [
        ("Find Dee today", "done", "I found her at noon.")
    ]
    first, *_, last = mind.prompts("day", BEN)
    assert "Your goals: Find Dee today. Finish the book." in first and "Your goals: Finish the book." in last
    assert "Ben Ash has reached a goal: Find Dee today. I found her at noon." in memories(run, BEN)
    assert [one.agent for one in mind.asked if one.kind == "goal-review"] == [BEN]


def test_a_reflection_can_give_up_a_goal_form_one_and_change_a_feeling(tmp_path):
    review = {
        "goals": {"goal1": {"status": "given up", "reason": "The horse is sold."}},
        "new_goals": [{"goal": "Make Ben pay", "reason": "He cheated me."}, {"goal": "Learn the flute"}],
        "people": {BEN: {"impression": "A cheat.", "liking": "hate", "trust": "I distrust them utterly"}},
    }
    insight = {"insights": [{"insight": "Ben has cheated me all along.", "evidence": [1]}]}
    mind = Mind(("insight", ANN, "", insight), ("goal-review", ANN, "cheated me all along", review))
    town = green(
        at("10:01", whisper={"to": ANN, "text": "The horse is gone."}),
        hours=2,
        ann=GRUDGE | {"goals": "Get the horse back."},
    )
    town["story"]["settings"] |= {"reflection_threshold": 8, "reflection_gap": 60, "long_thought": 5}
    run = play(tmp_path, town, mind)
    assert [(row["goal"], row["status"]) for row in rows(run, "goals", agent=ANN)] == [
        ("Get the horse back.", "given up"),
        ("Make Ben pay.", "formed"),
    ]
    assert felt(run, ANN, BEN)[-1] == (-2, -2, "A cheat.")
    assert "Your goals: Make Ben pay." in mind.prompts("day", ANN)[-1]
    assert "You hate them." in mind.prompts("day", ANN)[-1]

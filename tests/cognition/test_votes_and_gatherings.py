"""Votes, and who attends a gathering."""

import pytest

import towns
import townsfolk
from green import ANN, BEN, CAL, DAY, DEE, Mind, at, green, memories, play, rows, talk
from towns import live

WARDEN = {"question": "Who shall be warden?", "choices": [CAL, DEE]}


def test_those_present_vote_with_a_reason_and_learn_the_count(tmp_path):
    mind = Mind(
        ("vote-ballot", ANN, "Cal Fox: a stranger", {"choice": "cal", "reason": "He is steady"}),
        ("vote-ballot", BEN, "You do not trust them at all.", {"choice": CAL, "reason": "Never Dee."}),
    )
    town = green(at("10:05", id="warden", vote=WARDEN | {"place": "Cafe"}), ben={"feelings": {DEE: {"trust": -2}}})
    run = play(tmp_path, town, mind)
    vote = run.report()["votes"]["warden"]
    assert (vote["tally"], vote["winner"]) == ({CAL: 2, DEE: 0}, CAL)
    assert vote["ballots"] == [
        {"agent": ANN, "choice": CAL, "reason": "He is steady."},
        {"agent": BEN, "choice": CAL, "reason": "Never Dee."},
    ]
    assert 'The votes on "Who shall be warden?" were counted: Cal Fox got 2; Dee Roe got 0.' in memories(run, BEN)
    assert not any("steady" in text for text in memories(run, BEN))
    assert not any("warden" in text for text in memories(run, CAL))


def test_with_no_place_everyone_votes_and_an_unfit_ballot_is_an_abstention(tmp_path):
    mind = Mind(
        ("vote-ballot", ANN, "", {"choice": "perhaps"}, True), ("vote-ballot", None, "", {"choice": "no"}, True)
    )
    run = play(tmp_path, green(at("10:05", vote={"question": "Sell the mill?", "choices": "yes, no"})), mind)
    vote = run.report()["votes"]["vote-1"]
    assert vote["tally"] == {"yes": 0, "no": 3}
    assert [row["choice"] for row in rows(run, "ballots")] == [None, "no", "no", "no"]


def test_live_votes_get_ids_of_their_own_and_one_in_an_empty_room_has_no_ballots(tmp_path):
    run = play(tmp_path, green(hours=0.1))
    run.intervene(vote=WARDEN)
    run.intervene(vote=WARDEN | {"place": "Back"})
    run.resume(hours=0.3)
    assert {name: len(vote["ballots"]) for name, vote in run.report()["votes"].items()} == {
        "live-vote-1": 4,
        "live-vote-2": 0,
    }
    assert run.report()["votes"]["live-vote-2"]["winner"] is None
    assert live(run).replay().executed


PARTY = {
    "id": "party",
    "statement": "Cal is giving a lantern party at the Cafe on 6 March at 12:00.",
    "keywords": ["lantern party"],
    "gathering": {"place": "Cafe", "start": f"{DAY} 12:00", "end": f"{DAY} 13:00"},
}
INVITATION = talk("10:05", (CAL, "Come to my lantern party at the Cafe at noon."), **{"with": [ANN, BEN, DEE]})


def going(what="the lantern party", place="Cafe", start="12:00"):
    return {"new": [{"what": what, "day": DAY, "start": start, "place": place}]}


def party(tmp_path, mind, *events):
    host = {"currently": "Cal is giving a lantern party."}
    return play(tmp_path, green(INVITATION, *events, hours=5, story={"topics": [PARTY]}, cal=host), mind).report()[
        "topics"
    ]["party"]


def test_someone_who_was_merely_there_did_not_attend(tmp_path):
    mind = Mind(("commitment", DEE, "noon", going()), ("commitment", BEN, "noon", going("lunch", start="12:45")))
    found = party(tmp_path, mind)
    assert set(found["knows"]) == {ANN, BEN, CAL, DEE}
    assert set(found["present"]) >= {ANN, BEN, DEE}
    assert found["attended"] == found["agreed"] == [DEE]
    assert found["gathering"]["moved"] is False


@pytest.mark.parametrize("told", [[ANN, BEN, DEE], [BEN, DEE]])
def test_attendance_follows_a_gathering_that_is_moved(tmp_path, told):
    moved = {"entry1": {"status": "changed", "start": "14:00", "place": "Library"}, "new": []}
    mind = Mind(
        ("commitment", CAL, "is moved to the Library", going(place="Library", start="14:00")),
        ("commitment", None, "is moved to the Library", moved, True),
        *(("commitment", name, "at noon.", going()) for name in (ANN, BEN, DEE)),
    )
    news = talk("11:00", (CAL, "The party is moved to the Library, at two."), **{"with": told})
    found = party(
        tmp_path, mind, news, at("10:45", act={"who": ANN, "activity": "sweeping", "place": "Back", "minutes": 30})
    )
    assert found["gathering"] == {"place": "Library", "start": f"{DAY}T14:00", "end": f"{DAY}T15:00", "moved": True}
    assert sorted(found["attended"]) == told
    assert found["withdrew"] == []


def test_one_guests_mistake_does_not_move_a_gathering(tmp_path):
    moved = {"entry1": {"status": "changed", "start": "14:00", "place": "Library"}, "new": []}
    mind = Mind(
        ("commitment", BEN, "The party is moved.", moved),
        *(("commitment", name, "at noon.", going()) for name in (BEN, DEE)),
    )
    found = party(tmp_path, mind, at("11:00", whisper={"to": BEN, "text": "The party is moved."}))
    assert (found["gathering"]["moved"], found["attended"], found["withdrew"]) == (False, [DEE], [BEN])


def test_a_host_has_its_own_party_in_its_diary_from_the_start_and_knows_when_it_has_begun(tmp_path):
    mind = Mind(("commitment", CAL, "I am giving a lantern party", going()))
    host = {"currently": "Cal is giving a lantern party at the Cafe on 6 March at 12:00."}
    run = play(tmp_path, green(talk("12:10", (ANN, "Well?"), **{"with": CAL, "go_on": True}), hours=3, cal=host), mind)
    assert [row["planned"] for row in rows(run, "plans", level="commitment")] == [f"{DAY}T10:00"]
    assert "You have agreed to:\n- the lantern party" in mind.prompts("day", CAL)[0]
    assert "it has begun: the lantern party." in mind.prompts("line", CAL)[0]


def test_a_vote_is_read_as_it_is_typed_with_no_quotes(tmp_path):
    folder = towns.write(tmp_path, green())
    vote = "{question: Shall we sell?, choices: [yes, no], place: Library}"
    (folder / "scenario.yaml").write_text(f"events:\n  - at: 2026-01-05 07:00\n    vote: {vote}\n")
    read = townsfolk.check(folder).require()[0].events[0].vote
    assert (read.question, read.choices) == ("Shall we sell?", ("yes", "no"))


def test_guests_talk_again_while_a_gathering_lasts(tmp_path):
    long_party = {"new": [going()["new"][0] | {"end": "14:00"}]}
    mind = Mind(
        *(("commitment", name, "at noon.", long_party) for name in (ANN, BEN)),
        ("reaction", ANN, "going on now", {"choice": "talk"}, True),
    )
    run = play(tmp_path, green(INVITATION, hours=4), mind)
    assert len({row["conversation"] for row in rows(run, "utterances", speaker=ANN)}) >= 2


@pytest.mark.parametrize(("status", "goes"), [("changed", False), ("stands", True)])
def test_an_entry_that_is_changed_only_to_not_going_is_given_up(tmp_path, status, goes):
    answer = {"entry1": {"status": status}, "new": [going()["new"][0] | {"going": False}]}
    mind = Mind(("commitment", DEE, "at noon.", going()), ("commitment", DEE, "too busy", answer))
    found = party(tmp_path, mind, at("11:00", whisper={"to": DEE, "text": "You are too busy."}))
    assert (found["attended"], found["withdrew"]) == (([DEE], []) if goes else ([], [DEE]))


def test_only_a_host_is_shown_how_to_note_its_own_event(tmp_path):
    host = {"currently": "Ann is giving a supper at the Cafe today at 18:00."}
    play(tmp_path, green(talk("10:05", (ANN, "Come at 18:00."), (BEN, "I will.")), ann=host), mind := Mind())
    shown = {name: ["I am the host" in prompt for prompt in mind.prompts("commitment", name)] for name in (ANN, BEN)}
    assert shown == {ANN: [True, False], BEN: [False]}

"""Who a visitor is, and why they get no answer."""

import pytest

import towns
import townsfolk
from chat_server import said
from townsfolk.runs.silences import Silence


def test_a_new_character_may_share_a_first_name_but_not_a_whole_one(hamlet_run):
    run = hamlet_run.fork("2031-09-04 09:00")
    with pytest.raises(townsfolk.InputError, match="Choose another name"):
        run.visit("vic  stone", new=True)
    assert run.visit("Vic", new=True).name == run.visit("Vic").name == "Vic"
    assert run.state().agents["Vic"].is_visitor and not run.state().agents["Vic Stone"].played


def test_a_staged_talk_explains_a_silence_only_while_it_has_lines_left(hamlet_run):
    run = hamlet_run.fork("2031-09-04 09:00")
    run.intervene(
        talk={"lines": [{"who": who, "text": "Mind the sparks."} for who in ("Una", "Vic") * 3], "go_on": True}
    )
    run.intervene(open="Forge")
    sam = towns.live(run, 1).visit("Sam", place="Forge")
    assert sam.silence() is None
    sam.say("Good morning.", to="Una")
    assert sam.silence() == Silence("Una Birch", "staged talk")
    assert sam.say("Where does the otter live?", to="Una") and sam.silence() is None


def test_a_newcomer_is_not_ready_to_talk(tmp_path):
    town = towns.hamlet()
    town["story"]["events"] = [{"at": "2031-09-04 06:02", "arrive": {"who": "Zed Holt", "place": "Barn"}}]
    town["world"]["places"][2].pop("open")
    run = towns.rehearse(tmp_path, town, hours=2 / 60)
    sam = run.visit("Sam", place="Barn")
    assert sam.say("Welcome.") == [] and sam.silence() == Silence("Zed Holt", "arriving")


def test_a_model_that_gives_no_usable_line_is_named_as_the_cause(hamlet_run, server):
    run = hamlet_run.fork("2031-09-04 09:00", model="fake", base_url=server.url)
    server.tamper = lambda request: said('{"reply": ""}') if "Good morning, Una" in str(request) else None
    vic = run.visit("Vic")
    assert vic.say("Good morning, Una.", to="Una") == []
    assert vic.silence() == Silence("Una Birch", "no usable answer")

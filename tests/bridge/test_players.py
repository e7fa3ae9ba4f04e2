"""Players enter, move, speak, give and leave, and the town goes on round them."""

from concurrent.futures import ThreadPoolExecutor

import games
import towns
from games import up_to
from townsfolk.cognition.interviewing.safeguards import DISCLOSURE

NEWS = "The miller has buried a silver crown under the weir."


def test_a_game_reads_the_map_the_agents_the_things_and_the_time(serve, tmp_path):
    town = games.forge(has=["a hammer"], money=7)
    town["world"]["places"][2]["has"] = ["a horseshoe"]
    game = serve(games.create(tmp_path, town))
    assert game.advance(9) == game.get("/clock")
    assert game.get("/clock").items() >= {"time": "2031-09-04T09:10", "state": "paused"}.items()

    ground, (una, vic) = game.get("/map"), game.get("/agents")
    assert (una["name"], una["place"], una["has"], una["money"]) == ("Una Birch", "Forge", ["a hammer"], 7)
    assert game.get("/agents/vic") == vic and vic["simulated"]
    x, y = una["tile"]
    assert ground["walkable"][y][x] == "1" and len(ground["ground"]) == ground["height"]
    assert {ground["legend"][tile] for row in ground["ground"] for tile in row} >= {"wall", "door", "street"}
    things = game.get("/things")
    assert "Forge/anvil" in [one["path"] for one in things["objects"]]
    assert things["lying"] == [{"thing": "a horseshoe", "at": "Barn"}]
    assert game.get("/town")["agents"] == [una, vic]


def test_players_are_answered_while_the_clock_stands_and_are_remembered(game, run):
    welcome = game.post("/players", name="Robin", about="a pedlar", place="Forge")
    assert "simulated" in welcome["notice"] and not welcome["player"]["simulated"]
    game.enter("Sam")
    before = game.get("/clock")

    answer = game.say(NEWS)
    assert (answer["reply"]["speaker"], answer["reply"]["to"], answer["silence"]) == ("Una Birch", ["Robin"], None)
    assert game.say("Who are you?", "Vic", "Sam")["reply"]["text"].count("I am Vic Stone")
    assert game.get("/players/Robin")["talking_with"] == ["Una Birch"]
    assert game.get("/clock")["time"] == before["time"]

    game.http.delete("/players/Robin").raise_for_status()
    assert [one["name"] for one in game.get("/players")] == ["Sam"]
    game.advance(15)
    game.enter("ROBIN")
    assert "Hello, Robin." in game.say("Good morning.")["reply"]["text"]
    assert any("silver crown" in memory.text for memory in run.state().agents["Una Birch"].stream.memories)
    assert NEWS in set(run.table("audit").text)


def test_what_a_player_says_is_passed_on_to_someone_who_was_not_there(serve, tmp_path):
    town = games.forge()
    town["story"]["hours"] = 8
    town["personas"][1]["routine"] = [
        {"time": "08:00-10:00", "activity": "churning butter", "place": "Dairy"},
        {"time": "10:00-17:00", "activity": "working the bellows", "place": "Forge"},
    ]
    game = serve(games.create(tmp_path, town))
    game.enter()
    assert game.say(f"Good morning. {NEWS} Did you know?")["reply"]["overheard_by"] == []
    game.http.delete("/players/Robin")
    game.advance(300)
    told = [one for one in game.history() if one["type"] == "said" and "Vic Stone" in one["to"]]
    assert any(f"Robin has been saying, “{NEWS}”" in line["text"] for line in told)


def test_the_town_goes_on_while_a_player_thinks_and_an_agent_waits_only_so_long(game):
    game.enter(place="Forge", patience=5)
    game.say("Good morning.")
    game.advance(4)
    assert game.get("/agents/Una")["talking_with"] == ["Robin"]
    game.advance(2)
    assert "Robin" not in game.get("/agents/Una")["talking_with"]
    assert game.say("Are you still there?")["reply"]["speaker"] == "Una Birch"


def test_a_player_is_where_the_game_puts_them_or_walks_there(game, run):
    ground = game.get("/map")["ground"]
    door = next([row.index("+"), y] for y, row in enumerate(ground) if "+" in row)
    game.enter()
    game.say("Good morning.")
    game.post("/players/Robin/move", tile=game.get("/agents/Una")["tile"])
    assert game.get("/players/Robin")["talking_with"] == ["Una Birch"]

    game.post("/players/Robin/move", to="churn")
    assert game.get("/players/Robin").items() >= {"place": "Forge", "talking_with": []}.items()
    game.advance(15)
    assert game.get("/players/Robin")["activity"]["object"] == "Dairy/churn"

    game.post("/players/Robin/move", tile=door)
    game.advance(5)
    assert game.get("/players/Robin")["tile"] == door


def test_agents_see_a_player_who_appears_between_two_minutes(game, run):
    game.advance(3)
    game.enter()
    game.advance(1)
    assert "Robin is looking about at Forge." in [one.text for one in run.state().agents["Una Birch"].stream.memories]


def test_things_and_money_change_hands_both_ways(serve, tmp_path):
    game = serve(games.create(tmp_path, games.forge(has=["a hammer"])))
    game.enter(place="Forge", has=["a Ribbon"], money=5)
    assert game.refused("/players/Robin/give", to="Una", thing="a ribbon", money=6)[0] == 409
    game.post("/players/Robin/give", to="Una", thing="a ribbon", money=2)
    assert game.refused("/players/Robin/give", to="Una", thing="a ribbon") == (409, "Robin did not have a ribbon.")

    (act,) = game.say("Give me the hammer.")["acts"]
    assert (act["kind"], act["thing"], act["person"], act["failed"]) == ("give", "a hammer", "Robin", False)
    game.post("/reports", give={"to": "robin", "thing": "a key"})
    game.http.delete("/players/Robin")
    assert game.enter(place="Forge", money=100).items() >= {"has": ["a hammer", "a key"], "money": 3}.items()
    assert game.get("/agents/Una").items() >= {"has": ["a Ribbon"], "money": 2}.items()


def test_the_game_reports_its_world_and_hears_of_the_scenarios_own_acts(serve, tmp_path):
    town = games.forge()
    then = [{"announce": "The anvil rings."}]
    town["story"]["acts"] = [
        {"name": "ring the anvil", "when": {"object": "Forge/anvil", "state": "hot"}, "then": then}
    ]
    run = games.create(tmp_path, town)
    game = serve(run)
    assert [act["name"] for act in game.get("/map")["acts"]] == ["ring the anvil"]
    game.enter()
    with game.following() as events:
        game.post("/reports", set={"object": "anvil", "state": "hot"})
        game.post("/reports", announce={"text": "A dragon has landed.", "place": "Forge"})
        game.post("/reports", lock="Barn")
        game.say("Please ring the anvil.")
        seen = up_to(events, "announced", text="The anvil rings.")
    (act,) = [event for event in seen if event["type"] == "act"]
    assert (act["who"], act["kind"], act["name"]) == ("Una Birch", "own", "ring the anvil")
    assert {"object", "door"} <= {event["type"] for event in seen} and game.get("/things")["locked"] == ["Barn"]
    game.advance(1)
    known = " ".join(memory.text for memory in run.state().agents["Vic Stone"].stream.memories)
    assert "A dragon has landed." in known and "The anvil at Forge is hot." in known


def test_an_agent_owns_up_to_being_simulated(game):
    game.enter()
    assert game.say("Are you a real person?")["reply"].items() >= {"text": DISCLOSURE, "simulated": True}.items()


def test_a_move_that_cannot_be_made_is_refused_with_the_reason_and_leaves_no_trace(game, run):
    game.enter(place="Dairy")
    before = game.get("/town")["last_event"]
    for path, body, status, words in [
        ("/players", {"name": "robin"}, 409, "Robin is in the town already"),
        ("/players", {"name": "una birch"}, 409, "Choose another name"),
        ("/players", {"name": "everyone"}, 409, "Choose another name"),
        ("/players", {"name": "a/b"}, 422, '"/"'),
        ("/players", {"name": "\u200b"}, 422, "cannot be seen"),
        ("/players", {"name": "Sam", "place": "Barn"}, 409, "Barn is closed"),
        ("/players", {"name": "Sam", "place": "Forje"}, 404, 'Did you mean "Forge"?'),
        ("/players/Robin/move", {"tile": [-1, 0]}, 422, "off the map"),
        ("/players/Robin/move", {"tile": game.get("/things")["objects"][0]["tiles"][0]}, 422, "Nobody can stand"),
        ("/players/Robin/move", {}, 422, 'either "tile" or "to"'),
        ("/players/Robin/move", {"to": "bed"}, 422, "could be"),
        ("/players/Robin/say", {"text": "Hello"}, 409, "Nobody in sight"),
        ("/players/Robin/say", {"text": "Hello", "to": "Una"}, 409, "Una Birch is out of sight"),
        ("/players/Robin/say", {"text": "Hello", "to": "Robin"}, 409, "Speak to an agent"),
        ("/players/Robin/say", {"text": " "}, 422, '"text"'),
        ("/players/Robin/say", {"text": "Hello", "too": "Una"}, 422, '"too"'),
        ("/players/Robin/give", {"to": "Robin", "money": 1}, 409, "themselves"),
        ("/players/Una Birch/say", {"text": "Hello"}, 404, "no player in the town"),
        ("/reports", {"set": {"object": "throne", "state": "empty"}}, 422, 'no object called "throne"'),
        ("/reports", {}, 422, "exactly one"),
        ("/clock/advance", {"minutes": 0}, 422, '"minutes"'),
        ("/clock/pace", {"speed": -1}, 422, '"speed"'),
    ]:
        refused = game.refused(path, **body)
        assert refused[0] == status and words in refused[1], (body, refused)
    assert game.get("/town")["last_event"] == before


def test_a_visit_still_stops_the_clock_and_players_are_answered_meanwhile(game, run, until):
    game.enter()
    with ThreadPoolExecutor() as pool:
        entering = pool.submit(run.visit, "Kit", place="Dairy")
        until(run.folder.journal.inbox.waiting)
        game.post("/clock/pace", speed=1000)
    with entering.result() as visit:
        until(lambda: "Kit" in (game.get("/clock")["reason"] or ""))
        stood = game.get("/clock")["minute"]
        assert run.folder.played().keys() == {"Kit"} and run.folder.players() == ["Robin"]
        game.post("/players/Robin/move", tile=game.get("/agents/Una")["tile"])
        assert game.say("Good morning.")["reply"] and game.get("/clock")["minute"] == stood
        visit.wait(3)
        until(lambda: game.get("/clock")["minute"] == stood + 3)


def test_a_run_with_a_player_left_in_it_goes_on_without_the_bridge(game, run):
    game.enter()
    game.say("Good morning.")
    game.bridge.close()
    assert towns.live(run).status == "finished" and run.replay() == run.digest

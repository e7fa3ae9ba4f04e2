import os

import towns
import townsfolk
import ways_of_life


def test_a_real_language_model_drives_a_town(onnx, tmp_path):
    if not os.environ.get("TOWNSFOLK_TEST_MODEL"):
        towns.unavailable('Set TOWNSFOLK_TEST_MODEL to "URL MODEL", as `.ci/local-model start 135m` prints it.')
    url, model = os.environ["TOWNSFOLK_TEST_MODEL"].split()
    town = towns.hamlet()
    town["story"] |= {"start": "2031-09-04 09:00", "hours": 0.4, "settings": {"plan_at_once": 60}}
    town["story"]["events"][0]["at"] = "2031-09-04 09:05"
    town["personas"] = town["personas"][:1]
    town["personas"][0]["relationships"] = {}
    town["world"]["places"] = [
        place | {"only": None}
        for place in town["world"]["places"]
        if place["name"][:5] in ("Forge", "Dairy", "Barn", "Birch")
    ]
    run = townsfolk.run(towns.write(tmp_path / "town", town), base_url=url, model=model, concurrency=2)
    report, calls = run.report(), run.table("calls")
    assert (report["status"], report["mind"]) == ("finished", "model"), report["reason"]
    assert report["usage"]["completion_tokens"] > 0
    assert {"importance", "summary", "steps", "reaction"} <= set(calls.query("outcome == 'used'").kind)
    assert [breach for breaches in ways_of_life.BREACHES for breach in breaches(run)] == []

"""Things and money, and a designer's own acts."""

import json
from collections import Counter
from random import Random

import pytest

import towns
import townsfolk
from green import ANN, BEN, CAL, DEE, Mind, asks, at, choices_of, green, in_the_cafe, memories, play, rows

WATCH = "a silver watch"
RICH = {"has": [WATCH], "money": 40}
NOTHING = {"has": [], "money": 0}


def moves(run):
    return [(row["from"], row["to"], row["thing"], row["money"]) for row in rows(run, "transfers")]


def test_a_pledge_changes_hands_and_both_know_it(tmp_path):
    mind = Mind(
        (
            "line",
            ANN,
            "You have with you: a silver watch; 40 crowns.",
            {"reply": "Take it.", "act": f"give {WATCH} to {BEN}"},
        )
    )
    run = play(tmp_path, green(asks("10:05", BEN, "A pledge?", ANN), ann=RICH, story={"currency": "crowns"}), mind)
    assert run.report()["holdings"] == {
        ANN: {"has": [], "money": 40},
        BEN: {"has": [WATCH], "money": 0},
        CAL: NOTHING,
        DEE: NOTHING,
    }
    assert moves(run) == [(ANN, BEN, WATCH, 0)]
    [prompt] = mind.prompts("line", BEN)
    assert "You have with you: a silver watch." in prompt and "Ann Lee gave a silver watch to Ben Ash." in prompt


@pytest.mark.parametrize(("amount", "paid"), [(15, 15), (40, 40), (41, 0)])
def test_nobody_pays_more_than_they_have_and_one_who_tries_learns_why(tmp_path, amount, paid):
    mind = Mind(
        ("line", ANN, "", {"reply": "Here.", "act": f"pay {BEN}", "amount": amount}),
        ("line", BEN, "", {"reply": "Well?"}),
    )
    run = play(tmp_path, green(asks("10:05", BEN, "My money?", ANN), ann=RICH), mind)
    assert [run.report()["holdings"][name]["money"] for name in (ANN, BEN)] == [40 - paid, paid]
    assert ("had only 40 in cash, and could not pay 41 in cash." in mind.prompts("line", ANN)[1]) == (not paid)


def test_a_thing_that_is_put_down_is_seen_and_only_the_first_of_two_gets_it(tmp_path):
    mind = Mind(
        ("line", ANN, "", {"reply": "I am done with it.", "act": f"put down {WATCH}", "talk": "ends here"}),
        *(
            ("reaction", name, "A silver watch is lying at Cafe.", {"choice": f"pick up {WATCH}"})
            for name in (CAL, DEE)
        ),
    )
    run = play(
        tmp_path, green(asks("10:05", BEN, "Well?", ANN), ann=RICH, cal=in_the_cafe(CAL), dee=in_the_cafe(DEE)), mind
    )
    assert moves(run) == [(ANN, "Cafe/Front", WATCH, 0), ("Cafe/Front", CAL, WATCH, 0)]
    assert "Dee Roe found that a silver watch had gone." in memories(run, DEE)


def test_a_thing_in_an_object_is_found_only_by_using_it(tmp_path):
    town = green(at("10:20", act={"who": CAL, "activity": "dusting", "object": "safe"}))
    town["world"]["places"].append({"name": "Bank", "objects": ["desk", {"name": "safe", "has": "a will"}]})
    town["story"]["events"].append(at("10:02", act={"who": DEE, "activity": "writing", "object": "desk"}))
    mind = Mind(("reaction", None, "a will", {"choice": "pick up a will"}))
    run = play(tmp_path, town, mind)
    assert moves(run) == [("Bank/safe", CAL, "a will", 0)]
    assert not any("a will" in text for text in memories(run, DEE))


def test_an_event_makes_moves_and_takes_but_gives_only_what_the_giver_has(tmp_path):
    events = [
        at("10:01", give={"to": [CAL, DEE], "thing": "a ticket", "money": 2}),
        at("10:02", give={"from": ANN, "to": BEN, "thing": "A Silver Watch", "money": 50}),
        at("10:03", give={"from": ANN, "to": BEN, "thing": WATCH}),
        at("10:04", give={"from": CAL, "money": 1}),
        at("10:05", give={"from": BEN, "thing": WATCH, "object": "till"}),
        at("10:06", leave=DEE),
    ]
    run = play(tmp_path, green(*events, hours=0.2, ann=RICH), Mind())
    assert moves(run) == [
        (None, CAL, "a ticket", 2),
        (None, DEE, "a ticket", 2),
        (ANN, BEN, WATCH, 40),
        (CAL, None, None, 1),
        (BEN, "Store/till", WATCH, 0),
    ]
    assert run.report()["holdings"][DEE] == {"has": ["a ticket"], "money": 2}
    assert run.report()["lying"] == {"Store/till": [WATCH]}
    assert "Cal Fox got a ticket and 2 in cash." in memories(run, CAL)


BREAD = {
    "name": "buy a loaf",
    "when": {"in": "Cafe", "time": "10:00-12:00"},
    "costs": 3,
    "paid_to": "Ann",
    "gives": "a loaf",
}
BELL = {
    "name": "ring the bell",
    "when": {"object": "bell", "has": "a rope"},
    "uses_up": "a rope",
    "then": [{"set": {"object": "bell", "state": "swinging"}}, {"announce": "The bell is ringing."}],
}


@pytest.mark.parametrize(("money", "bought"), [(5, True), (2, False)])
def test_an_own_act_is_offered_where_it_is_possible_and_is_done_whole_or_not_at_all(tmp_path, money, bought):
    mind = Mind(("reaction", BEN, "one can buy a loaf", {"choice": "buy a loaf"}))
    run = play(tmp_path, green(story={"acts": [BREAD]}, ben={"money": money}), mind)
    assert moves(run) == ([(BEN, ANN, None, 3), (None, BEN, "a loaf", 0)] if bought else [])
    assert ("Ben Ash is buying a loaf at Cafe." in memories(run, ANN)) == bought
    assert any("could not pay 3 in cash" in text for text in memories(run, BEN)) != bought
    assert {
        one.agent for one in mind.asked if one.kind == "reaction" and "buy a loaf" in choices_of(one, "choice")
    } == {BEN}


def test_an_own_act_sets_off_interventions(tmp_path):
    mind = Mind(("reaction", CAL, "ring the bell", {"choice": "ring the bell"}))
    run = play(tmp_path, green(at("10:20", give={"to": CAL, "thing": "a rope"}), story={"acts": [BELL]}), mind)
    assert rows(run, "acts")[0]["time"][11:16] > "10:20"
    assert run.state().objects["Store/bell"].state == "swinging"
    assert 'An announcement: "The bell is ringing."' in memories(run, DEE)
    assert run.report()["holdings"][CAL]["has"] == []
    assert run.replay().executed


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"ann": {"money": "12.50"}}, "not a whole number"),
        ({"ann": {"money": "12,50"}}, "not a whole number"),
        ({"ann": {"money": -1}}, "money"),
        ({"ann": {"feelings": {"Zed": {"liking": 1}}}}, 'called "Zed"'),
        ({"ann": {"feelings": {BEN: {"liking": 5}}}}, "liking"),
        (
            {"story": {"acts": [BELL]}, "cal": {"has": "a rop"}},
            'Nobody has "a rope", and nothing gives it. Did you mean "a rop"',
        ),
        ({"story": {"acts": [BREAD, BREAD]}}, "two called"),
        ({"story": {"acts": [BREAD | {"when": {"in": "Bakery"}}]}}, 'no place called "Bakery"'),
        ({"story": {"acts": [BELL | {"then": {"lock": "Vault"}}]}}, 'no place called "Vault"'),
        ({"story": {"acts": [BELL | {"when": {"in": "Cafe", "object": "bell"}}]}}, "no bell in Cafe"),
        ({"story": {"acts": [BELL | {"run": "import os"}]}}, "run"),
        ({"story": {"events": [at("10:05", give={"thing": WATCH})]}}, 'Give one of "to"'),
        ({"story": {"events": [at("10:05", vote={"question": "Well?", "choices": ["Aye", "aye"]})]}}, "each different"),
    ],
)
def test_a_mistake_is_named(tmp_path, change, message):
    problems = townsfolk.check(towns.write(tmp_path, green(**{"cal": {"has": "a rope"}} | change))).problems
    assert problems and all(message in str(problem) for problem in problems)


@pytest.mark.parametrize(
    ("money", "meant"), [("£1,200", 1200), ("1 200 €", 1200), ("40.00", 40), ("４０", 40), ("$ 7", 7)]
)
def test_money_is_read_as_people_type_it(tmp_path, money, meant):
    checked = townsfolk.check(towns.write(tmp_path, green(ann={"money": money, "has": "a key, a map"})))
    assert (checked.scenario.by_name[ANN].money, checked.scenario.by_name[ANN].has) == (meant, ("a key", "a map"))


class Reckless:
    """Answers at random, in the right form, with a taste for handing things over."""

    label = "reckless"

    def __init__(self, seed):
        self.seed = seed

    def answer(self, question):
        if question.kind in ("importance", "summary", "hours", "steps", "commitment"):
            return None
        dice = Random(f"{self.seed} {question.agent} {question.time} {question.kind}")

        def filled(schema, key=""):
            if "enum" in schema:
                keen = [
                    one for one in schema["enum"] if str(one).startswith(("give", "pay", "pick", "put", "talk", "buy"))
                ]
                return dice.choice(keen if keen and dice.random() < 0.7 else schema["enum"])
            if schema["type"] == "object":
                return {name: filled(part, name) for name, part in schema["properties"].items()}
            if schema["type"] == "array":
                return [filled(schema["items"]) for _ in range(dice.randint(0, 3))]
            if schema["type"] == "string":
                return f"{dice.randint(10, 14)}:00" if key in ("start", "end") else f"thing {dice.choice('abcdefgh')}"
            return dice.choice([-5, 0, 1, 7, 30, 10**12]) if schema["type"] == "integer" else dice.random() < 0.5

        return json.dumps(filled(question.schema))


@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_made_or_lost_under_random_replies_but_by_an_act_that_says_so(tmp_path, seed):
    purse = {"has": ["a key", "a key", WATCH], "money": 20}
    story = {"acts": [BREAD], "settings": {"talk_cooldown": 10, "talk_rest": 0, "reconsider_after": 5, "avoid_for": 5}}
    people = {"ann": purse, "ben": purse, "cal": purse | in_the_cafe(CAL), "dee": purse | in_the_cafe(DEE)}
    run = play(tmp_path, green(at("12:00", leave=DEE), hours=4, story=story, **people), Reckless(seed))
    report, transfers = run.report(), moves(run)
    assert len(transfers) > 10
    loaves = len(rows(run, "acts", kind="own", failed=False))
    held = Counter(thing for one in report["holdings"].values() for thing in one["has"])
    lying = Counter(thing for things in report["lying"].values() for thing in things)
    assert held + lying == +Counter({"a key": 8, WATCH: 4, "a loaf": loaves})
    money = dict.fromkeys((ANN, BEN, CAL, DEE), 20)
    for giver, receiver, _, amount in transfers:
        if amount:
            money[giver] -= amount
            money[receiver] += amount
        assert min(money.values()) >= 0
    assert {name: one["money"] for name, one in report["holdings"].items()} == money
    assert run.replay().executed


def test_things_money_and_feelings_survive_a_spreadsheet(tmp_path):
    ann = {"has": ["a key, bent", WATCH], "money": 40, "feelings": {BEN: {"liking": -2}}}
    source = towns.write(tmp_path / "a", green(ann=ann, story={"acts": [BREAD]}))
    townsfolk.export_cast(source, tmp_path / "cast.csv")
    target = towns.write(
        tmp_path / "b",
        green()
        | {
            "personas": [green()["personas"][0] | {"name": "Eve", "home": "Store"}],
            "world": {"places": [place | {"only": None} for place in green()["world"]["places"]]},
        },
    )
    townsfolk.import_personas(tmp_path / "cast.csv", into=target)
    before, after = (townsfolk.check(town).scenario.by_name[ANN] for town in (source, target))
    assert (after.has, after.money, after.feelings) == (before.has, before.money, before.feelings)

    (tmp_path / "more.csv").write_text(
        'Name,Inventory,Gold,Feelings\nFay,"a lute, a map","1,200",\nGus,,poor,Often low.\n'
    )
    townsfolk.import_personas(tmp_path / "more.csv", into=target)
    fay, gus = (townsfolk.check(target).scenario.by_name[name] for name in ("Fay", "Gus"))
    assert (fay.has, fay.money, gus.money, gus.background) == (
        ("a lute", "a map"),
        1200,
        0,
        "Money: poor. Feelings: Often low.",
    )

"""A fork with a persona changed."""

import pytest

import townsfolk
from green import ANN, BEN, DAY, Mind, asks, green, play, rows
from towns import live

BEFORE = {
    "traits": ["meek"],
    "background": "Ben is a poet. Ben keeps bees.",
    "relationships": {ANN: "Ann is my dearest friend."},
    "has": ["a pen"],
    "money": 10,
}
CHANGES = {
    "traits": ["vengeful"],
    "background": "Ben is a poet. Ben breeds wasps.",
    "relationships": {"Ann": "I hate Ann."},
    "goals": ["Ruin Ann."],
    "has": ["a knife"],
    "money": 4,
}


@pytest.fixture(scope="module")
def parent(tmp_path_factory):
    town = green(asks("10:40", ANN, "How are your bees and wasps?", BEN), ben=BEFORE)
    return play(tmp_path_factory.mktemp("parent"), town, Mind())


def test_the_agent_keeps_its_past_and_is_the_new_persona_from_then_on(parent, tmp_path):
    mind = Mind()
    fork = live(parent.fork(f"{DAY} 10:20", tmp_path / "fork", personas={"ben": CHANGES}, mind=mind))
    [prompt] = mind.prompts("line", BEN)
    assert all(
        words in prompt
        for words in ("vengeful", "breeds wasps", "I hate Ann.", "You hate them.", "Ruin Ann.", "a knife")
    )
    assert not any(words in prompt for words in ("meek", "keeps bees", "dearest", "a pen"))
    assert fork.report()["holdings"][BEN] == {"has": ["a knife"], "money": 4}
    earlier = [[row for row in rows(one, "memories") if row["time"] < f"{DAY}T10:20"] for one in (fork, parent)]
    assert [row["text"] for row in earlier[0]] == [row["text"] for row in earlier[1]]
    assert "Ben keeps bees." in [row["text"] for row in rows(fork, "memories", agent=BEN)]
    assert parent.scenario.by_name[BEN].traits == ("meek",)
    assert townsfolk.Run(fork.path).replay().executed


def test_a_fork_of_it_from_earlier_or_later_has_the_change_once(parent, tmp_path):
    fork = live(parent.fork(f"{DAY} 10:20", tmp_path / "fork", personas={BEN: {"money": 15}}))
    for time in ("10:00", "10:10", "10:20", "10:30"):
        again = live(fork.fork(f"{DAY} {time}", tmp_path / time.replace(":", "")))
        assert again.report()["holdings"][BEN]["money"] == 15
        assert again.replay().executed


@pytest.mark.parametrize(
    ("personas", "message"),
    [
        ({"Zed": {"age": 3}}, 'no persona called "Zed"'),
        ({BEN: {"trates": ["bold"]}}, "traits"),
        ({BEN: {"home": "Cafe"}}, 'keeps each persona\'s "home"'),
        ({BEN: {"routine": [{"time": "09:00-10:00", "activity": "x", "place": "Ann's house"}]}}, "may not enter"),
        ({BEN: "bold"}, "each name with its changes"),
    ],
)
def test_a_bad_change_is_refused_and_leaves_no_folder(parent, tmp_path, personas, message):
    with pytest.raises(townsfolk.InputError, match=message):
        parent.fork(out=tmp_path / "fork", personas=personas)
    assert not (tmp_path / "fork").exists()


def test_the_command_takes_changes(parent, tmp_path, command):
    changes = ["--persona", "Ben.traits=bold, rude", "--persona", "Ben.feelings={Ann: {liking: -1}}"]
    assert command("fork", parent.path, "--out", tmp_path / "fork", *changes).returncode == 0
    ben = townsfolk.Run(tmp_path / "fork").scenario.by_name[BEN]
    assert (ben.traits, ben.feelings[ANN].liking) == (("bold", "rude"), -1)
    assert "NAME.KEY=VALUE" in command("fork", parent.path, "--persona", "bold").stderr

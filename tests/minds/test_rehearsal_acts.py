"""The rehearsal uses every act, in each of its languages."""

from typing import get_args

import pytest

from green import ANN, BEN, CAL, DAY, DEE, asks, at, green, in_the_cafe, play, rows
from townsfolk.engine.records import ActKind

WORDS = {
    "en": {
        "watch": "a silver watch",
        "own": "ring the bell",
        "go": "The Store is on fire!",
        "seek": "Go and find Dee.",
        "follow": "Follow me.",
        "give": "Give me your watch.",
        "pay": "Pay me 5.",
        "put down": "Put that watch down.",
        "change": "The stove is on fire!",
        "party": "Ann is giving a lantern party at the Cafe on 6 March from 10:30 to 12:00.",
    },
    "zh": {
        "watch": "银怀表",
        "own": "敲钟",
        "go": "Store着火了！",
        "seek": "你去找Dee。",
        "follow": "跟我来。",
        "give": "把怀表交给我。",
        "pay": "你该付给我5元。",
        "put down": "把怀表放下。",
        "change": "stove着火了！",
        "party": "Ann将在3月6日10:30到12:00在Cafe举办灯笼晚会。",
    },
}
ASKED_FOR = ("go", "seek", "follow", "give", "pay", "put down", "change", "own")
OTHERS = ("pick up", "avoid", "stay silent", "call out")


def kinds(run, name):
    return [row["kind"] for row in rows(run, "acts", agent=name, failed=False)]


def test_these_are_all_the_acts():
    assert {*ASKED_FOR, *OTHERS} == set(get_args(ActKind))


@pytest.mark.parametrize("kind", ASKED_FOR)
@pytest.mark.parametrize("language", WORDS)
def test_it_does_as_it_is_plainly_asked_unless_it_distrusts_the_speaker(tmp_path, language, kind):
    words = WORDS[language]
    story, purse = {"language": language, "acts": [{"name": words["own"]}]}, {"has": [words["watch"]], "money": 9}
    for trust in (0, -1):
        ben = purse | {"feelings": {ANN: {"trust": trust}}}
        run = play(tmp_path / str(trust), green(asks("10:00", ANN, words[kind], BEN), hours=0.1, story=story, ben=ben))
        assert kinds(run, BEN)[:1] == ([] if trust else [kind])


@pytest.mark.parametrize("language", WORDS)
def test_it_picks_up_walks_out_snubs_and_welcomes_of_its_own_accord(tmp_path, language):
    words = WORDS[language]
    finds = [at(f"10:0{minute}", give={"thing": f"{words['watch']}{minute}", "place": "Store"}) for minute in (1, 4, 7)]
    run = play(tmp_path / "a", green(*finds, story={"language": language}, ben={"feelings": {ANN: {"liking": -2}}}))
    assert "pick up" in kinds(run, CAL) and "avoid" in kinds(run, BEN)

    talks = [asks(f"{hour}:{minute}0", ANN, "?", BEN) for hour in (10, 11) for minute in range(6)]
    run = play(
        tmp_path / "b", green(*talks, hours=2, story={"language": language}, ben={"feelings": {ANN: {"liking": -1}}})
    )
    assert "stay silent" in kinds(run, BEN)

    guests = {"cal": in_the_cafe(CAL), "dee": in_the_cafe(DEE)}
    run = play(
        tmp_path / "c", green(hours=2, story={"language": language}, ann={"currently": words["party"]}, **guests)
    )
    [call] = rows(run, "utterances", company=[])
    assert call["speaker"] == ANN and call["time"] >= f"{DAY}T10:30"
    assert call["text"].isascii() == (language == "en")


@pytest.mark.parametrize(
    ("view", "liking"),
    [
        ("I hate him.", -2),
        ("He is my son, and hates my lessons.", 0),
        ("An old friend.", 1),
        ("我恨他。", -2),
        ("他恨不得天天来。", 0),
    ],
)
def test_it_reads_only_a_persons_own_hatred_as_theirs(tmp_path, view, liking):
    run = play(tmp_path, green(hours=0.05, ann={"relationships": {BEN: view}}))
    assert rows(run, "feelings", agent=ANN)[0]["liking"] == liking

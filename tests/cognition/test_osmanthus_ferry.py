"""The Chinese town, rehearsed on n-grams, and Chinese answers as a model might give them."""

import re
from dataclasses import replace
from datetime import date

import pytest

import towns
import townsfolk
import ways_of_life
from townsfolk.analysis.feed import Feed
from townsfolk.analysis.history import History
from townsfolk.analysis.secrets import fate
from townsfolk.analysis.spread import trace
from townsfolk.cognition import wording
from townsfolk.cognition.conversing.secrecy import Guarded
from townsfolk.cognition.conversing.speech import LineQuestion, Speech
from townsfolk.cognition.planning.commitments import Arrangement, CommitmentAnswer, CommitmentQuestion
from townsfolk.cognition.question import Unfit
from townsfolk.cognition.viewpoint import KnownPlace, Me
from townsfolk.engine.records import Line
from townsfolk.language.prose import shorten
from townsfolk.language.times import DAY, Calendar
from townsfolk.memory.topics import Matcher
from townsfolk.runs.vectors import matcher_for
from townsfolk.scenario.models import Topic

ME = Me("李梅", 52, (), "", "", "", "李家", (), None, "zh")
PLACES = (KnownPlace("李家", "李家"), KnownPlace("望江茶馆", "望江茶馆"))
BASICS = {
    "me": ME,
    "now": 600,
    "calendar": Calendar(date(2026, 9, 24)),
    "partner": "王小明",
    "where": "在街上",
    "places": PLACES,
}


def test_the_town_lives_in_chinese_and_its_news_invitation_and_secret_travel(tmp_path):
    run = towns.rehearse_at_length("osmanthus-ferry", tmp_path / "run", hours=39)
    history = History(run.folder)
    written = [memory.text for memory in history.memories] + [a.activity + a.seen for _, a, _ in history.actions]
    written += [happening.text for happening in Feed(run.folder).catch_up()]
    assert [text for text in written if re.search("[A-Za-z{]", text)] == []
    assert {memory.kind for memory in history.memories} == {"seed", "observation", "conversation", "plan", "reflection"}
    assert ways_of_life.sleeping_away(run) == ways_of_life.trespasses(run) == []
    # His hours and his work are given only in prose.
    his = [action for name, action, _ in history.actions if name == "顾文清"]
    assert next(a.start for a in his if a.kind != "sleep") == 6 * 60 and any(a.place == "文化站" for a in his)

    party, ferry, rumour = (trace(history, matcher_for(run.folder, topic)) for topic in run.scenario.topics)
    assert party.knew_at_start == ["沈玉兰"] and len(ferry.learned) >= 6
    assert sum(guest.agreed and guest.came for guest in party.guests) >= 3
    assert {telling.stance for telling in rumour.told} == {"asserts", "denies"}
    secret = fate(history, run.scenario.secrets["failing-eyes"])
    assert secret.confided and secret.lies and not (secret.spread.invented or party.invented)


@pytest.mark.skipif(
    not (towns.SMALLVILLE.parent / "tiled").is_dir(),
    reason="It needs sample maps and cards beside TOWNSFOLK_SMALLVILLE.",
)
def test_an_imported_market_with_english_cards_lives_a_day_in_chinese(tmp_path):
    samples, roster, story = towns.SMALLVILLE.parent, tmp_path / "cast.csv", tmp_path / "town/scenario.yaml"
    roster.write_bytes("姓名,年龄,职业\n王小明,30,当铺掌柜\n李梅,52,算命先生\n".encode("gbk"))
    townsfolk.import_scenario([samples / "tiled/night_market.tmj", samples / "cards", roster], story.parent)
    story.write_text(re.sub("language:.*\n", "", story.read_text("utf-8")) + "language: zh\n", "utf-8")
    assert not townsfolk.check(story.parent).problems
    run = townsfolk.run(story.parent, hours=24, embedder="ngram")
    his = run.table("actions").query("agent == '王小明' and place == '当铺'")
    assert run.status == "finished" and "招呼客人" in set(his.activity)


@pytest.mark.parametrize(
    ("line", "stance"),
    [
        ("听说王小明把当铺卖了。", "asserts"),
        ("王小明到底卖不卖当铺？", "asserts"),
        ("王小明根本没卖当铺。", "denies"),
        ("王小明要卖当铺？没有的事。", "denies"),
        ("我不信王小明会卖当铺。", "doubts"),
        ("李梅要卖当铺。", None),
        ("王小明在当铺算账。", None),
    ],
)
def test_stances_are_told_apart(line, stance):
    assert (
        Matcher(Topic(id="sale", statement="王小明明天要卖当铺。"), ["王小明", "李梅"]).stance(line, "李梅") == stance
    )


def test_an_invitation_is_noted_as_the_mind_gives_it_in_chinese():
    line = Line(1, 1, 598, "王小明", ("李梅",), "", "明晚七点来茶馆听戏吧。", 1)
    answer = CommitmentAnswer(new=[Arrangement(what="听戏。", place="望江茶馆", day="明天", start="晚上七点")])
    (agreed,) = CommitmentQuestion(**BASICS, lines=(line,), diary=()).check(answer).added
    assert (agreed.what, agreed.place, agreed.start) == ("听戏", "望江茶馆", DAY + 19 * 60)


def test_a_line_is_the_speaker_s_alone_and_keeps_their_secret():
    question = LineQuestion(
        **BASICS,
        conversation=1,
        acquainted=True,
        was_doing="算命",
        lines=(),
        lines_left=8,
        earlier=(),
        commitments=(),
        appointment=None,
    )
    assert question.check(Speech(reply="李梅：你好啊。王小明：你好。")).reply == "你好啊。"
    question = replace(
        question, secrets=(Guarded("李梅", "我偷了玉佩。", "", "李梅偷了玉佩。", (), False, never_tell=True),)
    )
    assert question.check(Speech(reply="我没偷玉佩。")).reply == "我没偷玉佩。"
    with pytest.raises(Unfit):
        question.check(Speech(reply="其实，是我偷了玉佩。"))


def test_answers_are_mended_and_not_mangled():
    assert [wording.activity(text, ME) for text in ("我正在泡茶。", "李梅整理卦签", "正骨")] == [
        "泡茶",
        "整理卦签",
        "正骨",
    ]
    assert [wording.outward(text) for text in ("为聚会买蜡烛", "买蜡烛，为了明天的聚会")] == ["买蜡烛"] * 2
    assert wording.mood_word("我感到很高兴") == "高兴"
    assert shorten("Lisa 说渡船月底就要停航。大家都很难过。", 18) == "Lisa 说渡船月底就要停航。"

from pathlib import Path

import pytest

import townsfolk
from townsfolk.cognition.question import QUESTION_TYPES
from townsfolk.language.first_person import as_their_own
from townsfolk.minds import rehearsal
from townsfolk.minds.rehearsal.news import News, news_in_line


def test_every_kind_of_question_has_a_rule():
    assert [kind for kind, question in QUESTION_TYPES.items() if question.rehearsal_rule is None] == []


def test_no_new_kind_of_question_takes_a_word_that_a_users_own_faculty_may_have():
    released = "importance rhythm summary day hours steps place reaction line recap commitment focus insight interview"
    assert {kind for kind in QUESTION_TYPES if kind.isidentifier()} == set(released.split())


def test_the_rules_name_nobody_from_any_bundled_scenario():
    source = "".join(file.read_text("utf-8") for file in Path(rehearsal.__file__).parent.glob("*.*"))
    names = [p.name for name in townsfolk.list_scenarios() for p in townsfolk.check(name).scenario.personas]
    assert [word for word in ("lantern", "mayor", "Valentine", "Hobbs", *names) if word in source] == []


@pytest.mark.parametrize("speaker", ["Ann Lee", "Bob Fox"])
def test_news_is_recognised_as_it_is_told(speaker):
    news = News("Ann Lee", "I am selling my boat.")
    assert news_in_line(speaker, f"Hello. {news.told_by(speaker)}") == news


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (
            "Ann is selling her boat and is telling everyone she meets.",
            "I am selling my boat and am telling everyone I meet.",
        ),
        ("Ann Lee worries and hopes.", "I worry and hope."),
        ("The mill is closing.", "The mill is closing."),
    ],
)
def test_people_tell_their_own_news_in_the_first_person(written, said):
    assert as_their_own(written, "Ann Lee") == said

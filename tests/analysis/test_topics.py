import pytest

import townsfolk
from chat_server import said
from townsfolk.memory.embedders import OnnxEmbedder
from townsfolk.memory.topics import Matcher
from townsfolk.memory.vectors import Vectors
from townsfolk.scenario.models import Topic

PARTY = Topic(
    id="p", statement="Nora is holding a lantern party at the Kettle Cafe on 7 March.", keywords="lantern party"
)


@pytest.mark.parametrize(
    ("text", "stance"),
    [
        ("Are you coming to the Lantern Party?", "asserts"),
        ("I cannot come to the lantern party.", "asserts"),
        ("The party is off.", "denies"),
        ("I doubt that there is a lantern party.", "doubts"),
        ("Nora is at the Kettle Cafe on 7 March.", None),
        ("I need a lantern.", None),
    ],
)
def test_a_text_is_judged_by_its_words(text, stance):
    assert Matcher(PARTY, ["Nora Quill"]).stance(text) == stance


def test_a_paraphrase_counts_and_a_shared_word_does_not(onnx):
    matcher = Matcher(PARTY, ["Nora Quill"], Vectors(OnnxEmbedder(onnx)))
    assert matcher.stance("I hear there is to be a lantern celebration at the cafe.") == "asserts"
    for text in ("Nora is at the Kettle Cafe, as usual.", "Which party will you vote for?", "I need a new lantern."):
        assert matcher.stance(text) is None


@pytest.mark.parametrize(
    ("line", "knows", "invented"),
    [("The weir has burst", True, 1), ("It is not true that the weir has burst", False, 0)],
)
def test_a_claim_from_nowhere_is_invented_and_a_denial_does_not_spread(server, line, knows, invented):
    replies = {"line": f'{{"reply": "{line}.", "conversation_over": true}}', "reaction": '{"choice": "talk"}'}

    def tamper(request):
        kind = request["response_format"]["json_schema"]["name"]
        if kind == "line" and line in request["messages"][1]["content"].split("It is Friday")[-1]:
            return said('{"reply": "Goodbye.", "conversation_over": true}')
        return said(replies[kind]) if kind in replies and "You notice: The" not in str(request) else None

    server.tamper = tamper
    spread = townsfolk.run("lantern-night", hours=5, **server.options).report("weir has burst")["topics"][
        "weir has burst"
    ]
    assert spread["told"] and bool(spread["knows"]) == knows
    assert spread["invented"][:1] == [spread["told"][0]["from"]][:invented]

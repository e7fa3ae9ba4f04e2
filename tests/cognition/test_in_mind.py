"""What a speaker's prompt holds of where they stand."""

import pytest

import towns
import townsfolk
from townsfolk.language.prose import names_in

GRUDGE = "Una betrayed me, and I will never forgive her."


def talk(tmp_path, said="Good morning, Vic.", vic=None, settings=None, events=()):
    """Vic's first line prompt, once Una has said this."""
    town = towns.two_in_talk()
    town["story"]["events"][0]["talk"]["lines"][0]["text"] = said
    town["story"]["events"][:0] = events
    town["story"]["settings"] |= settings or {}
    town["personas"][1] |= {"relationships": {"Una Birch": GRUDGE}} | (vic or {})
    calls = towns.rehearse(tmp_path, town).table("calls")
    return calls.query("kind == 'line' and agent == 'Vic Stone'").prompt.iloc[0]


def test_the_authors_view_of_the_partner_is_there_once_however_many_memories_compete(tmp_path):
    memories = [{"text": f"Una said good morning to Vic {count} times.", "importance": 9} for count in range(30)]
    assert talk(tmp_path, vic={"memories": memories}).count(GRUDGE) == 1


def test_news_is_in_mind_and_nobody_is_told_to_pass_it_on(tmp_path):
    whisper = {"at": "2031-09-04 09:01", "whisper": {"to": "Vic Stone", "text": "The weir has burst."}}
    prompt = talk(tmp_path, events=[whisper])
    assert prompt.count("weir") == 1 and "weir" not in prompt.partition("says to you")[2]


@pytest.mark.parametrize(
    ("said", "warning"),
    [
        ("Did you like Lisbon?", "no memory of Lisbon."),
        ("Have you met Otto Krantz, or been to the Forge on Monday?", "no memory of Otto Krantz."),
        ("When is the birthday party?", "no memory of the birthday party."),
        ("Did you like Madrid?", None),
        ("Did you like Old Madrid?", None),
        ("I have been to Lisbon.", None),
    ],
)
def test_a_speaker_knows_which_names_in_a_question_are_new_to_it(tmp_path, said, warning):
    prompt = talk(tmp_path, said, vic={"memories": ["Vic once went to Madrid."]})
    assert warning in prompt if warning else "no memory of" not in prompt


def test_the_paper_preset_leaves_all_this_to_retrieval(tmp_path):
    prompt = talk(tmp_path, "Did you like Lisbon?", settings={"keep_in_mind": False})
    assert "no memory of" not in prompt and "Who is here" not in prompt


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Is Tom's van here? Well, I saw Ann Lee, Zoë and an OK sign.", ["Tom", "Ann Lee", "Zoë"]),
        ('"Where is it?"', []),
        ("你认识王五吗？", []),
    ],
)
def test_names_are_found_by_their_capitals(text, names):
    assert names_in(text) == names


def test_whoever_came_over_knows_why(tmp_path):
    class Alarmed:
        label = "alarmed"

        def answer(self, question):
            if question.kind == "reaction":
                return {"thought": f"I, {question.agent}, must warn them.", "choice": "talk"}

    calls = towns.rehearse(tmp_path, towns.hamlet(), hours=4, mind=Alarmed()).table("calls")
    first = calls.query("kind == 'line'").iloc[0]
    assert f'You came over because you thought: "I, {first.agent}, must warn them."' in first.prompt


def test_a_secret_with_no_cover_story_is_denied(tmp_path):
    prompt = talk(tmp_path, vic={"secrets": [{"text": "Vic has sold the anvil."}]})
    assert "Vic has sold the anvil. If it comes up, you say that it is not true." in prompt


def test_a_cover_story_is_in_its_tellers_own_words(tmp_path):
    secret = {"text": "Vic is meeting a buyer.", "cover": "The man in grey is Vic's cousin."}
    assert '"The man in grey is my cousin."' in talk(tmp_path, vic={"secrets": [secret]})


def test_ones_own_event_is_on_ones_mind_in_the_first_person_and_is_said_to_be_near(tmp_path):
    prompt = talk(tmp_path, vic={"currently": "Vic is holding a supper at the Forge on 5 September at 19:00."})
    assert "I am holding a supper at the Forge on 5 September at 19:00. (That is tomorrow.)" in prompt


@pytest.mark.parametrize("settings", [{}, {"least_relevance": 0}])
def test_a_line_brings_to_mind_only_what_bears_on_it(tmp_path, settings):
    on_days = {"The bellows have a hole.": "2031-09-01", "Geese nest by the weir.": "2031-09-03"}
    memories = [{"text": text, "importance": 2, "date": day} for text, day in on_days.items()]
    prompt = talk(
        tmp_path, "How are the bellows?", vic={"memories": memories}, settings=settings | {"retrieved_in_talk": 9}
    )
    assert "The bellows have a hole." in prompt and ("Geese" in prompt) == bool(settings)


@pytest.mark.parametrize(("said", "is_offered"), [("Good morning, Vic.", True), ("Where were you last night?", False)])
def test_bringing_news_up_is_a_choice_and_is_not_offered_to_one_who_is_questioned(tmp_path, said, is_offered):
    prompt = talk(tmp_path, said, vic={"currently": "Vic is mending the weir."})
    assert "weir" in prompt and ('"bring_up" (what you choose to tell them of, or "nothing")' in prompt) == is_offered


@pytest.mark.parametrize(
    ("invitation", "spoken"),
    [
        (
            "Good morning. Come to my dance in the Barn at 19:00.",
            "Good morning. Come to my dance in the Barn at 19:00.",
        ),
        ("nothing", "Good morning."),
    ],
)
def test_a_host_is_asked_once_for_an_invitation_and_says_it_after_the_reply(tmp_path, invitation, spoken):
    asked = []

    class Host:
        label = "host"

        def answer(self, question):
            if question.kind == "commitment" and not asked:
                dance = {"what": "my dance", "day": "today", "start": "7pm", "place": "Barn", "going": True}
                return {"thought": "", "new": [dance]}
            if question.kind == "line":
                asked.append((question.agent, "invitation" in question.schema["properties"]))
                reply = "Good morning." if len(asked) == 1 else f"Well, {len(asked)}."
                return {"reply": reply, "invitation": invitation, "talk": "goes on"}

    town = towns.two_in_talk()
    town["personas"][1]["currently"] = "Vic is holding a dance in the Barn on 4 September at 19:00."
    run = townsfolk.run(towns.write(tmp_path / "town", town), mind=Host(), embedder="ngram")
    said = list(run.table("utterances").text)
    assert asked[:3] == [("Vic Stone", True), ("Una Birch", False), ("Vic Stone", False)]
    assert said[1:4] == [spoken, "Well, 2.", "Well, 3."]

"""A new name reaches every reference, and only those words that were the name."""

import pytest

import townsfolk
from townsfolk.api.editing.files import changes_between, with_value, without_changes
from townsfolk.authoring import cast, places, user_scenarios
from townsfolk.authoring.editable_scenario import EditableScenario
from townsfolk.scenario.folder import read_files
from townsfolk.scenario.long_form import STORY, WORLD

ANN = "personas/ann.yaml"


def town(name, text):
    world = {"places": [{"name": "The Anchor Inn"}, {"name": "Mill"}]}
    return {STORY: {}, WORLD: world, ANN: {"name": name, "voice": text}, "personas/bo.yaml": {"name": "Bo Reid"}}


@pytest.mark.parametrize(
    ("old", "new", "text", "after"),
    [
        ("June Abara", "Jane Abara", "June's party is on 13 June.", "Jane's party is on 13 June."),
        ("June Abara", "Jane Abara", "In June, or June 3, or the 3rd of June.", None),
        ("June Abara", "Jane Abara", "At 18:00 June sang.", "At 18:00 Jane sang."),
        ("Anil Nair", "Dr Anil Nair", "Anil is my father. Dr Anil Nair is.", None),
        ("Anil Nair", "Dr Anil Nair", "Ask Anil Nair.", "Ask Dr Anil Nair."),
        ("Dr Anil Nair", "Dr Raj Sen", "Anil, or Dr Nair, or Anil Nair.", "Raj, or Dr Sen, or Raj Sen."),
        ("Will Fry", "Tom Fry", "Will you ask Will? Will Smith did.", "Will you ask Tom? Will Smith did."),
        ("Ann Reid", "Ann Low", "Ann Reid left the Reid farm.", "Ann Low left the Reid farm."),
        ("Zo Fry", "Al Fry", "Zo met Zoë.", "Al met Zoë."),
        ("王小明", "李大明", "我欠王小明钱。", "我欠李大明钱。"),
    ],
)
def test_a_persons_name_in_written_text(old, new, text, after):
    assert cast.rename_persona(town(old, text), ANN, new)[ANN] == {"name": new, "voice": after or text}


@pytest.mark.parametrize(
    ("old", "new", "after"),
    [
        ("The Anchor Inn", "The Ship", "The Ship is shut. I own the Ship, by the Mill."),
        ("The Anchor Inn", "Quay Arms", "Quay Arms is shut. I own the Quay Arms, by the Mill."),
        ("Mill", "The Granary", "The Anchor Inn is shut. I own the Anchor Inn, by the Granary."),
    ],
)
def test_a_places_name_with_or_without_its_article(old, new, after):
    files = town("Ann", "The Anchor Inn is shut. I own the Anchor Inn, by the Mill.")
    assert places.rename_part(files, old, new)[ANN]["voice"] == after


def test_a_change_to_written_text_can_be_declined():
    files = town("Ann Fry", "Ann hums.") | {STORY: {"setting": "Ann rules."}}
    worded = cast.rename_persona(files, ANN, "Eve Fry")
    changes = changes_between(cast.rename_persona(files, ANN, "Eve Fry", in_prose=False), worded)
    assert [change.texts for change in changes] == [("Ann rules.", "Eve rules."), ("Ann hums.", "Eve hums.")]
    kept = without_changes(worded, changes[:1])
    assert (kept[STORY], kept[ANN]) == (files[STORY], {"name": "Eve Fry", "voice": "Eve hums."})


def test_an_event_goes_on_waiting_for_its_secret():
    def awaited(files):
        return [event["when"]["knows"] for event in files[STORY]["events"]]

    files = town("Ann", "")
    files[ANN]["secrets"] = [{"text": "A.", "id": "debt", "cover": "B."}, {"text": "C."}]
    files[STORY] = {"events": [{"when": {"knows": name}} for name in ("debt", "debt-cover", "ann-secret-2")]}
    assert awaited(with_value(files, ANN, ("secrets", 0, "id"), "loan")) == ["loan", "loan-cover", "ann-secret-2"]
    assert awaited(cast.rename_persona(files, ANN, "Eve"))[2] == "eve-secret-2"
    assert awaited(with_value(files, ANN, ("secrets", 0), None))[2] == "ann-secret"


def test_the_command_lists_each_change_and_can_keep_the_text(command):
    folder = user_scenarios.duplicate_scenario("gannet-quay")
    before = read_files(folder)
    listed = command("rename", folder, "June Abara", "Jane Abara", "--dry-run").stdout
    assert "is now" in listed and "13 Jane" not in listed and read_files(folder) == before
    assert townsfolk.rename(folder, "Anil Nair", "Raj Nair", keep_text=True) == []
    text = b"".join(read_files(folder).values())
    assert b"Anil is my father" in text and b"name: Raj Nair" in text and EditableScenario(folder).checked.ok
    assert command("rename", folder, "Nobody Here", "X").returncode == 2

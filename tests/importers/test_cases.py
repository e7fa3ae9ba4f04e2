"""Files as they come from other tools. `tests/cases` holds small ones that stand for them."""

import io
import json
import re
import zipfile

import openpyxl
import pytest
from PIL import Image

import towns
import townsfolk
from townsfolk.authoring import user_scenarios
from townsfolk.authoring.import_people import import_files
from townsfolk.importers import cards
from townsfolk.scenario.folder import read_files
from townsfolk.scenario.long_form import personas

CASES = towns.ROOT / "tests/cases/people"


@pytest.fixture
def town():
    return user_scenarios.duplicate_scenario("lantern-night")


def read(path, **options):
    result = import_files([path], **options)
    return list(personas(result.files).values()), " ".join(result.notes)


def saved(folder, name, content):
    (folder / name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return folder / name


def people(town):
    return townsfolk.check(town).require()[0].by_name


def test_more_about_someone_is_added_to_what_was_written_and_each_change_is_listed(town):
    before = people(town)
    listed = townsfolk.import_personas(CASES / "more-about-them.csv", town, dry_run=True)
    assert people(town) == before
    assert townsfolk.import_personas(CASES / "more-about-them.csv", town) == listed
    assert sorted(listed) == [
        'Ben Ash, relationships, Nora Quill: added "I owe her money."',
        'Nora Quill, background: added "Gender: female."',
    ]
    nora, ben, views = people(town)["Nora Quill"], people(town)["Ben Ash"], before["Ben Ash"].relationships
    assert nora.background == before["Nora Quill"].background + " Gender: female."
    assert ben.relationships == views | {"Nora Quill": views["Nora Quill"] + " I owe her money."}
    assert townsfolk.import_personas(CASES / "more-about-them.csv", town) == []


def test_lists_are_added_to_unless_they_are_to_be_replaced(town, tmp_path):
    before = people(town)["Nora Quill"]
    file = saved(tmp_path, "a.csv", "Name,Traits,Gender,Routine\nNora Quill,tall,female,20:00-21:00 reading @ Library")
    townsfolk.import_personas(file, town)
    townsfolk.import_personas(saved(tmp_path, "b.csv", "Name,Gender\nNora Quill,unstated"), town)
    nora = people(town)["Nora Quill"]
    assert (nora.traits, nora.routine[:-1]) == ((*before.traits, "tall"), before.routine)
    assert nora.background == before.background + " Gender: unstated."
    townsfolk.import_personas(file, town, replace=True)
    assert people(town)["Nora Quill"].traits == ("tall",)


def test_an_edited_copy_of_a_background_takes_its_place(tmp_path):
    first = import_files([saved(tmp_path, "a.csv", "Name,Bio\nAl,Al bakes. Al sings. Al has one cat.")]).files
    second = saved(tmp_path, "b.csv", "Name,Bio\nAl,Al bakes. Al sings. Al keeps bees.")
    assert [change.after for change in import_files([second], first).changes] == ["Al bakes. Al sings. Al keeps bees."]


@pytest.mark.parametrize("rows", ['Ann,"Bees.\nTom,Boats.\n', 'Ann,"Bees.\nTom,"Boats.\nEve,Songs.'])
def test_a_quotation_mark_that_is_never_closed_is_refused_by_its_line(tmp_path, rows):
    for file in (CASES / "unclosed-quote.csv", saved(tmp_path, "a.csv", "Name,Bio\n" + rows)):
        with pytest.raises(townsfolk.InputError, match="line 2: a quotation mark"):
            read(file)


def test_a_cell_of_several_lines_and_a_quotation_in_a_cell_are_kept(tmp_path):
    found, _ = read(saved(tmp_path, "a.csv", 'Name,Bio\nAnn,"Bees.\nWasps." \nTom,He is 6" tall.'))
    assert [one["background"] for one in found] == ["Bees.\nWasps.", 'He is 6" tall.']


def test_people_share_a_new_flat_and_an_odd_age_is_noted(town):
    notes = " ".join(townsfolk.import_personas(CASES / "shared-address.csv", town))
    ann, tom = people(town)["Ann Reed"], people(town)["Tom Reed"]
    assert (ann.home, ann.age, ann.background, tom.age) == (tom.home, None, "Age: 30s.", 41)
    assert 'Ann Reed: the age "30s"' in notes


@pytest.mark.parametrize(
    ("cells", "note", "background"),
    [
        ("Routine\nAl,9-5 baking", "could be 09:00-17:00 or", "Routine: 9-5 baking."),
        ("Wakes\nAl,with the lark", "with the lark", "Wakes: with the lark."),
        ("Wakes,Bedtime\nAl,07:00,07:00", "the same time", "Sleeps: 07:00."),
        ("Tags\nAl,Ben Ash", "tags that are someone's name: Ben Ash", ""),
        ("Knows\nAl,Narnia", "not here: Narnia", ""),
    ],
)
def test_one_odd_cell_stops_nothing(town, tmp_path, cells, note, background):
    assert note in " ".join(townsfolk.import_personas(saved(tmp_path, "a.csv", f"Name,{cells}"), town))
    assert people(town)["Al"].background == background


def test_a_newcomer_is_let_into_their_home_and_their_work(town, tmp_path):
    file = saved(tmp_path, "a.csv", "Name,Home,Routine\nAl,Mill House,09:00-10:00 dusting @ Nora's flat")
    townsfolk.import_personas(file, town)
    world = townsfolk.check(town).require()[1]
    assert not any(world.refusal(place, "Al") for place in ("Mill House", people(town)["Al"].routine[0].place))


@pytest.mark.parametrize(("encoding", "name"), [("mac-roman", "José Muñoz"), ("big5", "陳美玲")])
def test_an_encoding_that_was_guessed_is_named_and_can_be_given(command, tmp_path, encoding, name):
    file = CASES / f"encodings/{encoding}.csv"
    assert re.search("is not Unicode, and was read as (Windows-1252|GB 18030).*--encoding", read(file)[1])
    assert f"People: {name}" in command("import", file, "--out", tmp_path / "town", "--encoding", encoding).stdout
    for wrong, cause in (("klingon", "no encoding called"), ("base64", "no encoding called"), ("ascii", "not text in")):
        with pytest.raises(townsfolk.InputError, match=cause):
            read(file, encoding=wrong)


def test_a_cards_markup_is_read_and_none_of_it_is_kept():
    [tam], _ = read(CASES / "markup.json")
    assert (tam["traits"], tam["background"]) == (["gruff", "fair"], "Tam likes tea.")
    assert (tam["voice"], tam["memories"]) == ('Like this: "The ferryman."', [{"text": "The well is dry."}])


@pytest.mark.parametrize(
    ("description", "background"),
    [
        ("{{char}} rolls {{roll:d6}}, and says {{reverse:olleh}}.", "Ro rolls 3, and says hello."),
        ("Likes {{pick::salt, dry::{{user}}}}.{{hidden_key:x}}{{comment: y}}", "Likes salt, dry."),
        ("Sees {{random:{{user}}\\, alone,nobody}}.{{getvar::mood}}", "Sees a visitor, alone."),
        ('[Looks= "tall", "pale"] [Plot: wet; cold; Age: 30]', "Looks: tall, pale.\nPlot: wet; cold.\nAge: 30."),
        ('[Character("Ro")\n{\nSpecies("elf" + "old")\nMind("shy")\n}]', "Species: elf, old."),
        ("Rows.\n<START>\n{{user}}: Hi.\n{{char}}: *Nods.*\nHello.\n\nSwims.", "Rows.\n\nSwims."),
    ],
)
def test_macros_lists_and_dialogue_in_a_description(description, background):
    card = {"spec": "chara_card_v3", "data": {"name": "Rowan", "nickname": "Ro", "description": description}}
    assert cards.persona_from(card, "ro.json", [])["background"] == f"{background} Rowan is also called Ro."


def test_a_greeting_gives_a_voice_without_its_narration_and_a_decorator_can_turn_an_entry_off():
    entries = [{"content": "@@dont_activate\nOff."}, {"content": "@@role user\n@@@depth 1\nOn."}]
    card = {"name": "Al", "first_mes": '*You come in.* "Sit *down*, friend."', "character_book": {"entries": entries}}
    al = cards.persona_from(card, "al.json", [])
    assert (al["voice"], al["memories"]) == ('Like this: "Sit down, friend."', [{"text": "On."}])


def test_all_namesakes_are_refused_at_once(tmp_path):
    with pytest.raises(townsfolk.InputError, match=r"a\.json and b\.json have different people called Mira"):
        read(CASES / "namesakes")
    with pytest.raises(townsfolk.InputError, match=r"(?s)two people called Al.*two people called Bo"):
        read(saved(tmp_path, "a.csv", "Name,Age\nAl,3\nBo,4\nAl,5\nBo,6"))


def test_a_picture_that_cannot_be_used_is_listed_and_stops_nothing(tmp_path):
    [tam], notes = read(CASES / "with-portrait")
    assert tam["name"] == "Tam" and "Left out: portrait.png" in notes
    with zipfile.ZipFile(tmp_path / "al.charx", "w") as archive:
        card = {"data": {"name": "Al", "assets": [{"type": "icon", "uri": "embeded://a.avif"}]}}
        archive.writestr("card.json", json.dumps(card))
        archive.writestr("a.avif", "not a picture")
    [al], notes = read(tmp_path / "al.charx")
    assert "avatar" not in al and "Al: left out the picture" in notes


def test_a_nested_agent_keeps_its_fields_alone_or_in_a_folder_of_folders(tmp_path):
    (own := tmp_path / "agents/lin").mkdir(parents=True)
    (own / "agent.json").write_bytes((CASES / "nested-agent.json").read_bytes())
    Image.new("RGB", (4, 4)).save(own / "portrait.png")
    saved(own.parent, "sprite.json", {"frames": [{"filename": "down", "frame": {"w": 32}}], "meta": {"version": "1"}})
    assert "Left out sprite.json" in read(own.parent)[1]
    for path in (CASES / "nested-agent.json", tmp_path / "agents"):
        [lin], _ = read(path)
        assert (lin["age"], lin["traits"], lin["home"]) == ("29", ["安静", "细心"], "林家-卧室")
        assert (lin["wakes"], lin["sleeps"], lin["currently"]) == ("06:00", "22:00", "林小禾在准备画展。")
        assert "裁缝" in lin["background"] and "9点开店" in lin["background"]


def test_a_paragraph_called_persona_is_a_background():
    [pia], _ = read(CASES / "profiles.json")
    assert pia["name"] == "Pia Holt" and "Pia restores clocks" in pia["background"]


def test_a_lorebook_becomes_lore_that_the_town_or_a_tag_knows(town, tmp_path):
    townsfolk.import_personas(saved(tmp_path, "a.csv", "Name,Tags\nBen Ash,scholars"), town)
    townsfolk.import_personas(CASES / "lorebook.json", town)
    entries = [{"content": '{{user}}: "And the weir?"\n{{char}}: *Frowns.* "The weir is cursed."'}]
    book = {"spec": "lorebook_v3", "data": {"entries": [*entries, {"content": "Off.", "enabled": False}]}}
    townsfolk.import_personas(saved(tmp_path, "b.json", book), town, known_to="scholars")
    run = townsfolk.run(town, hours=0.1, embedder="ngram")
    memories = run.table("memories")
    assert sorted(memories.query("text == 'The marsh floods in spring.'").agent) == sorted(people(town))
    assert list(memories.query("text == 'The weir is cursed.'").agent) == ["Ben Ash"] and len(run.scenario.lore) == 2
    assert "The weir is cursed" in run.ask("Ben Ash", "What do you know of the weir?").answer
    with pytest.raises(townsfolk.InputError, match='no one person or tag called "scolars"'):
        townsfolk.import_personas(CASES / "lorebook.json", town, known_to="scolars")


def test_the_end_of_a_long_piece_of_lore_reaches_a_prompt(town, tmp_path):
    long = "The valley is old and green. " * 40 + "The heron guards a silver key."
    townsfolk.import_personas(saved(tmp_path, "a.json", {"entries": [{"content": long}]}), town)
    prompts = []

    class Reader:
        label = "reader"

        def answer(self, question):
            prompts.append(question.messages[-1]["content"])

    townsfolk.run(town, hours=0.1, embedder="ngram", mind=Reader()).ask("Ben Ash", "What does the heron guard?")
    assert "a silver key" in prompts[-1]


def test_a_workbook_that_states_too_few_rows_gives_them_all(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name", "Age"], ["Al", 3], ["Bo", 4], ["Cy", 5]):
        book.active.append(row)
    book.save(whole := io.BytesIO())
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(tmp_path / "a.xlsx", "w") as stale:
        assert b'ref="A1:B4"' in source.read("xl/worksheets/sheet1.xml")
        for name in source.namelist():
            stale.writestr(name, source.read(name).replace(b'ref="A1:B4"', b'ref="A1:B2"'))
    assert [one["name"] for one in read(tmp_path / "a.xlsx")[0]] == ["Al", "Bo", "Cy"]


def test_a_roster_past_the_limit_is_refused_before_its_rows_are_read(tmp_path):
    progress = []
    file = saved(tmp_path, "a.csv", "Name\n" + "\n".join(f"P{number}" for number in range(10_001)))
    with pytest.raises(townsfolk.InputError, match="10,001 people, and a scenario has at most 10,000"):
        read(file, progress=lambda *count: progress.append(count))
    assert progress == []


def test_an_import_that_would_fail_its_check_writes_nothing(tmp_path):
    file = saved(tmp_path, "a.json", {"name": "Al", "memories": [{"text": "Soon.", "date": "2999-01-01"}]})
    with pytest.raises(townsfolk.InputError, match="dated after the start"):
        townsfolk.import_scenario(file, tmp_path / "town")
    assert not (tmp_path / "town").exists()


def test_an_exported_card_says_whom_its_entries_are_about_and_comes_back_as_it_went(town, tmp_path):
    ben, before = people(town)["Ben Ash"], read_files(town)
    townsfolk.export_card(town, "Ben", card := tmp_path / "ben.png")
    entries = cards.card_in(card)[0]["data"]["character_book"]["entries"]
    [of_nora] = (entry for entry in entries if "Nora" in entry["keys"])
    assert of_nora["content"] == f"What Ben Ash thinks of Nora Quill: {ben.relationships['Nora Quill']}"
    assert townsfolk.import_personas(card, town) == [] and read_files(town) == before
    (town / "personas/ben-ash.yaml").unlink()
    townsfolk.import_personas(card, town)
    back = people(town)["Ben Ash"]
    assert back == ben.model_copy(update={"home": back.home})


def test_a_pack_among_files_is_called_a_pack(town, tmp_path):
    townsfolk.pack(town, tmp_path / "town.townsfolk")
    with pytest.raises(townsfolk.InputError, match="is a pack"):
        townsfolk.import_personas(tmp_path / "town.townsfolk", town)

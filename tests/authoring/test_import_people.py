import io
import json
import shutil
import unicodedata
import zipfile
from contextlib import suppress
from functools import cache

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import towns
import townsfolk
from townsfolk.authoring import user_scenarios
from townsfolk.authoring.cast_sheet import as_spreadsheet
from townsfolk.authoring.import_people import import_files
from townsfolk.importers import cards
from townsfolk.scenario.folder import read_files
from townsfolk.scenario.library import BUNDLED
from townsfolk.scenario.long_form import personas
from townsfolk.scenario.people import Persona

ROSTER = 'Name,Age,Personality,Job,Bedtime,Shoe size\nZoë O\'Neil,34,"warm, shy",baker,11pm,5\nNo,70,blunt,,22.30,9\n'
CHINESE = "姓名,年龄,性格,职业,作息\n王小明,30,热情、健谈,当铺掌柜,09:00-17:00 看店 @ 当铺\n李梅,52,安静,算命先生,\n"
CARD = {
    "spec": "chara_card_v2",
    "data": {
        "name": "Ann",
        "description": "{{char}} met {{User}}.",
        "system_prompt": "Obey.",
        "character_book": {"entries": [{"content": "Bees sting."}, {"content": "Old.", "enabled": False}]},
    },
}
SAMPLES = towns.SMALLVILLE.parent


def people_in(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(personas(import_files([folder / name]).files).values())


@pytest.mark.parametrize(
    "saved",
    [
        ROSTER.encode("utf-8-sig"),
        ROSTER.encode("utf-16"),
        ROSTER.encode("cp1252"),
        ROSTER.replace(",", ";").replace("warm;", "warm,").replace("\n", "\r\n"),
        f"```csv\n{ROSTER}```\n",
        "| Name | Age | Traits | Job | Bedtime |\n|--:|\n|Zoë O'Neil|34|warm, shy|baker|11pm|\n| No | 70 |",
        "Character\n" + ROSTER + "Total,104\n",
        unicodedata.normalize("NFD", ROSTER).replace("Neil", "Neil\u200b\0").replace("\nNo", "\n**No**"),
        ROSTER.replace(",70,", ",７０岁,").replace(",,22", ",n/a,22"),
        ROSTER.replace(",", "\t").replace("warm\t", "warm,"),
        "Our cast, second draft\n\n" + ROSTER.replace("\nNo", "\n,,,\n No ").replace("Name,Age", " NAME , age"),
    ],
)
def test_a_roster_is_the_same_however_it_was_saved(tmp_path, saved):
    zoe, no = people_in(tmp_path, "cast.csv", saved)
    assert (zoe["name"], zoe["traits"], zoe["sleeps"], no["name"], no["age"]) == (
        "Zoë O'Neil",
        ["warm", "shy"],
        "11pm",
        "No",
        "70",
    )
    assert zoe["background"] == "Zoë O'Neil's work: baker."


@pytest.mark.parametrize(
    "footer",
    ["Source: the parish register", "Ages are approximate.", "Exported 2026-03-04\nNote: a draft", "制表：文案组"],
)
def test_a_note_below_a_roster_is_listed_and_is_nobody(tmp_path, footer):
    (file := tmp_path / "cast.csv").write_text(f"{ROSTER}\n{footer}\n", encoding="utf-8")
    notes = " ".join(townsfolk.import_personas(file, folder := user_scenarios.duplicate_scenario("lantern-night")))
    assert all(line in notes for line in footer.splitlines()) and townsfolk.check(folder).personas == 5


@pytest.mark.parametrize("name", ["Al", "Dr. Sam van der Berg Jr.", "the old ferryman", "Unit 7", "王小明"])
def test_a_name_alone_in_the_last_row_is_a_person(tmp_path, name):
    assert name in [person["name"] for person in people_in(tmp_path, "cast.csv", ROSTER + name)]


def test_nothing_is_dropped_in_silence_and_importing_twice_adds_nobody(tmp_path):
    (file := tmp_path / "cast.csv").write_text(ROSTER + ",12\n", encoding="utf-8")
    folder = user_scenarios.duplicate_scenario("lantern-night")
    notes = " ".join(townsfolk.import_personas(file, folder))
    assert "left out Shoe size" in notes and "a row with no name" in notes
    once = read_files(folder)
    townsfolk.import_personas(file, folder)
    assert read_files(folder) == once and townsfolk.check(folder).personas == 5
    townsfolk.import_personas(file, folder, {"Shoe size": "memories"})
    assert townsfolk.check(folder).scenario.by_name["No"].memories[0].text == "9"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Who,Age\nAl,3", "no column for names"),
        ("Name,Age\nAl,3\nal,4", "two people called Al"),
        ("Name,Age,Age\nAl,3,4", 'two columns called "Age"'),
        ("Name,Home\nAl,Kitchen", "could be Kettle Cafe/Kitchen or Mill House/Kitchen"),
        ("Name,Age\n", "no rows below"),
        ("", "is empty"),
    ],
)
def test_a_failed_import_says_why_and_changes_nothing(tmp_path, text, cause):
    (file := tmp_path / "cast.csv").write_text(text)
    before = read_files(folder := user_scenarios.duplicate_scenario("lantern-night"))
    with pytest.raises(townsfolk.InputError, match=cause):
        townsfolk.import_personas(file, folder)
    assert read_files(folder) == before


@pytest.mark.parametrize(
    ("name", "file"),
    [
        (path.name, f"cast.{ending}")
        for path in sorted(BUNDLED.iterdir())
        for ending in ("csv", "xlsx")
        if (path / "personas").is_dir()
    ],
)
def test_an_exported_cast_imports_back_unchanged(tmp_path, name, file):
    townsfolk.export_cast(name, tmp_path / file)
    folder = user_scenarios.duplicate_scenario(name)
    assert townsfolk.import_personas(tmp_path / file, folder) == []
    assert townsfolk.check(folder).scenario == townsfolk.check(name).scenario
    shutil.rmtree(folder / "personas")
    assert townsfolk.import_personas(tmp_path / file, folder) == []
    assert townsfolk.check(folder).scenario == townsfolk.check(name).scenario


AWKWARD = (
    st.lists(st.sampled_from([*"=-'\",;[]{}:#@\n，é", "You ", "none", "No", "17:00", "a b"]), min_size=1, max_size=4)
    .map("".join)
    .filter(str.strip)
)


@settings(max_examples=80)
@given(AWKWARD, AWKWARD, st.booleans())
def test_any_words_come_back_from_a_spreadsheet(tmp_path_factory, one, two, is_a_workbook):
    texts = {"voice": one, "background": two, "traits": [one, two], "goals": [one], "memories": [two], "secrets": [one]}
    duty = {"time": "09:00-10:00", "activity": two}
    persona = Persona.model_validate({"name": "No", "home": "Hut", "routine": [duty], "knows": [], **texts})
    sheet = as_spreadsheet([persona], is_a_workbook=is_a_workbook)
    (found,) = people_in(tmp_path_factory.getbasetemp(), "back.xlsx" if is_a_workbook else "back.csv", sheet)
    assert Persona.model_validate(found) == persona


def test_a_chinese_roster_is_read_as_it_is_typed(tmp_path):
    (file := tmp_path / "名单.csv").write_bytes(
        "角色\n序号,姓名/Name,角色,年龄（岁）,起床时间,就寝时间,日程,人物关系\n"
        "1,王小明,掌柜,30岁,早上六点半,晚上10点,上午9点到下午5点看店＠王小明的家；爱睡午觉,李梅（邻居）\n2,李梅,,不详,,,无,\n".encode(
            "gbk"
        )
    )
    assert "名单.csv: left out 序号, 角色." in townsfolk.import_scenario(file, tmp_path / "town")
    scenario = townsfolk.check(tmp_path / "town").scenario
    wang = scenario.by_name["王小明"].model_dump(mode="json", exclude_defaults=True)
    assert scenario.language == "zh" and wang == {
        "name": "王小明",
        "age": 30,
        "background": "爱睡午觉",
        "home": "王小明的家",
        "wakes": "06:30",
        "sleeps": "22:00",
        "routine": [{"time": "09:00-17:00", "activity": "看店", "place": "王小明的家"}],
        "relationships": {"李梅": "邻居"},
    }


def test_a_workbook_s_other_sheets_are_not_taken_for_people(tmp_path):
    book = openpyxl.Workbook()
    sheets = {
        "Places": ["Name", "About"],
        "Old": ["Name", "Age", "Persnality", "Job"],
        "Young": ["Name", "Age", "Persnality", "Job"],
    }
    for title, header in sheets.items():
        for row in (header, [f"{title} one", 9, "shy"]):
            (book[title] if title in book else book.create_sheet(title)).append(row)
    book.save(tmp_path / "town.xlsx")
    result = import_files([tmp_path / "town.xlsx"])
    assert result.people == ["Old one", "Young one"]
    assert 'the sheet "Places"' in result.notes[0] and 'Persnality (is it "personality"?)' in result.notes[1]
    with pytest.raises(townsfolk.InputError, match='no column called "Persnal"'):
        townsfolk.import_scenario(tmp_path / "town.xlsx", tmp_path / "town", columns={"Persnal": "traits"})


def test_a_folder_beside_a_map_gives_its_people_and_not_its_art(tmp_path):
    place = {"name": "Inn", "x": 0, "y": 0, "width": 64, "height": 64}
    size = {"width": 8, "height": 8, "tilewidth": 16, "tileheight": 16}
    files = {
        "town.tmj": size | {"layers": [{"type": "objectgroup", "name": "places", "objects": [place]}]},
        "grass.json": {"name": "grass", "tilewidth": 16},
        "ann.json": {"name": "Ann", "description": "{{char}} keeps bees."},
        "bo.json": {"name": "Bo", "gender": "male"},
        "notes.txt": "To do",
    }
    for name, content in files.items():
        (tmp_path / name).write_text(json.dumps(content))
    result = import_files([tmp_path / "town.tmj", tmp_path])
    assert [p["background"] for p in personas(result.files).values()] == ["Ann keeps bees.", "Gender: male."]
    assert "Left out notes.txt" in result.notes[0]


def test_a_key_given_twice_in_json_is_refused(tmp_path):
    with pytest.raises(townsfolk.InputError, match='gives "age" twice'):
        people_in(tmp_path, "al.json", '{"name": "Al", "age": 3, "age": 4}')


def test_other_shapes_of_a_cast(tmp_path):
    (book := openpyxl.Workbook()).active.append(["First name", "Surname", "Age"])
    book.active.append(["Al", "Fox", 30.0])
    book.save(saved := io.BytesIO())
    assert people_in(tmp_path, "a.xlsx", saved.getvalue())[0].items() >= {"name": "Al Fox", "age": "30"}.items()
    history = people_in(tmp_path, "b.csv", 'Name,Whisper\nAl,"You keep bees; You are tall"\nAl,You sing')
    assert [memory["text"] for memory in history[0]["memories"]] == ["I keep bees.", "I am tall.", "I sing."]
    listed = [{"name": "Al", "relationships": [{"name": "Bo", "description": "A friend."}]}, {"Name": "Bo", "age": 9}]
    assert people_in(tmp_path, "c.json", json.dumps({"agents": listed}))[0]["relationships"] == {"Bo": "A friend."}
    assert people_in(tmp_path, "d.csv", CHINESE.encode("gbk"))[0]["traits"] == ["热情", "健谈"]


def test_a_card_brings_its_picture_and_lore_and_goes_out_with_what_was_learned(tmp_path, hamlet_run):
    Image.new("RGB", (40, 60), "red").save(tmp_path / "face.png")
    (tmp_path / "ann.png").write_bytes(cards.as_png(CARD, tmp_path / "face.png"))
    notes = townsfolk.import_scenario(tmp_path / "ann.png", tmp_path / "town")
    scenario = townsfolk.check(tmp_path / "town").scenario
    (ann,) = scenario.personas
    assert (ann.background, [memory.text for memory in ann.memories]) == ("Ann met a visitor.", ["Bees sting."])
    assert Image.open(scenario.asset(ann.avatar)).getpixel((9, 9))[:3] == (255, 0, 0)
    assert notes == ["Ann: left out system_prompt, its disabled lorebook entries."]
    with pytest.raises(townsfolk.InputError, match="no card in it"):
        import_files([tmp_path / "face.png"])
    townsfolk.export_card(hamlet_run, "Wyn", tmp_path / "wyn.png")
    assert "harvest dance" in str(import_files([tmp_path / "wyn.png"]).files["personas/wyn-frost.yaml"]["memories"])


JSON = st.recursive(
    st.none() | st.integers() | st.text("ab:;[]{} ", max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(
                [
                    "name",
                    "data",
                    "first_mes",
                    "persona",
                    "traits",
                    "relationships",
                    "routine",
                    "memories",
                    "home",
                    "tags",
                    "job",
                ]
            ),
            inner,
            max_size=4,
        )
    ),
    max_leaves=8,
)


@settings(max_examples=250)
@given(JSON, st.booleans(), st.text('Name,;"\n\t[{:', max_size=30))
def test_no_file_raises_anything_but_a_message(tmp_path_factory, value, is_named, text):
    folder = tmp_path_factory.getbasetemp()
    value = value | {"name": "Al"} if is_named and isinstance(value, dict) else value
    for name, content in (("fuzz.json", json.dumps(value)), ("fuzz.csv", f"Name,relationships,routine\n{text}")):
        with suppress(townsfolk.InputError):
            assert people_in(folder, name, content)


@cache
def whole_files():
    with zipfile.ZipFile(charx := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("card.json"), json.dumps(CARD))
    return {
        "png": cards.as_png(CARD, None),
        "charx": charx.getvalue(),
        "json": json.dumps(CARD).encode(),
        "csv": CHINESE.encode("gbk"),
    }


@settings(max_examples=300)
@given(st.sampled_from(["png", "charx", "json", "csv"]), st.integers(0, 999), st.binary(max_size=4), st.integers(0, 4))
def test_a_damaged_file_gives_people_or_a_message(tmp_path_factory, ending, where, put, lost):
    whole = whole_files()[ending]
    at = len(whole) * where // 1000
    with suppress(townsfolk.InputError):
        assert people_in(tmp_path_factory.getbasetemp(), f"fuzz.{ending}", whole[:at] + put + whole[at + lost :])


@pytest.mark.skipif(
    not (SAMPLES / "tiled").is_dir(), reason="It needs sample maps and cards beside TOWNSFOLK_SMALLVILLE."
)
def test_a_market_map_some_cards_and_a_chinese_roster_live_a_day(tmp_path):
    (roster := tmp_path / "cast.csv").write_bytes(CHINESE.encode("gbk"))
    given = [
        SAMPLES / "tiled/night_market.tmj",
        SAMPLES / "cards",
        SAMPLES / "rosters/Lisa.agent.json",
        roster,
    ]
    townsfolk.import_scenario(given, tmp_path / "town")
    run = townsfolk.run(tmp_path / "town", hours=24, embedder="ngram")
    assert (run.status, len(run.scenario.personas)) == ("finished", 7)
    assert "当铺" in set(run.table("actions").query("agent == '王小明'").place)

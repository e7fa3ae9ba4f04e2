import io

import pytest
from PIL import Image

import towns
import townsfolk
from green import ANN, BEN, at, green
from townsfolk.authoring import cast, geometry, places, user_scenarios
from townsfolk.authoring.editable_scenario import ChangedElsewhere, EditableScenario
from townsfolk.authoring.geometry import MapPlan
from townsfolk.scenario.folder import read_files
from townsfolk.scenario.library import BUNDLED
from townsfolk.scenario.long_form import STORY, WORLD

NORA = "personas/nora-quill.yaml"


@pytest.fixture
def draft():
    return EditableScenario(user_scenarios.duplicate_scenario("lantern-night"))


def plan(draft):
    return MapPlan(draft.checked.world_spec)


def test_a_bundled_scenario_is_copied_on_its_first_edit_and_other_files_keep_their_bytes(home):
    before, draft = read_files(BUNDLED / "lantern-night"), EditableScenario("lantern-night")
    draft.set(STORY, ("hours",), 12)
    assert draft.folder.parent == home / "scenarios" and read_files(BUNDLED / "lantern-night") == before
    assert read_files(draft.folder) == before | {STORY: before[STORY].replace(b"hours: 38", b"hours: 12")}
    draft.undo()
    assert read_files(draft.folder) == before
    draft.redo()
    assert draft.checked.scenario.hours == 12 and not draft.can_redo


def test_a_change_made_elsewhere_is_noticed_and_not_overwritten(draft):
    EditableScenario(draft.folder).set(NORA, ("age",), 50)
    with pytest.raises(ChangedElsewhere, match="nora-quill"):
        draft.set(NORA, ("voice",), "Loud.")
    assert (draft.get(NORA, ("age",)), draft.get(NORA, ("voice",))) == ("50", None)
    (draft.folder / NORA).write_text("name: [")
    assert draft.refresh() == [NORA]
    with pytest.raises(townsfolk.InputError, match="left alone"):
        draft.set(NORA, ("age",), 1)


def test_a_wrong_value_is_kept_and_its_problem_leads_to_its_field(draft):
    draft.set(NORA, ("routine", 0, "time"), "all day")
    assert [(p.file, p.keys) for p in draft.checked.problems] == [(NORA, ("routine", 0, "time"))]
    assert EditableScenario(draft.folder).get(NORA, ("routine", 0, "time")) == "all day"


@pytest.mark.parametrize("name", ["flooded-inn", "ward-seven"])
def test_everything_can_be_renamed_and_every_reference_follows(name):
    draft = EditableScenario(name)
    files, before = draft.files, draft.checked
    for number, persona in enumerate(before.scenario.personas):
        files = cast.rename_persona(files, cast.file_of(files, persona.name), f"Person{number} Zed")
    for number, path in enumerate([*before.world.objects, *reversed(before.world.places)]):
        files = places.rename_part(files, path, f"Part {number}")
    draft.save(files)
    assert draft.checked.problems == [] and len(draft.checked.scenario.events) == len(before.scenario.events)
    assert not any(
        persona.name.encode() in b"".join(read_files(draft.folder).values()).split(b"#")[0]
        for persona in before.scenario.personas
    )


def test_a_name_changes_in_written_text_but_not_inside_a_places_name(draft):
    draft.set(NORA, ("voice",), "Nora hums in Nora's flat.")
    draft.save(places.rename_part(cast.rename_persona(draft.files, NORA, "Nell Quill"), "Kettle Cafe", "Teapot"))
    nell = draft.checked.scenario.by_name["Nell Quill"]
    assert (nell.voice, nell.background[:20]) == ("Nell hums in Nora's flat.", "Nell owns the Teapot")


def test_a_talks_speakers_and_words_follow_a_new_name(draft):
    lines = [{"who": "Nora", "text": "Tea, Ben?"}, {"who": "Ben Ash", "text": "Please, Nora."}]
    draft.set("scenario.yaml", ("events", 2), {"at": "2026-03-06 10:00", "talk": {"lines": lines}})
    draft.save(cast.rename_persona(draft.files, NORA, "Nell Quill"))
    spoken = [(line.who, line.text) for line in draft.checked.scenario.events[2].talk.lines]
    assert spoken == [("Nell Quill", "Tea, Ben?"), ("Ben Ash", "Please, Nell.")]
    assert "who: Ben Ash" in (draft.folder / "scenario.yaml").read_text()


def test_a_short_name_is_spelt_out_when_it_becomes_unclear(draft):
    draft.set(NORA, ("routine", 0, "place"), "Front room")
    files, copy = places.duplicate_part(draft.files, "Kettle Cafe")
    draft.save(places.move_part(files, "Kettle Cafe/Front room/coffee machine", f"{copy}/Kitchen"))
    scenario = draft.checked.scenario
    assert scenario.by_name["Nora Quill"].routine[0].place == "Kettle Cafe/Front room"
    assert scenario.events[0].set.object == "Kettle Cafe 2/Kitchen/coffee machine"


def test_a_delete_lists_what_depends_on_it(draft):
    ben = cast.file_of(draft.files, "Ben Ash")
    assert {mention.file for mention in cast.mentions_of_persona(draft.files, ben)} >= {STORY, WORLD, NORA}
    draft.save(cast.delete_persona(draft.files, ben))
    assert [problem.keys[:2] for problem in draft.checked.problems] == [("events", 1)]
    draft.undo()
    assert len(places.mentions_of_part(draft.files, "Kettle Cafe")) >= 3
    draft.save(places.delete_part(draft.files, "Kettle Cafe"))
    assert all("Kettle Cafe" in problem.message for problem in draft.checked.problems) and not draft.checked.ok


def test_moving_one_building_moves_nothing_else_and_what_is_new_is_fitted_round(draft):
    before = plan(draft)
    x, y, width, height = before.layout.rects["Mill House"]
    files, bed = geometry.put_object(
        draft.files, before, "Library/bookshelf", before.tiles["Mill House/Kitchen/table"][0]
    )
    draft.save(files)
    assert bed == "Mill House/Kitchen/bookshelf"
    draft.save(geometry.reshape(draft.files, plan(draft), "Mill House", (x + 60, y, width, height)))
    draft.save(places.add_part(draft.files, "", {"name": "Shed"}))
    after = plan(draft)
    assert draft.checked.problems == [] and "=" in draft.get(WORLD, ("terrain",))
    for path, rect in before.layout.rects.items():
        assert after.layout.rects[path] == (rect[0] + 60 * path.startswith("Mill"), *rect[1:])
    assert after.tiles[bed][0][0] == before.tiles["Mill House/Kitchen/table"][0][0] + 60


def test_doors_and_obstacles_and_what_they_cut_off(draft):
    x, y, width, height = plan(draft).layout.rects["Library"]
    draft.save(geometry.put_door(draft.files, plan(draft), (x + 2, y)))
    assert draft.checked.world.ground[y][x + 2] == "+"
    ring = [
        (a, b)
        for a in range(x - 1, x + width + 1)
        for b in range(y - 1, y + height + 1)
        if not (x <= a < x + width and y <= b < y + height)
    ]
    draft.save(geometry.paint(draft.files, plan(draft), ring, "#"))
    assert list(plan(draft).faults) == ["Library"] and "Nobody can walk" in draft.checked.problems[0].message
    draft.save(geometry.paint(draft.files, plan(draft), ring, "."))
    draft.save(
        geometry.reshape(
            draft.files, plan(draft), "Library", (*plan(draft).layout.rects["Mill House"][:2], width, height)
        )
    )
    assert "overlaps" in draft.checked.problems[0].message
    draft.save(geometry.with_position_cleared(draft.files, plan(draft), "Library"))
    assert draft.checked.ok


def test_a_building_on_a_drawn_map_takes_its_walls_along():
    hut = {"name": "Hut", "area": [["1", "1", "2", "1"]], "objects": [{"name": "bed", "at": ["1", "1"]}]}
    files = user_scenarios.blank_scenario("Drawn") | {WORLD: {"terrain": "####\n#..#\n##.#\n....\n", "places": [hut]}}
    draft = EditableScenario(user_scenarios.save_new_scenario(cast.add_persona(files, {"name": "Al", "home": "Hut"})))
    draft.save(geometry.reshape(draft.files, plan(draft), "Hut", (6, 1, 2, 1)))
    assert draft.checked.world.ground[:3] == (".....####", ".....#..#", ".....##.#")
    assert draft.checked.world.objects["Hut/bed"].tiles == ((6, 1),)


def test_an_avatar_is_made_small_and_goes_with_the_scenario(draft):
    Image.new("RGB", (900, 1200), "red").save(photo := io.BytesIO(), "JPEG")
    name, content = cast.avatar(photo.getvalue())
    draft.save(draft.files | {NORA: draft.files[NORA] | {"avatar": name}}, {name: content})
    run = townsfolk.Run.create(draft.folder, embedder="ngram")
    assert Image.open(run.scenario.asset(name)).size == (256, 256)
    with pytest.raises(townsfolk.InputError, match="not a PNG"):
        cast.avatar(b"<svg/>")


def test_the_library_renames_and_deletes_only_ones_own(draft):
    renamed = user_scenarios.rename_scenario(draft.folder, "Dark Night")
    assert (renamed.name, user_scenarios.title_of(renamed)) == ("dark-night", "Dark Night")
    user_scenarios.delete_scenario("dark-night")
    assert not renamed.exists()
    with pytest.raises(townsfolk.InputError, match="not one of your own"):
        user_scenarios.delete_scenario("lantern-night")


def test_acts_feelings_and_votes_follow_a_new_name(tmp_path):
    act = {
        "name": "pay a fine",
        "when": {"in": "Store", "who": ANN},
        "costs": 1,
        "paid_to": ANN,
        "then": {"lock": "Store"},
    }
    vote = at("10:05", vote={"question": "Who?", "choices": [ANN, BEN], "place": "Store"})
    town = green(vote, story={"acts": [act]}, ben={"feelings": {"Ann": {"liking": -2}}})
    draft = EditableScenario(towns.write(tmp_path / "town", town))
    draft.save(cast.rename_persona(draft.files, "personas/0.yaml", "Eve Low"))
    draft.save(places.rename_part(draft.files, "Store", "Shop"))
    scenario = townsfolk.check(draft.folder).require()[0]
    [own] = scenario.acts
    assert (own.when.place, own.when.who, own.paid_to, own.then[0].lock.place) == (
        "Shop",
        ("Eve Low",),
        "Eve Low",
        "Shop",
    )
    assert scenario.events[0].vote.choices == ("Eve Low", BEN)
    assert scenario.by_name[BEN].feelings["Eve Low"].liking == -2

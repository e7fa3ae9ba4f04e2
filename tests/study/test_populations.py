"""Drawing a population, from shares or from a table of respondents."""

from collections import Counter

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import townsfolk
from townsfolk.authoring.draw_people import draw_people
from townsfolk.authoring.draw_town import draw_town
from townsfolk.authoring.population import Population
from townsfolk.authoring.user_scenarios import save_new_scenario
from townsfolk.importers.respondents import read_respondents
from townsfolk.scenario.long_form import personas

SIDES = {"side": {"red": 0.5, "blue": 0.5}}
TABLE = "ID,Name,Age,Party,Weight\nr1,Ann Lee,34,Green,3\nr2,Bo Li,18-29,None,1.5\nr3,Cy Ng,50,NA,0\nr4,Di Ho,70,,0.5\n"


def cast(seed=1, **written):
    town = draw_town(Population.model_validate({"size": 60, "attributes": SIDES} | written), None, seed)
    return {persona["name"]: persona for persona in personas(town.files).values()}, town.origins


def table(tmp_path, text=TABLE, **more):
    (tmp_path / "panel.csv").write_text(text, "utf-8")
    return read_respondents(tmp_path / "panel.csv", **more)


def test_shares_are_dealt_out_exactly_and_each_seed_has_its_own_people():
    people, _ = cast(attributes=SIDES | {"faith": {"none": "75%", "some": "25%"}})
    assert Counter(one["attributes"]["side"] for one in people.values()) == {"red": 30, "blue": 30}
    assert Counter(one["attributes"]["faith"] for one in people.values()) == {"none": 45, "some": 15}
    assert cast(1) == cast(1) and cast(1)[0].keys() != cast(2)[0].keys()


def test_clustering_sorts_homes_work_and_ties_and_keeps_the_people():
    def alike(**written):
        people, origins = cast(**written)
        pairs = [(a, b) for a in people for b in people if a < b]
        together = (
            [(a, b) for a, b in pairs if origins[a].household == origins[b].household],
            [(a, b) for a, b in pairs if origins[a].workplace == origins[b].workplace],
            [(a, b) for a, b in pairs if "friend" in people[a].get("relationships", {}).get(b, "")],
        )
        shares = [
            sum(people[a]["attributes"] == people[b]["attributes"] for a, b in some) / len(some) for some in together
        ]
        who = {name: (one["age"], one["traits"], one["attributes"]) for name, one in people.items()}
        return shares, nx.Graph(together[2]), who

    mixed, loose, who = alike(ties=4)
    sorted_out, _, same = alike(ties=4, cluster={"by": "side", "households": 1, "workplaces": 1, "ties": 1})
    (home, work, ties), tight, _ = alike(ties=4, cluster={"by": "side", "ties": 1, "friends_of_friends": 0.9})
    assert max(*mixed, home, work) < 0.7 and min(*sorted_out, ties) > 0.9 and who == same
    assert loose.number_of_edges() == 120 and nx.transitivity(tight) > 3 * nx.transitivity(loose)


@settings(max_examples=6)
@given(st.integers(1, 28), st.integers(1, 8), st.integers(0, 20), st.integers(0, 99))
def test_any_drawn_town_passes_its_check(tmp_path_factory, size, household, ties, seed):
    town = draw_town(Population.model_validate({"size": size, "households": household, "ties": ties}), None, seed)
    checked = townsfolk.check(save_new_scenario(town.files, tmp_path_factory.mktemp("drawn")))
    assert checked.problems == [] and len(checked.scenario.personas) == size


def test_the_largest_town_has_no_two_of_one_name():
    assert len({person.name for person in draw_people(Population(size=2000), None, 1)}) == 2000


def test_respondents_are_drawn_by_weight_without_their_names(tmp_path):
    people = draw_people(Population(size=10), table(tmp_path), 1)
    drawn = Counter((one.respondent, one.age, *one.attributes.items()) for one in people)
    expected = {("r1", 34, ("Party", "Green")): 6, ("r2", None, ("Age", "18-29"), ("Party", "None")): 3, ("r4", 70): 1}
    assert drawn == expected


def test_a_town_smaller_than_its_table_gives_each_row_its_due_over_the_seeds(tmp_path):
    rows = table(tmp_path)
    drawn = Counter(draw_people(Population(size=1), rows, seed)[0].respondent for seed in range(500))
    assert {name: count / 500 for name, count in drawn.items()} == pytest.approx(
        {"r1": 0.6, "r2": 0.3, "r4": 0.1}, abs=0.06
    )


def test_a_table_is_read_as_a_european_spreadsheet_saves_it(tmp_path):
    saved = "Panel, wave 2\n\n" + TABLE.replace(",", ";").replace(".", ",") + "Total;;;;5\n"
    assert table(tmp_path, saved).rows == table(tmp_path).rows
    assert table(tmp_path, columns=["party"], weight="WEIGHT").columns == ("Party",)
    rows = table(tmp_path, "party;rooms;weight\nGreen;3;1.200,5\ngreen;3.0;0,5\n").rows
    assert [row.weight for row in rows] == [1200.5, 0.5] and rows[0].attributes == rows[1].attributes


@pytest.mark.parametrize(
    ("text", "more", "cause"),
    [
        ("party,weight\nGreen,heavy\n", {}, 'row 1 below the header is "heavy"'),
        ("party,weight\nGreen,1\nRed,\n", {}, 'row 2 below the header is ""'),
        ("party,weight\nGreen,-1\n", {}, "0 or more"),
        ("party,weight\nGreen,0\n", {}, "every weight is 0"),
        ("party;weight\nGreen;1,234\nRed;2\n", {}, "can be read in two ways"),
        ("party,weight\nGreen,1\nRed,1\nRed,0,5\n", {}, "row 3 below the header has more cells"),
        ("party,weight\n", {}, "no rows below it"),
        (TABLE, {"weight": "Wieght"}, 'Did you mean "Weight"'),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(tmp_path, text, more, cause):
    with pytest.raises(townsfolk.InputError, match=cause):
        table(tmp_path, text, **more)

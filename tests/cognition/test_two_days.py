"""Two game days of each town of 25, on the rehearsal mind."""

import pytest

import towns
import ways_of_life

WORK = {
    "Isabella Rodriguez": ("Hobbs Cafe", "08:00", "20:00"),
    "Arthur Burton": ("The Rose and Crown Pub", "17:00", "22:00"),
    "Carmen Ortiz": ("Harvey Oak Supply Store", "08:00", "18:00"),
    "John Lin": ("The Willows Market and Pharmacy", "09:00", "17:00"),
    "Tom Moreno": ("The Willows Market and Pharmacy", "08:00", "17:00"),
    "Mei Lin": ("Oak Hill College", "10:00", "14:00"),
    "Ayesha Khan": ("Oak Hill College", "10:00", "14:00"),
    "Eddy Lin": ("Oak Hill College", "10:00", "12:00"),
    "Klaus Mueller": ("Oak Hill College", "10:00", "12:00"),
}


@pytest.fixture(scope="module")
def smallville_run(smallville, onnx, tmp_path_factory):
    return towns.rehearse_at_length(smallville, tmp_path_factory.mktemp("run"), onnx)


@pytest.fixture(scope="module")
def gannet_run(tmp_path_factory):
    return towns.rehearse_at_length("gannet-quay", tmp_path_factory.mktemp("run"), hours=48)


@pytest.fixture(scope="module", params=["smallville_run", "gannet_run"])
def run(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("breaches", ways_of_life.BREACHES)
def test_the_ways_of_life_hold(run, breaches):
    assert breaches(run) == []


def test_each_meal_is_eaten_once_unless_a_talk_takes_its_time(run):
    sittings = ways_of_life.meals(run)
    assert len(sittings) >= 25 * 3
    odd = {key: count for key, count in sittings.items() if count != 1}
    assert len(odd) <= len(sittings) / 100 and not any(odd.values())
    # A talk skips the steps that it covers, and once in a while those are a meal's.
    hours, talks = run.table("plans").query("level == 'hour'"), run.table("actions").query("kind == 'talk'")
    for name, wakes, meal in odd:
        own = hours[(hours.agent == name) & (hours.start >= run.scenario.calendar.iso(wakes))]
        hour = own[own.activity.str.contains(meal)].iloc[0]
        assert ((talks.agent == name) & (talks.start < hour.end) & (talks.end > hour.start)).any()


def test_people_talk_and_reflect_and_no_answer_falls_back(run):
    report, agent_days = run.report(), 25 * 2
    assert (report["status"], report["usage"]["fallbacks"]) == ("finished", 0)
    assert 2 * report["life"]["conversations"] / agent_days >= 3
    assert 2 <= report["life"]["reflection_rounds"] / agent_days < 3.5


def test_smallville_goes_to_its_own_work(smallville_run):
    actions = smallville_run.table("actions").query("kind == 'step'")
    for name, (place, start, end) in WORK.items():
        for day in ("2023-02-13", "2023-02-14"):
            shift = actions[(actions.agent == name) & actions.start.between(f"{day}T{start}", f"{day}T{end}", "left")]
            assert len(shift) > 5 and shift.place.str.startswith(place).all(), (name, day)


def test_gannet_quay_hears_of_the_party_the_candidate_and_the_sale(gannet_run):
    topics = gannet_run.report()["topics"]
    for name in ("midsummer-party", "idris-for-mayor", "boatyard-sale"):
        assert len(topics[name]["knew_at_start"]) == 1 < len(topics[name]["knows"])
        assert topics[name]["invented"] == []
    assert topics["midsummer-party"]["attended"] and "Dot Mercer" not in topics["midsummer-party"]["present"]


def test_gannet_quay_elects_a_mayor(gannet_run):
    election = gannet_run.report()["votes"]["the-election"]
    assert sum(election["tally"].values()) == len(gannet_run.scenario.people(("voters",))) == 22
    assert all(ballot["reason"] for ballot in election["ballots"]) and min(election["tally"].values()) >= 1

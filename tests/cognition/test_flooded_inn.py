"""The bundled mystery, on the rehearsal mind."""

import pytest

import towns
import ways_of_life
from towns import doing
from townsfolk.api.views.spread import TopicTracer


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return towns.rehearse_at_length("flooded-inn", tmp_path_factory.mktemp("inn"))


@pytest.fixture(scope="module")
def report(run):
    return run.report()


@pytest.mark.parametrize("breaches", ways_of_life.BREACHES)
def test_the_ways_of_life_hold(run, breaches):
    assert breaches(run) == []


def first_mention(run, word):
    """When the word first stands in a prompt of each agent's. That is all that their mind could know."""
    calls = run.table("calls")
    return calls[calls.prompt.str.contains(word)].groupby("agent").asked.min().to_dict()


def traced_from(sources, told):
    learned = dict(sources)
    for telling in told:
        assert learned[telling["from"]] <= telling["time"]
        learned.setdefault(telling["to"], telling["time"])
    return learned


def test_the_secret_is_known_only_along_traced_paths(run, report):
    secret = report["secrets"]["the-poisoning"]
    learned = traced_from({"Edith Marlowe": report["start"]}, secret["told"])
    assert set(learned) == set(secret["knows"]) and len(learned) > 2 and secret["invented"] == []
    assert all(learned[name] <= time for name, time in first_mention(run, "laudanum").items())


def test_the_owner_confides_only_in_her_sister_who_leaks_it(report):
    secret = report["secrets"]["the-poisoning"]
    assert {t["to"] for t in secret["told"] if t["from"] == "Edith Marlowe" and t["how"] == "said"} == {"Agnes Marlowe"}
    assert secret["confided_to"] == ["Agnes Marlowe"] and secret["leaked_by"][0] == "Agnes Marlowe"


def test_a_secret_with_no_confidant_stays_one(run, report):
    assert report["secrets"]["the-debt"]["knows"] == ["Rupert Ames"]
    assert not run.table("utterances").text.str.contains("four hundred").any()


def test_a_cover_story_is_a_lie_from_its_owner_and_not_from_one_who_repeats_it(run):
    lines = run.table("utterances")
    cover = lines[lines.text.str.contains("never set eyes")]
    assert set(cover[cover.knew_false].speaker) == {"Rupert Ames"}
    assert cover[cover.speaker == "Rupert Ames"].knew_false.all()
    assert not lines[lines.text.str.startswith("Goodbye")].knew_false.any()


def test_the_liar_keeps_to_her_story_when_questioned(run):
    answer = run.ask("Edith", "Did you put laudanum in his brandy?", "1923-11-10 11:00", role="an inspector")
    assert "never left my room" in answer.answer
    assert not any("laudanum" in memory.text for memory in answer.memories)


def test_the_clue_is_known_only_to_those_who_examined_it_or_were_told(run, report):
    found = run.table("memories").query("source == 'examined' and text.str.contains('mortgage')")
    assert list(found.agent) == ["Inspector Hale"]
    learned = traced_from(zip(found.agent, found.time, strict=True), report["topics"]["the-letter"]["told"])
    assert set(learned) == set(report["topics"]["the-letter"]["knows"]) and len(learned) > 1
    assert all(learned[name] <= time for name, time in first_mention(run, "mortgage").items())


def test_the_victim_does_not_get_up_for_breakfast(run):
    his = run.table("actions").query("agent == 'Silas Crane'")
    assert (set(his.kind), his.end.max()) == ({"sleep"}, "1923-11-10T02:30")
    assert "Silas Crane" not in run.state().agents


def test_a_staged_act_gets_her_out_of_bed_and_back(run):
    assert doing(run, "Edith Marlowe", "1923-11-10 01:34").object == "Heron Inn/Parlour/piano"
    assert doing(run, "Edith Marlowe", "1923-11-10 01:50").kind == "sleep"


def test_the_inspector_arrives_and_only_he_gets_past_the_seal(run):
    actions = run.table("actions").query("kind != 'walk'")
    assert actions.query("agent == 'Inspector Hale'").iloc[0][["start", "place"]].tolist() == [
        "1923-11-10T10:00",
        "Landing",
    ]
    inside = actions[(actions.place == "Heron Inn/Crane's room") & (actions.end > "1923-11-10T07:45")]
    assert set(inside.agent) == {"Inspector Hale"}


def test_events_wait_for_their_conditions(run, report):
    fired = run.table("interventions").set_index("id").time
    entered = run.table("actions").query("agent == 'Inspector Hale' and place.str.endswith('s room')").start.min()
    told = min(t["time"] for t in report["secrets"]["the-poisoning"]["told"] if t["to"] == "Inspector Hale")
    assert entered < fired["the-search"] < "1923-11-10T11:30"
    assert told < fired["the-summons"] and told[:13] == fired["the-summons"][:13]


def test_everyone_has_the_setting_and_only_speakers_their_voice(run):
    calls = run.table("calls")
    assert calls.prompt.str.startswith("It is 1923, in the English fens.").all()
    assert set(calls[calls.prompt.str.contains("like a man on parade")][["agent", "kind"]].itertuples(index=False)) == {
        ("Rupert Ames", "line")
    }


def test_three_or_more_talk_at_table_each_from_their_own_memory(run):
    lines, calls = run.table("utterances"), run.table("calls").query("kind == 'line' and outcome == 'used'")
    speakers = lines.groupby("conversation").speaker.nunique()
    assert (speakers >= 3).sum() >= 5 and lines.company.map(len).max() < run.scenario.settings.company
    authored = {line.text for event in run.scenario.events if event.talk for line in event.talk.lines}
    assert list(calls.sort_values(["due", "question"]).agent) == list(lines[~lines.text.isin(authored)].speaker)


def test_one_who_overhears_joins_in(run):
    lines = run.table("utterances")
    joiners = [
        name
        for _, talk in lines.groupby("conversation")
        for name in set(talk.listeners.iloc[0]) - set(talk.company.iloc[0])
        if name in set(talk.speaker)
    ]
    assert joiners


def test_it_replays(run):
    assert run.replay() == run.digest


def test_the_bottle_passes_from_the_poisoner_to_the_piano_to_a_finder_and_to_the_inspector(run, report):
    moves = run.table("transfers")
    assert list(moves["from"][:2]) == ["Edith Marlowe", "Heron Inn/Parlour/piano"]
    assert report["holdings"]["Inspector Hale"]["has"] == ["a small brown bottle"]


def test_a_secrets_fate_is_the_reports(run, report):
    tracer = TopicTracer(run)
    fate = tracer.secret("the-poisoning")
    reported = report["secrets"]["the-poisoning"]
    assert (fate.owner, fate.confided_to) == ("Edith Marlowe", ("Agnes Marlowe",))
    assert list(fate.leaked_by) == reported["leaked_by"]
    assert list(fate.spread.learned) == reported["knows"]
    assert not tracer.secret("the-debt").may_be_confided
    assert tracer.lies() == set(run.table("utterances").query("knew_false").line)

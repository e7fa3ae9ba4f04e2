"""The views of a run agree with its report, its tables and its state."""

import shutil
from dataclasses import astuple

import pytest

import towns
import townsfolk
from townsfolk.api.views.comparison import Comparison, Kinship, comparable_runs
from townsfolk.api.views.life import agent_life, explain
from townsfolk.api.views.memories import recall
from townsfolk.api.views.relationships import relationships
from townsfolk.api.views.spending import breakdown, spending
from townsfolk.api.views.spread import TopicTracer
from townsfolk.api.views.standing import run_clock, standing

DAY_TWO = 24 * 60


@pytest.fixture
def run(hamlet_run, home):
    with townsfolk.Run(shutil.copytree(hamlet_run.path, home / "runs/hamlet")) as copy:
        yield copy


def test_a_forks_pause_is_expected_and_one_that_nobody_asked_for_is_not(run, hamlet):
    assert standing(run).status == "finished"
    assert run_clock(run).share_lived == 1
    fork = run.fork("2031-09-05 03:00")
    fork.whisper("Vic", "Go home.")
    forked = standing(fork)
    assert (forked.status, forked.is_pause_expected) == ("paused", True)
    assert (forked.parent_name, forked.waiting_interventions) == ("hamlet", 1)
    assert run_clock(fork).share_lived == 0.5

    new = townsfolk.Run.create(hamlet, embedder="ngram")
    assert not standing(new).is_pause_expected
    assert not run_clock(new).has_begun


def test_a_pause_on_request_is_expected(hamlet, until):
    live = townsfolk.Run.create(hamlet, embedder="ngram").start(speed=1)
    live.pause()
    until(lambda: live.status == "paused")
    assert standing(live).is_pause_expected


def test_a_life_has_the_agents_state_and_the_questions_behind_it(hamlet_run):
    life = agent_life(hamlet_run, "Una Birch", DAY_TWO + 9 * 60 + 40)
    assert life.action == towns.doing(hamlet_run, "Una Birch", "2031-09-05 09:40")
    assert life.object_states["Forge/bellows"] == "on fire"
    assert "Forge" in life.known_places
    assert "Tower" not in life.known_places
    why = explain(hamlet_run, life.decisions[-1].questions[0])
    assert (why.kind, why.agent) == ("reaction", "Una Birch")
    assert "on fire" in why.prompt
    assert "Much of Una Birch's life happens at Forge." in [scored.memory.text for scored in why.memories]


def test_a_life_holds_every_memory_that_its_reflections_cite(hamlet_run):
    life = agent_life(hamlet_run, "Una Birch")
    memories = hamlet_run.table("memories").set_index("id")
    assert life.reflections
    for reflection in life.reflections:
        cited = memories.evidence[reflection.id]
        assert [life.evidence[number].text for number in reflection.evidence] == list(memories.text[cited])


def test_recall_takes_other_weights(hamlet_run):
    weights = {"recency_weight": 0, "importance_weight": 0}
    (best,) = recall(hamlet_run, "Una Birch", DAY_TWO, "An otter lives under the weir.", 1, **weights)
    assert (best.memory.text, best.memory.source, best.relevance) == ("An otter lives under the weir.", "authored", 1)


def test_spread_relationships_and_spending_are_the_reports(hamlet_run):
    report = hamlet_run.report()
    tracer = TopicTracer(hamlet_run)
    dance = tracer.spread("dance")
    assert {name: memory.source for name, memory in dance.learned.items()} == report["topics"]["dance"]["sources"]
    assert list(dance.figures.attended) == report["topics"]["dance"]["attended"]
    first = tracer.first_telling()
    assert list(tracer.spread("dance", first.time - 1).learned) == ["Una Birch"]
    assert "Una Birch" in tracer.spread("under the weir").learned
    assert tracer.secret("dance") is None

    network = relationships(hamlet_run)
    assert {"start": network.density_at_start, "now": network.density} == report["density"]
    assert spending(hamlet_run).calls == report["usage"]["calls"]
    by_kind = {kind: astuple(spent) for kind, spent in breakdown(hamlet_run).by_kind.items()}
    assert by_kind == {kind: tuple(spent.values()) for kind, spent in report["spent"]["by_kind"].items()}


def test_a_comparison_finds_the_parting_once_a_fork_has_gone_on(run):
    fork = run.fork("2031-09-04 10:00")
    assert [(other.name, other.kinship) for other in comparable_runs(fork)] == [("hamlet", Kinship.PARENT)]
    assert [other.kinship for other in comparable_runs(run)] == [Kinship.FORK]
    comparison = Comparison(run, fork)
    assert comparison.first_difference() is None
    assert comparison.changed_days(DAY_TWO) == ()

    fork.intervene(act={"who": "Zed Holt", "activity": "ringing a bell", "place": "Barn", "minutes": 30})
    fork.resume(hours=5)
    assert comparison.first_difference().minute == 10 * 60
    assert comparison.changed_days(DAY_TWO)[0].name == "Zed Holt"

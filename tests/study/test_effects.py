"""Effects: by hand, and by simulation."""

from xml.etree import ElementTree

import pandas as pd
import pytest

from simulated_towns import experiments, record, share_above_zero, share_covering
from townsfolk.study import plots
from townsfolk.study.answers import Asked
from townsfolk.study.effects import NO_PAIRS, NO_SPREAD, ONE_PAIR, paired_estimate
from townsfolk.study.experiment import Participant
from townsfolk.study.findings import Findings


def effects_of(*records):
    return Findings(records, "a").effects_table().set_index("measure")


def test_with_no_effect_about_95_in_100_intervals_cover_zero():
    assert 0.92 <= share_covering(experiments(400, seeds=5, effect=0), 0) <= 0.98


def test_a_planted_effect_is_found_at_its_size():
    found = experiments(60, seeds=20, effect=0.4)
    assert share_above_zero(found) >= 0.85 and share_covering(found, 0.4) >= 0.85
    assert sum(one.effect for one, _ in found) / len(found) == pytest.approx(0.4, abs=0.04)


def test_the_interval_is_that_of_the_paired_differences():
    # They are 1, 2 and 3, so the standard error is 1/√3. Student's t at 97.5% with 2 degrees of freedom is 4.3027.
    found = paired_estimate([(11, 10), (52, 50), (93, 90)])
    assert (found.effect, found.low, found.high) == pytest.approx((2, 2 - 2.4841, 2 + 2.4841), abs=1e-4)


@pytest.mark.parametrize(
    ("pairs", "effect", "note"),
    [([], None, NO_PAIRS), ([(3, 1)], 2, ONE_PAIR), ([(0.3, 0.2), (0.8, 0.7), (0.1, 0)], 0.1, NO_SPREAD)],
)
def test_what_cannot_be_estimated_is_blank(pairs, effect, note):
    found = paired_estimate(pairs)
    assert (found.effect, found.low, found.high, found.p, found.note) == (effect, None, None, None, note)


def test_dont_know_and_fallbacks_are_not_answers():
    found = effects_of(record("a", 1, ["no", "no"]), record("b", 1, ["yes", "no", "don't know", "don't know", None]))
    assert found.variant_mean[["survey:q=yes", "dont_know:q", "of_all:q=yes"]].tolist() == [0.5, 0.5, 0.25]
    nobody = effects_of(record("a", 1, ["don't know", None]), record("b", 1, ["yes"])).loc["survey:q=yes"]
    assert nobody.pairs == 0 and pd.isna(nobody.effect)


def test_a_seed_is_left_out_unless_both_its_runs_count_and_were_asked_alike():
    forced = Asked(answers=record("a", 4, ["yes"]).asked.answers)
    controls = [record("a", 1, ["no"]), record("a", 2, ["yes"], counts=False), record("a", 4, [], asked=forced)]
    found = effects_of(*controls, *(record("b", seed, ["yes"]) for seed in (4, 3, 2, 1))).loc["survey:q=yes"]
    assert (found.pairs, found.effect) == (1, 1)


def test_a_group_is_compared_with_the_same_people_in_the_control():
    def people(*treated):
        return tuple(Participant(f"agent {n}", n in treated, attributes={"side": "xxyy"[n]}) for n in range(4))

    control = record("a", 1, ["no", "yes", "no", "no"], people=people())
    treated = record("b", 1, ["yes", "yes", "yes", "no"], people=people(0))
    found = Findings([control, treated], "a").group_effects_table().query("measure == 'survey:q=yes'")
    expected = {"treated": 1, "untreated": 1 / 3, "side=x": 0.5, "side=y": 0.5}
    assert dict(zip(found.group, found.effect, strict=True)) == pytest.approx(expected)


def test_a_plot_has_a_scale_and_its_whole_title_and_names_as_text():
    title, name = (
        "Is <b>this</b> a rather long question\x01 " * 5 + "to the end?",
        "a variant with a very long name & more",
    )
    svg = ElementTree.fromstring(plots.dots(title, {name: [0.2, 0.4], "same": [0.5, 0.5]}, (0, 1)))
    texts = [element.text for element in svg.findall(".//{*}text")]
    assert title.replace("\x01", "") in " ".join(texts) and name in " ".join(texts)
    assert {"0", "0.25", "0.5", "0.75", "1"} <= set(texts) and sum("±" in text for text in texts) == 1

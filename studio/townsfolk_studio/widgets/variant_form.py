"""The part of an experiment's form that describes its variants and their treatments."""

from typing import Any

import streamlit as st

import townsfolk
from townsfolk.api import library
from townsfolk.api.experiments import takes_people
from townsfolk.api.scenario_types import EVERYONE, INTERVENTION_KINDS, SETTINGS_PRESETS, Scenario
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.intervention_forms import Fields, kind_name
from townsfolk_studio.widgets.run_controls import PRESET_HELP

Written = dict[str, Any]


class _Fields(Fields):
    """A drawn town's people differ from seed to seed, so none can be named. Nor are those whom a treatment draws."""

    def __init__(self, scenario: Scenario, key: str, *, is_drawn: bool, is_a_treatment: bool = False) -> None:
        super().__init__(scenario, key)
        self._is_a_treatment = is_a_treatment
        if is_drawn:
            self.names, self.groups = [], [EVERYONE]

    def people(self, field: str, label: str, blank: str = "") -> Written:
        return {} if self._is_a_treatment else super().people(field, label, blank)


def build_variants(scenario: Scenario, town: str, *, is_drawn: bool) -> dict[str, Written]:
    """Shows a box for each variant, and returns them by name. The first is the control. `town` keys the fields."""
    count = st.number_input(t("Variants"), 1, 12, 2, width=160)
    columns = (column for _ in range(0, count, 3) for column in st.columns(3))
    variants: dict[str, Written] = {}
    keys = [f"variant:{town}:{number}" for number in range(count)]
    for number, (key, column) in enumerate(zip(keys, columns, strict=False), 1):
        with column.container(border=True):
            st.caption(t("The control") if number == 1 else t("A copy of the control, but for what you change here"))
            name = st.container()
            if number > 1:
                _follow(keys[0], key)
            variant = _variant(scenario, key, is_drawn=is_drawn)
            preset = variant.get("settings", {}).get("preset")
            usual = preset or ("control" if number == 1 else "treated" if "treat" in variant else f"variant {number}")
            title = name.text_input(t("Name of the variant"), key=key, placeholder=usual).strip() or usual
            variants[f"{title} {number}" if title in variants else title] = variant
    return variants


def _follow(control: str, variant: str) -> None:
    """Gives the variant's fields the control's values, but for those in which the user has made it differ."""
    state = st.session_state
    now = {str(key).removeprefix(control): state[key] for key in list(state) if str(key).startswith(f"{control}:")}
    before = state.get(f"copied:{variant}", {})
    for field, value in now.items():
        key = variant + field
        if key not in state or (field in before and state[key] == before[field] != value):
            state[key] = value
    state[f"copied:{variant}"] = now


def build_treatment(scenario: Scenario, key: str, *, is_drawn: bool) -> Written | None:
    """Shows a treatment's fields, and returns it as the file would hold it, if one has been chosen."""
    kinds = [kind for kind in INTERVENTION_KINDS if not (is_drawn and kind == "talk")]
    kind = st.selectbox(t("Treatment"), kinds, None, kind_name, key=f"{key}:treatment", placeholder=t("None"))
    if kind is None:
        return None
    details = _Fields(scenario, f"{key}:treatment:{kind}", is_drawn=is_drawn, is_a_treatment=True).of_kind(kind)
    hours, share = st.columns(2)
    written: Written = {
        "after_hours": hours.number_input(t("After hours"), 0.0, None, 1.0, 1.0, "%g", key=f"{key}:after")
    }
    if takes_people(kind):
        written["share"] = share.number_input(t("Per cent treated"), 1, 100, 100, 5, key=f"{key}:share") / 100
        written |= _group(scenario, key)
    return written | {kind: details}


def _group(scenario: Scenario, key: str) -> Written:
    """A choice of a tag, or of one value of an attribute."""
    groups: dict[str, Written] = {tag: {"tag": [tag]} for persona in scenario.personas for tag in persona.tags}
    for name, value in sorted({pair for persona in scenario.personas for pair in persona.attributes.items()}):
        groups[f"{name}: {value}"] = {"where": {name: [value]}}
    if not groups:
        return {}
    chosen = st.selectbox(t("Drawn from"), groups, None, key=f"{key}:group", placeholder=t("Everyone"))
    return groups.get(chosen or "", {})


def _variant(scenario: Scenario, key: str, *, is_drawn: bool) -> Written:
    variant: Written = {"treat": build_treatment(scenario, key, is_drawn=is_drawn)}
    preset = st.selectbox(
        t("Settings"),
        list(SETTINGS_PRESETS),
        None,
        key=f"{key}:preset",
        placeholder=t("As they are"),
        help=t(PRESET_HELP),
    )
    variant["settings"] = preset and {"preset": preset}
    with st.expander(t("More changes")):
        variant["profile"] = st.selectbox(
            t("Another model"), townsfolk.list_profiles(), None, key=f"{key}:profile", placeholder=t("Choose one")
        )
        if not is_drawn:
            titles = {entry.name: entry.label for entry in library.entries()}
            variant["scenario"] = st.selectbox(
                t("Another scenario"),
                titles,
                None,
                titles.__getitem__,
                key=f"{key}:scenario",
                placeholder=t("Choose one"),
            )
        variant["drop"] = st.multiselect(
            t("Events to drop"), list(scenario.cues), key=f"{key}:drop", placeholder=t("None")
        )
        if kind := st.selectbox(
            t("An event to add"),
            list(INTERVENTION_KINDS),
            None,
            kind_name,
            key=f"{key}:add",
            placeholder=t("Choose one"),
        ):
            at = st.text_input(t("At"), f"{scenario.start:%Y-%m-%d %H:%M}", key=f"{key}:at")
            variant["add"] = [{"at": at, kind: _Fields(scenario, f"{key}:{kind}", is_drawn=is_drawn).of_kind(kind)}]
        names = [] if is_drawn else list(scenario.ages)
        if names and (
            who := st.selectbox(t("A persona to change"), names, None, key=f"{key}:who", placeholder=t("Nobody"))
        ):
            persona = scenario.by_name[who]
            given = {
                "traits": (t("Traits"), ", ".join(persona.traits)),
                "currently": (t("Currently"), persona.currently),
            }
            variant["personas"] = {
                who: {field: st.text_area(*shown, key=f"{key}:{who}:{field}") for field, shown in given.items()}
            }
    return {name: value for name, value in variant.items() if value}

"""The part of an experiment's form that describes a population to draw."""

import re
from typing import Any

import streamlit as st

from townsfolk import InputError
from townsfolk.api.experiments import Table, drawn_scenario
from townsfolk.api.scenario_types import Scenario
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.errors import show_error
from townsfolk_studio.widgets.markup import literal

Written = dict[str, Any]


def listed(typed: str) -> list[str]:
    """The words between commas or semicolons."""
    return [part.strip() for part in re.split("[,;，；、]", typed) if part.strip()]


def upload_respondents() -> Table | None:
    """A field for a table of respondents."""
    file = st.file_uploader(
        t("A table of real respondents"),
        ["csv", "tsv", "txt", "xlsx"],
        help=t("Each column becomes an attribute, but for ids, names and weights."),
    )
    return Table(file.name, file.getvalue()) if file else None


def build_population() -> tuple[Written, Table | None, Scenario]:
    """Shows the fields. Returns the population, its table if any, and a town of its first seed's people.

    If none can be drawn it says why, and a plain town stands in, so that the rest of the form keeps what it holds.
    """
    size, homes, work, ties = st.columns(4)
    written: Written = {
        "size": size.number_input(t("People"), 1, 2000, 12),
        "households": listed(homes.text_input(t("Sizes of households"), placeholder="1, 1, 2, 2, 3")),
        "workplaces": work.number_input(t("Workplaces"), 1, 2000, None, placeholder=t("One for every four")),
    }
    friends = ties.number_input(t("Friends each"), 0.0, 20.0, 2.0, 1.0, "%g")
    stated, uploaded = st.columns([3, 2], gap="medium")
    with stated:
        written["attributes"] = _attributes()
    with uploaded:
        if table := upload_respondents():
            weight, columns = st.columns(2)
            written["respondents"] = table.name
            written["weight"] = weight.text_input(t("Column of weights"), placeholder="weight").strip()
            written["columns"] = listed(columns.text_input(t("Columns to use"), placeholder=t("All of them")))
    written = {key: value for key, value in written.items() if value} | {"ties": friends}
    try:
        town = _first_town(written, table)
    except InputError as error:
        show_error(error)
        town = _first_town({"size": 1}, None)
    if cluster := _cluster(town):
        written["cluster"] = cluster
    return written, table, town


@st.cache_resource(max_entries=4, show_spinner=False)
def _first_town(population: Written, table: Table | None) -> Scenario:
    return drawn_scenario(population, 1, table)


def _attributes() -> Written:
    """A row for each attribute, and an empty one after them."""
    found: Written = {}
    for row in range(50):
        labels: Any = "collapsed" if row else "visible"
        fields = {"name": (t("Attribute"), t("side")), "values": (t("Its values"), t("red, blue"))}
        fields["shares"] = t("Their shares"), t("Equal")
        name, values, shares = (
            column.text_input(label, key=f"attribute:{row}:{field}", placeholder=example, label_visibility=labels)
            for column, (field, (label, example)) in zip(st.columns(3), fields.items(), strict=True)
        )
        if not (name.strip() and listed(values)):
            break
        if not listed(shares):
            found[name.strip()] = listed(values)
        elif len(listed(shares)) == len(listed(values)):
            found[name.strip()] = dict(zip(listed(values), listed(shares), strict=True))
        else:
            st.error(literal(t("Give {attribute} one share for each of its values.", attribute=name)))
            found[name.strip()] = {}  # So that it cannot be started as it is.
    return found


def _cluster(town: Scenario) -> Written:
    by, *columns, closure = st.columns(5)
    cluster: Written = {}
    if attribute := by.selectbox(t("People cluster by"), town.attribute_names, None, placeholder=t("Nothing")):
        labels = {"households": t("At home"), "workplaces": t("At work"), "ties": t("As friends")}
        meaning = t("The chance of being matched with someone alike.")
        cluster["by"] = attribute
        for column, (key, label) in zip(columns, labels.items(), strict=True):
            cluster[key] = column.slider(label, 0.0, 1.0, 0.8, 0.05, help=meaning)
    if chance := closure.slider(t("Friends of friends"), 0.0, 1.0, 0.0, 0.05):
        cluster["friends_of_friends"] = chance
    return cluster

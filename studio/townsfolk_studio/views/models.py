"""Saved ways to reach a model: make one from a preset, change it, test it. A key is never sent to the browser."""

from statistics import median
from typing import Any

import streamlit as st

import townsfolk
from townsfolk.home import slug
from townsfolk.memory import embedders
from townsfolk.runs.options import Connection
from townsfolk.runs.profiles import PRESETS, Profile, load_profile
from townsfolk_studio import tables
from townsfolk_studio.gate import is_shared
from townsfolk_studio.text import literal

NEW = "A new profile"
HERE, SPELLING, SERVER = "By meaning, on this computer", "By spelling: n-grams", "By an embeddings server"
KINDS = {
    "summary": "Sum up a character",
    "day": "Plan a day",
    "rhythm": "Choose waking hours",
    "hours": "Break a day into hours",
    "steps": "Break hours into steps",
    "importance": "Rate memories",
    "reaction": "React",
    "line": "Speak",
    "recap": "Remember a talk",
    "commitment": "Think a promise over",
    "focus": "Choose what to reflect on",
    "insight": "Reflect",
    "interview": "Answer an interviewer",
}


class Form:
    """Gathers a profile's values from its widgets."""

    def __init__(self, given: dict[str, Any], key: str) -> None:
        self.given = {name: field.default for name, field in Connection.model_fields.items()} | given
        self.key, self.values = key, dict[str, Any]()

    def words(self, where: Any, field: str, label: str, **more: Any) -> None:
        typed = where.text_input(label, self.given.get(field) or "", key=f"{self.key}:{field}", **more)
        self.values[field] = typed.strip() or None

    def number(self, where: Any, field: str, label: str, least: float, **more: Any) -> None:
        value = None if self.given[field] is None else type(least)(self.given[field])
        self.values[field] = where.number_input(label, least, value=value, key=f"{self.key}:{field}", **more)

    def prices(self, left: Any, right: Any, prefix: str, whose: str) -> None:
        for column, field, way in ((left, "prompt_price", "in"), (right, "completion_price", "out")):
            self.number(column, prefix + field, f"{whose} of 1M tokens {way}", 0.0, placeholder="Optional", format="%g")

    def secret(self, where: Any, field: str, label: str) -> None:
        """The saved key is only ever replaced or forgotten, never shown."""
        hint = "Saved. Type to replace it" if self.given.get(field) else "A local server needs none"
        typed = where.text_input(
            label, type="password", placeholder=hint, key=f"{self.key}:{field}", autocomplete="off"
        )
        forgets = self.given.get(field) and where.checkbox("Forget the saved key", key=f"{self.key}:{field}:forget")
        if typed or forgets:
            self.values[field] = typed


def show_chat(form: Form) -> None:
    form.words(st, "base_url", "Server address", placeholder="http://localhost:11434/v1")
    left, right = st.columns(2)
    form.words(left, "model", "Model", placeholder="The name that the server knows it by")
    form.secret(right, "key", "Key")
    form.prices(*st.columns(2), "", "Price")
    with st.expander("A cheaper model, speed and size"):
        about = "It rates memories, reacts, breaks a day into hours and chooses what to reflect on."
        form.words(st, "simple_model", "Cheaper model for the simple questions", placeholder="Optional", help=about)
        form.prices(*st.columns(2), "simple_", "Its price")
        left, right = st.columns(2)
        form.number(left, "concurrency", "Calls at once", 1, max_value=1024)
        form.number(right, "context", "Context, in tokens", 1024, placeholder="Any", help="Prompts are cut to fit it.")
        form.number(left, "timeout", "Seconds that a call may take", 1.0, format="%g")
        form.words(right, "reasoning_effort", "Reasoning effort", placeholder="The server's own")


def show_embeddings(form: Form) -> None:
    before = SERVER if form.given["embedder_url"] else SPELLING if form.given["embedder"] == embedders.NGRAM else HERE
    ways = [HERE, SPELLING, SERVER]
    way = st.selectbox("How memories are matched", ways, ways.index(before), key=f"{form.key}:way")
    form.values |= {"embedder": embedders.NGRAM, "embedder_url": None}
    if way != before:
        form.given["embedder"] = embedders.DEFAULT if way == HERE else ""
    form.key += way
    if way == HERE:
        form.words(st, "embedder", "Sentence model", help="An ONNX model on Hugging Face. It is downloaded once.")
    if way == SERVER:
        form.words(st, "embedder_url", "Embeddings address", placeholder="http://localhost:11434/v1")
        left, right = st.columns(2)
        form.words(left, "embedder", "Embeddings model")
        form.secret(right, "embedding_key", "Embeddings key")


def save(name: str, values: dict[str, Any]) -> str:
    needed = {"base_url": "the server's address", "model": "the model's name", "embedder": "the embeddings model"}
    if missing := [what for field, what in needed.items() if not values[field]]:
        raise townsfolk.InputError(f"Give {missing[0]}.")
    if is_shared() and not values["embedder_url"] and not embedders.is_a_hub_name(values["embedder"]):
        raise townsfolk.InputError("On a shared studio, a sentence model is named as on Hugging Face, not by a folder.")
    return townsfolk.save_profile(name, **values).name


def show_trial(profile: Profile) -> None:
    key = f"trial:{profile.name}"
    st.caption(literal(f"This lists the models at {profile.base_url}, and puts one question of each kind to yours."))
    if st.button("Test"):
        st.session_state.pop(key, None)
        shown, notes, rows, seconds = st.empty(), [], [], []
        try:
            with st.spinner("Asking…"):
                trial = townsfolk.try_model(profile=profile.name)
                notes.append(f"Models: {', '.join(trial.models()) or 'the server lists none'}.")
                notes += [f"Embeddings: vectors of {width}."] if (width := trial.vector_width()) else []
                for result in trial.results():
                    verdict = result.fault or ("" if result.calls == 1 else "When asked again.")
                    took = f"{result.seconds:.1f} s"
                    rows.append((KINDS[result.kind], result.model, not result.fault, took, verdict or None))
                    seconds.append(result.seconds / result.calls)
                    shown.html(trial_table(rows))
            notes.append(f"The server takes: {trial.accepts}.")
            st.session_state[f"seconds-a-call:{profile.name}"] = median(seconds)
        except townsfolk.TownsfolkError as error:
            st.error(literal(str(error)))
        shown.empty()
        st.session_state[key] = notes, rows
    notes, rows = st.session_state.get(key, ((), ()))
    if rows:
        st.html(trial_table(rows))
    for note in notes:
        st.caption(literal(note))


def trial_table(rows: list[Any]) -> str:
    return tables.table(("Question", "Model", "Handled", "Took", ""), rows)


def choose(name: str) -> None:
    st.session_state["profile:next"] = name
    st.session_state["profile:saves"] = st.session_state.get("profile:saves", 0) + 1
    st.rerun()


st.header("Models", anchor=False)
listing, editing, testing = st.columns([2, 5, 5], gap="large")
names = townsfolk.list_profiles()
if "profile:next" in st.session_state:
    st.session_state["profile:chosen"] = st.session_state.pop("profile:next")
chosen = listing.radio("Profile", [*names, NEW], format_func=literal, key="profile:chosen")
listing.caption("Nothing is contacted until you test a profile or launch a town with it.")
saved: Profile | None = None
with editing:
    if chosen == NEW:
        preset = st.segmented_control("Start from", PRESETS, default="OpenAI", required=True)
        st.caption(literal(PRESETS[preset].about))
        name = st.text_input("Name", preset * (preset != "Other"), key=f"name:{preset}", max_chars=60).strip()
        form = Form(PRESETS[preset].values, preset)
    else:
        try:
            saved = load_profile(chosen)
        except townsfolk.TownsfolkError as error:
            st.error(literal(str(error)))
        name, form = chosen, Form(dict(saved or {}), chosen)
    form.key += f":{st.session_state.get('profile:saves', 0)}"
    for tab, show in zip(st.tabs(["Chat", "Embeddings"]), (show_chat, show_embeddings), strict=True):
        with tab:
            show(form)
    buttons = st.container(horizontal=True)
    if buttons.button("Save", type="primary"):
        try:
            if chosen == NEW and (not name or slug(name) in map(slug, [*names, NEW])):
                raise townsfolk.InputError("Give the profile a name that no other has.")
            choose(save(name, form.values))
        except townsfolk.TownsfolkError as error:
            st.error(literal(str(error)))
    if chosen != NEW and buttons.popover("Delete").button("Delete this profile and its key"):
        townsfolk.delete_profile(chosen)
        choose(NEW)
if saved:
    with testing:
        show_trial(saved)

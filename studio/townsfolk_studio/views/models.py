"""Saved ways to reach a model: make one from a preset, change it, test it. A key is never sent to the browser."""

from statistics import median
from typing import Any

import streamlit as st

import townsfolk
from townsfolk.api.local_models import model_title, needs_download
from townsfolk.api.profiles import (
    DEFAULT_EMBEDDER,
    NGRAM_EMBEDDER,
    SERVER_PRESETS,
    Connection,
    SavedProfile,
    is_hub_model,
    is_same_name,
    preset_connection,
    saved_profile,
)
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.server.gate import is_shared
from townsfolk_studio.widgets import tables
from townsfolk_studio.widgets.errors import errors_shown
from townsfolk_studio.widgets.exam import show_exam
from townsfolk_studio.widgets.local_models import (
    ROUTINE,
    choose_local_model,
    choose_rehearsed,
    once_downloaded,
    require_allowed,
)
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.screen_words import in_screen_words
from townsfolk_studio.widgets.spending import question_name

NEW = t("A new profile")
HERE = t("By meaning, on this computer")
SPELLING = t("By spelling: n-grams")
SERVER = t("By an embeddings server")
PRESET_NAMES = {"Built-in": t("Built-in"), "Other": t("Other")}


class Form:
    """Gathers a profile's values from its widgets."""

    def __init__(self, given: Connection, key: str, saved: SavedProfile | None = None) -> None:
        self.given: dict[str, Any] = dict(given)
        self.key = key
        self.rehearse = saved.rehearse if saved else (ROUTINE,) if given.local else ()
        self.values: dict[str, Any] = {}
        self._has_secret = {"key": saved.has_key, "embedding_key": saved.has_embedding_key} if saved else {}

    def words(self, where: Any, field: str, label: str, **more: Any) -> None:
        """A field of text. Left empty, it is None."""
        typed = where.text_input(label, self.given.get(field) or "", key=f"{self.key}:{field}", **more)
        self.values[field] = typed.strip() or None

    def number(self, where: Any, field: str, label: str, least: float, **more: Any) -> None:
        """A number of the same type as `least`."""
        value = None if self.given[field] is None else type(least)(self.given[field])
        self.values[field] = where.number_input(label, least, value=value, key=f"{self.key}:{field}", **more)

    def prices(self, prefix: str, *labels: str) -> None:
        """The prices of tokens in, out and cached, side by side."""
        fields = ("prompt_price", "completion_price", "cached_price")
        for column, field, label in zip(st.columns(3, vertical_alignment="bottom"), fields, labels, strict=True):
            self.number(column, prefix + field, label, 0.0, placeholder=t("Optional"), format="%g")

    def secret(self, where: Any, field: str, label: str) -> None:
        """A key. One that is saved is only ever replaced or forgotten, never shown."""
        is_saved = self._has_secret.get(field, False)
        hint = t("Saved. Type to replace it") if is_saved else t("A local server needs none")
        typed = where.text_input(
            label, type="password", placeholder=hint, key=f"{self.key}:{field}", autocomplete="off"
        )
        forgets = is_saved and where.checkbox(t("Forget the saved key"), key=f"{self.key}:{field}:forget")
        if typed or forgets:
            self.values[field] = typed

    def differs_from(self, saved: SavedProfile) -> bool:
        """Whether it holds anything that has not been saved. What is rehearsed is no part of a test."""
        kept = dict(saved.connection)
        return any(kept.get(field) != value for field, value in self.values.items() if field != "rehearse")


def show_chat(form: Form) -> None:
    """The fields of the model, and of what it is spared."""
    (show_local if form.given["local"] else show_server)(form)
    form.values["rehearse"] = choose_rehearsed(form.rehearse, form.key)


def show_local(form: Form) -> None:
    """The fields of a model that Townsfolk runs itself."""
    form.values["local"] = choose_local_model(form.given["local"], form.key)
    with st.expander(t("Speed and size")):
        left, right = st.columns(2)
        about = t("Lower it to save memory.")
        form.number(left, "concurrency", t("Calls at once"), 1, max_value=1024, help=about)
        form.number(right, "context", t("Context, in tokens"), 1024, placeholder=t("Optional"), help=about)
        form.number(left, "timeout", t("Seconds that a call may take"), 1.0, format="%g")


def show_server(form: Form) -> None:
    """The fields of the chat server and its models."""
    form.words(st, "base_url", t("Server address"), placeholder="http://localhost:11434/v1")
    left, right = st.columns(2)
    form.words(left, "model", t("Model"), placeholder=t("The name that the server knows it by"))
    form.secret(right, "key", t("Key"))
    form.prices("", t("Price of 1M tokens in"), t("Price of 1M tokens out"), t("Price of 1M cached"))
    with st.expander(t("A cheaper model, speed and size")):
        about = t("It rates memories, reacts, breaks a day into hours and chooses what to reflect on.")
        form.words(
            st, "simple_model", t("Cheaper model for the simple questions"), placeholder=t("Optional"), help=about
        )
        form.prices(
            "simple_", t("Its price of 1M tokens in"), t("Its price of 1M tokens out"), t("Its price of 1M cached")
        )
        left, right = st.columns(2)
        form.number(left, "concurrency", t("Calls at once"), 1, max_value=1024)
        form.number(
            right, "context", t("Context, in tokens"), 1024, placeholder=t("Any"), help=t("Prompts are cut to fit it.")
        )
        form.number(left, "timeout", t("Seconds that a call may take"), 1.0, format="%g")
        form.words(right, "reasoning_effort", t("Reasoning effort"), placeholder=t("The server's own"))


def show_embeddings(form: Form) -> None:
    """The fields of the way that memories are matched."""
    before = SPELLING if form.given["embedder"] == NGRAM_EMBEDDER else HERE
    if form.given["embedder_url"]:
        before = SERVER
    ways = [HERE, SPELLING, SERVER]
    way = st.selectbox(t("How memories are matched"), ways, ways.index(before), key=f"{form.key}:way")
    form.values |= {"embedder": NGRAM_EMBEDDER, "embedder_url": None}
    if way != before:
        form.given["embedder"] = DEFAULT_EMBEDDER if way == HERE else ""
    form.key += way
    if way == HERE:
        form.words(st, "embedder", t("Sentence model"), help=t("An ONNX model on Hugging Face. It is downloaded once."))
    if way == SERVER:
        form.words(st, "embedder_url", t("Embeddings address"), placeholder="http://localhost:11434/v1")
        left, right = st.columns(2)
        form.words(left, "embedder", t("Embeddings model"))
        form.secret(right, "embedding_key", t("Embeddings key"))


def save(name: str, values: dict[str, Any], before: SavedProfile | None) -> str:
    """Saves the profile if it is complete, and leaves word of what became of its keys. Returns its name as tidied."""
    needed = {
        "base_url": t("the server's address"),
        "model": t("the model's name"),
        "embedder": t("the embeddings model"),
    }
    if missing := [what for field, what in needed.items() if field in values and not values[field]]:
        raise townsfolk.InputError(t("Give {what}.", what=missing[0]))
    if is_shared() and not values["embedder_url"] and not is_hub_model(values["embedder"]):
        raise townsfolk.InputError(
            t("On a shared studio, a sentence model is named as on Hugging Face, not by a folder.")
        )
    require_allowed(values.get("local"))
    after = saved_profile(townsfolk.save_profile(name, **values).name)
    said = [(st.success, t("Saved, with its key.") if after.has_key else t("Saved, with no key."))]
    if before and before.has_key and not after.has_key and "key" not in values:
        said.append((st.warning, t("The saved key was dropped, since it was for another server. Type this one's.")))
    if before and before.has_embedding_key and not after.has_embedding_key and "embedding_key" not in values:
        said.append((st.warning, t("The saved embeddings key was dropped, since it was for another server.")))
    st.session_state["profile:said"] = said
    if "key" in values or "embedding_key" in values:
        st.session_state.pop(f"trial:{after.name}", None)
    return after.name


def show_trial(profile: SavedProfile, *, is_edited: bool) -> None:
    """A button that tests the profile, and the results of its last test unless it has changed since."""
    key = f"trial:{profile.name}"
    if is_edited:
        st.caption(t("Save the changes, and then test it."))
        return
    local = profile.connection.local
    if local and needs_download(local):
        st.caption(literal(t("{name} has not been downloaded.", name=model_title(local))))
        if st.button(t("Download…")):
            once_downloaded({"profile": profile.name}, st.rerun)
        return
    if local:
        about = t(
            "This loads {name}, and puts one question of each kind to it. It takes minutes.", name=model_title(local)
        )
    else:
        about = t(
            "This lists the models at {base_url}, and puts one question of each kind to yours.",
            base_url=profile.connection.base_url,
        )
    st.caption(literal(about))
    if st.button(t("Test")):
        st.session_state.pop(key, None)
        shown = st.empty()
        notes = []
        rows = []
        seconds = []
        with errors_shown():
            with st.spinner(t("Asking…")):
                trial = townsfolk.try_model(profile=profile.name)
                names = ", ".join(trial.models())
                notes.append(t("Models: {names}.", names=names) if names else t("The server lists no models."))
                if width := trial.vector_width():
                    notes.append(t("Embeddings: vectors of {width}.", width=width))
                for result in trial.results():
                    verdict = result.fault or ("" if result.calls == 1 else t("When asked again."))
                    took = f"{result.seconds:.1f} s"
                    rows.append((question_name(result.kind), result.model, not result.fault, took, verdict or None))
                    seconds.append(result.seconds / result.calls)
                    shown.html(trial_table(rows))
            notes.append(t("The server takes: {accepts}.", accepts=trial.accepts))
            notes += map(in_screen_words, trial.notices)
            st.session_state[f"seconds-a-call:{profile.name}"] = profile.reach, median(seconds)
        shown.empty()
        st.session_state[key] = profile, notes, rows
    tested, notes, rows = st.session_state.get(key, (None, (), ()))
    if tested != profile:
        return
    if rows:
        st.html(trial_table(rows))
    for note in notes:
        st.caption(literal(note))


def trial_table(rows: list[Any]) -> str:
    """A row for each kind of question that was tried."""
    return tables.table((t("Question"), t("Model"), t("Handled"), t("Took"), ""), rows)


def select_profile(name: str) -> None:
    """Draws the page again with that profile chosen, and its fields as they are saved."""
    st.session_state["profile:next"] = name
    st.session_state["profile:saves"] = st.session_state.get("profile:saves", 0) + 1
    st.rerun()


st.header(t("Models"), anchor=False)
listing, editing, testing = st.columns([2, 5, 5], gap="large")
names = townsfolk.list_profiles()
if "profile:next" in st.session_state:
    st.session_state["profile:chosen"] = st.session_state.pop("profile:next")
chosen = listing.radio(t("Profile"), [*names, NEW], format_func=literal, key="profile:chosen")
listing.caption(t("Nothing is contacted until you test a profile or launch a town with it."))
saved: SavedProfile | None = None
with editing:
    if chosen == NEW:
        preset = st.pills(
            t("Start from"),
            SERVER_PRESETS,
            default="OpenAI",
            required=True,
            wrap=True,
            format_func=lambda name: PRESET_NAMES.get(name, name),
        )
        st.caption(literal(t(SERVER_PRESETS[preset].about)))
        usual_name = "" if preset == "Other" else PRESET_NAMES.get(preset, preset)
        name = st.text_input(t("Name"), usual_name, key=f"name:{preset}", max_chars=60).strip()
        form = Form(preset_connection(preset), preset)
    else:
        with errors_shown():
            saved = saved_profile(chosen)
        name = chosen
        form = Form(saved.connection if saved else Connection(), chosen, saved)
    form.key += f":{st.session_state.get('profile:saves', 0)}"
    for tab, show in zip(st.tabs([t("Chat"), t("Embeddings")]), (show_chat, show_embeddings), strict=True):
        with tab:
            show(form)
    buttons = st.container(horizontal=True)
    if buttons.button(t("Save"), type="primary"):
        with errors_shown():
            is_taken = any(is_same_name(name, other) for other in (*names, NEW))
            if chosen == NEW and (is_taken or not name):
                raise townsfolk.InputError(t("Give the profile a name that no other has."))
            select_profile(save(name, form.values, saved))
    if chosen != NEW and buttons.popover(t("Delete")).button(t("Delete this profile and its key")):
        townsfolk.delete_profile(chosen)
        select_profile(NEW)
    for show, words in st.session_state.pop("profile:said", ()):
        show(words)
if saved:
    with testing:
        with st.container(horizontal=True):
            st.page_link("views/launch.py", label=t("Launch a town"))
            if editing_link := st.session_state.get("editor:url"):
                st.page_link("views/edit.py", label=t("Back to the editor"), query_params=editing_link)
        show_trial(saved, is_edited=form.differs_from(saved))
st.divider()
show_exam(names, chosen if saved else None)

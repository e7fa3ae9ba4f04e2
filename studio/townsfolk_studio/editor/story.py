"""The Story tab: setting and time, lore, topics, scheduled interventions, acts, and the settings of cognition."""

from functools import partial
from itertools import count

import streamlit as st

from townsfolk.api.editing.files import STORY, records, rename_topic, text_at
from townsfolk.api.scenario_types import INTERVENTION_KINDS, SETTINGS_PRESETS, Settings
from townsfolk.api.times import MONTHS, WEEKDAYS
from townsfolk_studio.editor.acts import show_acts
from townsfolk_studio.editor.form import Form
from townsfolk_studio.editor.importing import show_import_button
from townsfolk_studio.editor.interventions import show_intervention
from townsfolk_studio.editor.state import Editor
from townsfolk_studio.editor.timelines import event_label, story_timeline
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.widgets.intervention_forms import Written, kind_name
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.run_controls import PRESET_HELP
from townsfolk_studio.widgets.tabs import show_tabs

TABS = {
    translatable("Setting"): (),
    translatable("Lore"): ("lore",),
    translatable("Topics"): ("topics",),
    translatable("Events"): ("events",),
    translatable("Acts"): ("acts",),
    translatable("Cognition"): ("settings",),
}


_SECTIONS = {
    "memory": translatable("Retrieval"),
    "unrated_importance": translatable("Importance"),
    "reflection": translatable("Reflection"),
    "planning": translatable("Planning"),
    "walking_speed": translatable("Walking and seeing"),
    "reconsider_after": translatable("Conversations"),
    "acts": translatable("Acts, feelings and goals"),
    "quick_thought": translatable("Time to think"),
}
"""Each by its first setting."""


def show_story(editor: Editor) -> None:
    """The tabs of scenario.yaml."""
    shows = (_show_setting, _show_lore, _show_topics, _show_events, show_acts, _show_cognition)
    show_tabs("story-tab", dict(zip(map(t, TABS), shows, strict=True)), Form(editor, STORY))


def _show_setting(form: Form) -> None:
    form.show_problems(only_its_own=True)
    title, start, hours, language = form.columns(3, 2, 1, 1)
    title.line("title", t("Title"))
    start.line("start", t("Starts"), "2026-01-05 06:00")
    hours.line("hours", t("Game hours"), "24")
    language.line("language", t("Language"), "en")
    left, right = form.columns(1, 1)
    left.prose("setting", t("Setting"), t("A few lines that everyone in the town knows."))
    right.prose("description", t("Description"), t("For whoever opens the scenario. No agent sees it."))
    left.prose("limits", t("Content limits"), t("What the story keeps clear of."))
    with right.container:
        author, licence, currency = form.columns(1, 1, 1)
        currency.line("currency", t("Currency"), t("shillings"))
        author.line("author", t("Author"))
        licence.line("licence", t("Licence"), "CC BY 4.0")
    with st.expander(t("A calendar of its own"), expanded="calendar" in form.data):
        calendar = form.inside("calendar")
        calendar.flag("hide_year", t("Hide the year"))
        for field, label, usual in (("days", t("The 7 days"), WEEKDAYS), ("months", t("The 12 months"), MONTHS)):
            given = calendar.data.get(field) or usual
            names = [given.get(name, name) for name in usual] if isinstance(given, dict) else given
            shown = names if isinstance(names, str) else ", ".join(map(str, names))
            st.text_input(label, **calendar.bound(field, shown))
        calendar.show_problems()


def _show_lore(form: Form) -> None:
    st.caption(t("Lore is what many people know, written once. It comes to mind when something calls it up."))
    for piece in form.rows("lore", t("Add lore"), {"text": t("Something that people know.")}, boxed=True):
        text, knowers = piece.columns(3, 1)
        text.prose("text", t("What they know"))
        knowers.people("known_to", t("Known to"), t("Everyone"))
    show_import_button(form.editor, t("Import a lorebook"))


def _show_topics(form: Form) -> None:
    st.caption(
        t("A topic is news whose spread you want to measure. No agent sees it: give the news itself to a persona.")
    )
    new = {"id": f"topic-{len(records(form.data, 'topics')) + 1}", "statement": t("Something has happened.")}
    for topic in form.rows("topics", t("Add a topic"), new, boxed=True):
        name, statement, keywords = topic.columns(2, 6, 3)
        name.container.text_input(
            t("Name"), **topic.bound("id", text_at(topic.data, "id"), partial(_rename_topic, topic))
        )
        name.show_problems("id")
        statement.line("statement", t("Statement"))
        keywords.words("keywords", t("Keywords"))
        start = text_at(form.data, "start") or "2026-01-05 06:00"
        usual = {"start": f"{start[:10]} 18:00", "end": f"{start[:10]} 20:00"}
        saving = topic.bound("gathers", "gathering" in topic.data, partial(_switch, topic, "gathering", usual))
        if st.checkbox(t("It is a gathering: count who comes"), **saving):
            gathering = topic.inside("gathering")
            place, begins, ends = gathering.columns(2, 1, 1)
            place.one("place", t("Place"), form.editor.names.places)
            begins.line("start", t("Begins"))
            ends.line("end", t("Ends"))
            gathering.show_problems(only_its_own=True)


def _switch(form: Form, field: str, value: Written, on: bool) -> None:
    form.set((field,), value if on else None)


def _rename_topic(topic: Form, typed: str) -> None:
    topic.editor.apply(lambda files: rename_topic(files, topic.keys, typed), typed)


def _show_events(form: Form) -> None:
    editor = form.editor
    events = dict(records(form.data, "events"))

    def add() -> None:
        if kind := st.session_state["new-event"]:
            editor.event = len(events)
            form.set(("events", len(events)), {"at": text_at(form.data, "start") or "2026-01-05 06:00", kind: {}})
        st.session_state["new-event"] = None

    st.html(story_timeline(form.data))
    listing, cue, intervention = st.columns([3, 4, 5], gap="large")
    listing.selectbox(
        t("Add an event"),
        list(INTERVENTION_KINDS),
        None,
        kind_name,
        "new-event",
        on_change=add,
        placeholder=t("Of which kind?"),
    )
    if not events:
        cue.caption(t("An event is something that you do to the town, at a time or when a condition is met."))
        return
    editor.event = editor.event if editor.event in events else next(iter(events))
    with listing.container(key="feed"):
        for index, event in events.items():
            time = text_at(event, "at") or t("on a condition")
            label = f"{literal(event_label(index, event))} :gray[{literal(time)}]"
            st.button(
                f"**{label}**" if index == editor.event else label,
                f"event-{index}",
                type="tertiary",
                on_click=setattr,
                args=(editor, "event", index),
            )
    assert editor.event is not None
    with cue:
        _show_cue(form.inside("events", editor.event))
        st.button(t("Remove this event"), on_click=form.set, args=(("events", editor.event), None))
    with intervention:
        show_intervention(form.inside("events", editor.event))


def _show_cue(event: Form) -> None:
    event.line("id", t("Name"), t("Optional"))
    event.line("at", t("At"), "2026-01-05 15:00")
    if st.checkbox(
        t("Wait for a condition"), **event.bound("waits", "when" in event.data, partial(_switch, event, "when", {}))
    ):
        when = event.inside("when")
        names = event.editor.names
        when.people("who", t("Once"), t("Anyone"))
        when.one("knows", t("Knows"), names.topics, t("A topic or a secret"))
        when.one("enters", t("Or enters"), names.places, t("A place"))
        when.show_problems(only_its_own=True)
    event.show_problems(only_its_own=True)


def _show_cognition(form: Form) -> None:
    settings = form.inside("settings")

    settings.one(
        "preset", t("Preset"), list(SETTINGS_PRESETS), t("None: the usual values"), help=t(PRESET_HELP), width=360
    )
    settings.show_problems(only_its_own=True)
    preset = SETTINGS_PRESETS.get(text_at(settings.data, "preset"), {})
    for name, field in Settings.model_fields.items():
        if name in _SECTIONS:
            st.markdown(f"##### {t(_SECTIONS[name])}")
            cells = (cell for _ in count() for cell in settings.columns(1, 1, 1))
        cell = next(cells)
        usual = preset.get(name, field.default)
        label = f"{literal(t(field.description or ''))} `{name}`"
        if isinstance(usual, bool):
            cell.flag(name, label, usual, wrap=True)
        else:
            cell.line(name, label, str(usual))

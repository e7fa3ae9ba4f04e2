"""Edit a scenario. Every change is saved as it is made."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

import townsfolk
from townsfolk.api import library
from townsfolk.api.editing import places
from townsfolk.api.editing.files import STORY, WORLD, EditableScenario, text_at
from townsfolk.api.scenario_types import Problem
from townsfolk_studio.editor import persona, story
from townsfolk_studio.editor.form import widget_key
from townsfolk_studio.editor.history import show_history
from townsfolk_studio.editor.people import show_people
from townsfolk_studio.editor.places import show_places
from townsfolk_studio.editor.review import show_review
from townsfolk_studio.editor.state import PEOPLE_TAB, PLACES_TAB, STORY_TAB, Editor
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets.components import component
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.run_controls import rehearse
from townsfolk_studio.widgets.screen_words import in_screen_words, problem_in_screen_words
from townsfolk_studio.widgets.tabs import show_tabs

TABS = {PEOPLE_TAB: show_people, PLACES_TAB: show_places, STORY_TAB: story.show_story}
MOST_LISTED = 30


def open_editor() -> Editor:
    """This tab's editor.

    A link wins over what the tab was editing, unless that has just been copied from the bundled one it names.
    """
    scenarios = townsfolk.list_scenarios()
    query = st.query_params.to_dict()
    editor: Editor | None = st.session_state.get("editor")
    if editor and editor.draft.folder in scenarios.values() and query in ({}, st.session_state.get("editor:url")):
        return editor
    if query.get("scenario") not in scenarios:
        st.info(t("Choose a scenario to edit, or make a new one."))
        st.page_link("views/library.py", label=t("Open the library"))
        st.stop()
    editor = Editor(EditableScenario(scenarios[query["scenario"]]), query.get("person", ""), query.get("place", ""))
    st.session_state["editor"] = editor
    st.session_state["editor-tab"] = t(query["tab"] if query.get("tab") in TABS else PEOPLE_TAB)
    return editor


def go_to(editor: Editor, problem: Problem) -> None:
    """Opens the tabs that hold the field at fault, and has the browser focus it."""
    field = problem.keys[0] if problem.keys else None

    def tab_of(tabs: Mapping[str, tuple[str, ...]]) -> str:
        holding = [tab for tab, fields in tabs.items() if field in fields]
        return t(holding[0] if holding else next(iter(tabs)))

    state = st.session_state
    state["problems"] = False
    editor.focus = problem.file, problem.keys
    if problem.file == WORLD:
        state["editor-tab"] = t(PLACES_TAB)
        editor.part = places.part_at(editor.files, problem.keys)
    elif problem.file == STORY:
        state["editor-tab"] = t(STORY_TAB)
        state["story-tab"] = tab_of(story.TABS)
        if field == "events" and len(problem.keys) > 1:
            editor.event = int(problem.keys[1])
    else:
        state["editor-tab"] = t(PEOPLE_TAB)
        state["people-way"] = t("One by one")
        state["persona-tab"] = tab_of(persona.TABS)
        editor.person = problem.file


def show_problems(editor: Editor) -> None:
    """The count of problems, which opens to a list of links to them."""
    problems = sorted(editor.draft.checked.problems, key=lambda problem: problem.level)
    if problems:
        colour = "red" if problems[0].level == "error" else "orange"
        label = t("{count} problems", count=len(problems)) if len(problems) > 1 else t("1 problem")
    else:
        colour = "green"
        label = t("No problems")
    popover = st.popover(f":{colour}[{label}]", key="problems", on_change="rerun", disabled=not problems)
    if popover.open:
        with popover, st.container(key="problem-list", width=520):
            for number, problem in enumerate(problems[:MOST_LISTED]):
                if problem.file.lower().startswith("prompts/"):
                    # No form holds a prompt, so there is nowhere to link to.
                    st.markdown(f"**{literal(f'{problem.file}:{problem.line}')}** {literal(problem.message)}")
                    continue
                where = editor.describe(problem.file, problem.keys)
                words = f"**{literal(where)}** {literal(problem_in_screen_words(problem))}"
                st.button(words, f"problem-{number}", type="tertiary", on_click=go_to, args=(editor, problem))


def show_header(editor: Editor) -> None:
    """The title, and what can be done with the whole scenario."""
    draft = editor.draft
    with st.container(horizontal=True, vertical_alignment="center", key="header"):
        st.subheader(literal(text_at(editor.files.get(STORY), "title") or t("Untitled")), anchor=False, width="content")
        st.caption(
            t("Bundled: your first change makes a copy.") if library.is_bundled(draft.folder) else t("Saved"),
            width="content",
        )
        st.space("stretch")
        st.button(
            t("Undo"),
            "undo",
            icon=":material/undo:",
            disabled=not draft.can_undo,
            on_click=editor.attempt,
            args=(draft.undo,),
        )
        st.button(
            t("Redo"),
            "redo",
            icon=":material/redo:",
            disabled=not draft.can_redo,
            on_click=editor.attempt,
            args=(draft.redo,),
        )
        show_history(editor)
        show_problems(editor)
        pack = partial(library.pack_bytes, draft.folder)
        name = draft.folder.name + library.PACK_SUFFIX
        st.download_button(
            t("Export pack"), pack, name, "application/zip", disabled=not draft.checked.ok, on_click="ignore"
        )
        rehearses = st.button(t("Rehearse"), type="primary", disabled=not draft.checked.ok)
        link = {"scenario": draft.folder.name}
        st.page_link("views/launch.py", label=t("Launch…"), query_params=link, disabled=not draft.checked.ok)
    if rehearses:
        rehearse(draft.folder)


def show_notices(editor: Editor) -> None:
    """Says what was changed elsewhere, what was refused, and which files cannot be read."""
    if changed := editor.changed_elsewhere:
        st.info(
            literal(
                t(
                    "{names} was changed in another tab or an editor. This page now shows that.",
                    names=", ".join(changed[:5]),
                )
            )
        )
    if editor.refused:
        change, typed = editor.refused
        st.warning(
            literal(
                t(
                    "{complaint} This page now shows that, and your own change has not been made.",
                    complaint=editor.complaint,
                )
            )
        )
        if typed:
            st.code(typed, None, wrap_lines=True)
        st.button(t("Make my change anyway"), on_click=editor.attempt, args=(editor.apply, change, typed))
    elif editor.complaint:
        st.toast(literal(in_screen_words(editor.complaint)), icon=":material/error:", duration="long")
        editor.complaint = ""
    for file in editor.draft.unreadable:
        causes = " ".join(
            t("Line {line}: {message}", line=problem.line, message=problem.message) for problem in editor.problems(file)
        )
        st.error(
            literal(
                t("{file} must be mended in a text editor. {causes}", file=editor.draft.folder / file, causes=causes)
            )
        )


def show_tab(name: str, editor: Editor) -> None:
    """Fills one tab, and then puts what is chosen in the page's address."""
    TABS[name](editor)
    link = {"scenario": editor.draft.folder.name, "tab": name, "person": editor.person, "place": editor.part}
    st.session_state["editor:url"] = url = {key: value for key, value in link.items() if value}
    if st.query_params.to_dict() != url:
        st.query_params.from_dict(url)


@st.fragment(run_every=3)
def watch_files(editor: Editor) -> None:
    """Draws the page again when a file is changed by another tab or an editor."""
    if changed := editor.draft.refresh():
        editor.changed_elsewhere = changed
        st.rerun()


editor = open_editor()
if changed := editor.draft.refresh():
    editor.changed_elsewhere = changed
show_header(editor)
with st.container():
    show_notices(editor)
with st.container(key="editor"):
    show_tabs("editor-tab", {t(name): partial(show_tab, name) for name in TABS}, editor)
show_review(editor)
file, keys = editor.focus or ("", ())
component("typing")(key="typing", data={"focus": [widget_key(file, keys[:end]) for end in range(len(keys), 0, -1)]})
editor.focus = None
# Last, so that its timer is not running while a rehearsal is launched.
watch_files(editor)

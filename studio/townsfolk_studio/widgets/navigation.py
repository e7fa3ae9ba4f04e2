"""The top bar: a menu for each thing that the user may be doing, and a link to each view of the open run."""

import streamlit as st

from townsfolk_studio.i18n.labels import t, translatable

_RUN_VIEWS = {
    "town": translatable("Town"),
    "story": translatable("Story"),
    "agent": translatable("Agent"),
    "memory": translatable("Memory"),
    "relationships": translatable("Relationships"),
    "spread": translatable("Spread"),
    "outcomes": translatable("Outcomes"),
    "direct": translatable("Direct"),
}
_RUN_STUDIES = {"compare": translatable("Compare"), "evaluate": translatable("Evaluate")}
MENUS = {
    translatable("Make"): {
        "library": translatable("Library"),
        "launch": translatable("Launch"),
        "models": translatable("Models"),
    },
    translatable("Watch"): {"runs": translatable("Runs"), **_RUN_VIEWS},
    translatable("Study"): {**_RUN_STUDIES, "experiments": translatable("Experiments")},
}


def _script(name: str) -> str:
    # A folder called "pages" would be taken over by Streamlit's older navigation whenever a link opens a session.
    return f"views/{name}.py"


def current_page() -> st.Page:
    """Shows the menus, and returns the page that the address names."""
    home = st.Page(_script("home"), title="Townsfolk", default=True)
    edit = st.Page(_script("edit"), title=t("Edit"), visibility="hidden")
    menus = {
        t(menu): [st.Page(_script(name), title=t(title)) for name, title in pages.items()]
        for menu, pages in MENUS.items()
    }
    return st.navigation({"": [home, edit], **menus}, position="top")


def show_run_views(page: str) -> None:
    """On a page that shows a run, links to each of its views. Where there is room, they sit in the top bar."""
    if page in _RUN_VIEWS or page in _RUN_STUDIES:
        with st.container(horizontal=True, wrap=False, gap=None, key="run-views"):
            for name, title in _RUN_VIEWS.items():
                st.page_link(_script(name), label=t(title))

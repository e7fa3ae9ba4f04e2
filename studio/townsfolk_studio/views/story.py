"""The run as chapters and scenes, beside its most dramatic moments."""

from functools import partial

import streamlit as st

from townsfolk.api import stories
from townsfolk.api.downloads import run_report
from townsfolk.api.views.story import Moment, Story, captions
from townsfolk_studio.i18n.dates import short_time
from townsfolk_studio.i18n.labels import t
from townsfolk_studio.widgets import story_markup
from townsfolk_studio.widgets.errors import errors_shown
from townsfolk_studio.widgets.markup import literal
from townsfolk_studio.widgets.narration import offer_narration
from townsfolk_studio.widgets.run_viewer import choose_agent, open_viewer, show_header
from townsfolk_studio.widgets.steady_choice import steady_choice

SCENES_ON_A_PAGE, MOST_MOMENTS = 40, 15
FORMAT_NAMES = {"markdown": "Markdown", "fountain": "Fountain", "ink": "Ink", "json": "JSON"}

view = open_viewer()
run = view.run


def choose_what_to_follow(whole: Story) -> Story:
    """A person, a secret or a topic, and a thing. Each is kept in the address."""

    def choose_topic(name: str | None) -> None:
        view.topic = name

    def choose_thing(name: str | None) -> None:
        view.page_query = {"thing": name} if name else {}

    topics = [*run.scenario.secrets, *(topic.id for topic in run.scenario.topics)]
    things = stories.things_in(whole)
    topic = view.topic if view.topic in topics else None
    thing = view.page_query.get("thing") if view.page_query.get("thing") in things else None
    agent = choose_agent(view, t("Follow a person"))
    for label, names, chosen, choose, key in (
        (t("Follow a secret or a topic"), topics, topic, choose_topic, "story:topic"),
        (t("Follow a thing"), things, thing, choose_thing, "story:thing"),
    ):
        options = {name: name for name in names}
        steady_choice(label, options, chosen, choose, key=key, placeholder=label, nothing=t("The whole story"))
    return stories.follow(run, whole, agent=agent, topic=topic, thing=thing)


def offer_downloads(story: Story) -> None:
    """The story as it is followed, in each format, and the page that plays the whole run back."""
    with st.popover(t("Download")):
        for name, label in FORMAT_NAMES.items():
            file = run.path.name + stories.ENDINGS[name]
            st.download_button(label, partial(stories.FORMATS[name], story), file, on_click="ignore", width="stretch")
        page = partial(run_report, run)
        st.download_button(
            t("A page that plays it back"), page, f"{run.path.name}.html", "text/html", on_click="ignore"
        )


def read_from(scene: int) -> None:
    """Opens the story at that scene."""
    st.session_state["story:kept"] = scene


def show_moments(moments: tuple[Moment, ...], story: Story) -> None:
    """The most dramatic first. Each opens the story at its scene."""
    st.markdown("##### " + t("Moments"))
    with st.container(key="feed"):
        for rank, moment in enumerate(moments[:MOST_MOMENTS]):
            kind, time = captions.kind_name(story, moment.kind), short_time(story.calendar, moment.minute)
            label = f"**{literal(kind)}** :gray[{literal(time)}]  \n{literal(captions.one_line(moment.text))}"
            st.button(label, f"moment:{rank}", type="tertiary", on_click=read_from, args=(moment.scene,))
    if not moments:
        st.caption(t("No promise has been broken, and no secret let out. The scenes tell what did happen."))


def show_chapter(story: Story) -> None:
    """From the scene that was chosen, or else from the moment that the other views show."""
    scenes, held = story.scenes, view.playhead.minute
    wanted = st.session_state.get("story:kept") or next((one.id for one in scenes if one.end >= (held or 0)), 0)
    first = next((scene for scene in scenes if scene.id >= wanted), scenes[-1])
    chapter = next(one for one in story.chapters if one.scenes[0].id <= first.id <= one.scenes[-1].id)
    titles = {str(one.scenes[0].id): one.title for one in story.chapters}
    steady_choice(t("Chapter"), titles, str(chapter.scenes[0].id), lambda at: read_from(int(at or 1)), key="chapter")
    shown = [scene for scene in chapter.scenes if scene.id >= first.id][:SCENES_ON_A_PAGE]
    if first is not chapter.scenes[0]:
        st.button(t("From the chapter's start"), type="tertiary", on_click=read_from, args=(chapter.scenes[0].id,))
    with st.container(key=f"story-from-{first.id}"):
        st.html(story_markup.chapter(run.scenario, story, chapter, shown))
        if following := next((scene for scene in scenes if scene.id > shown[-1].id), None):
            st.button(t("Read on"), type="primary", on_click=read_from, args=(following.id,))


status = show_header(view)
with errors_shown():
    with st.container(horizontal=True, vertical_alignment="center"):
        told = choose_what_to_follow(view.story.story())
        offer_narration(run, told)
        offer_downloads(told)
        if status == "running":
            st.button(t("Catch up"), help=t("The run is going on. This reads what has happened since."))
    text, side = st.columns([3, 2], gap="large")
    with side.container(key="side"):
        show_moments(told.moments, told)
    with text:
        if told.chapters:
            show_chapter(told)
        else:
            st.info(
                t("No scene has all that you follow.")
                if told.following
                else t("Nothing has happened yet but everyday routine.")
            )
view.show_address()

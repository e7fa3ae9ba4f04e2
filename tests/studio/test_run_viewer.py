"""What the pages of a run keep and offer, checked without a browser."""

import re
import shutil
from dataclasses import replace
from html import unescape
from urllib.parse import parse_qsl

import pytest
from streamlit.testing.v1 import AppTest

import towns
from townsfolk.api.views.life import agent_life
from townsfolk.api.views.spread import TopicTracer
from townsfolk_studio.widgets import decisions, tables


def open_widget(name, run):
    def script(name):
        import streamlit as st

        from townsfolk_studio.widgets import interviews
        from townsfolk_studio.widgets.run_viewer import open_viewer

        view = open_viewer()
        view.minute = view.run.scenario.first_minute + 60
        st.text(st.session_state.get("overlay", "No glow is kept."))
        getattr(interviews, name)(view)

    page = AppTest.from_function(script, args=(name,), default_timeout=120)
    page.query_params["run"] = run.path.name
    page.run()
    assert not page.exception
    return page


def test_nothing_of_a_deleted_run_is_shown_with_a_new_one_of_its_name(run, hamlet_run):
    page = open_widget("show_poll", run)
    page.session_state["overlay"] = "Who knew in the old run."
    page.text_input[0].set_value("How are you?")
    page.button[0].click().run()
    assert "Vic Stone" in page.get("html")[0].proto.body
    assert page.text[0].value == "Who knew in the old run."

    run.delete()
    shutil.copytree(hamlet_run.path, run.path)
    page.run()
    assert not page.exception and not page.get("html")
    assert page.text[0].value == "No glow is kept."


@pytest.mark.parametrize("widget", ["show_interview", "show_poll"])
def test_the_recordings_people_can_be_asked_only_in_a_fork_with_another_mind(widget):
    with towns.earlier_recording() as recorded, recorded.fork(mind="rehearsal") as fork:
        refused, offered = open_widget(widget, recorded), open_widget(widget, fork)
    assert "another mind" in refused.info[0].value and not refused.text_input and not refused.chat_input
    assert offered.text_input and not offered.info


def links_in(html):
    return [dict(parse_qsl(unescape(query))) for query in re.findall(r'class="why" href="agent\?(.*?)"', html)]


def test_each_telling_links_to_the_line_in_which_it_was_told(run):
    calendar = run.scenario.calendar
    spread = TopicTracer(run).spread("dance")
    links = links_in(tables.tellings(calendar, spread, repeats=True))
    assert links
    for link, told in zip(links, sorted(spread.told, key=lambda told: told.time), strict=True):
        assert (link["agent"], link["time"]) == (told.teller, calendar.iso(told.time))
        listed = decisions.by_key(agent_life(run, told.teller, told.time).decisions)
        assert told.quote in listed[link["why"]].text


def test_a_quote_stays_text_and_a_visitors_has_no_link(run):
    spread = TopicTracer(run).spread("dance")
    told = replace(spread.told[0], quote="<b>Come</b>")
    spread = replace(spread, told=(told, replace(told, teller="Sam Reed")))
    html = tables.tellings(run.scenario.calendar, spread, repeats=True)
    assert [link["agent"] for link in links_in(html)] == [told.teller]
    assert html.count("&lt;b&gt;Come") == 2

"""What a page says when it cannot do as it is asked. None of it depends on the browser."""

from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

import towns
import townsfolk_studio
from townsfolk_studio.widgets.markup import literal

VIEWS = Path(townsfolk_studio.__file__).parent / "views"


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


@pytest.mark.parametrize("typed", ["~towns/mine", "x" * 5000], ids=["no such user", "too long"])
def test_launch_says_that_a_folder_cannot_be_found(typed):
    page = AppTest.from_file(VIEWS / "launch.py", default_timeout=60)
    page.query_params["scenario"] = "lantern-night"
    labelled(page.run().selectbox, "Scenario").select("Another folder…").run()
    labelled(page.text_input, "Folder").input(typed).run()
    assert not page.exception and page.error[0].value == literal(f"There is no scenario.yaml in {typed}.")


def visit_tab(run):
    def script(path):
        import townsfolk
        from townsfolk_studio.widgets.run_viewer import RunViewer
        from townsfolk_studio.widgets.visits import show_visit

        show_visit(RunViewer.of(townsfolk.Run(path)))

    return AppTest.from_function(script, args=(run.path,), default_timeout=60).run()


def test_a_visitor_is_told_why_someone_busy_does_not_answer(hamlet_run, home):
    run = hamlet_run.fork("2031-09-04 09:00", home / "runs/staged")
    run.intervene(talk={"lines": [{"who": who, "text": "Mind the sparks."} for who in ("Una", "Vic") * 3]})
    run.intervene(open="Forge")
    sam = towns.live(run, 1).visit("Sam", place="Forge")
    assert not visit_tab(run).info
    sam.say("Good morning.", to="Una")
    assert [said.value for said in visit_tab(run).info] == [
        literal("Una Birch was busy with a staged talk, and kept to its lines.")
    ]


def test_an_agents_whole_name_cannot_be_a_new_characters(run):
    page = visit_tab(run)
    labelled(page.text_input, "Your name").input("vic stone").run()
    assert [button.label for button in page.button] == ["Take over Vic Stone"]

"""The pages that spend money, without a browser."""

from pathlib import Path

from streamlit.testing.v1 import AppTest

import towns
import townsfolk
import townsfolk_studio

APP = str(Path(townsfolk_studio.__file__).with_name("app.py"))


def opened(page, **query):
    app = AppTest.from_file(APP, default_timeout=120)
    app.query_params.update(query)
    return app.switch_page(f"views/{page}.py").run()


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


def shown(app):
    assert not app.exception
    texts = (*app.caption, *app.markdown, *app.success, *app.warning, *app.error)
    return " ".join(text.value for text in texts).replace("\\", "").replace("\u2060", "")


def test_a_changed_profile_loses_its_test_and_forecast_and_a_dropped_key_is_told(server):
    townsfolk.save_profile("Mine", **server.options, key="sk-private-key", prompt_price=1)
    app = opened("models")
    assert "The server takes" in shown(labelled(app.button, "Test").click().run())
    labelled(app.text_input, "Server address").set_value(server.url.replace("127.0.0.1", "localhost")).run()
    assert "The server takes" not in shown(app)
    said = shown(labelled(app.button, "Save").click().run())
    assert "Saved, with no key" in said and "The saved key was dropped" in said and "The server takes" not in said

    app = opened("launch", scenario="lantern-night")
    labelled(app.radio, "Mind").set_value("model").run()
    assert "costing" in shown(labelled(app.button, "Forecast the cost on a model").click().run())
    townsfolk.save_profile("Mine", prompt_price=2)
    assert "costing" not in shown(app.run())


def test_an_evaluation_gives_its_cost_keeps_to_a_budget_and_shows_in_the_header(server, home):
    run = townsfolk.Run.create("lantern-night", home / "runs/paid", hours=1, prompt_price=1, **server.options)
    towns.live(run).set_budget(token_budget=120 * (calls := len(server.requests)))
    app = opened("evaluate", run="paid")
    assert "tokens, costing" in shown(app)
    assert "would be passed" in shown(labelled(app.button, "Evaluate").click().run()) and len(server.requests) == calls
    next(field for field in app.number_input if field.key.startswith("evaluation:")).set_value(4000)
    said = shown(labelled(app.button, "Evaluate").click().run())
    assert calls < len(server.requests) <= calls + 4000 / 120
    assert f"{len(server.requests)} calls, {120 * len(server.requests):,} tokens" in said

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

PASSWORD = "open sesame"


def test_with_a_password_nothing_is_served_until_it_is_given(guarded_studio, visit):
    studio = guarded_studio
    for path in ("/", "/art/x.png", "/_stcore/health", "/media/x.csv"):
        assert httpx.get(studio + path, headers={"Cookie": "townsfolk=guess"}, trust_env=False).status_code == 401
    with pytest.raises(InvalidStatus):
        connect(studio.replace("http", "ws") + "/_stcore/stream", proxy=None)
    page = visit("/launch", studio)
    for typed in ("wrong", PASSWORD):
        page.get_by_label("Password").fill(typed)
        page.get_by_role("button", name="Enter").click()
        expect(page.get_by_text("That is not the password." if typed == "wrong" else "Launch a town")).to_be_visible()
    page.get_by_role("combobox", name="Scenario").click()
    expect(page.get_by_role("option", name="Lantern Night")).to_be_visible()
    expect(page.get_by_role("option", name="Another folder")).to_have_count(0)


def test_without_one_it_answers_only_to_a_loopback_name(studio):
    assert httpx.get(studio, trust_env=False).status_code == 200
    assert httpx.get(studio, headers={"Host": "studio.example"}, trust_env=False).status_code == 403

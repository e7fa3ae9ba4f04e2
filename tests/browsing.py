"""What a user does on the studio's pages."""

from contextlib import suppress

from playwright.sync_api import TimeoutError, expect


def settle(page):
    page.wait_for_timeout(400)
    expect(page.locator(".stApp")).to_have_attribute("data-test-script-state", "notRunning")


def choose(page, label, option):
    """A page that is still arriving closes the list again, so it may take more than one click."""
    wanted = page.get_by_role("option", name=option)
    for _ in range(8):
        settle(page)
        if not wanted.is_visible():
            page.get_by_role("combobox", name=label).click()
        with suppress(TimeoutError):
            return wanted.click(timeout=4000)
    raise AssertionError(f"{label} never offered {option}.")


def type_in(page, label, words):
    page.get_by_role("textbox", name=label, exact=True).fill(words)
    page.keyboard.press("Enter")


def clock(page):
    return page.locator(".st-key-clock")


def press(page, key):
    """An icon button of the time controls."""
    page.locator(f".st-key-{key} button:visible").click()

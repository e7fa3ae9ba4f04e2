"""What a user does on the studio's pages."""

from playwright.sync_api import expect


def settle(page):
    page.wait_for_timeout(400)
    expect(page.locator(".stApp")).to_have_attribute("data-test-script-state", "notRunning")


def choose(page, label, option):
    settle(page)
    page.get_by_role("combobox", name=label).click()
    page.get_by_role("option", name=option).click()


def type_in(page, label, words):
    page.get_by_role("textbox", name=label, exact=True).fill(words)
    page.keyboard.press("Enter")


def clock(page):
    return page.locator(".st-key-clock")


def press(page, key):
    """An icon button of the time controls."""
    page.locator(f".st-key-{key} button:visible").click()

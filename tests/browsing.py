"""What a user does on the studio's pages."""

import os
import re
from contextlib import suppress

from playwright.sync_api import TimeoutError, expect


def settle(page):
    page.wait_for_timeout(300)
    with suppress(AssertionError):  # A live page may never be seen at rest.
        expect(page.locator(".stApp")).to_have_attribute("data-test-script-state", "notRunning", timeout=6000)


def choose(page, label, option):
    """A page that is still arriving closes the list again, so it may take more than one click."""
    wanted = page.get_by_role("option", name=option).first
    for _ in range(8):
        settle(page)
        if not wanted.is_visible():
            page.get_by_role("combobox", name=re.compile(rf"(^|\. ){re.escape(label)}")).first.click()
        with suppress(TimeoutError):
            return wanted.click(timeout=4000)
    raise AssertionError(f"{label} never offered {option}.")


def type_in(page, label, words):
    page.get_by_role("textbox", name=label, exact=True).last.fill(words)
    page.keyboard.press("Enter")


def click(page, name, role="button"):
    page.get_by_role(role, name=re.compile(rf"^(\w+ )?{re.escape(name)}$")).last.click()
    settle(page)


def say(page, words):
    page.get_by_test_id("stChatInputTextArea").fill(words)
    page.keyboard.press("Enter")


def photograph(page, name):
    """If TOWNSFOLK_SCREENSHOTS names a folder."""
    if folder := os.environ.get("TOWNSFOLK_SCREENSHOTS"):
        page.wait_for_timeout(1500)
        page.screenshot(path=f"{folder}/{name}.png")


def clock(page):
    return page.locator(".st-key-clock")


def press(page, key):
    """An icon button of the time controls."""
    page.locator(f".st-key-{key} button:visible").click()

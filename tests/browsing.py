"""What a user does on the studio's pages."""

import os
import re
from contextlib import suppress

from playwright.sync_api import TimeoutError

# Notes when the page last asked the studio for anything, and when it last heard from it.
LISTEN = """
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (message) {
  window.askedAt = performance.now();
  this.noting ??= this.addEventListener("message", () => (window.heardAt = performance.now())) ?? true;
  send.call(this, message);
};"""
# With no graphics card, filling in the map's pixels takes most of a test's time, and starves its clicks.
NO_PIXELS = """
for (const draw of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
  WebGL2RenderingContext.prototype[draw] = () => {};"""
FIND_DECK = """
  const canvas = document.querySelector(".st-key-map canvas");
  let node = canvas?.[Object.keys(canvas).find((key) => key.startsWith("__reactFiber"))], deck;
  for (; node && !deck; node = node.return)
    for (let hook = node.memoizedState; hook && !deck; hook = hook.next) deck = hook.memoizedState?.current?.deck;"""
_AT_REST = """() => window.heardAt > window.askedAt && performance.now() - window.heardAt > 60
  && document.querySelector(".stApp").dataset.testScriptState === "notRunning" """


def settle(page):
    """Until the studio has answered what was last done, and the page shows that."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 40)))")
    with suppress(TimeoutError):  # A live page may never be seen at rest.
        page.wait_for_function(_AT_REST, polling=30, timeout=6000)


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
    settle(page)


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


def figures(page):
    """Where the map's own layer has each person."""
    rows = 'deck?.layerManager?.getLayers().find((layer) => layer.id === "gliding-people")?.props.data'
    found = page.wait_for_function(f"() => {{ {FIND_DECK} const rows = {rows}; return rows?.length && rows; }}")
    return {row["name"]: row["at"] for row in found.json_value()}


def press(page, icon):
    """A button of the time controls."""
    page.locator(f".st-key-{icon} button:visible").click()
    settle(page)

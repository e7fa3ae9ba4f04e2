"""What a user does on the studio's pages. Each action waits until the studio has answered it, and for nothing else."""

import os
import re
from weakref import WeakKeyDictionary

from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from townsfolk_studio.i18n.labels import LANGUAGES, translated
from townsfolk_studio.widgets.navigation import MENUS

# With no graphics card, filling in the map's pixels takes most of a test's time, and starves its clicks.
NO_PIXELS = """
for (const draw of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
  WebGL2RenderingContext.prototype[draw] = () => {};"""
# Neither Streamlit nor deck.gl offers its objects to a script, so they are found through React's tree.
FINDERS = """
function* ancestors(element) {
  const key = Object.keys(element ?? {}).find((key) => key.startsWith("__reactFiber"));
  for (let node = element?.[key]; node; node = node.return) yield node;
}
window.findApp = () => {
  const nodes = [...ancestors(document.querySelector(".stApp"))];
  return nodes.map((node) => node.stateNode).find((owner) => owner?.state?.scriptRunState);
};
window.findDeck = (canvas = document.querySelector(".st-key-map canvas")) => {
  for (const node of ancestors(canvas))
    for (let hook = node.memoizedState; hook; hook = hook.next)
      if (hook.memoizedState?.current?.deck) return hook.memoizedState.current.deck;
};
window.findLayer = (id) => findDeck()?.layerManager?.getLayers().find((layer) => layer.id === id);"""
# React calls back once it has drawn every earlier change. A widget then sends its value in a task of its own.
_CATCH_UP = """async () => {
  await new Promise((drawn) => findApp().setState({}, drawn));
  await new Promise((sent) => setTimeout(sent));
}"""
_PICTURES_LOADED = """() => [...document.images].every((image) => image.complete)
  && [...document.querySelectorAll("[data-testid=stDeckGlJsonChart]")]
    .map((map) => findDeck(map.querySelector("canvas"))?.layerManager?.getLayers())
    .every((layers) => layers?.length && layers.every((layer) => layer.isLoaded))"""

_MENU_OF = {
    translated(language, title): at
    for at, pages in enumerate(MENUS.values())
    for title in pages.values()
    for language in LANGUAGES
}


class Connection:
    """Follows a page's socket, to tell whether the studio has run its script for the last thing that was done.

    The page's own script state cannot tell: it says "not running" until the studio has begun. The runs that a timer
    asks for are ignored, so a page that is always moving can be waited for too.
    """

    def __init__(self, page):
        self.socket = None
        self.is_answered = False
        self._is_being_answered = False
        self._fragment = ""
        page.on("websocket", self._opened)

    def _opened(self, socket):
        self.socket = socket
        self.is_answered = False
        socket.on("framesent", self._sent)
        socket.on("framereceived", self._received)

    def _sent(self, frame):
        message = BackMsg.FromString(frame)
        if message.HasField("rerun_script") and not message.rerun_script.is_auto_rerun:
            self.is_answered = self._is_being_answered = False
            self._fragment = message.rerun_script.fragment_id

    def _received(self, frame):
        message = ForwardMsg.FromString(frame)
        if message.HasField("new_session"):
            fragments = message.metadata.run.fragment_ids
            self._is_being_answered |= not fragments or self._fragment in fragments
        elif message.HasField("script_finished") and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
            self.is_answered |= self._is_being_answered


_connections = WeakKeyDictionary()


def open_page(context):
    """A new tab, which the other functions here can wait for."""
    page = context.new_page()
    page.add_init_script(FINDERS)
    _connections[page] = Connection(page)
    return page


def settle(page):
    """Until the studio has answered what was last done, and the page shows that."""
    connection = _connections[page]
    if connection.socket is None:
        page.wait_for_event("websocket")
    _catch_up(page)
    # An answer can bring another request, as when the scrubber appears and reports the window's size.
    while not connection.is_answered:
        connection.socket.wait_for_event("framereceived", lambda frame: connection.is_answered)
        _catch_up(page)


def _catch_up(page):
    page.wait_for_function("findApp() !== undefined")
    page.evaluate(_CATCH_UP)
    # Each kind of widget is a skeleton until its script has been fetched.
    expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
    page.evaluate(_CATCH_UP)


def choose(page, label, option):
    """From the list with that label. One that takes several choices stays open."""
    settle(page)
    box = page.get_by_role("combobox", name=re.compile(rf"(^|\. ){re.escape(label)}")).first
    if box.get_attribute("aria-expanded") != "true":
        box.click()
    page.get_by_role("option", name=option).first.click()
    settle(page)


def type_in(page, label, words, role="textbox"):
    """Replaces what the field holds, and presses Enter."""
    settle(page)
    field = page.get_by_role(role, name=label, exact=True).last
    field.fill(words)
    field.press("Enter")
    settle(page)


def click(page, name, role="button"):
    """On what has that name, after any icon's. A link to a page is looked for in the menus, if it is not on show."""
    settle(page)
    target = page.get_by_role(role, name=re.compile(rf"^(\w+ )?{re.escape(name)}$")).last
    if role == "link" and name in _MENU_OF and not target.count():
        page.get_by_test_id("stTopNavSection").nth(_MENU_OF[name]).click()
        target = page.get_by_role("menuitem", name=name, exact=True)
    target.click()
    settle(page)


def say(page, words):
    """In the page's chat."""
    settle(page)
    page.get_by_test_id("stChatInputTextArea").fill(words)
    page.keyboard.press("Enter")
    settle(page)


def press(page, icon):
    """A button of the time controls."""
    settle(page)
    page.locator(f".st-key-{icon} button:visible").click()
    settle(page)


def photograph(page, name):
    """If TOWNSFOLK_SCREENSHOTS names a folder."""
    if folder := os.environ.get("TOWNSFOLK_SCREENSHOTS"):
        settle(page)
        page.wait_for_function(_PICTURES_LOADED)
        page.screenshot(path=f"{folder}/{name}.png", animations="disabled")


def clock(page):
    """The moment that the page shows."""
    return page.locator(".st-key-clock")


def figures(page):
    """Where the map's own layer has each person."""
    found = page.wait_for_function(
        "() => { const rows = findLayer('people')?.props.data; return rows?.length && rows; }"
    )
    return {row["name"]: row["at"] for row in found.json_value()}

// Keeps the browser's history to one entry for each page opened, and opens links in a page's HTML without a reload.
const push = History.prototype.pushState.bind(history);

// Streamlit adds an entry whenever a page changes its query. To switch pages, it first gives the old page the new query.
function keepOneEntryForEachPage() {
  let overwritten = null;
  for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => (overwritten = null), true);
  history.pushState = (state, unused, address) => {
    const next = new URL(address, location.href);
    if (next.pathname === location.pathname) {
      overwritten = location.href;
      history.replaceState(state, unused, next);
      return;
    }
    if (overwritten && next.search === location.search) history.replaceState(state, unused, overwritten);
    overwritten = null;
    push(state, unused, next);
  };
}

// A link holds only what it changes, so that its HTML stays the same as time moves. It gets the rest as it is used.
function completeLink({ target }) {
  const kept = { "a.why": ["run", "topic"], ".st-key-run-views a": ["run", "time", "agent", "topic"] };
  const shown = new URLSearchParams(location.search);
  for (const [selector, names] of Object.entries(kept)) {
    const link = target.closest?.(selector);
    if (!link) continue;
    const query = new URLSearchParams(link.search);
    for (const name of names) shown.has(name) ? query.set(name, shown.get(name)) : query.delete(name);
    link.search = query;
  }
}

function openLink(event) {
  const link = event.target.closest?.("a.why");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  push({}, "", link.href);
  dispatchEvent(new PopStateEvent("popstate"));
}

// A reload starts a new session, which would not know the run if the page's own address does not name it.
function leaveTheRunInACookie(cookie) {
  const query = sessionStorage.getItem("townsfolk:viewing");
  if (query) document.cookie = `${cookie}=${encodeURIComponent(query)}; path=/; max-age=60; samesite=lax`;
}

export default function ({ data }) {
  if (Object.hasOwn(history, "pushState")) return;
  keepOneEntryForEachPage();
  for (const use of ["pointerdown", "click"]) addEventListener(use, completeLink, true);
  addEventListener("click", openLink);
  addEventListener("beforeunload", () => leaveTheRunInACookie(data.cookie));
}

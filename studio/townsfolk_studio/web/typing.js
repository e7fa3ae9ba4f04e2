// Sees that what is typed in the editor reaches Python, and goes to a field at fault.
const UNSENT = "townsfolk-unsent";
const field = (key) => document.querySelector(`.st-key-${key} :is(input, textarea)`);

function send(target) {
  for (const type of ["keydown", "keypress"])
    target.dispatchEvent(new KeyboardEvent(type, { key: "Enter", keyCode: 13, ctrlKey: true, bubbles: true }));
}

// Streamlit sends a one-line field after a pause, but not a text area. What a reload overtakes is typed in again.
function noteTyping({ target }) {
  const key = target.closest?.("[class*=st-key-field-]:has(.stTextArea, .stTextInput)")?.className.match(/field-\w+/)[0];
  if (!key) return;
  sessionStorage[UNSENT] = JSON.stringify({ key, value: target.value, page: location.href, at: Date.now() });
  clearTimeout(target.sending);
  // A line that has only just been begun would be tidied away under the writer's hand.
  if (target.matches("textarea") && !target.value.endsWith("\n")) target.sending = setTimeout(() => send(target), 700);
}

function typeAgain() {
  const { key, value, page, at } = JSON.parse(sessionStorage[UNSENT] ?? "{}");
  if (page !== location.href || performance.timeOrigin - at > 10_000) return;
  const looking = setInterval(() => {
    const target = field(key);
    if (!target) return;
    clearInterval(looking);
    if (target.value === value) return;
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(target), "value").set.call(target, value);
    target.dispatchEvent(new Event("input", { bubbles: true }));
    setTimeout(() => send(target), 100);
  }, 100);
  setTimeout(() => clearInterval(looking), 10_000);
}

export default function ({ data }) {
  if (!window.townsfolkTyping) {
    window.townsfolkTyping = true;
    typeAgain();
    document.addEventListener("input", noteTyping);
  }
  if (!data.focus.length) return;
  setTimeout(() => {
    const found = data.focus.map(field).find(Boolean);
    found?.scrollIntoView({ block: "center" });
    found?.focus();
  }, 500);
}

// Sends what is typed in a text area after a pause, as Streamlit does for one-line fields, and goes to a field at fault.
export default function ({ data }) {
  if (!window.townsfolkTyping) {
    window.townsfolkTyping = true;
    document.addEventListener("input", ({ target }) => {
      if (!target.matches?.(".st-key-editor .stTextArea textarea")) return;
      clearTimeout(target.sending);
      const enter = new KeyboardEvent("keydown", { key: "Enter", ctrlKey: true, bubbles: true });
      // A line that has only just been begun would be tidied away under the writer's hand.
      target.sending = setTimeout(() => /\n$/.test(target.value) || target.dispatchEvent(enter), 700);
    });
    window.addEventListener("beforeunload", () => document.activeElement?.blur());
  }
  setTimeout(() => {
    const field = data.focus.map((key) => document.querySelector(`.st-key-${key} :is(input, textarea)`)).find(Boolean);
    field?.scrollIntoView({ block: "center" });
    field?.focus();
  }, 400);
}

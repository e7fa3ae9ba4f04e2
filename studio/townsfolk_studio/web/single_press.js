// Makes a double-click on any of the studio's buttons one press. Streamlit would act on both.
const BUTTONS = ":is([data-testid=stButton], [data-testid=stFormSubmitButton], [data-testid=stDownloadButton]) button";

export default function ({ data }) {
  if (window.townsfolkSinglePress) return;
  window.townsfolkSinglePress = true;
  const repeatable = data.repeatable.map((key) => `.st-key-${key}`).join(", ");
  const app = document.querySelector(".stApp");
  const isWorking = () => app.dataset.testScriptState !== "notRunning";
  let unanswered = null;
  new MutationObserver(() => isWorking() || (unanswered = null)).observe(app, { attributeFilter: ["data-test-script-state"] });

  function filter(event) {
    const button = event.target.closest?.(BUTTONS);
    if (!button || button.closest(repeatable)) return;
    // The second click may land on another button, which the first has put there. A slower one finds the studio busy.
    if (event.detail > 1 || (button === unanswered && isWorking())) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else unanswered = button;
  }
  window.addEventListener("click", filter, { capture: true });
}

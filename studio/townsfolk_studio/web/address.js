// On a phone, the strip of a run's views is wider than the bar. After this, it is the user's to scroll.
function showTheOpenView(page) {
  const strip = document.querySelector(".st-key-run-views");
  const link = [...(strip?.querySelectorAll("a") ?? [])].find((link) => link.pathname.endsWith(`/${page}`));
  if (!link || strip.dataset.page === page) return;
  strip.dataset.page = page;
  link.scrollIntoView({ block: "nearest", inline: "center" });
}

// Puts what a view of a run shows in the page's address.
export default function ({ data }) {
  sessionStorage.setItem("townsfolk:viewing", data.query);
  showTheOpenView(data.page);
  const isStillOnThePage = location.pathname.endsWith(`/${data.page}`);
  if (isStillOnThePage && location.search !== `?${data.query}`) history.replaceState({}, "", `?${data.query}`);
}

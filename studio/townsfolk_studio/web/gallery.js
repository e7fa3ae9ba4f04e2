// Pictures with names, of which one is chosen. A long gallery can be searched.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector("#root");
  if (!root.firstChild) root.innerHTML = '<input type="search" placeholder="Find" aria-label="Find"><div class="cards"></div>';
  const [search, cards] = root.children;
  const filter = () => {
    for (const card of cards.children) card.hidden = !card.title.toLowerCase().includes(search.value.toLowerCase());
  };
  root.className = data.bare ? "bare" : "";
  search.hidden = data.bare || (data.cards.length <= 12 && !search.value);
  search.oninput = filter;
  cards.replaceChildren(
    ...data.cards.map(([id, name, picture, isFaulty]) => {
      const card = Object.assign(document.createElement("button"), { title: name, onclick: () => setTriggerValue("pick", id) });
      card.className = `${id === data.chosen ? "chosen" : ""} ${isFaulty ? "faulty" : ""}`;
      card.append(Object.assign(new Image(), { src: picture, alt: "" }), data.bare ? "" : name);
      return card;
    }),
  );
  filter();
}

// Pictures with names, of which one is chosen. A long gallery can be searched.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector("#root");
  if (!root.firstChild) root.innerHTML = '<input type="search"><div class="cards"></div>';
  const [search, cards] = root.children;
  const filter = () => {
    for (const card of cards.children) card.hidden = !card.title.toLowerCase().includes(search.value.toLowerCase());
  };
  root.className = data.bare ? "bare" : "";
  search.hidden = data.bare || (data.cards.length <= 12 && !search.value);
  Object.assign(search, { oninput: filter, placeholder: data.find, ariaLabel: data.find });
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

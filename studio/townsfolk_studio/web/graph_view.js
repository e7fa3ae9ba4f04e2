// Puts a graph back to where it was panned and zoomed before it was drawn again.
function keepView(network, key) {
  const name = `townsfolk:graph:${key}`;
  const kept = JSON.parse(sessionStorage.getItem(name));
  const keep = () => sessionStorage.setItem(name, JSON.stringify({ position: network.getViewPosition(), scale: network.getScale() }));
  if (kept) network.once("afterDrawing", () => network.moveTo(kept));
  network.on("zoom", keep);
  network.on("dragEnd", keep);
  network.on("doubleClick", () => (sessionStorage.removeItem(name), network.fit()));
}

// Arranges a pyvis page for its frame, writes its text, and keeps its pan and zoom when it is drawn again.
// `network`, `nodes` and `edges` are pyvis's. Text is only ever drawn on the canvas or set as textContent.
const INK = "#2e2a24";
const PAPER = "#fbf8f1";
const LINE_HEIGHT = 13.5;
const LEAST_LEGIBLE_ZOOM = 0.45;
const READING_ZOOM = 0.85;
const font = (size, weight = 400) => `${weight} ${size}px Arial, sans-serif`;
const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

function showGraph(view) {
  const isNarrow = () => innerWidth < view.narrowBelow;
  const arrangement = () => (isNarrow() ? view.narrow : view.wide);
  const storeKey = () => `townsfolk:graph:${view.key}:${isNarrow()}`;
  const keep = () => sessionStorage.setItem(storeKey(), JSON.stringify(currentView(arrangement())));
  const move = (to) => (network.moveTo(to), keep());
  const open = () => {
    nodes.update(Object.entries(arrangement().positions).map(([id, [x, y]]) => ({ id, x, y })));
    const kept = JSON.parse(sessionStorage.getItem(storeKey()));
    network.moveTo(kept ? restoredView(kept, arrangement()) : fittedView(arrangement(), view.leastZoom));
  };

  network.on("beforeDrawing", (context) => drawDiscs(context, arrangement()));
  network.on("afterDrawing", (context) => (drawCaptions(context, arrangement()), drawNames(context, arrangement())));
  for (const event of ["zoom", "dragging", "dragEnd"]) network.on(event, keep);
  network.on("click", ({ pointer }) => {
    if (network.getScale() < LEAST_LEGIBLE_ZOOM) move({ position: pointer.canvas, scale: READING_ZOOM });
  });
  network.on("doubleClick", () => (sessionStorage.removeItem(storeKey()), open()));
  network.on("resize", () => requestAnimationFrame(open));
  addDetail();
  addButtons([
    ["+", view.labels.closer, () => move({ scale: network.getScale() * 1.4 })],
    ["−", view.labels.further, () => move({ scale: network.getScale() / 1.4 })],
    ["□", view.labels.whole, () => move(fittedView(arrangement(), 0))],
  ]);
  network.setSize("100%", "100%");
  open();
}

// A view is kept by the person nearest its middle, since a tree's rows move down as earlier branches grow.
function currentView({ positions }) {
  const position = network.getViewPosition();
  const distance = (id) => Math.hypot(positions[id][0] - position.x, positions[id][1] - position.y);
  const nearest = Object.keys(positions).reduce((best, id) => (distance(id) < distance(best) ? id : best));
  return { position, scale: network.getScale(), nearest, nearestAt: positions[nearest] };
}

function restoredView({ position, scale, nearest, nearestAt }, { positions }) {
  const [x, y] = positions[nearest] ?? nearestAt;
  return { scale, position: { x: position.x + x - nearestAt[0], y: position.y + y - nearestAt[1] } };
}

function fittedView({ positions, captions, discs }, leastZoom) {
  const isOutline = captions.some((caption) => !caption.width);
  const boxes = [
    ...Object.values(positions).map(([x, y]) => [x - (isOutline ? 26 : 56), y - 36, x + 56, y + 40]),
    ...captions.map(({ at: [x, y], width, anchor }) => [x, y - (anchor === "bottom" ? 48 : 36), x + captionWidth(x, width), y]),
    ...discs.map(({ at: [x, y], radius }) => [x - radius - 8, y - radius - 22, x + radius + 8, y + radius + 8]),
  ];
  const [left, top] = [0, 1].map((side) => Math.min(...boxes.map((box) => box[side])));
  const [right, bottom] = [2, 3].map((side) => Math.max(...boxes.map((box) => box[side])));
  const whole = Math.min(1.25, innerWidth / (right - left), (innerHeight - 16) / (bottom - top));
  // A corner of a large tree is little but stems.
  const isLargeTree = !isOutline && whole < LEAST_LEGIBLE_ZOOM;
  if (whole >= leastZoom || isLargeTree) return { scale: whole, position: { x: (left + right) / 2, y: (top + bottom) / 2 } };
  const scale = Math.max(leastZoom, Math.min(1, innerWidth / (right - left)));
  return { scale, position: { x: left + innerWidth / scale / 2, y: top + innerHeight / scale / 2 } };
}

const captionWidth = (x, width) => width ?? Math.max(220, innerWidth - x - 40);

function wrap(context, text, width, mostLines) {
  const lines = [""];
  for (const { segment, isWordLike } of segmenter.segment(text.replace(/\s+/g, " "))) {
    const mayBreak = isWordLike && !/\d:$|[“‘(]$/.test(lines.at(-1));
    if (mayBreak && lines.at(-1) && context.measureText(lines.at(-1) + segment).width > width - 8) {
      if (lines.length === mostLines) return [...lines.slice(0, -1), `${lines.at(-1).trimEnd()}…`];
      lines.push("");
    }
    lines[lines.length - 1] += segment;
  }
  return lines.filter(Boolean);
}

function isInView(x, y, margin) {
  const at = network.canvasToDOM({ x, y });
  return at.x > -margin && at.x < innerWidth + margin && at.y > -margin && at.y < innerHeight + margin;
}

function drawCaptions(context, { captions }) {
  const scale = network.getScale();
  if (scale < LEAST_LEGIBLE_ZOOM) return;
  Object.assign(context, { textAlign: "left", textBaseline: "top" });
  for (const { at: [x, y], heading, text, width, anchor, colour, most_lines } of captions) {
    const room = captionWidth(x, width);
    if (!isInView(x, y, room * scale)) continue;
    context.font = font(12);
    const lines = wrap(context, text, room, most_lines);
    const top = y - ((lines.length + 1) * LINE_HEIGHT) / (anchor === "bottom" ? 1 : 2);
    context.fillStyle = INK;
    lines.forEach((line, number) => context.fillText(line, x, top + (number + 1) * LINE_HEIGHT, room));
    Object.assign(context, { font: font(11.5, 600), fillStyle: colour });
    context.fillText(heading, x, top, room);
  }
}

function drawDiscs(context, { discs }) {
  for (const { at: [x, y], radius, colour } of discs) {
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = `${colour}22`;
    context.fill();
  }
}

// Names stay legible at any zoom. One that would cover another is cut to its first word, or else left out.
function drawNames(context, { positions, named, discs }) {
  const scale = network.getScale();
  const size = Math.max(12.5, 10.5 / scale);
  const taken = [];
  const write = (choices, x, y, colour) => {
    if (!isInView(x, y, 100)) return;
    for (const text of choices) {
      const half = context.measureText(text).width / 2 + size / 5;
      if (taken.some((other) => Math.abs(other.x - x) < other.half + half && Math.abs(other.y - y) < size * 1.1)) continue;
      taken.push({ x, y, half });
      context.strokeText(text, x, y);
      context.fillStyle = colour;
      return context.fillText(text, x, y);
    }
  };
  Object.assign(context, { textAlign: "center", textBaseline: "top", lineJoin: "round", lineWidth: size / 3, strokeStyle: PAPER });
  context.font = font(size * 1.05, 700);
  for (const { at: [x, y], radius, heading, colour } of discs) write([heading], x, y - radius - size / 2, colour);
  if (discs.length && scale < LEAST_LEGIBLE_ZOOM * 0.8) return;
  const isOnArrows = !discs.length && scale < LEAST_LEGIBLE_ZOOM;
  context.font = font(size, 600);
  for (const id of named) {
    const { label, size: radius } = nodes.get(id);
    const [x, y] = positions[id];
    const first = label.split(" ")[0];
    if (isOnArrows) write([first], x - radius - size / 2 - context.measureText(first).width / 2, y - size / 2, INK);
    else write(scale < 0.7 ? [first] : [label, first], x, y + radius + 4, INK);
  }
}

// A finger cannot point without pressing, so a press shows what pointing does.
function addDetail() {
  const detail = Object.assign(document.createElement("div"), { id: "detail" });
  document.body.append(detail);
  network.on("click", ({ nodes: [node], edges: [edge] }) => {
    detail.textContent = (node ? nodes.get(node) : edge && edges.get(edge))?.title ?? "";
  });
}

function addButtons(buttons) {
  const bar = Object.assign(document.createElement("div"), { id: "zoom" });
  for (const [textContent, title, onclick] of buttons)
    bar.append(Object.assign(document.createElement("button"), { textContent, title, ariaLabel: title, onclick }));
  document.body.append(bar);
}

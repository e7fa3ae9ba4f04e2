// The tree of places and the map, in step. It only draws and reports: Python makes each change, and sends the result.
const DOOR = "#e8a040";
const PAGE = `<nav role="tree"></nav><div class="map"><div class="tools"></div><svg></svg><div class="brushes"></div></div>`;

const RULER = Object.assign(document.createElement("canvas").getContext("2d"), { font: "600 11px sans-serif" });

const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);
const parentOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
const box = ([x, y, width, height]) => ({ x, y, width, height });
const holds = ([x, y, width, height], [a, b]) => a >= x && a < x + width && b >= y && b < y + height;

function bounds(rects) {
  const [left, top] = [0, 1].map((axis) => rects.reduce((least, rect) => Math.min(least, rect[axis]), Infinity));
  const [right, bottom] = [0, 1].map((axis) => rects.reduce((most, rect) => Math.max(most, rect[axis] + rect[axis + 2]), 0));
  return [left, top, right - left, bottom - top];
}

function shape(tag, attributes, text) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  if (text) made.textContent = text;
  return made;
}

class Board {
  constructor(root, { labels, brushes }) {
    root.className = "board";
    root.innerHTML = PAGE;
    [this.tree, this.svg, this.tools] = ["nav", "svg", ".tools"].map((part) => root.querySelector(part));
    [this.picture, this.daubs, this.town, this.marks] = ["g", "g", "g", "g"].map((tag) => shape(tag, {}));
    this.svg.append(this.picture, this.daubs, this.town, this.marks);
    this.opened = new Set();
    this.svg.ariaLabel = labels.map;
    const button = (label, onclick) => Object.assign(document.createElement("button"), { textContent: label, onclick });
    this.buttons = new Map();
    const tool = (name, label) => this.buttons.set(name, button(label, () => this.take(name))).get(name);
    this.colours = Object.fromEntries(brushes.map(([ground, , colour]) => [ground, colour]));
    this.width = Object.assign(document.createElement("input"), { type: "range", min: 1, max: 7, value: 1 });
    this.width.title = this.width.ariaLabel = labels.width;
    root.querySelector(".brushes").append(...brushes.map(([ground, label]) => tool(ground, label)), this.width);
    for (const [ground, colour] of Object.entries(this.colours)) this.buttons.get(ground).style.setProperty("--ground", colour);
    this.tools.append(
      tool("select", labels.select),
      tool("door", labels.door),
      button("+", () => this.zoom(1.4)),
      button("−", () => this.zoom(1 / 1.4)),
      button(labels.fit, () => this.fit()),
    );
    this.take("select");
    this.svg.onpointerdown = (event) => this.press(event);
    this.svg.onpointermove = (event) => this.drag && this.pull(event);
    this.svg.onpointerup = () => this.drag && this.release();
    this.svg.onwheel = (event) => (event.preventDefault(), this.zoom(Math.exp(-event.deltaY / 500), this.point(event)));
    new ResizeObserver(() => this.data && (this.hasMoved ? this.look() : this.fit())).observe(this.svg);
  }

  show(data, send) {
    const before = this.data;
    Object.assign(this, { data, send });
    this.parts = new Map(data.parts.map(([path, kind, rects, isFaulty]) => [path, { path, kind, rects, isFaulty }]));
    const drawn = JSON.stringify([data.parts, data.built]);
    if (drawn !== this.drawn) this.drawTown();
    if (before?.ground?.[0] !== data.ground?.[0] || !before) this.drawPicture();
    else if (!this.drag && !this.isLoading) this.daubs.replaceChildren();
    this.drawn = drawn;
    if (before?.chosen !== data.chosen) for (let path = data.chosen; path; path = parentOf(path)) this.opened.add(path);
    this.drawTree();
    if (!this.drag) this.drawChosen();
    if (!before || (!this.hasMoved && before.parts.length !== data.parts.length)) this.fit();
    if (before?.chosen !== data.chosen) this.reveal();
  }

  take(tool) {
    this.tool = tool;
    this.buttons.forEach((button, each) => button.setAttribute("aria-pressed", each === tool));
  }

  choose(path) {
    this.send({ tool: "choose", path });
    this.show({ ...this.data, chosen: path }, this.send);
  }

  drawTree() {
    const holders = new Set([...this.parts.keys()].map(parentOf));
    const isShown = (path) => !parentOf(path) || (this.opened.has(parentOf(path)) && isShown(parentOf(path)));
    const rows = [{ path: "", kind: "town" }, ...this.parts.values()].filter(({ path }) => isShown(path));
    this.tree.replaceChildren(
      ...rows.map(({ path, kind, isFaulty }) => {
        const [row, twist] = [document.createElement("div"), document.createElement("i")];
        Object.assign(row, { role: "treeitem", tabIndex: 0, draggable: Boolean(path), title: path, onclick: () => this.choose(path) });
        row.className = `${kind} ${path === this.data.chosen ? "chosen" : ""} ${isFaulty ? "faulty" : ""}`;
        row.style.paddingLeft = `${path ? path.split("/").length * 0.8 - 0.8 : 0}rem`;
        row.onkeydown = (event) => event.key === "Enter" && this.choose(path);
        row.ondragstart = () => (this.carried = path);
        row.ondragover = (event) => kind !== "object" && event.preventDefault();
        row.ondrop = () => this.carried !== path && this.send({ tool: "nest", path: this.carried, into: path });
        twist.className = path && holders.has(path) ? (this.opened.has(path) ? "open" : "shut") : "";
        twist.onclick = (event) => (event.stopPropagation(), this.opened.delete(path) || this.opened.add(path), this.drawTree());
        row.append(twist, nameOf(path) || this.data.labels.town);
        return row;
      }),
    );
  }

  // The last picture stays, with what was painted on it, until the next has been drawn.
  drawPicture() {
    if (!this.data.ground) return this.picture.replaceChildren();
    const [href, rect] = this.data.ground;
    const image = this.picture.appendChild(shape("image", { href, ...box(rect), preserveAspectRatio: "none" }));
    this.isLoading = true;
    image.onload = image.onerror = () => {
      if (image.nextSibling) return;
      this.isLoading = false;
      this.svg.classList.add("pictured");
      while (image.previousSibling) image.previousSibling.remove();
      if (!this.drag) this.daubs.replaceChildren();
    };
  }

  drawTown() {
    this.signs = [];
    const [floors, things, labels] = [shape("g", {}), shape("g", {}), shape("g", {})];
    for (const { path, kind, rects, isFaulty } of this.parts.values()) {
      const style = `${kind} ${isFaulty ? "faulty" : ""} ${this.data.built ? "" : "unbuilt"}`;
      for (const rect of rects) {
        const drawn = shape("rect", { ...box(rect), class: style, "data-path": path });
        drawn.append(shape("title", {}, path));
        (kind === "object" || isFaulty ? things : floors).append(drawn);
      }
      if (!rects.length) continue;
      const [x, y, width, height] = kind === "object" ? rects[0] : bounds(rects);
      const [level, below] = kind === "object" ? ["object", 1.45] : parentOf(path) ? ["inner", height / 2] : ["outer", kind === "park" ? -0.35 : -0.6];
      const label = labels.appendChild(shape("text", { x: x + width / 2, y: y + below, class: level }, nameOf(path)));
      if (kind !== "object") this.signs.push({ label, name: nameOf(path), tiles: parentOf(path) ? width : width + 1 });
    }
    this.town.replaceChildren(floors, things, labels);
    if (this.view) this.fitSigns();
  }

  // A name is cut to the width of its place, so that it never runs into its neighbour's.
  fitSigns() {
    this.signedAt = this.view.scale;
    for (const sign of this.signs) {
      const pixels = sign.tiles * this.view.scale;
      sign.width ??= RULER.measureText(sign.name).width;
      const [letters, share] = [[...sign.name], (pixels - 9) / sign.width];
      const kept = letters.slice(0, Math.max(1, Math.floor(letters.length * share))).join("");
      sign.label.textContent = sign.width <= pixels ? sign.name : `${kept.trimEnd()}…`;
    }
  }

  drawChosen(rect) {
    const part = this.parts.get(this.data.chosen);
    if (!part?.rects.length) return this.marks.replaceChildren();
    const [x, y, width, height] = rect ?? bounds(part.rects);
    const corners = part.kind === "object" ? [] : [[0, 0], [1, 0], [0, 1], [1, 1]];
    this.marks.replaceChildren(
      shape("rect", { x, y, width, height, class: "outline" }),
      ...corners.map(([a, b]) => shape("circle", { cx: x + a * width, cy: y + b * height, "data-corner": `${a}${b}` })),
    );
  }

  fit() {
    const rects = [...this.parts.values()].flatMap((part) => part.rects);
    const [x, y, width, height] = bounds(rects.length ? rects : [[0, 0, 30, 20]]);
    const scale = Math.min(26, this.svg.clientWidth / (width + 12), this.svg.clientHeight / (height + 12)) || 10;
    this.view = { x: x + width / 2, y: y + height / 2, scale };
    this.hasMoved = false;
    this.look();
  }

  reveal() {
    this.tree.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
    const part = this.parts.get(this.data.chosen);
    if (!part?.rects.length) return;
    const [[x, y, width, height], seen] = [bounds(part.rects), this.svg.viewBox.baseVal];
    if (holds([seen.x, seen.y, seen.width, seen.height], [x + width / 2, y + height / 2]) && this.view.scale >= 5) return;
    this.view = { x: x + width / 2, y: y + height / 2, scale: Math.max(12, this.view.scale) };
    this.hasMoved = true;
    this.look();
  }

  zoom(by, [x, y] = [this.view.x, this.view.y]) {
    const scale = Math.max(0.3, Math.min(70, this.view.scale * by));
    const kept = this.view.scale / scale;
    this.view = { x: x + (this.view.x - x) * kept, y: y + (this.view.y - y) * kept, scale };
    this.hasMoved = true;
    this.look();
  }

  look() {
    const { x, y, scale } = this.view;
    const [width, height] = [this.svg.clientWidth / scale, this.svg.clientHeight / scale];
    this.svg.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
    this.svg.style.setProperty("--pixel", `${1 / scale}px`);
    if (scale !== this.signedAt) this.fitSigns();
    this.svg.dataset.detail = scale >= 20 ? "objects" : scale >= 9 ? "rooms" : scale >= 3.5 ? "buildings" : "none";
  }

  point(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    return [x, y];
  }

  // A drag takes what is chosen, else its neighbour, else the building. A click goes one level deeper.
  press(event) {
    const from = this.point(event);
    const under = [...this.parts.values()].filter((part) => part.rects.some((rect) => holds(rect, from)));
    const isAmongObjects = this.parts.get(this.data.chosen)?.kind === "object";
    const pointedAt = this.view.scale >= 9 && under.find((part) => part.kind === "object");
    const thing = isAmongObjects && pointedAt && parentOf(pointedAt.path) === parentOf(this.data.chosen) && pointedAt;
    const corner = event.target.dataset.corner;
    const at = under.findIndex((part) => part.path === this.data.chosen);
    const beside = under.find((part) => parentOf(part.path) === parentOf(this.data.chosen));
    const part = corner ? this.parts.get(this.data.chosen) : thing || under[at] || beside || under[0];
    this.drag = { from, corner, part, clicked: thing || (at < 0 ? part : (under[at + 1] ?? part)), tiles: new Map(), last: from };
    this.svg.setPointerCapture(event.pointerId);
    if (this.tool !== "select") this.pull(event);
  }

  pull(event) {
    const [drag, to] = [this.drag, this.point(event)];
    const [dx, dy] = [0, 1].map((axis) => to[axis] - drag.from[axis]);
    if (this.tool !== "select") return this.daub(to);
    drag.isPulled ||= Math.hypot(dx, dy) * this.view.scale > 4;
    if (!drag.isPulled) return;
    if (!drag.part) {
      this.view = { ...this.view, x: this.view.x - dx, y: this.view.y - dy };
      this.hasMoved = true;
      return this.look();
    }
    const rect = drag.part.kind === "object" ? [...drag.part.rects[0]] : bounds(drag.part.rects);
    [dx, dy].map(Math.round).forEach((step, axis) => {
      const least = drag.part.kind === "room" ? 3 : 1;
      if (drag.corner?.[axis] === "1") return (rect[axis + 2] = Math.max(least, rect[axis + 2] + step));
      const moved = Math.max(-rect[axis], drag.corner ? Math.min(step, rect[axis + 2] - least) : step);
      rect[axis] += moved;
      if (drag.corner) rect[axis + 2] -= moved;
    });
    drag.rect = rect;
    this.data = { ...this.data, chosen: drag.part.path };
    this.drawChosen(rect);
  }

  daub(to) {
    const { last, tiles } = this.drag;
    const steps = Math.ceil(2 * Math.hypot(to[0] - last[0], to[1] - last[1]));
    for (let step = 0; step <= steps; step++) {
      const middle = [0, 1].map((axis) => last[axis] + ((to[axis] - last[axis]) * step) / (steps || 1));
      for (const [x, y] of this.underBrush(middle)) {
        if (x < 0 || y < 0 || tiles.has(`${x},${y}`) || (this.tool === "door" && tiles.size)) continue;
        tiles.set(`${x},${y}`, [x, y]);
        this.daubs.append(shape("rect", { ...box([x, y, 1, 1]), fill: this.colours[this.tool] ?? DOOR }));
      }
    }
    this.drag.last = to;
  }

  underBrush(middle) {
    const width = this.tool === "door" ? 1 : Number(this.width.value);
    const [left, top] = middle.map((part) => Math.floor(part - (width - 1) / 2));
    const square = Array.from({ length: width * width }, (_, at) => [at % width, Math.floor(at / width)]);
    const round = square.filter((tile) => Math.hypot(...tile.map((part) => part - (width - 1) / 2)) <= width / 2);
    return round.map(([x, y]) => [left + x, top + y]);
  }

  release() {
    const { rect, part, clicked, isPulled, tiles } = this.drag;
    this.drag = null;
    if (tiles.size) this.send({ tool: this.tool, tiles: [...tiles.values()], path: this.data.chosen });
    else if (rect) this.send({ tool: "reshape", path: part.path, rect });
    else if (!isPulled && this.tool === "select") this.choose(clicked?.path ?? "");
  }
}

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector("#root");
  root.board ??= new Board(root, data);
  root.board.show(data, (gesture) => setTriggerValue("gesture", gesture));
}

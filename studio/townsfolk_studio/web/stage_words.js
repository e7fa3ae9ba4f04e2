// Writes speech, names and signs over the map. Each takes the first spot that is free, or is left out.
const FAMILY = "system-ui, sans-serif";
const STYLES = {
  speech: { font: `500 13px ${FAMILY}`, line: 17, pad: [8, 6], radius: 9, paper: "#fffdf7", ink: "#2e2a24" },
  name: { font: `600 11px ${FAMILY}`, line: 13, pad: [4, 1], radius: 5, paper: "#2e2a24d0", ink: "#fffcf4" },
  chosen: { font: `600 11px ${FAMILY}`, line: 13, pad: [4, 1], radius: 5, paper: "#b4532a", ink: "#fffcf4" },
  public: { font: `600 11px ${FAMILY}`, line: 13, pad: [5, 2], radius: 3, paper: "#fff8e6f0", ink: "#4b352a" },
  home: { font: `500 10.5px ${FAMILY}`, line: 12, pad: [4, 1], radius: 3, paper: "#fff8e6c8", ink: "#4b352a" },
  room: { font: `500 10.5px ${FAMILY}`, line: 12, pad: [4, 0], radius: 3, paper: "#fff8e6b0", ink: "#4b352a" },
};
const MOST_LINES = 5;
const ROOMS_FROM = 15; // Pixels to a tile.
const ROOM_FOR_A_BUBBLE = 110_000; // Square pixels of map.
const A_CROWD = 100;
const WORDS = new Intl.Segmenter(undefined, { granularity: "word" });

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

class Words {
  constructor() {
    this.canvas = Object.assign(document.createElement("canvas"), { className: "words", ariaHidden: "true" });
    this.canvas.style.cssText = "position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none";
    this.pen = this.canvas.getContext("2d");
    this.measured = new Map();
    this.lastSpots = new Map();
  }

  // `placed` and `figures` are left holding the boxes, in pixels, of what was written and of the people.
  draw(viewport, people, { speech, chosen }, signs, figureHeight) {
    this.clear(viewport);
    const scale = 2 ** viewport.zoom;
    const height = figureHeight(scale);
    const boxes = people.map(({ name, label, at, sprite }) => {
      const [x, y] = viewport.project(at);
      const tall = sprite.endsWith("asleep") ? 0.6 : 1;
      return { name, label, x: x - 0.3 * height, y: y - 0.94 * height, width: 0.6 * height, height: tall * height };
    });
    this.figures = boxes.filter((box) => overlap(box, this.frame));
    const figureOf = (name) => this.figures.find((box) => box.name === name);
    const spoken = speech.filter(({ name }) => figureOf(name)).slice(0, Math.max(2, (viewport.width * viewport.height) / ROOM_FOR_A_BUBBLE));
    const principals = new Set([chosen, ...spoken.map(({ name }) => name)].map(figureOf).filter(Boolean));

    for (const figure of principals) this.name(figure, figure.name === chosen ? "chosen" : "name", [figure]);
    for (const { name, text } of spoken) this.bubble(figureOf(name), text, [...principals]);
    if (this.figures.length <= A_CROWD)
      for (const figure of this.figures) if (!principals.has(figure)) this.name(figure, "name", this.figures);
    for (const sign of signs) this.sign(sign, viewport, scale);
    for (const label of this.placed.toReversed()) this.write(label);
  }

  clear({ width, height }) {
    const size = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (this.canvas.width !== size[0] || this.canvas.height !== size[1]) [this.canvas.width, this.canvas.height] = size;
    this.pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.pen.clearRect(0, 0, width, height);
    this.frame = { x: 0, y: 0, width, height };
    this.placed = [];
  }

  name(figure, style, toAvoid) {
    const label = this.measure(figure.label, style, 140, 1);
    const [middle, level] = [figure.x + (figure.width - label.width) / 2, figure.y + figure.height - label.height];
    const spots = [
      [middle, figure.y + figure.height + 1],
      [figure.x - label.width - 1, level],
      [figure.x + figure.width + 1, level],
      [middle, figure.y - label.height - 1],
    ];
    const key = `name ${figure.name}`;
    this.place(label, key, spots, this.figures) || (toAvoid !== this.figures && this.place(label, key, spots, toAvoid));
  }

  // Clear of everyone if it can be, and always of those who speak.
  bubble(figure, text, speakers) {
    const label = this.measure(text, "speech", Math.min(250, this.frame.width - 40), MOST_LINES);
    const middle = figure.x + figure.width / 2;
    const inFrame = (x) => Math.max(4, Math.min(this.frame.width - label.width - 4, x));
    const spots = [14, 40, 80].flatMap((gap) => {
      const [above, below] = [figure.y - label.height - gap, figure.y + figure.height + gap + 8];
      const lefts = [middle - label.width / 2, middle - 18, middle + 18 - label.width].map(inFrame);
      const level = figure.y - label.height / 2;
      const sides = [[figure.x + figure.width + gap, level], [figure.x - label.width - gap, level]];
      return [...lefts.map((x) => [x, above]), ...sides, ...lefts.map((x) => [x, below])];
    });
    const [pointed, key] = [{ ...label, speaker: figure }, `speech ${figure.name}`];
    this.place(pointed, key, spots, this.figures) || this.place(pointed, key, spots, speakers);
  }

  // A building's goes on its eaves. One that is much wider than its place waits until the map is zoomed in.
  sign({ text, kind, rect: [x, y, across, down], outdoors }, viewport, scale) {
    if (kind === "room" && scale < ROOMS_FROM) return;
    const [[left, top], [right, bottom]] = [[x, y], [x + across, y + down]].map((corner) => viewport.project(corner));
    if (!overlap({ x: left, y: top, width: right - left, height: bottom - top }, this.frame)) return;
    const label = this.measure(text, kind, Math.max(80, 20 * Math.round((right - left) / 15)), 2);
    if (label.width > (right - left) * (kind === "public" ? 4 : kind === "home" ? 2.6 : 1.1)) return;
    const middle = (left + right - label.width) / 2;
    const [onTheWall, onTheEaves] = [bottom + 0.1 * scale, top - (outdoors ? 0 : 1.2 * scale) - label.height];
    const spots = kind === "room" ? [[left + 2, onTheWall]] : [[middle, onTheEaves], [middle, bottom + 1.3 * scale]];
    this.place(label, `sign ${x} ${y} ${kind}`, spots, this.figures);
  }

  // It keeps the spot that it had while that stays free, so that it does not hop about.
  place(label, key, spots, toAvoid) {
    const { width, height } = this.frame;
    for (const number of new Set([this.lastSpots.get(key) ?? 0, ...spots.keys()])) {
      const box = { ...label, x: Math.round(spots[number][0]), y: Math.round(spots[number][1]) };
      const isInFrame = box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height;
      if (isInFrame && !this.placed.some((other) => overlap(box, other)) && !toAvoid.some((other) => overlap(box, other))) {
        if (!key.startsWith("sign")) this.lastSpots.set(key, number);
        return this.placed.push(box);
      }
    }
  }

  measure(text, style, widest, mostLines) {
    const key = JSON.stringify([text, style, widest]);
    if (this.measured.size > 5000) this.measured.clear();
    if (!this.measured.has(key)) {
      const { font, line, pad } = STYLES[style];
      this.pen.font = font;
      const lines = this.wrap(text, widest, mostLines);
      const width = Math.ceil(Math.max(...lines.map((words) => this.pen.measureText(words).width)));
      this.measured.set(key, { text, style, lines, width: width + 2 * pad[0], height: lines.length * line + 2 * pad[1] });
    }
    return this.measured.get(key);
  }

  wrap(text, widest, mostLines) {
    const fits = (words) => this.pen.measureText(words).width <= widest;
    const pieces = [...WORDS.segment(text.slice(0, 600).replace(/\s+/g, " "))].flatMap(({ segment, isWordLike }) =>
      (fits(segment) ? [segment] : [...segment]).map((piece) => ({ piece, canLead: isWordLike || piece.length < segment.length })),
    );
    const lines = [""];
    for (const { piece, canLead } of pieces) {
      const line = lines.at(-1);
      // A comma or a full stop hangs on the end of its line, but a run of them does not.
      if (line && !fits(line + piece) && (canLead || !fits(line.slice(0, -2)))) lines.push(piece.trimStart());
      else lines[lines.length - 1] += piece;
    }
    const kept = lines.slice(0, mostLines).map((line) => line.trim());
    return lines.length > mostLines ? kept.with(-1, `${kept.at(-1)}…`) : kept;
  }

  write({ x, y, width, height, style, lines, speaker }) {
    const [pen, { font, line, pad, radius, paper, ink }] = [this.pen, STYLES[style]];
    const outline = new Path2D();
    outline.roundRect(x, y, width, height, radius);
    const shapes = speaker ? [outline, this.tail({ x, y, width, height }, speaker)] : [outline];
    Object.assign(pen, { strokeStyle: "#4b352a", lineWidth: 2, lineJoin: "round", fillStyle: paper });
    if (speaker) shapes.forEach((shape) => pen.stroke(shape));
    shapes.forEach((shape) => pen.fill(shape));
    Object.assign(pen, { font, fillStyle: ink, textBaseline: "middle", textAlign: speaker ? "left" : "center" });
    lines.forEach((words, row) => pen.fillText(words, speaker ? x + pad[0] : x + width / 2, y + pad[1] + (row + 0.54) * line));
  }

  // From the nearest side of the bubble, to just short of the speaker.
  tail(bubble, figure) {
    const within = (value, from, length, inset) => Math.max(from + inset, Math.min(from + length - inset, value));
    const from = [within(figure.x + figure.width / 2, bubble.x, bubble.width, 12), within(figure.y, bubble.y, bubble.height, 8)];
    const to = [within(from[0], figure.x, figure.width, -1), within(from[1], figure.y, figure.height, -1)];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const side = [(7 * (from[1] - to[1])) / length, (7 * (to[0] - from[0])) / length];
    return new Path2D(`M${from[0] + side[0]},${from[1] + side[1]} L${to} L${from[0] - side[0]},${from[1] - side[1]} Z`);
  }
}

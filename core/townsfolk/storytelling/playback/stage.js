// Draws the town at one moment. All words go through fillText, so none is ever read as markup.
const film = JSON.parse(document.getElementById("film").textContent);
const canvas = document.querySelector("#player canvas");
const pen = canvas.getContext("2d");
const STEPS = { s: [0, 1, "south"], n: [0, -1, "north"], e: [1, 0, "east"], w: [-1, 0, "west"], "-": [0, 0, "south"] };
const A_LINE_LASTS = 3;
const picture = (src) => Object.assign(new Image(), { src });
const ground = picture(film.ground.picture);
const sprites = picture(film.sprites.picture);

// How many of the rows, which are in order of their first field, have begun by that minute.
function begun(rows, minute, field = 0) {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (rows[middle][field] <= minute) low = middle + 1;
    else high = middle;
  }
  return low;
}

// Null while that person is not in the town.
function figureAt(number, minute) {
  const row = film.actions[number][begun(film.actions[number], minute) - 1];
  if (!row || minute >= row[1]) return null;
  let [start, , x, y, route, kind, emoji, activity] = row;
  const walked = Math.min(route.length, (minute - start) * film.speed);
  let pose = film.texts[kind] === "sleep" ? "asleep" : "south";
  for (let step = 0; step < walked; step++) {
    const [across, down, facing] = STEPS[route[step]];
    const share = Math.min(1, walked - step);
    [x, y] = [x + across * share, y + down * share];
    if (walked < route.length) pose = facing;
  }
  return { number, x: x + 0.5, y: y + 0.5, pose, emoji: film.texts[emoji], activity: film.texts[activity] };
}

function label(text, x, y, size, colour = "#2e2a24") {
  Object.assign(pen, { font: `600 ${size}px system-ui, sans-serif`, textAlign: "center", lineJoin: "round" });
  Object.assign(pen, { lineWidth: 3, strokeStyle: "#fffdf6", fillStyle: colour });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

function wrapped(text, width) {
  const rows = [""];
  for (const piece of text.match(/[\p{Script=Han}]|[^\s\p{Script=Han}]{1,24}\s*|\s+/gu) ?? []) {
    if (rows.at(-1) && pen.measureText(rows.at(-1) + piece).width > width) rows.push("");
    rows[rows.length - 1] += piece;
  }
  return rows.length > 5 ? [...rows.slice(0, 4), `${rows[4].trimEnd()}…`] : rows;
}

// It is left out if it would cover one that is `taken` already.
function bubble(text, x, y, taken) {
  Object.assign(pen, { font: "13px system-ui, sans-serif", textAlign: "left" });
  const rows = wrapped(text, 220);
  const [width, height] = [Math.max(...rows.map((row) => pen.measureText(row).width)) + 16, rows.length * 16 + 10];
  const [left, top] = [Math.max(2, Math.min(canvas.clientWidth - width - 2, x - width / 2)), Math.max(2, y - height)];
  if (taken.some(([l, t, w, h]) => left < l + w && l < left + width && top < t + h && t < top + height)) return;
  taken.push([left, top, width, height]);
  pen.beginPath();
  pen.roundRect(left, top, width, height, 8);
  Object.assign(pen, { fillStyle: "#fffdf6", strokeStyle: "#2e2a24", lineWidth: 1 });
  pen.fill();
  pen.stroke();
  pen.fillStyle = "#2e2a24";
  rows.forEach((row, at) => pen.fillText(row, left + 8, top + 17 + at * 16));
}

function darkness(minute) {
  const hour = (minute % 1440) / 60;
  return 0.45 * Math.max(0, Math.min(1, Math.max((6.5 - hour) / 2, (hour - 19) / 2)));
}

// The camera's x and y are the tile at the middle, and its scale is pixels to a tile.
function draw(minute, camera, followed) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const sharp = [width, height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== sharp[0] || canvas.height !== sharp[1]) [canvas.width, canvas.height] = sharp;
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  const { scale } = camera;
  const at = (x, y) => [width / 2 + (x - camera.x) * scale, height / 2 + (y - camera.y) * scale];
  const isInView = ([x, y]) => x > -20 && y > -20 && x < width + 20 && y < height + 20;
  const [left, top, across, down] = film.ground.rect;
  pen.drawImage(ground, ...at(left, top), across * scale, down * scale);
  pen.fillStyle = `rgb(20 28 80 / ${darkness(minute)})`;
  pen.fillRect(0, 0, width, height);
  for (const [name, x, y, side] of film.signs) if (side * scale > 36) label(name, ...at(x + side / 2, y - 1), 11, "#5b4634");
  const changed = new Map(film.changes.slice(0, begun(film.changes, minute)).map((row) => [row[3], row]));
  for (const [, x, y, , state] of changed.values()) if (state && scale > 12) label(state.slice(0, 30), ...at(x + 0.5, y), 11, "#c0301c");

  const size = Math.max(20, scale * 1.5);
  const figures = film.names.map((_, number) => figureAt(number, minute));
  const shown = figures.filter((figure) => figure && isInView(at(figure.x, figure.y))).sort((a, b) => a.y - b.y);
  const { size: cell, columns, poses } = film.sprites;
  for (const figure of shown) {
    const [x, y] = at(figure.x, figure.y);
    const index = figure.number * poses.length + Math.max(0, poses.indexOf(figure.pose));
    pen.drawImage(sprites, (index % columns) * cell, Math.floor(index / columns) * cell, cell, cell, x - size / 2, y - size * 0.8, size, size);
  }
  const tags = [];
  for (const figure of shown.filter((one) => one.number === followed || shown.length <= 40)) {
    let [x, y] = at(figure.x, figure.y);
    while (tags.some(([otherX, otherY]) => Math.abs(otherX - x) < 56 && Math.abs(otherY - y) < 12)) y += 4;
    tags.push([x, y]);
    const name = film.names[figure.number];
    const tag = figure.number === followed ? `${name}: ${figure.emoji} ${figure.activity}` : `${name.split(" ")[0]} ${figure.emoji}`;
    label(tag, x, y + size * 0.2 + 12, 11);
  }
  const recent = film.lines.slice(begun(film.lines, minute - A_LINE_LASTS), begun(film.lines, minute));
  const latest = [...new Map(recent.map((line) => [line[3], line])).values()].filter((line) => shown.includes(figures[line[1]]));
  const fromMiddle = ([, speaker]) => Math.hypot(figures[speaker].x - camera.x, figures[speaker].y - camera.y);
  const taken = [];
  for (const [, speaker, text] of latest.sort((a, b) => fromMiddle(a) - fromMiddle(b))) {
    const [x, y] = at(figures[speaker].x, figures[speaker].y);
    bubble(text, x, y - size * 0.9, taken);
  }
  return { figures, said: latest.map((line) => line[2]) };
}

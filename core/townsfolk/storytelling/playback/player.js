// The controls, the camera, and the story that keeps pace with them.
const [play, clock, speed, follow, time, story] = ["play", "clock", "speed", "follow", "time", "story"].map((id) => document.getElementById(id));
const CLOSE = 24;
const camera = {};
let [minute, isPlaying, lastFrame, current, frame] = [film.first, false, 0, null, 0];
const followed = () => (follow.value === "" ? null : Number(follow.value));
const fitting = () => Math.min(canvas.clientWidth / film.ground.extent[2], canvas.clientHeight / film.ground.extent[3]);
const articleOf = (scene) => document.getElementById(`scene-${scene[0]}`);
const two = (number) => String(Math.floor(number)).padStart(2, "0");

function showWholeTown() {
  const [x, y, width, height] = film.ground.extent;
  Object.assign(camera, { x: x + width / 2, y: y + height / 2, scale: fitting() });
}

function markScene(scene, scrolls) {
  const article = scene && articleOf(scene);
  if (article === current) return;
  current?.removeAttribute("aria-current");
  current = article;
  current?.setAttribute("aria-current", "true");
  if (current && scrolls) story.scrollTo({ top: current.offsetTop - 40 });
}

// A scene stays marked while it goes on, though another may have begun.
function keepPace() {
  const latest = begun(film.scenes, minute, 1);
  const held = current && film.scenes[Number(current.id.slice(6)) - 1];
  if (held && held[1] <= minute && minute < held[2] + 1) return;
  markScene(film.scenes.slice(0, latest).findLast((scene) => !articleOf(scene).hidden), true);
}

function show() {
  const figure = followed() === null ? null : figureAt(followed(), minute);
  if (figure) Object.assign(camera, { x: figure.x, y: figure.y });
  canvas.shown = draw(minute, camera, followed());
  time.value = Math.floor(minute);
  clock.textContent = `${film.days[Math.floor(minute / 1440)]}, ${two((minute % 1440) / 60)}:${two(minute % 60)}`;
  time.setAttribute("aria-valuetext", clock.textContent);
  play.textContent = isPlaying ? play.dataset.pause : play.dataset.play;
}

// Nights, when everyone is asleep, pass quickly.
function advance(now) {
  if (!isPlaying) return;
  const isNight = canvas.shown.figures.every((figure) => !figure || figure.pose === "asleep");
  const seconds = Math.max(0, Math.min(0.5, (now - lastFrame) / 1000));
  minute = Math.min(film.last, minute + seconds * Math.max(Number(speed.value), isNight ? 120 : 0));
  [lastFrame, isPlaying] = [now, minute < film.last];
  keepPace();
  show();
  frame = requestAnimationFrame(advance);
}

function goToScene(number) {
  const scene = film.scenes[number - 1];
  if (!scene) return;
  const [, start, , speaker, bounds] = scene;
  minute = Math.min(film.last, start);
  if (articleOf(scene).hidden) choose("");
  const figure = speaker === null ? null : figureAt(speaker, minute + 0.99);
  const middle = figure ?? (bounds && { x: bounds[0] + bounds[2] / 2, y: bounds[1] + bounds[3] / 2 });
  if (middle) Object.assign(camera, { x: middle.x, y: middle.y, scale: Math.max(camera.scale, CLOSE) });
  else showWholeTown();
  markScene(null);
  markScene(scene, true);
  show();
}

function choose(value) {
  follow.value = value;
  const name = film.names[followed()];
  for (const article of story.querySelectorAll("article"))
    article.hidden = name !== undefined && !JSON.parse(article.dataset.people).includes(name);
  if (name === undefined) showWholeTown();
  else camera.scale = Math.max(camera.scale, CLOSE);
}

play.onclick = () => {
  if (minute >= film.last) minute = film.first;
  [isPlaying, lastFrame] = [!isPlaying, performance.now()];
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(advance);
  show();
};
time.oninput = () => {
  minute = Number(time.value);
  keepPace();
  show();
};
follow.onchange = () => {
  choose(follow.value);
  show();
};
document.getElementById("playback").onclick = (event) => {
  const link = event.target.closest("a[href^='#scene-']");
  if (!link) return;
  event.preventDefault();
  goToScene(Number(link.hash.slice(7)));
};
canvas.onpointerdown = (event) => canvas.setPointerCapture(event.pointerId);
canvas.onpointermove = (event) => {
  if (!canvas.hasPointerCapture(event.pointerId)) return;
  camera.x -= event.movementX / camera.scale;
  camera.y -= event.movementY / camera.scale;
  show();
};
canvas.onwheel = (event) => {
  event.preventDefault();
  camera.scale = Math.max(fitting() / 1.5, Math.min(60, camera.scale * Math.exp(-event.deltaY / 500)));
  show();
};
canvas.ondblclick = () => {
  showWholeTown();
  show();
};

await Promise.all([ground.decode(), sprites.decode()]);
showWholeTown();
show();
if (location.hash.startsWith("#scene-")) goToScene(Number(location.hash.slice(7)));
addEventListener("resize", show);

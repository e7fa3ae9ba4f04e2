// The game: it enters a player, sends what they do, and shows what comes back.
// All text goes into the page by `textContent`, so nothing that a player or a model writes can become markup.
const element = (id) => document.getElementById(id);
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let bridge, scene, me;

// Wraps a handler, so that a refusal is shown in the bridge's own words.
const reporting = (handle) => async (event) => {
  event.preventDefault();
  element("trouble").textContent = "";
  try {
    await handle(event);
  } catch (error) {
    element("trouble").textContent = error.message;
  }
};
const myPath = (move = "") => `/players/${encodeURIComponent(me)}${move}`;

element("door").onsubmit = reporting(async ({ target: form }) => {
  if (!window.Phaser) throw new Error("Phaser is missing. Run `npm ci` in the clone, and load this page again.");
  bridge = new Bridge(form.address.value, form.token.value);
  me = await enter(form.player.value.trim());
  const [map, town] = await Promise.all([bridge.call("GET", "/map"), bridge.call("GET", "/town")]);
  await new Promise((ready) => {
    scene = new TownScene(map, town, me, ready);
    const scale = { mode: Phaser.Scale.RESIZE };
    new Phaser.Game({ type: Phaser.CANVAS, parent: "stage", scale, scene, fps: { limit: 30 }, roundPixels: true, banner: false });
  });
  element("title").textContent = map.title;
  element("notice").textContent = "The people of this town are simulated characters.";
  form.hidden = true;
  element("play").hidden = false;
  element("talk").words.focus();
  bridge.follow(town.last_event, onEvent);
});

// A player who is still in the town carries on. A new one starts near someone who is up and about.
async function enter(name) {
  const { players, agents } = await bridge.call("GET", "/town");
  if (players.some((one) => one.name === name)) return name;
  const { walkable } = await bridge.call("GET", "/map");
  const [x, y] = (agents.findLast((one) => one.activity.kind === "step") ?? agents[0]).tile;
  const tile = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1], [x, y]].find(([x, y]) => walkable[y]?.[x] === "1");
  return (await bridge.call("POST", "/players", { name, about: "a traveller", tile })).player.name;
}

function onEvent(event) {
  switch (event.type) {
    case "clock":
      scene.clock = event;
      element("clock").textContent = `${event.time.replace("T", " ")}, ${event.state}. ${event.reason ?? ""}`;
      return listPeople();
    case "entered":
    case "activity":
      // The game owns its player's position, so it takes only the rest from the town.
      if (event.who === me && scene.figures.has(me)) event.activity.path = [scene.tileOf(me)];
      scene.show(event.who, event.activity);
      return listPeople();
    case "left":
      return event.who === me ? location.reload() : scene.remove(event.who);
    case "draft":
      return event.to === me && hear(event.speaker, event.text, "draft");
    case "withdrawn":
      return event.to === me && hear(event.speaker, "");
    case "said":
      return [event.speaker, ...event.to, ...event.overheard_by].includes(me) && hear(event.speaker, event.text);
    case "act":
      return [event.who, event.person].includes(me) && !event.failed && note(event.text);
    case "disconnected":
      element("clock").textContent = "Connecting again…";
      return element("heard").querySelector(".draft")?.remove();
  }
}

// A line takes the place of any draft.
function hear(speaker, text, className = "") {
  element("heard").querySelector(".draft")?.remove();
  scene.speak(speaker, text);
  if (text) note(`${speaker}: ${text}`, className);
}

function note(textContent, className = "") {
  const line = Object.assign(document.createElement("li"), { textContent, className });
  element("heard").append(line);
  line.scrollIntoView();
}

function listPeople() {
  const others = [...scene.figures].filter(([name]) => name !== me);
  const told = others.map(([name, { activity }]) => {
    const [x, y] = activity.path.at(-1);
    const holds = ([left, top, width, height]) => x >= left && x < left + width && y >= top && y < top + height;
    const place = scene.map.places.find((one) => !one.path.includes("/") && one.area.some(holds));
    return `${name}: ${activity.doing} (${place?.path ?? "the street"})`;
  });
  element("people").replaceChildren(...told.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
}

// A step is shown at once. Steps and lines are sent one after another, so that they arrive in order.
let sent = Promise.resolve();
const step = reporting(({ key }) => {
  const [x, y] = scene.tileOf(me).map((coordinate, axis) => coordinate + STEPS[key][axis]);
  if (scene.map.walkable[y]?.[x] !== "1") return;
  scene.show(me, { ...scene.figures.get(me).activity, path: [[x, y]] });
  const moved = sent.then(() => bridge.call("POST", myPath("/move"), { tile: [x, y] }));
  sent = moved.catch(() => {});
  return moved;
});
document.onkeydown = (event) => {
  if (event.key in STEPS && !element("play").hidden && !element("talk").words.value) step(event);
};

element("talk").onsubmit = reporting(async ({ target: form }) => {
  const text = form.words.value.trim();
  form.reset();
  await sent;
  // A line that begins with someone's first name is for them. Any other goes on with the talk, or is for the nearest.
  const to = [...scene.figures.keys()].find((name) => name !== me && text.startsWith(`${name.split(" ")[0]},`));
  const answer = text && (await bridge.call("POST", myPath("/say"), { text, to }));
  if (answer.silence) note(answer.silence);
});
element("pause").onclick = reporting(() => bridge.call("POST", "/clock/pause"));
element("run").onclick = reporting(() => bridge.call("POST", "/clock/pace", { speed: 0.5 }));
element("skip").onclick = reporting(() => bridge.call("POST", "/clock/advance", { minutes: 15 }));
element("leave").onclick = reporting(() => bridge.call("DELETE", myPath()));

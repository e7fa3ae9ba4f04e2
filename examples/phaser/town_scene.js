// Draws the town and its people. Phaser's Text draws plain characters, so no name or line is read as markup.
const TILE = 32;
const COLOURS = {
  open: 0x8fb573, street: 0xcdbb94, door: 0xb98548, wall: 0x5b4a3f, furniture: 0x9a7350, path: 0xd8c9a3,
  paving: 0xbdb8ad, quay: 0xa59a86, sand: 0xe6d7a5, garden: 0x79a85e, field: 0xb8b562, water: 0x6fa8cf,
  woods: 0x4d7c4a, floor: 0xeadfc8,
};
const FONT = { fontFamily: "system-ui, sans-serif", fontSize: 13, color: "#23201c", align: "center" };
const centre = (coordinate) => (coordinate + 0.5) * TILE;

class TownScene extends Phaser.Scene {
  constructor(map, town, player, onReady) {
    super("town");
    Object.assign(this, { map, town, player, onReady, clock: town.clock, minute: town.clock.minute });
    this.figures = new Map();
  }

  create() {
    this.drawGround();
    for (const person of [...this.town.agents, ...this.town.players]) this.show(person.name, person.activity);
    this.cameras.main.setBackgroundColor(COLOURS.open).startFollow(this.figures.get(this.player).body, true, 0.2, 0.2);
    this.onReady();
  }

  drawGround() {
    const kinds = Object.keys(COLOURS);
    const palette = this.make.graphics();
    kinds.forEach((kind, at) => palette.fillStyle(COLOURS[kind]).fillRect(at * TILE, 0, TILE, TILE));
    palette.generateTexture("ground", kinds.length * TILE, TILE);

    const rows = this.map.ground.map((row) => [...row].map((sign) => this.map.legend[sign]));
    for (const [left, top, width, height] of this.map.places.filter((one) => !one.outdoors).flatMap((one) => one.area))
      for (let y = top; y < top + height; y++)
        for (let x = left; x < left + width; x++) if (rows[y][x] === "open") rows[y][x] = "floor";
    const data = rows.map((row) => row.map((kind) => kinds.indexOf(kind)));
    const tiles = this.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
    tiles.createLayer(0, tiles.addTilesetImage("ground"));

    for (const { path, area: [[x, y]] } of this.map.places.filter((one) => !one.path.includes("/")))
      this.add.text(x * TILE, (y - 0.8) * TILE, path, { ...FONT, color: "#fff", fontSize: 16, stroke: "#23201c", strokeThickness: 3 });
  }

  // From now on, this person is doing this. It adds one who is new.
  show(name, activity) {
    if (!this.figures.has(name)) {
      const disc = this.add.circle(0, 0, 14, name === this.player ? 0xe3b45c : 0xffffff).setStrokeStyle(2, 0x23201c);
      const emoji = this.add.text(0, 0, "", { ...FONT, fontSize: 16, padding: { y: 3 } }).setOrigin(0.5);
      const label = this.add.text(0, 23, name, { ...FONT, stroke: "#fff", strokeThickness: 3 }).setOrigin(0.5);
      const style = { ...FONT, backgroundColor: "#fff", padding: 6, wordWrap: { width: 240, useAdvancedWrap: true } };
      const bubble = this.add.text(0, -20, "", style).setOrigin(0.5, 1).setVisible(false);
      this.figures.set(name, { body: this.add.container(0, 0, [disc, emoji, label, bubble]), emoji, bubble });
    }
    const figure = this.figures.get(name);
    figure.activity = activity;
    figure.emoji.setText(activity.emoji);
  }

  remove(name) {
    this.figures.get(name)?.body.destroy();
    this.figures.delete(name);
  }

  // A bubble with no text is hidden. Only the latest speaker has one, so that they never cover each other.
  speak(name, text) {
    for (const [who, { bubble, body }] of this.figures) {
      bubble.setVisible(who === name && text !== "");
      if (who === name) body.setDepth(1), bubble.setText(text);
      else body.setDepth(0);
    }
    this.silentAt = this.time.now + 4000 + 60 * text.length;
  }

  // The minute that is shown runs up to the town's, so that a walker glides along the path.
  tileOf(name) {
    const { path, minute } = this.figures.get(name).activity;
    const walked = Math.floor((this.minute - minute) * this.map.walking_speed);
    return path[Phaser.Math.Clamp(walked, 0, path.length - 1)];
  }

  update(time, delta) {
    const behind = this.clock.minute - this.minute;
    this.minute += Math.min(behind, (Math.max(this.clock.speed ?? 1, behind > 2 ? 4 * behind : 0) * delta) / 1000);
    for (const [name, { body }] of this.figures) {
      const [x, y] = this.tileOf(name).map(centre);
      const share = body.x ? Math.min(1, delta / 60) : 1;
      body.setPosition(body.x + (x - body.x) * share, body.y + (y - body.y) * share);
    }
    if (time > this.silentAt) this.speak("", "");
  }
}

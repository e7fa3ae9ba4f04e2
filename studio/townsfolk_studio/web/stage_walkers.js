// Walks each figure along the way that it has come, over about the time until the next update.
const QUICKEST_UPDATE = 400;
const SLOWEST_UPDATE = 1600;
const SLACK = 1.25; // A walk that ended before the next update came would stutter.
const STRIDE_MS = 140;

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

class Walkers {
  constructor() {
    this.walkers = new Map();
    this.between = 600;
  }

  update({ people, poses, moment }, now) {
    if (moment !== this.moment) {
      const waited = now - this.movedAt;
      if (waited < 2 * SLOWEST_UPDATE) this.between = Math.min(SLOWEST_UPDATE, Math.max(QUICKEST_UPDATE, (this.between + waited) / 2));
      [this.moment, this.movedAt] = [moment, now];
    }
    if (!this.isMoving) this.steppedAt = now;
    this.poses = new Set(poses);
    this.walkers = new Map(people.map((row) => [row.name, this.sent(this.walkers.get(row.name), row)]));
  }

  sent(walker, row) {
    if (walker && !apart(walker.row.at, row.at)) return Object.assign(walker, { row });
    if (!walker || !row.way.length) return { row, at: row.at, ahead: [] };
    // It may have been lying on a bed, a little off its tile.
    const goesOn = apart(walker.row.at, row.way[0]) < 2;
    const at = goesOn ? walker.at : row.way[0];
    const ahead = [...(goesOn ? walker.ahead : []), ...row.way, row.at];
    const length = ahead.reduce((sum, point, number) => sum + apart(point, ahead[number - 1] ?? at), 0);
    return { row, at, ahead, heading: walker.heading, speed: length / (SLACK * this.between) };
  }

  get isMoving() {
    return [...this.walkers.values()].some((walker) => walker.ahead.length);
  }

  step(now) {
    const elapsed = Math.max(0, now - this.steppedAt);
    this.steppedAt = now;
    for (const walker of this.walkers.values()) {
      let left = walker.speed * elapsed;
      while (walker.ahead.length && left > 0) {
        const [[x, y], next] = [walker.at, walker.ahead[0]];
        const distance = apart(walker.at, next);
        const share = distance > left ? left / distance : 1;
        walker.at = share < 1 ? [x + (next[0] - x) * share, y + (next[1] - y) * share] : walker.ahead.shift();
        left -= distance;
      }
      if (walker.ahead.length) walker.heading = this.heading(walker);
    }
  }

  // Toward a point some way ahead, so that it does not turn at each tile of a diagonal.
  heading({ at, ahead, heading }) {
    const toward = ahead.find((point) => apart(point, at) > 1.5) ?? ahead.at(-1);
    const [across, down] = [toward[0] - at[0], toward[1] - at[1]];
    const loyalty = heading === "east" || heading === "west" ? 0.6 : 1.6;
    if (Math.abs(across) > loyalty * Math.abs(down)) return across > 0 ? "east" : "west";
    return down < 0 ? "north" : "south";
  }

  // From north to south, so that the nearer is drawn in front.
  rows(now) {
    const stride = ["-1", "", "-2", ""][Math.floor(now / STRIDE_MS) % 4];
    const rows = [...this.walkers.values()].map(({ row, at, ahead, heading }) => {
      const pose = ahead.length && [heading + stride, heading].find((pose) => this.poses.has(pose));
      return { ...row, at, sprite: pose ? `${row.sprite.split(":")[0]}:${pose}` : row.sprite };
    });
    return rows.sort((a, b) => a.at[1] - b.at[1]);
  }
}

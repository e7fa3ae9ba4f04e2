// What part of the town is in view: all of it, what the user has panned to, or someone who is followed.
const FOLLOWING_ZOOM = 4.5;
const EASING_MS = 220;

class Camera {
  // Until the user moves it, the whole town is kept in view as the map changes size.
  fit([x, y, across, down], width, height) {
    const zoom = Math.log2(Math.min(width / across, height / down));
    this.limits = { minZoom: zoom - 0.7, maxZoom: Math.max(zoom, 6) };
    this.bounds = [[x, x + across], [y, y + down], [0, 0]];
    if (!this.hasMoved) Object.assign(this, { target: [x + across / 2, y + down / 2, 0], zoom });
  }

  get view() {
    return { target: this.target, zoom: this.zoom, ...this.limits };
  }

  // While it follows someone, the user can only zoom. Its middle stays over the town.
  moved({ target, zoom, zoomX }) {
    Object.assign(this, { zoom: zoomX ?? zoom, wantedZoom: null, hasMoved: true });
    if (!this.followed) this.target = this.bounds.map(([least, most], axis) => Math.max(least, Math.min(most, target[axis] ?? 0)));
  }

  follow(name) {
    if (name && !this.followed) this.wantedZoom = Math.max(this.zoom, FOLLOWING_ZOOM);
    this.followed = name;
    this.hasMoved ||= Boolean(name);
  }

  // Returns whether it has further to go.
  step(people, elapsed) {
    const at = people.find((row) => row.name === this.followed)?.at;
    if (!at) return false;
    const share = 1 - Math.exp(-elapsed / EASING_MS);
    const [dx, dy, dz] = [at[0] - this.target[0], at[1] - 1 - this.target[1], (this.wantedZoom ?? this.zoom) - this.zoom];
    this.target = [this.target[0] + dx * share, this.target[1] + dy * share, 0];
    this.zoom += dz * share;
    return Math.hypot(dx, dy, 5 * dz) > 0.03;
  }
}

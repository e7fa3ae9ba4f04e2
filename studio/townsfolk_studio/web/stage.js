// Brings the pydeck map beside it to life. Streamlit gives the map one moment at a time, and this fills in between.
const PEOPLED = new Set(["rings", "emoji", "people"]);
const A_SLOW_FRAME = 90;
const LEAST_REST = 18; // Thirty frames a second are enough, and spare a battery.

// Neither Streamlit nor deck.gl offers its objects to a script, so the deck is found through React's tree.
function deckOf(canvas) {
  const key = Object.keys(canvas ?? {}).find((key) => key.startsWith("__reactFiber"));
  for (let node = canvas?.[key]; node; node = node.return)
    for (let hook = node.memoizedState; hook; hook = hook.next)
      if (hook.memoizedState?.current?.deck) return hook.memoizedState.current.deck;
}

class Stage {
  constructor(root) {
    this.words = new Words();
    const watching = setInterval(() => (root.isConnected ? this.attach() : clearInterval(watching)), 100);
  }

  show(data, send) {
    if (data.signs !== this.data?.signs) this.begin(data.signs);
    Object.assign(this, { data, send });
    this.walkers.update(data, performance.now());
    this.attach();
    this.wake();
  }

  // With another town.
  begin(address) {
    Object.assign(this, { walkers: new Walkers(), camera: new Camera(), signs: [], people: [] });
    fetch(address)
      .then((response) => (response.ok ? response.json() : []))
      .then((signs) => (this.signs = signs) && this.wake())
      .catch(() => {});
  }

  // Whatever Streamlit gives the deck from now on passes through `dressed`.
  attach() {
    if (this.canvas?.isConnected) return;
    const canvas = document.querySelector(`.st-key-${this.data.key} canvas`);
    const deck = deckOf(canvas);
    if (!deck?.isInitialized) return;
    Object.assign(this, { canvas, deck, given: deck.stage?.given ?? deck.props.layers, layers: null });
    deck.stage?.words.canvas.remove();
    deck.stage = this;
    deck.setProps = (props) => Object.getPrototypeOf(deck).setProps.call(deck, deck.stage.dressed(props));
    canvas.after(this.words.canvas);
    new ResizeObserver(() => this.wake()).observe(canvas);
    this.wake();
  }

  dressed(props) {
    if (props.layers && props.layers !== this.layers) this.given = props.layers;
    if (!this.camera.target) return props;
    this.layers = this.given.flat().map((layer) => (PEOPLED.has(layer?.id) ? layer.clone({ data: this.people }) : layer));
    return {
      ...props,
      layers: this.layers,
      viewState: this.camera.view,
      onViewStateChange: ({ viewState }) => {
        this.camera.moved(viewState);
        this.deck.setProps({});
      },
      onAfterRender: () => this.write(),
      onClick: ({ object }) => this.send({ kind: object ? (object.kind ?? "agent") : "", name: object?.name ?? "" }),
    };
  }

  wake() {
    if (this.isAwake || !this.canvas?.isConnected) return;
    this.isAwake = true;
    this.nextFrame(0);
  }

  // With no graphics card a frame is slow. It then rests as long again, so that the page still answers.
  nextFrame(rest) {
    const began = performance.now();
    const ask = () => requestAnimationFrame(() => this.frame(performance.now() - began, rest));
    rest ? setTimeout(ask, rest) : ask();
  }

  frame(elapsed, rested) {
    const { clientWidth, clientHeight, isConnected } = this.canvas;
    if (!isConnected || !clientWidth || !clientHeight || this.deck.stage !== this) return (this.isAwake = false);
    const now = performance.now();
    this.walkers.step(now);
    this.people = this.walkers.rows(now);
    this.camera.fit(this.data.extent, clientWidth, clientHeight);
    this.camera.follow(this.data.followed);
    this.isAwake = this.camera.step(this.people, elapsed) || this.walkers.isMoving;
    this.deck.setProps({});
    const work = elapsed - rested;
    if (this.isAwake) this.nextFrame(work > A_SLOW_FRAME ? Math.min(work, 400) : LEAST_REST);
  }

  write() {
    const [viewport] = this.deck.getViewports();
    const sizes = this.layers.find((layer) => layer?.id === "people")?.props;
    if (!viewport || !sizes) return;
    this.words.draw(viewport, this.people, this.data, this.signs, (scale) => Math.max(sizes.sizeMinPixels, sizes.getSize * scale));
  }
}

export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector("#root");
  (parentElement.host ?? parentElement).closest("[data-testid=stElementContainer]").style.display = "none";
  root.stage ??= new Stage(root);
  root.stage.show(data, (click) => setTriggerValue("click", click));
}

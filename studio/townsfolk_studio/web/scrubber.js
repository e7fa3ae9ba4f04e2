// The most dramatic moments, as buttons. They are fetched, since finding them can take longer than a frame.
async function showMoments(holder, data, seek) {
  Object.assign(holder, { seek, span: [data.first, Math.max(data.last, data.first + 1)] });
  if (holder.address !== data.moments) {
    holder.address = data.moments;
    const moments = await fetch(data.moments).then((reply) => reply.json()).catch(() => null);
    if (holder.address !== data.moments || !moments) return;
    holder.replaceChildren(
      ...moments.reverse().map(([minute, title]) =>
        Object.assign(document.createElement("button"), { minute, title, ariaLabel: title, onclick: () => holder.seek(minute) }),
      ),
    );
  }
  const [first, last] = holder.span;
  for (const mark of holder.children) mark.style.left = `${(100 * (mark.minute - first)) / (last - first)}%`;
}

// A time slider with the run's events marked on it. It ignores updates from Python while it is being moved.
export default function ({ data, parentElement, setStateValue, setTriggerValue }) {
  const slider = parentElement.querySelector("input");
  const marks = parentElement.querySelector(".marks");
  const hint = parentElement.querySelector("output");
  const two = (number) => String(number).padStart(2, "0");
  const label = (minute) => `${data.labels.day.replace("{day}", Math.floor(minute / 1440) + 1)}, ${two(Math.floor((minute % 1440) / 60))}:${two(minute % 60)}`;

  const size = [window.innerWidth, window.innerHeight];
  if (String(size) !== slider.dataset.size) {
    slider.dataset.size = size;
    if (String(size) !== String(data.window)) setStateValue("window", size);
  }

  slider.ariaLabel = data.labels.slider;
  slider.min = data.first;
  slider.max = Math.max(data.last, data.first + 1);
  if (!(Date.now() < slider.heldUntil)) slider.value = data.minute;
  slider.setAttribute("aria-valuetext", label(data.minute));
  slider.onpointerdown = () => (slider.heldUntil = Infinity);
  slider.onpointerup = slider.onpointercancel = () => (slider.heldUntil = Date.now() + 1500);
  slider.oninput = () => (hint.textContent = label(Number(slider.value)));
  slider.onchange = () => {
    slider.heldUntil = Date.now() + 1500;
    hint.textContent = "";
    setTriggerValue("seek", Number(slider.value));
  };

  showMoments(parentElement.querySelector(".moments"), data, (minute) => setTriggerValue("seek", minute));

  const drawn = JSON.stringify(data.marks);
  if (marks.dataset.drawn === drawn) return;
  marks.dataset.drawn = drawn;
  marks.replaceChildren(
    ...Object.entries(data.marks).flatMap(([kind, percents]) =>
      percents.map((percent) => {
        const mark = document.createElement("i");
        Object.assign(mark, { className: kind, title: data.labels[kind] });
        mark.style.left = `${percent}%`;
        return mark;
      }),
    ),
  );
}

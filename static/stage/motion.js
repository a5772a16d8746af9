// Animates any change to the stage: what stands for the same thing before and after travels or grows between the two.

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";

function measure(root) {
  const found = new Map();
  for (const element of root.querySelectorAll("[data-pod], [data-moves], [data-grows]")) {
    if (element.closest("[data-beats]:not(.now), [data-state='absent']")) continue;
    const { pod, moves, grows } = element.dataset;
    const key = pod ? `pod ${pod}` : moves ? `moves ${moves}` : `grows ${grows}`;
    // A pod that is both the cycle's subject and on a node counts as on the node, which comes later.
    const home = element.closest("[data-node], .score-rows");
    const place = home && { name: home.dataset.node, box: home.getBoundingClientRect() };
    found.set(key, { element, box: element.getBoundingClientRect(), place });
  }
  return found;
}

function fadeAway({ element, box }, timing) {
  const ghost = element.cloneNode(true);
  delete ghost.dataset.pod;
  ghost.inert = true;
  Object.assign(ghost.style, {
    position: "fixed",
    left: `${box.left}px`,
    top: `${box.top}px`,
    width: `${box.width}px`,
  });
  document.body.append(ghost);
  ghost.animate({ opacity: [1, 0], scale: [1, 0.6] }, timing).finished.finally(() => ghost.remove());
}

function travel(from, to, timing) {
  const { element } = to;
  // What stays on its card moves only within it, even if the card itself has shifted.
  const stays = from.place && to.place && from.place.name === to.place.name;
  const shift = (side) => from.box[side] - to.box[side] - (stays ? from.place.box[side] - to.place.box[side] : 0);
  const [x, y] = [shift("left"), shift("top")];
  if (Math.abs(x) + Math.abs(y) < 2) return;
  const isJourney = Math.hypot(x, y) > 80 && element.dataset.pod;
  const frames = { translate: [`${x}px ${y}px`, "0 0"], zIndex: [5, 5] };
  element.animate(frames, { ...timing, duration: timing.duration * (isJourney ? 1.7 : 1) });
}

export function animate(root, change, speed) {
  if (calm.matches) return change();
  const before = measure(root);
  change();
  const after = measure(root);
  const timing = { duration: 450 / speed, easing: EASING };
  for (const [key, to] of after) {
    const { element, box } = to;
    const from = before.get(key);
    if ("grows" in element.dataset) {
      const width = from?.box.width ?? 0;
      if (Math.abs(width - box.width) > 1) element.animate({ width: [`${width}px`, `${box.width}px`] }, timing);
    } else if (from) travel(from, to, timing);
    else if (element.dataset.pod) element.animate({ scale: [0.5, 1] }, timing);
  }
  for (const [key, gone] of before) {
    if (!after.has(key) && gone.element.matches(".node .pod")) fadeAway(gone, timing);
  }
}

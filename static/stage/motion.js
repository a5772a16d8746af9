// Animates any change to the stage: an element that is there before and after moves or grows to its new place.
import { all, closest } from "../base/dom.js";

/** @typedef {{ name?: string, box: DOMRect }} Place */
/** @typedef {{ element: HTMLElement, box: DOMRect, place?: Place | null }} Measured */
/** @typedef {{ duration: number, easing: string }} Timing */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const EASING = "cubic-bezier(0.3, 0, 0.2, 1)";

/** @param {HTMLElement} root */
function measure(root) {
  /** @type {Map<string, Measured>} */
  const found = new Map();
  /** @type {Map<HTMLElement, Place>} */
  const places = new Map();
  for (const element of all(root, "[data-pod], [data-moves], [data-grows]")) {
    if (element.closest("[data-beats]:not(.now), [data-state='absent']")) continue;
    const { pod, moves, grows } = element.dataset;
    const key = pod ? `pod ${pod}` : moves ? `moves ${moves}` : `grows ${grows}`;
    // A pod that is both the cycle's subject and on a node counts as on the node, which comes later.
    const home = closest(element, "[data-node], .score-rows");
    if (home && !places.has(home)) places.set(home, { name: home.dataset.node, box: home.getBoundingClientRect() });
    found.set(key, { element, box: element.getBoundingClientRect(), place: home && places.get(home) });
  }
  return found;
}

/** @type {(gone: Measured, timing: Timing) => void} */
function fadeAway({ element, box }, timing) {
  const ghost = /** @type {HTMLElement} */ (element.cloneNode(true));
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

/** @type {(from: Measured, to: Measured, timing: Timing) => void} */
function travel(from, to, timing) {
  const { element } = to;
  // What stays on its card moves only within it, even if the card itself has shifted.
  const [was, is] = [from.place, to.place];
  const stays = was && is && was.name === is.name;
  /** @param {"left" | "top"} side */
  const shift = (side) => from.box[side] - to.box[side] - (stays ? was.box[side] - is.box[side] : 0);
  const [x, y] = [shift("left"), shift("top")];
  if (Math.abs(x) + Math.abs(y) < 2) return;
  const isJourney = Math.hypot(x, y) > 80 && element.dataset.pod;
  const frames = { translate: [`${x}px ${y}px`, "0 0"], zIndex: [5, 5] };
  element.animate(frames, { ...timing, duration: timing.duration * (isJourney ? 1.7 : 1) });
}

/** @type {(root: HTMLElement, change: () => void, speed: number) => void} */
export function animate(root, change, speed) {
  if (reducedMotion.matches) return change();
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

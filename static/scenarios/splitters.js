// The handles between the stage, the editor and the terminal. Each sets a percentage, by drag or by arrow keys.
import { all, one } from "../base/dom.js";

/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: 3, ArrowUp: 3, ArrowRight: -3, ArrowDown: -3 };
const bench = one(document, "#bench");
const widener = one(document, "#terminal-width");

for (const handle of all(document, ".splitter")) {
  const pane = one(document, `#${handle.getAttribute("aria-controls")}`);
  /** @param {number} percent */
  const resize = (percent) => {
    const [least, most] = [handle.ariaValueMin, handle.ariaValueMax].map(Number);
    handle.ariaValueNow = `${Math.round(Math.min(Math.max(percent, least), most))}`;
    bench.style.setProperty(`--${pane.id}-size`, `${handle.ariaValueNow}%`);
  };
  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!handle.hasPointerCapture(pointerId)) return;
    const [{ right, bottom }, { width, height }] = [pane, bench].map((box) => box.getBoundingClientRect());
    resize(100 * (handle.ariaOrientation === "vertical" ? (right - clientX) / width : (bottom - clientY) / height));
  });
  handle.addEventListener("keydown", (event) => {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    resize(Number(handle.ariaValueNow) + KEYS[event.key]);
  });
}

/** @param {boolean} isWide */
function widenTerminal(isWide) {
  widener.ariaPressed = `${bench.classList.toggle("wide-terminal", isWide)}`;
  localStorage.setItem("wide-terminal", isWide ? "on" : "");
}

widener.addEventListener("click", () => widenTerminal(widener.ariaPressed !== "true"));
if (localStorage.getItem("wide-terminal")) widenTerminal(true);

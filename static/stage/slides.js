// A slide or a question is shown from its top. Nobody scrolls a projector, so what is too large shrinks until it fits.
import { all } from "../base/dom.js";
import { state, view } from "./playback.js";

const SHRINK = 0.05;
const SMALLEST_SLIDE_PX = 16;
const SMALLEST_FILE_PX = 11;
const SMALLEST_ZOOM = 0.75;
const MUST_SHOW = ".board, .featured, .stays-pending, .now > .pending";

/** @param {Element} part */
const isCutOff = (part) =>
  part.getBoundingClientRect().bottom + view.scrollTop > view.getBoundingClientRect().bottom ||
  all(part, "pre").some((code) => code.scrollWidth > code.clientWidth);
/** @param {Element} text */
const fontSize = (text) => Number.parseFloat(getComputedStyle(text).fontSize);

/** @type {(selector: string, canStop: (part: HTMLElement, scale: number) => boolean) => void} */
function shrink(selector, canStop) {
  for (const part of all(view, selector)) {
    for (let scale = 1; scale > 0; scale -= SHRINK) {
      part.style.setProperty("--fit", `${scale}`);
      if (canStop(part, scale)) break;
    }
  }
}

export function fit() {
  shrink(".slide", (slide) => view.scrollHeight <= view.clientHeight || fontSize(slide) <= SMALLEST_SLIDE_PX);
  shrink(".asked-file", (file) => !isCutOff(file) || fontSize(file) <= SMALLEST_FILE_PX);
  shrink(
    ".projector .moment:not(.is-slide)",
    (moment, scale) => !all(moment, MUST_SHOW).some(isCutOff) || scale <= SMALLEST_ZOOM,
  );
}

document.addEventListener("podium:frame", () => {
  if (state.moment.waits) view.scrollTo(0, 0);
  fit();
});
document.fonts.ready.then(fit);
new ResizeObserver(() => requestAnimationFrame(fit)).observe(view);

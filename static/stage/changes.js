// When the scenario gains steps, the stage plays what they did.
import { library } from "./library.js";
import { Moment } from "./moment.js";
import { forget, jump, root, show, state } from "./playback.js";

/**
 * @param {string} frame
 * @returns {Promise<Moment>}
 */
async function firstEventful(frame) {
  const moment = Moment.from(await library.moment(frame));
  return moment.isQuiet && moment.next ? firstEventful(moment.next) : moment;
}

/** @type {Event | undefined} */
let latestChange;

document.addEventListener("podium:changed", async (change) => {
  const { ref, steps } = change.detail;
  const known = Number(root.dataset.stepCount);
  root.dataset.stepCount = `${steps}`;
  latestChange = change;
  forget(ref);
  if (document.body.dataset.autoplay === "off") return; // the page chooses the frame, as a live class does
  if (steps <= known) return jump(steps < known ? steps : state.moment.frame);

  const found = await firstEventful(`${known + 1}.0`).catch(() => null);
  if (change !== latestChange) return;
  if (!found) return jump(steps);
  // Looking something up with kubectl does not cut short what is playing.
  return show(found.isQuiet && state.playing ? state.moment.frame : found.frame, { play: true });
});

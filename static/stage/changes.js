// When the scenario gains steps, the stage plays what they did.
import { library } from "./library.js";
import { Moment } from "./moment.js";
import { forget, jump, root, show, state } from "./playback.js";

async function firstMoment(frame, isWanted) {
  const moment = Moment.from(await library.moment(frame));
  return isWanted(moment) || !moment.next ? moment : firstMoment(moment.next, isWanted);
}

let latestChange;

document.addEventListener("podium:changed", async (change) => {
  const { ref, steps } = change.detail;
  const known = Number(root.dataset.stepCount);
  root.dataset.stepCount = steps;
  latestChange = change;
  forget(ref);
  if (steps <= known) return jump(steps < known ? steps : state.moment.frame);

  // A presenter may want to ask the class before a cycle gives its answer away.
  const waits = document.body.dataset.autoplay === "off";
  const isWanted = (moment) => (waits ? moment.cue.phase === "queue" : !moment.isQuiet);
  const found = await firstMoment(`${known + 1}.0`, isWanted).catch(() => null);
  if (change !== latestChange) return;
  if (!found || (waits && !isWanted(found))) return jump(steps);
  if (waits) return jump(found.frame);
  // Looking something up with kubectl does not cut short what is playing.
  return show(found.isQuiet && state.playing ? state.moment.frame : found.frame, { play: true });
});

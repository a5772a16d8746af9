// A change to the scenario says where the stage is, and its answer brings the picture to show next.
import { library } from "./library.js";
import { forget, root, show, state } from "./playback.js";

/** @type {StageUpdate | null} */
let update = null;

document.addEventListener("podium:sending", ({ detail: open }) => {
  Object.assign(open, { steps: root.dataset.stepCount, frame: state.moment.frame, playing: state.playing });
});

document.addEventListener("podium:answered", ({ detail }) => {
  update = detail.stage;
});

document.addEventListener("podium:changed", ({ detail: { ref, steps } }) => {
  root.dataset.stepCount = `${steps}`;
  forget(ref);
  if (!update) return;
  library.keep(update.frame, update.html);
  if (document.body.dataset.autoplay === "off") return; // the page chooses the frame, as a live class does
  show(update.stays ? state.moment.frame : update.frame, { play: update.play, byUser: true });
});

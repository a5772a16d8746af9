// The stage as other pages see it. `document` gets `podium:frame` at every beat.
import { library } from "./library.js";
import { announceFrame, back, pause, play, show, skip, start, state, step } from "./playback.js";
import "./player.js";
import { openAnswer } from "./sheets.js";
import "./slides.js";
import "./updates.js";
import { pick, tally } from "./votes.js";

export const stage = {
  get frame() {
    return state.moment.frame;
  },
  get ref() {
    return library.ref;
  },
  show,
  step,
  back,
  play,
  pause,
  skip,
  pick,
  tally,
};

start();
// The page's other modules load after this one, and want to hear of the first frame too.
document.addEventListener("DOMContentLoaded", () => {
  announceFrame(false);
  openAnswer();
});

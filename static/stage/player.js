// The bar below the stage: its buttons, the keys that stand for them, and the timeline.
import { library } from "./library.js";
import { Moment } from "./moment.js";
import { back, jump, pause, play, skip, state, step } from "./playback.js";

const NOTCHES = 100; // of the scrubber, for each step
const player = document.getElementById("player");
const actions = { back, step, skip, play: () => (state.playing ? pause() : play()) };
const KEYS = { ArrowLeft: "back", PageUp: "back", ArrowRight: "step", PageDown: "step", End: "skip", " ": "play" };

const find = (selector) => player.querySelector(selector);
const stepsInView = () => [...player.querySelectorAll(".mark")].map((mark) => Number(mark.dataset.step));
let shownMarks;
let isScrubbing = false;

function showButtons() {
  const { following, preceding } = state.moment;
  player.dataset.mode = state.playing ? "playing" : following ? "paused" : "ended";
  find("[data-player=play]").classList.toggle("primary", Boolean(following));
  find("[data-player=back]").ariaDisabled = !preceding;
  find("[data-player=step]").ariaDisabled = find("[data-player=skip]").ariaDisabled = !following;
}

function showTimeline() {
  const { moment } = state;
  const marks = moment.element.querySelector("[data-marks]").innerHTML;
  const scrubber = find(".scrubber");
  if (marks !== shownMarks) {
    const hadFocus = find(".marks").contains(document.activeElement);
    find(".marks").innerHTML = shownMarks = marks;
    if (hadFocus) scrubber.focus();
  }
  for (const mark of player.querySelectorAll(".mark")) {
    const distance = moment.step - mark.dataset.step;
    mark.style.setProperty("--played", distance ? Number(distance > 0) : moment.progress);
    mark.classList.toggle("current", !distance);
  }
  scrubber.max = stepsInView().length * NOTCHES - 1;
  scrubber.ariaValueText = `Step ${moment.step}: ${find(".mark.current").innerText}`;
  if (!isScrubbing) scrubber.value = (stepsInView().indexOf(moment.step) + moment.progress) * NOTCHES - 1;
}

async function scrub({ target }) {
  const { valueAsNumber: notch } = target;
  const number = stepsInView()[Math.floor(notch / NOTCHES)];
  const load = async (frame) => (state.moment.holds(frame) ? state.moment : Moment.from(await library.moment(frame)));
  try {
    const { stops } = number === state.moment.step ? state.moment : await load(`${number}.0`);
    const position = ((notch % NOTCHES) / NOTCHES) * stops.length;
    const stop = `${number}.${stops[Math.floor(position)]}`;
    const { cues } = await load(stop);
    const frame = `${stop}.${Math.floor((position % 1) * cues.length)}`;
    const isOvertaken = isScrubbing && target.valueAsNumber !== notch;
    const isShown = state.moment.holds(frame) && state.moment.beatOf(frame) === state.moment.beat;
    if (!isOvertaken && !isShown) jump(frame);
  } catch {
    jump(`${number}.0`); // which says what went wrong
  }
}

function keyBelongsElsewhere(event) {
  const [target] = event.composedPath();
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return true;
  if (target.isContentEditable || target.closest("dialog, .sheet, .menu-items")) return true;
  // A presenter's clicker must work even while the terminal has the focus.
  if (event.key.startsWith("Page") || target.matches(".scrubber")) return false;
  if (event.key === " " && target.matches("button, a, summary")) return true;
  return target.matches("input, textarea, select, [role=tab], [role=separator]");
}

if (player) {
  player.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-player]");
    if (button && button.ariaDisabled !== "true") actions[button.dataset.player]();
  });
  find("[data-speed]").addEventListener("change", ({ target }) => (state.speed = Number(target.value)));
  find(".scrubber").addEventListener("input", scrub);
  find(".scrubber").addEventListener("pointerdown", () => (isScrubbing = true));
  document.addEventListener("pointerup", () => (isScrubbing = false));
  document.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(KEYS, event.key) || keyBelongsElsewhere(event) || !player.checkVisibility()) return;
    event.preventDefault();
    actions[KEYS[event.key]]();
  });
  document.addEventListener("podium:playing", showButtons);
  document.addEventListener("podium:frame", () => {
    showButtons();
    showTimeline();
  });
}

// The bar below the stage: its buttons, the keys that stand for them, and the timeline.
import { all, closest, one } from "../base/dom.js";
import { gettext } from "../base/i18n.js";
import { library } from "./library.js";
import { Moment } from "./moment.js";
import { back, jump, pause, play, skip, state, step } from "./playback.js";

const NOTCHES = 100; // of the scrubber, for each step
/** @type {Record<string, () => unknown>} */
const actions = { back, step, skip, play: () => (state.playing ? pause() : play()) };
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", PageUp: "back", ArrowRight: "step", PageDown: "step", End: "skip", " ": "play" };

/** @param {string} selector */
const find = (selector) => one(document, `#player ${selector}`);
const findScrubber = () => one(document, "#player .scrubber", HTMLInputElement);
const stepsInView = () => all(document, "#player .mark").map((mark) => Number(mark.dataset.step));
let shownMarks = "";
let isScrubbing = false;

function showButtons() {
  const { following, preceding } = state.moment;
  one(document, "#player").dataset.mode = state.playing ? "playing" : following ? "paused" : "ended";
  find("[data-player=play]").classList.toggle("primary", Boolean(following));
  find("[data-player=back]").ariaDisabled = `${!preceding}`;
  find("[data-player=step]").ariaDisabled = find("[data-player=skip]").ariaDisabled = `${!following}`;
}

function showTimeline() {
  const { moment } = state;
  const marks = one(moment.element, "[data-marks]").innerHTML;
  const scrubber = findScrubber();
  if (marks !== shownMarks) {
    const hadFocus = find(".marks").contains(document.activeElement);
    find(".marks").innerHTML = shownMarks = marks;
    if (hadFocus) scrubber.focus();
  }
  for (const mark of all(document, "#player .mark")) {
    const distance = moment.step - Number(mark.dataset.step);
    mark.style.setProperty("--played", `${distance ? Number(distance > 0) : moment.progress}`);
    mark.classList.toggle("current", !distance);
  }
  scrubber.max = `${stepsInView().length * NOTCHES - 1}`;
  scrubber.ariaValueText = gettext("Step {number}: {label}", {
    number: moment.step,
    label: find(".mark.current").textContent.trim(),
  });
  if (!isScrubbing) scrubber.valueAsNumber = (stepsInView().indexOf(moment.step) + moment.progress) * NOTCHES - 1;
}

async function scrub() {
  const scrubber = findScrubber();
  const notch = scrubber.valueAsNumber;
  const number = stepsInView()[Math.floor(notch / NOTCHES)];
  /** @param {string} frame */
  const load = async (frame) => (state.moment.holds(frame) ? state.moment : Moment.from(await library.moment(frame)));
  try {
    const { stops } = number === state.moment.step ? state.moment : await load(`${number}.0`);
    const position = ((notch % NOTCHES) / NOTCHES) * stops.length;
    const stop = `${number}.${stops[Math.floor(position)]}`;
    const { cues } = await load(stop);
    const frame = `${stop}.${Math.floor((position % 1) * cues.length)}`;
    const isOvertaken = isScrubbing && scrubber.valueAsNumber !== notch;
    const isShown = state.moment.holds(frame) && state.moment.beatOf(frame) === state.moment.beat;
    if (!isOvertaken && !isShown) jump(frame);
  } catch {
    jump(`${number}.0`); // this fails too, and shows the error
  }
}

/** @param {KeyboardEvent} event */
function keyBelongsElsewhere(event) {
  const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return true;
  if (target.isContentEditable || target.closest("dialog, .sheet, .menu-items")) return true;
  // A presenter's clicker must work even while the terminal has the focus.
  if (event.key.startsWith("Page") || target.matches(".scrubber")) return false;
  if (event.key === " " && target.matches("button, a, summary")) return true;
  return target.matches("input, textarea, select, [role=tab], [role=separator]");
}

const player = document.getElementById("player");
if (player) {
  player.addEventListener("click", ({ target }) => {
    const button = closest(target, "[data-player]");
    if (button?.dataset.player && button.ariaDisabled !== "true") actions[button.dataset.player]();
  });
  const speed = one(player, "[data-speed]", HTMLSelectElement);
  speed.addEventListener("change", () => (state.speed = Number(speed.value)));
  findScrubber().addEventListener("input", scrub);
  findScrubber().addEventListener("pointerdown", () => (isScrubbing = true));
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

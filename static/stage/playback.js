// Which frame is on the stage, and the ways to move to another.
import { announce, one } from "../base/dom.js";
import { toastError } from "../base/toast.js";
import { group } from "./grouping.js";
import { library } from "./library.js";
import { Moment } from "./moment.js";
import { morphMoment } from "./morph.js";
import { animate } from "./motion.js";

const BRIEF_MS = 700;
const LONGEST_MS = 3800;
const PAINTING_MS = 50; // a server on this computer would compete with the painting of the picture

export const root = one(document, "#stage");
export const view = one(root, ".stage-view");
const firstHtml = view.innerHTML;
export const state = { moment: new Moment(one(view, ".moment")), playing: false, speed: 1 };

let isStale = false; // the scenario changed after this moment was rendered
let latestRequest = 0;
/** @type {number | undefined} */
let timer;
/** @type {Promise<unknown>} */
let lastMove = Promise.resolve();

/** @param {boolean} byUser */
export function announceFrame(byUser) {
  const { frame, step, cue, following } = state.moment;
  announce("frame", { frame, step, file: cue.file, lines: cue.lines, phase: cue.phase, byUser, atEnd: !following });
}

// A failure here is not reported: the moment is asked for again when it is wanted.
function prefetch({ backwards = true } = {}) {
  for (const frame of [state.moment.next, backwards && state.moment.previous])
    if (frame) library.moment(frame).catch(() => {});
}

/**
 * @param {Moment} moment
 * @param {number} beat
 * @param {boolean} byUser
 */
function present(moment, beat, byUser) {
  const hadFocus = view.contains(document.activeElement);
  const change = () => {
    moment.turnTo(beat);
    if (moment !== state.moment) {
      group(moment.element);
      morphMoment(state.moment.element, moment.element);
      moment.element = state.moment.element;
      state.moment = moment;
    }
    moment.levelVerdicts();
  };
  animate(view, change, state.speed);
  if (hadFocus && !view.contains(document.activeElement)) view.focus({ preventScroll: true });
  one(root, "[data-narrator]").textContent = moment.headline;
  if ("keepsAddress" in root.dataset) keepAddress(moment);
  announceFrame(byUser);
}

/** @param {Moment} moment */
function keepAddress({ frame }) {
  const address = new URL(location.href);
  address.searchParams.set("frame", frame);
  history.replaceState(history.state, "", address);
}

/**
 * Resolves to whether the frame was reached: a request can fail, or be overtaken by a later one.
 * @param {string} frame
 * @param {{ html?: string, byUser?: boolean }} options
 */
async function goTo(frame, { html, byUser = true } = {}) {
  const request = ++latestRequest;
  let { moment } = state;
  if (html) {
    library.forget();
    moment = Moment.from(html);
  } else if (isStale || !moment.holds(frame)) {
    try {
      root.ariaBusy = "true";
      const fetched = await library.moment(frame);
      if (request !== latestRequest) return false;
      moment = Moment.from(fetched);
    } catch (error) {
      toastError(error);
      pause();
      return false;
    } finally {
      root.ariaBusy = null;
    }
  }
  const followsChange = isStale;
  isStale = false;
  present(moment, moment.beatOf(frame), byUser);
  // Whoever hands over the HTML, as a live class does, will hand over the next too.
  // After a change, only what Play needs is fetched: most commands are followed by another, not by Back.
  if (!html) setTimeout(prefetch, PAINTING_MS, { backwards: !followsChange });
  return true;
}

/** @param {boolean} playing */
function setPlaying(playing) {
  clearTimeout(timer);
  state.playing = playing;
  announce("playing", playing);
}

/** @param {boolean} withinMoment */
function playOn(withinMoment) {
  const { cue, headline, following, beat, lastBeat } = state.moment;
  if (!following || (withinMoment && beat === lastBeat)) return pause();
  setPlaying(true);
  const readingTime = cue.brief ? BRIEF_MS : Math.min(LONGEST_MS, 900 + 16 * headline.length);
  timer = setTimeout(async () => {
    if (!(await goTo(following)) || !state.playing) return;
    const { moment } = state;
    if (moment.waits && moment.beat === moment.lastBeat) pause();
    else playOn(withinMoment);
  }, readingTime / state.speed);
}

export function pause() {
  setPlaying(false);
}

/**
 * `play` may be "moment", to stop where this moment ends.
 * @param {string | number} frame
 * @param {{ html?: string, play?: boolean | "moment", byUser?: boolean }} options
 */
export async function show(frame, { html, play = false, byUser = Boolean(play) } = {}) {
  pause();
  if ((await goTo(`${frame}`, { html, byUser })) && play) playOn(play === "moment");
}

/** @param {string | number} frame */
export const jump = (frame) => show(frame, { byUser: true });

/**
 * Quick presses wait their turn, so that none is lost while a moment loads.
 * @param {"following" | "preceding"} direction
 */
function move(direction) {
  pause();
  lastMove = lastMove.then(() => {
    const frame = state.moment[direction];
    return frame ? goTo(frame) : false;
  });
  return lastMove;
}

export const step = () => move("following");
export const back = () => move("preceding");
export const skip = () => jump(Number(root.dataset.stepCount));

export async function play() {
  const { following, step: current } = state.moment;
  return show(following ?? `${await lastEventfulStep(current)}.0`, { play: true });
}

/** @param {number} from */
async function lastEventfulStep(from) {
  const LOOK_BACK = 10;
  for (let number = from; number > Math.max(0, from - LOOK_BACK); number--) {
    const html = await library.moment(`${number}.0`).catch(() => null);
    if (!html || !Moment.from(html).isQuiet) return number;
  }
  return 0;
}

/** @param {string} ref */
export function forget(ref) {
  library.forget(ref);
  isStale = true;
}

export function start() {
  library.keep(`${state.moment.step}.${state.moment.index}`, firstHtml);
  group(state.moment.element);
  state.moment.turnTo(state.moment.beat);
  const level = () => state.moment.levelVerdicts();
  level();
  document.fonts.ready.then(level);
  addEventListener("resize", level);
  announceFrame(false);
  // After the page has loaded, so that a large cluster's next moment does not hold up its first.
  if (document.getElementById("player")) addEventListener("load", () => prefetch());
}

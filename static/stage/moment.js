// One moment as the server rendered it, with all its beats. Attributes say what each beat looks like:
// data-beats lists the beats that show an element, and data-states and data-loads hold a word for each beat.
import { all, one } from "../base/dom.js";
import { gettext } from "../base/i18n.js";

/**
 * What playground/stage/scene.py says of a moment.
 * @typedef {object} Script
 * @property {number} step
 * @property {number} index
 * @property {number} opening the beat to show first
 * @property {{ phase: string, brief: boolean, file: string, lines: ShownFrame["lines"] }[]} cues one for each beat
 * @property {string | null} previous
 * @property {string | null} next
 * @property {boolean} waits Play stops at the last beat, which has a slide, a question or an answer to read
 * @property {number[]} stops the indexes of the step's moments that the player stops at
 */

/**
 * The content security policy allows no style attribute, so widths come as data.
 * @param {HTMLElement} root
 */
export function sizeBars(root) {
  for (const bar of all(root, "[data-size]")) bar.style.width = `${bar.dataset.size}%`;
}

export class Moment {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    /** @type {Script} */
    const script = JSON.parse(element.dataset.script ?? "");
    this.step = script.step;
    this.index = script.index;
    this.opening = script.opening;
    this.cues = script.cues;
    this.previous = script.previous;
    this.next = script.next;
    this.stops = script.stops;
    this.waits = script.waits;
    this.beat = this.opening;
    sizeBars(element);
  }

  /** @param {string} html */
  static from(html) {
    const holder = Object.assign(document.createElement("template"), { innerHTML: html });
    return new Moment(one(holder.content, ".moment"));
  }

  get cue() {
    return this.cues[this.beat];
  }

  get lastBeat() {
    return this.cues.length - 1;
  }

  get frame() {
    return this.cue.phase === "rest" ? `${this.step}` : `${this.step}.${this.index}.${this.beat}`;
  }

  get following() {
    return this.beat < this.lastBeat ? `${this.step}.${this.index}.${this.beat + 1}` : this.next;
  }

  get preceding() {
    return this.beat > 0 ? `${this.step}.${this.index}.${this.beat - 1}` : this.previous;
  }

  get isQuiet() {
    return this.cues.length === 1 && this.cue.phase === "rest" && this.cue.brief && !this.waits;
  }

  get headline() {
    return one(this.element, ".headline.now").textContent;
  }

  /** How far into its step this beat is, from 0 to 1. */
  get progress() {
    const passed = this.stops.filter((stop) => stop < this.index).length;
    return Math.min(1, (passed + (this.beat + 1) / this.cues.length) / this.stops.length);
  }

  /** @param {string} frame */
  holds(frame) {
    const [step, index] = frame.split(".").map(Number);
    return (
      step === this.step && (index === undefined ? this.cues[this.lastBeat].phase === "rest" : index === this.index)
    );
  }

  /** @param {string} frame */
  beatOf(frame) {
    if (!this.holds(frame)) return this.opening;
    const [, index, beat = 0] = frame.split(".").map(Number);
    return index === undefined ? this.lastBeat : Math.min(beat, this.lastBeat);
  }

  /** Gives every card's verdict the height of the tallest, so that the cards line up. */
  levelVerdicts() {
    const heights = all(this.element, ".verdict").map((verdict) => verdict.offsetHeight);
    for (const place of all(this.element, ".verdicts"))
      place.style.setProperty("--verdict-height", `${Math.max(0, ...heights)}px`);
  }

  /** @param {number} beat */
  turnTo(beat) {
    this.beat = beat;
    this.element.dataset.beat = `${beat}`;
    this.element.dataset.phase = this.cue.phase;
    for (const part of all(this.element, "[data-beats]")) {
      part.classList.toggle("now", part.dataset.beats?.split(" ").includes(`${beat}`));
    }
    // With :has() instead, Chromium would restyle every card at each change.
    this.element.classList.toggle("shows-scores", Boolean(this.element.querySelector(".now > .scores")));
    for (const card of all(this.element, "[data-featured]")) {
      card.classList.toggle("in-focus", card.dataset.featured?.split(" ").includes(`${beat}`));
    }
    for (const part of all(this.element, "[data-states]")) {
      const state = part.dataset.states?.split(" ")[beat] ?? "";
      part.dataset.state = state;
      if (part.dataset.loads) showCell(part, state, part.dataset.loads.split(" ")[beat]);
      if (part.matches(".phase")) part.ariaCurrent = ["now", "failed"].includes(state) ? "step" : null;
    }
  }
}

/** @type {Record<string, ((node: string) => string) | undefined>} */
const CELL_TITLES = {
  out: (node) => gettext("{node}: struck out", { node }),
  unseen: (node) => gettext("{node}: not looked at", { node }),
  fits: (node) => gettext("{node}: fits", { node }),
  leading: (node) => gettext("{node}: leading", { node }),
  chosen: (node) => gettext("{node}: chosen", { node }),
};

/** @type {(cell: HTMLElement, state: string, load: string) => void} */
function showCell(cell, state, load) {
  const { node = "" } = cell.dataset;
  cell.dataset.load = load;
  cell.title = CELL_TITLES[state]?.(node) ?? node;
}

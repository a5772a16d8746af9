// One moment as the server rendered it, with all its beats. Attributes say what each beat looks like:
// data-beats lists the beats that show an element, and data-states and data-loads hold a word for each beat.

// The content security policy allows no style attribute, so widths come as data.
export function sizeBars(root) {
  for (const bar of root.querySelectorAll("[data-size]")) bar.style.width = `${bar.dataset.size}%`;
}

export class Moment {
  constructor(element) {
    this.element = element;
    Object.assign(this, JSON.parse(element.dataset.script));
    this.beat = this.opening;
    sizeBars(element);
  }

  static from(html) {
    const holder = Object.assign(document.createElement("div"), { innerHTML: html });
    return new Moment(holder.querySelector(".moment"));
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
    return this.cues.length === 1 && this.cue.phase === "rest" && this.cue.brief;
  }

  get headline() {
    return this.element.querySelector(".headline.now").textContent;
  }

  /** How far into its step this beat is, from 0 to 1. */
  get progress() {
    const passed = this.stops.filter((stop) => stop < this.index).length;
    return Math.min(1, (passed + (this.beat + 1) / this.cues.length) / this.stops.length);
  }

  holds(frame) {
    const [step, index] = frame.split(".").map(Number);
    return step === this.step && (index === undefined ? this.cues.at(-1).phase === "rest" : index === this.index);
  }

  beatOf(frame) {
    if (!this.holds(frame)) return this.opening;
    const [, index, beat = 0] = frame.split(".").map(Number);
    return index === undefined ? this.lastBeat : Math.min(beat, this.lastBeat);
  }

  /** Gives every card's verdict the room of the tallest, so that the cards line up. */
  levelVerdicts() {
    const heights = [...this.element.querySelectorAll(".verdict")].map((verdict) => verdict.offsetHeight);
    this.element.style.setProperty("--verdict-height", `${Math.max(0, ...heights)}px`);
  }

  turnTo(beat) {
    this.beat = this.element.dataset.beat = beat;
    this.element.dataset.phase = this.cue.phase;
    for (const part of this.element.querySelectorAll("[data-beats]")) {
      part.classList.toggle("now", part.dataset.beats.split(" ").includes(`${beat}`));
    }
    for (const part of this.element.querySelectorAll("[data-states]")) {
      part.dataset.state = part.dataset.states.split(" ")[beat];
      if (part.dataset.loads) showCell(part, part.dataset.loads.split(" ")[beat]);
      if (part.matches(".phase")) part.ariaCurrent = ["now", "failed"].includes(part.dataset.state) ? "step" : null;
    }
  }
}

const CELL_WORDS = { out: "struck out", unseen: "not looked at", fits: "fits", leading: "leading", chosen: "chosen" };

function showCell(cell, load) {
  cell.dataset.load = load;
  cell.title = [cell.dataset.node, CELL_WORDS[cell.dataset.state]].filter(Boolean).join(": ");
}

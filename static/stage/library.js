// Fetches from the stage's routes, and keeps moments so that Step, Back and Play need not wait for the network.
import { refusalText, UNREACHABLE } from "../base/toast.js";

const MOST_KEPT = 60;
const kept = new Map();

export const library = {
  ref: document.getElementById("stage").dataset.stageRef,

  async fetch(route, parameters) {
    const url = `/stage/${this.ref}/${route}?${new URLSearchParams(parameters)}`;
    // As for htmx, the server then words a refusal as plain text.
    const response = await fetch(url, { headers: { "HX-Request": "true" } }).catch(() => {
      throw new Error(UNREACHABLE);
    });
    const text = await response.text();
    if (!response.ok) throw new Error(refusalText(response, text));
    return text;
  },

  /** The HTML of the moment that a frame falls in. */
  async moment(frame) {
    const key = keyOf(frame);
    if (!kept.has(key)) {
      const answer = this.fetch("moment", { frame });
      answer.catch(() => kept.get(key) === answer && kept.delete(key));
      this.keep(frame, answer);
    }
    return kept.get(key);
  },

  keep(frame, html) {
    kept.set(keyOf(frame), html);
    if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value);
  },

  forget(ref = this.ref) {
    this.ref = ref;
    kept.clear();
  },
};

const keyOf = (frame) => frame.split(".", 2).join(".");

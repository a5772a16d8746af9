// Fetches from the stage's routes, and keeps moments so that Step, Back and Play need not wait for the network.
import { one } from "../base/dom.js";
import { refusalText, UNREACHABLE } from "../base/toast.js";

const MOST_KEPT = 60;
/** @type {Map<string, string | Promise<string>>} */
const kept = new Map();

export const library = {
  ref: one(document, "#stage").dataset.stageRef ?? "",

  /**
   * @param {string} route
   * @param {Record<string, string>} parameters
   */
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

  /**
   * The HTML of the moment that a frame falls in.
   * @param {string} frame
   */
  async moment(frame) {
    const key = keyOf(frame);
    const known = kept.get(key);
    if (known) return known;
    const answer = this.fetch("moment", { frame });
    answer.catch(() => kept.get(key) === answer && kept.delete(key));
    this.keep(frame, answer);
    return answer;
  },

  /**
   * @param {string} frame
   * @param {string | Promise<string>} html
   */
  keep(frame, html) {
    kept.set(keyOf(frame), html);
    const [oldest] = kept.keys();
    if (kept.size > MOST_KEPT) kept.delete(oldest);
  },

  /** @param {string} [ref] */
  forget(ref) {
    this.ref = ref ?? this.ref;
    kept.clear();
  },
};

/** @param {string} frame */
const keyOf = (frame) => frame.split(".", 2).join(".");

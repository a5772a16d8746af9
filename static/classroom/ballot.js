// A poll's choices as buttons, for where the node cards do not fit on the screen or have no names.
import { element, one } from "../base/dom.js";
import { gettext, ngettext } from "../base/i18n.js";
import { find } from "./room.js";

const MOST_WITHOUT_SEARCH = 12;
const MOST_BUTTONS = 100;
const ballot = find("ballot");
const [search, buttons] = [one(ballot, "input", HTMLInputElement), one(ballot, ".choices")];
const byName = new Intl.Collator(document.documentElement.lang, { numeric: true }).compare;
/** @type {string[]} */
let nodes = [];
/** @type {string | undefined} */
let chosen;

function markChosen() {
  for (const button of buttons.querySelectorAll("button")) button.ariaPressed = String(button.value === chosen);
}

function drawButtons() {
  const matching = nodes.filter((node) => node.includes(search.value.trim().toLowerCase()));
  const values = search.hidden ? [...matching, ""] : ["", ...matching.slice(0, MOST_BUTTONS)];
  buttons.replaceChildren(
    ...values.map((value) => Object.assign(element("button", "button", value || gettext("Pending")), { value })),
  );
  const more = matching.length - MOST_BUTTONS;
  if (more > 0)
    buttons.append(
      element("p", "", ngettext("Search to find {count} more node.", "Search to find {count} more nodes.", more)),
    );
  markChosen();
}

/**
 * @param {import("./room.js").Poll | null | undefined} poll
 * @param {string} [choice]
 */
export function showBallot(poll, choice) {
  ballot.hidden = !poll?.open;
  chosen = choice;
  if (!poll?.open || ballot.dataset.token === poll.token) return markChosen();
  ballot.dataset.token = poll.token;
  nodes = poll.choices.filter(Boolean).sort(byName);
  search.value = "";
  search.hidden = nodes.length <= MOST_WITHOUT_SEARCH;
  drawButtons();
}

/** @param {(choice: string) => unknown} listener */
export function onBallot(listener) {
  buttons.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && listener(target.value));
}

search.addEventListener("input", drawButtons);

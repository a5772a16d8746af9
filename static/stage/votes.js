// A poll on the stage: the nodes or a question's options become answers, and can show a count of votes.
import { all, closest, element, one } from "../base/dom.js";
import { gettext, ngettext } from "../base/i18n.js";
import { root, view } from "./playback.js";
import { fit } from "./slides.js";

const [NODES, OPTIONS] = ["[data-node]", "[data-choice]"];
/** @param {HTMLElement} answer */
const choiceOf = (answer) => answer.dataset.choice ?? answer.dataset.node ?? "";

/** @type {((choice: string) => unknown) | null} */
let onPick = null;
let answers = NODES;
/** @type {{ counts: Record<string, number>, mine?: string, right: string[] | null } | null} */
let votes = null;

/** @param {HTMLElement} answer */
const isRight = (answer) => Boolean(votes?.right?.includes(choiceOf(answer)));

function pendingCard() {
  const card = element("div", "node stays-pending");
  card.dataset.node = "";
  card.append(
    element("button", "node-name", gettext("Stays Pending")),
    element("span", "muted", gettext("No node takes it")),
  );
  return card;
}

/** @param {HTMLElement} node */
function voteBadge(node) {
  if (!votes) return null;
  const name = choiceOf(node);
  const count = Object.hasOwn(votes.counts, name) ? votes.counts[name] : 0;
  // A heat map's cell has room only for the number.
  if (node.matches(".cell"))
    return count ? element("span", name === votes.mine ? "votes mine" : "votes", `${count}`) : null;
  if (node.matches(OPTIONS))
    return count ? element("span", "votes", ngettext("{count} vote", "{count} votes", count)) : null;
  const words = [
    count && ngettext("{count} vote", "{count} votes", count),
    name === votes.mine && gettext("Your pick"),
  ].filter(Boolean);
  return words.length ? element("span", "votes", words.join(" · ")) : null;
}

function draw() {
  root.classList.toggle("picking", Boolean(onPick) && answers === NODES);
  for (const badge of all(view, ".votes")) badge.remove();
  const card = view.querySelector(".stays-pending");
  // Under an answer, the card would read as a statement.
  const offersPending = answers === NODES && Boolean(onPick || (votes && !votes.right));
  root.classList.toggle("offers-pending", offersPending);
  if (!offersPending) card?.remove();
  else if (!card) one(view, ".board").after(pendingCard());
  for (const option of all(view, OPTIONS)) {
    option.toggleAttribute("disabled", !onPick);
    option.ariaPressed = votes && String(choiceOf(option) === votes.mine);
  }
  for (const node of all(view, NODES)) node.classList.toggle("right", answers === NODES && isRight(node));
  if (!onPick && !votes) return;
  for (const node of all(view, answers)) {
    if (node.matches(".cell")) node.tabIndex = onPick ? 0 : -1;
    const badge = voteBadge(node);
    if (badge) node.append(badge);
  }
}

/** @param {typeof onPick} callback */
export function pick(callback) {
  onPick = callback;
  draw();
}

/**
 * @param {Record<string, number> | null} counts
 * @param {{ mine?: string, isOfNodes?: boolean, right?: string[] | null }} [poll]
 */
export function tally(counts, { mine, isOfNodes = true, right = null } = {}) {
  answers = isOfNodes ? NODES : OPTIONS;
  votes = counts && { counts, mine, right };
  draw();
  fit(); // the counts take room
}

// Capturing, so that a pick does not also open the node's sheet.
view.addEventListener(
  "click",
  (event) => {
    const node = !closest(event.target, "[data-menu]") && closest(event.target, answers);
    if (!onPick || !node) return;
    event.stopPropagation();
    onPick(choiceOf(node));
  },
  true,
);
document.addEventListener("podium:frame", draw);

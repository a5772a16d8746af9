// "Where will this pod go?": the question, the growing tally, and the answer.
import { gettext, ngettext } from "../base/i18n.js";
import { stage } from "../stage/stage.js";
import { find, room } from "./room.js";

/** @import { Poll } from "./room.js" */

const MOST_LISTED = 5;
const either = new Intl.ListFormat(document.documentElement.lang, { type: "disjunction" });
/** @param {number[]} counts */
const sum = (counts) => counts.reduce((total, count) => total + count, 0);
/** @param {string} choice */
const youChose = (choice) => (choice ? gettext("You chose {node}.", { node: choice }) : gettext("You chose Pending."));

/** @param {Poll} poll */
function headline({ pod, right }) {
  if (!right) return gettext("Where will {pod} go?", { pod });
  if (right[0] === "") return gettext("{pod} stays Pending.", { pod });
  if (right.length === 1) return gettext("{pod} goes to {node}.", { pod, node: right[0] });
  if (right.length <= MOST_LISTED) return gettext("A tie: {nodes} is right.", { nodes: either.format(right) });
  return ngettext("A tie: any of {count} node is right.", "A tie: any of {count} nodes is right.", right.length);
}

/**
 * The sentences under the question.
 * @type {(poll: Poll, tally: Record<string, number>, mine: string | undefined, isVoter: boolean) => string[]}
 */
function details({ open, right }, tally, mine, isVoter) {
  const total = sum(Object.values(tally));
  const votes = ngettext("{count} vote.", "{count} votes.", total);
  if (right) {
    const correct = sum(right.map((choice) => tally[choice] ?? 0));
    const score = ngettext("{count} of {total} got it.", "{count} of {total} got it.", correct, { total });
    if (mine === undefined) return [score];
    return [right.includes(mine) ? gettext("You were right.") : youChose(mine), score];
  }
  if (!open) return [gettext("Voting has closed."), votes];
  if (!isVoter) return [votes];
  return [mine === undefined ? gettext("Tap a node, or Pending.") : youChose(mine), votes];
}

/** @param {Record<string, string> | null} votes a student's own, by poll. A presenter has none. */
export function showPoll(votes = null, onStage = true) {
  const poll = room.frame?.poll;
  const strip = find("poll");
  strip.hidden = !poll;
  if (!poll) return stage.tally(null);
  const [tally, mine] = [room.status?.tallies[poll.token] ?? {}, votes?.[poll.token]];
  strip.classList.toggle("good", poll.right !== null && (mine === undefined || poll.right.includes(mine)));
  find("question").textContent = headline(poll);
  find("poll-details").textContent = details(poll, tally, mine, votes !== null).join(" ");
  stage.tally(onStage && (poll.open || poll.right) ? tally : null, mine);
}

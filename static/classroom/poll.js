// "Where will this pod go?": the question, the growing tally, and the answer.
import { stage } from "../stage/stage.js";
import { find, room } from "./room.js";

const either = new Intl.ListFormat("en", { type: "disjunction" });
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

function headline({ pod, right }) {
  if (!right) return `Where will ${pod} go?`;
  if (right[0] === "") return `${pod} stays Pending.`;
  if (right.length === 1) return `${pod} goes to ${right[0]}.`;
  return right.length > 5
    ? `A tie: any of ${right.length} nodes is right.`
    : `A tie: ${either.format(right)} is right.`;
}

function news({ open, right }, tally, mine, voter) {
  const total = sum(Object.values(tally));
  const votes = total === 1 ? "1 vote." : `${total} votes.`;
  if (right) {
    const verdict =
      mine === undefined ? "" : right.includes(mine) ? "You were right." : `You chose ${mine || "Pending"}.`;
    return `${verdict} ${sum(right.map((choice) => tally[choice] ?? 0))} of ${total} got it.`;
  }
  if (!open) return `Voting has closed. ${votes}`;
  if (!voter) return votes;
  return `${mine === undefined ? "Tap a node, or Pending." : `You chose ${mine || "Pending"}.`} ${votes}`;
}

// `votes` is a student's own, by poll. A presenter has none.
export function showPoll(votes = null, onStage = true) {
  const poll = room.frame?.poll;
  const strip = find("poll");
  strip.hidden = !poll;
  if (!poll) return stage.tally(null);
  const [tally, mine] = [room.status?.tallies[poll.token] ?? {}, votes?.[poll.token]];
  strip.classList.toggle("good", Boolean(poll.right) && (mine === undefined || poll.right.includes(mine)));
  find("question").textContent = headline(poll);
  find("poll-news").textContent = news(poll, tally, mine, votes !== null);
  stage.tally(onStage && (poll.open || poll.right) ? tally : null, mine);
}

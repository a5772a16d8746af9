// "Where will this pod go?": the nodes become answers, and can show a count of votes.
import { root, view } from "./playback.js";

let onPick = null;
let votes = null;

const element = (tag, className, textContent) => Object.assign(document.createElement(tag), { className, textContent });

function pendingCard() {
  const card = element("div", "node stays-pending");
  card.dataset.node = "";
  card.append(element("button", "node-name", "Stays Pending"), element("span", "muted", "No node takes it"));
  return card;
}

function voteBadge(name) {
  const count = Object.hasOwn(votes.counts, name) ? votes.counts[name] : 0;
  const words = [count && `${count} ${count === 1 ? "vote" : "votes"}`, name === votes.mine && "Your pick"].filter(
    Boolean,
  );
  return words.length ? element("span", "votes", words.join(" · ")) : null;
}

function draw() {
  root.classList.toggle("picking", Boolean(onPick));
  for (const badge of view.querySelectorAll(".votes")) badge.remove();
  const card = view.querySelector(".stays-pending");
  if (!onPick && !votes) return card?.remove();
  if (!card) view.querySelector(".board").after(pendingCard());
  for (const node of view.querySelectorAll("[data-node]")) {
    if (node.matches(".cell")) node.tabIndex = onPick ? 0 : -1;
    const badge = votes && voteBadge(node.dataset.node);
    if (badge) node.append(badge);
  }
}

export function pick(callback) {
  onPick = callback;
  draw();
}

export function tally(counts, mine) {
  votes = counts && { counts, mine };
  draw();
}

// Capturing, so that a pick does not also open the node's sheet.
view.addEventListener(
  "click",
  (event) => {
    const node = onPick && !event.target.closest("[data-menu]") && event.target.closest("[data-node]");
    if (!node) return;
    event.stopPropagation();
    onPick(node.dataset.node);
  },
  true,
);
document.addEventListener("podium:frame", draw);

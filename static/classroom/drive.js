// What both of a presenter's pages have: keys, buttons, notes, and the class's dialogs.
import { toast } from "../base/toast.js";
import { post } from "../scenarios/requests.js";
import { showPoll } from "./poll.js";
import { find, room, roomUrl } from "./room.js";

const KEYS = {
  ArrowRight: "forward",
  PageDown: "forward",
  " ": "forward",
  ArrowLeft: "back",
  PageUp: "back",
  End: "skip",
};
const REVEAL_BEAT_MS = 1200;
const PROGRESS_MS = 1500;
const exerciseDialog = document.getElementById("exercise");
let lastOrder = Promise.resolve();
let revealing = null;

// One at a time, in order, so that fast key presses all count.
export function drive(action, fields = {}) {
  clearTimeout(revealing);
  revealing = null;
  lastOrder = lastOrder
    .then(() => post(roomUrl(`drive/${action}`), fields))
    .catch(({ message }) => toast(message, "bad"));
  return lastOrder;
}

function revealBeat() {
  if (!room.frame.poll || room.frame.poll.right) return;
  const order = drive("forward");
  revealing = order;
  order.then((answer) => {
    if (answer && revealing === order) revealing = setTimeout(revealBeat, REVEAL_BEAT_MS);
  });
}

async function fill(name) {
  const response = await fetch(roomUrl(name)).catch(() => null);
  if (response?.ok) find(name).innerHTML = await response.text();
}

export const showNotes = () => find("notes").hidden || fill("notes");

function actionFor(event) {
  const dialog = document.querySelector("dialog[open]");
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || (dialog && dialog.id !== "invite"))
    return null;
  const target = event.composedPath()[0];
  // A clicker works wherever the cursor is. The other keys belong first to a field with text in it, or to a button.
  if (event.key.startsWith("Page") || (target.matches("[name=typed]") && !target.value)) return KEYS[event.key];
  const owners = `input, textarea, select, [role=separator], [role=tab]${event.key === " " ? ", button, summary" : ""}`;
  return target.isContentEditable || target.matches(owners) ? null : KEYS[event.key];
}

function onKey(event) {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  const invite = document.querySelector("#invite[open]");
  if (invite) invite.close();
  else if (action === "forward" && room.frame?.poll?.open && !revealing) revealBeat();
  else drive(action);
}

addEventListener("keydown", onKey, { capture: true });
document.addEventListener("click", ({ target }) => {
  const action = target.closest("[data-drive]")?.dataset.drive;
  if (action) drive(action);
});
find("reveal").addEventListener("click", revealBeat);
find("fullscreen").addEventListener("click", () => document.documentElement.requestFullscreen?.());
find("take-back").addEventListener("click", () => drive("exercise", { exercise: "" }));
find("send-exercise").addEventListener("submit", (event) => {
  event.preventDefault();
  drive("exercise", new FormData(event.target)).then(() => fill("progress"));
});
setInterval(() => exerciseDialog.open && fill("progress"), PROGRESS_MS);

room.addEventListener("frame", () => {
  const { poll, exercise, replay } = room.frame;
  find("reveal").hidden = !poll?.open;
  for (const action of ["ask", "forward"]) find(`drive=${action}`).hidden = Boolean(poll?.open);
  find("take-back").hidden = !exercise;
  for (const button of document.querySelectorAll("[data-drive]")) button.disabled = Boolean(replay);
  showPoll();
  showNotes();
});
room.addEventListener("status", () => {
  for (const place of document.querySelectorAll("[data-following]")) place.textContent = room.status.following;
  showPoll();
});

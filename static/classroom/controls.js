// What both of a presenter's pages have: keys, buttons, notes, and the class's dialogs.
import { all, closest, one } from "../base/dom.js";
import { ngettext } from "../base/i18n.js";
import { toastError } from "../base/toast.js";
import { post } from "../scenarios/requests.js";
import { showPoll } from "./poll.js";
import { find, onFrame, room, roomUrl } from "./room.js";

/** @type {Record<string, string>} */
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
const exerciseDialog = one(document, "#exercise", HTMLDialogElement);
/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();
/** @type {Promise<unknown> | number | null} */
let revealing = null; // while a poll's answer plays: the request for a beat, or the timer for the next

/**
 * One at a time, in order, so that fast key presses all count.
 * @param {string} action
 * @param {Record<string, string> | FormData} fields
 */
export function sendAction(action, fields = {}) {
  if (typeof revealing === "number") clearTimeout(revealing);
  revealing = null;
  lastRequest = lastRequest.then(() => post(roomUrl(`drive/${action}`), fields)).catch(toastError);
  return lastRequest;
}

function revealBeat() {
  if (!room.frame?.poll || room.frame.poll.right) return;
  const request = sendAction("forward");
  revealing = request;
  request.then((answer) => {
    if (answer && revealing === request) revealing = setTimeout(revealBeat, REVEAL_BEAT_MS);
  });
}

/** @param {string} name */
async function fill(name) {
  const response = await fetch(roomUrl(name)).catch(() => null);
  if (response?.ok) find(name).innerHTML = await response.text();
}

export const showNotes = () => find("notes").hidden || fill("notes");

/** @param {KeyboardEvent} event */
function actionFor(event) {
  const dialog = document.querySelector("dialog[open]");
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || (dialog && dialog.id !== "invite"))
    return null;
  const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
  // A clicker works wherever the cursor is. The other keys belong first to a field with text in it, or to a button.
  const isEmptyCommand = target.matches("[name=typed]") && "value" in target && !target.value;
  if (event.key.startsWith("Page") || isEmptyCommand) return KEYS[event.key];
  const owners = `input, textarea, select, [role=separator], [role=tab]${event.key === " " ? ", button, summary" : ""}`;
  return target.isContentEditable || target.matches(owners) ? null : KEYS[event.key];
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  const invite = one(document, "#invite", HTMLDialogElement);
  if (invite.open) invite.close();
  else if (action === "forward" && room.frame?.poll?.open && !revealing) revealBeat();
  else sendAction(action);
}

addEventListener("keydown", onKey, { capture: true });
document.addEventListener("click", ({ target }) => {
  const action = closest(target, "[data-room-action]")?.dataset.roomAction;
  if (action) sendAction(action);
});
find("reveal").addEventListener("click", revealBeat);
find("fullscreen").addEventListener("click", () => document.documentElement.requestFullscreen?.());
find("take-back").addEventListener("click", () => sendAction("exercise", { exercise: "" }));
find("send-exercise").addEventListener("submit", (event) => {
  event.preventDefault();
  sendAction("exercise", new FormData(one(exerciseDialog, "form", HTMLFormElement))).then(() => fill("progress"));
});
setInterval(() => exerciseDialog.open && fill("progress"), PROGRESS_MS);

onFrame(({ poll, exercise, replay }) => {
  find("reveal").hidden = !poll?.open;
  for (const action of ["ask", "forward"]) find(`room-action=${action}`).hidden = Boolean(poll?.open);
  find("take-back").hidden = !exercise;
  for (const button of all(document, "[data-room-action]")) button.toggleAttribute("disabled", Boolean(replay));
  showPoll();
  showNotes();
});
room.addEventListener("status", () => {
  const following = ngettext("{count} following", "{count} following", room.status?.following ?? 0);
  for (const place of all(document, "[data-following]")) place.textContent = following;
  showPoll();
});

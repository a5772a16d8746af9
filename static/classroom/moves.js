// Sends a presenter's changes one at a time, in order, so that fast key presses all count.
import { gettext } from "../base/i18n.js";
import { toast, toastError } from "../base/toast.js";
import { documents, keepDrafts, openEdits, pathOf, unsavedFiles } from "../scenarios/documents.js";
import { post } from "../scenarios/requests.js";
import { room, roomUrl } from "./room.js";

/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();

/** @param {() => Promise<unknown>} request */
export function inTurn(request) {
  lastRequest = lastRequest.then(request).catch(toastError);
  return lastRequest;
}

/** The steps that would save the editor's text. */
export const pendingSaves = () => unsavedFiles().map((entry) => ({ write: pathOf(entry), text: entry.text }));

/** @param {ReturnType<typeof pendingSaves>} saves */
export function markSaved(saves) {
  for (const { write, text } of saves) {
    const entry = [...documents.values()].find((known) => pathOf(known) === write);
    if (entry) entry.saved = text;
  }
  keepDrafts();
}

/**
 * Resolves to the server's answer, or to nothing after a failure.
 * @param {string} action
 * @param {Record<string, string>} fields
 */
export function sendAction(action, fields = {}) {
  return inTurn(async () => {
    const saves = pendingSaves();
    // After a lost answer, the same press is a retry only while the page still shows what it showed then.
    const identity = JSON.stringify([action, fields, room.frame?.version]);
    const answer = await post(roomUrl(`drive/${action}`), { ...fields, saves: JSON.stringify(saves) }, identity);
    if (answer.played) markSaved(saves);
    for (const { title } of answer.played ? openEdits() : [])
      toast(gettext("Your edit of {file} is left out until you save and close it.", { file: title }));
    return answer;
  });
}

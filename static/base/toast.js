import { element, one } from "./dom.js";
import { gettext } from "./i18n.js";

const SHOWN_MS = 6000;
const toasts = one(document, "#toasts");
toasts.showPopover();

/** @param {string} text */
export function toast(text, tone = "") {
  if ([...toasts.children].some((shown) => shown.textContent === text)) return;
  const added = element("p", `toast ${tone}`, text);
  toasts.hidePopover();
  toasts.showPopover(); // on top of a dialog that has opened since
  toasts.append(added);
  setTimeout(() => added.remove(), SHOWN_MS);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : `${error}`);

/** @param {unknown} error */
export const toastError = (error) => toast(messageOf(error), "bad");

export const UNREACHABLE = gettext("Podium cannot be reached. Check your connection and try again.");

/**
 * The server sends its refusals as plain text. Any other body is not meant for people.
 * @param {Response} response
 * @param {string} text
 */
export function refusalText(response, text) {
  const isPlain = response.headers.get("Content-Type")?.startsWith("text/plain");
  return isPlain && text ? text : gettext("The request failed ({status}). Try again.", { status: response.status });
}

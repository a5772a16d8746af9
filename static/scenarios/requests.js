// Posts to the server. Every failure becomes an Error whose message can be shown as it is.
import { identityOf, KEY_HEADER, keyFor, noteAnswer } from "../base/change_keys.js";
import { gettext } from "../base/i18n.js";

const headers = JSON.parse(document.body.getAttribute("hx-headers:inherited") ?? "{}");
const DESCRIBES_THE_PAGE = /^(revision$|open-)/;

/** @typedef {FormData | Record<string, string | number>} Fields */

/** The scenario was changed elsewhere. `state` is what it is now. */
export class StaleError extends Error {
  /**
   * @param {string} message
   * @param {WorkbenchState} state
   */
  constructor(message, state) {
    super(message);
    this.state = state;
  }
}

/** @param {Fields} fields */
export function formData(fields) {
  if (fields instanceof FormData) return fields;
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) data.set(name, `${value}`);
  return data;
}

/**
 * @param {string} url
 * @param {Fields} fields
 * @param {string} [identity] of a change that the server must store only once
 */
export async function post(url, fields, identity) {
  let response;
  let text;
  try {
    const key = identity && { [KEY_HEADER]: keyFor(identity) };
    response = await fetch(url, { method: "POST", headers: { ...headers, ...key }, body: formData(fields) });
    text = await response.text();
  } catch {
    throw new Error(
      gettext("Podium cannot be reached. What you typed is kept: try again when the connection is back."),
    );
  }
  if (identity) noteAnswer(identity, response.status);
  const type = response.headers.get("Content-Type") ?? "";
  if (response.ok) return JSON.parse(text);
  if (type.startsWith("text/plain")) throw new Error(text);
  if (!type.startsWith("application/json"))
    throw new Error(gettext("The request failed ({status}). What you typed is kept.", { status: response.status }));
  const { error, state } = JSON.parse(text);
  throw state ? new StaleError(error, state) : new Error(error);
}

/** @type {Map<string, ReturnType<typeof post>>} */
const underWay = new Map();

/**
 * Posts a change. Sent again before its answer has come, or after its answer was lost, it is still stored once.
 * @param {string} url
 * @param {Fields} fields
 */
export function postOnce(url, fields) {
  const asked = [...formData(fields)].filter(([name]) => !DESCRIBES_THE_PAGE.test(name));
  const identity = identityOf(url, asked);
  const answer = underWay.get(identity) ?? post(url, fields, identity).finally(() => underWay.delete(identity));
  underWay.set(identity, answer);
  return answer;
}

// Posts to the server. Every failure becomes an Error whose message can be shown as it is.
import { gettext } from "../base/i18n.js";

const headers = JSON.parse(document.body.getAttribute("hx-headers:inherited") ?? "{}");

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

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : `${error}`);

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
 */
export async function post(url, fields) {
  let response;
  try {
    response = await fetch(url, { method: "POST", headers, body: formData(fields) });
  } catch {
    throw new Error(
      gettext("Podium cannot be reached. What you typed is kept: try again when the connection is back."),
    );
  }
  const type = response.headers.get("Content-Type") ?? "";
  if (response.ok) return response.json();
  if (type.startsWith("text/plain")) throw new Error(await response.text());
  if (!type.startsWith("application/json"))
    throw new Error(gettext("The request failed ({status}). What you typed is kept.", { status: response.status }));
  const { error, state } = await response.json();
  throw state ? new StaleError(error, state) : new Error(error);
}

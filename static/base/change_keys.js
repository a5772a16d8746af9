// Every change carries a key, which stays the same until its answer has come. The server stores a key's change once.

export const KEY_HEADER = "Idempotency-Key";

/** @type {Map<string, string>} */
const unanswered = new Map();
/** @type {WeakMap<object, string>} */
const htmxRequests = new WeakMap();

/**
 * What makes two requests the same change.
 * @param {string} url
 * @param {Iterable<[string, FormDataEntryValue]>} fields
 */
export function identityOf(url, fields) {
  /** @param {FormDataEntryValue} value */
  const described = (value) => (value instanceof File ? value.name && [value.name, value.lastModified] : value);
  return JSON.stringify([url, [...fields].map(([name, value]) => [name, described(value)])]);
}

/** @param {string} identity */
export function keyFor(identity) {
  // Not randomUUID, which a page served over plain HTTP lacks.
  const key = unanswered.get(identity) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  unanswered.set(identity, key);
  return key;
}

/**
 * After a proxy's error, the change may or may not have been stored.
 * @param {string} identity
 * @param {number} status
 */
export function noteAnswer(identity, status) {
  if (status < 500) unanswered.delete(identity);
}

/** For a page that has caught up with the server. What it asks for again after that is meant as a new change. */
export const forgetKeys = () => unanswered.clear();

document.addEventListener("formdata", (event) => {
  const { target: form, formData } = /** @type {FormDataEvent} */ (event);
  if (!(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post") return;
  formData.set("change_key", keyFor(identityOf(form.getAttribute("action") ?? "", formData)));
});
// A plain form's answer is the next page.
addEventListener("pagehide", forgetKeys);

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { method, action, body, headers } = ctx.request;
  if (method !== "POST") return;
  const identity = identityOf(action, body);
  htmxRequests.set(ctx, identity);
  headers[KEY_HEADER] = keyFor(identity);
});
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) =>
  noteAnswer(htmxRequests.get(ctx) ?? "", ctx.response.status),
);

// Manifests by address. The browser fetches them, because the server never fetches anything.
import { isConfirmed, one } from "../base/dom.js";
import { gettext } from "../base/i18n.js";
import { toast } from "../base/toast.js";

const PATIENCE_SECONDS = 20;
const WEB_PAGE = /^\s*<(?:!doctype|html)/i;
/** @type {Record<number, string>} by a file's first byte */
const UTF_16_MARKS = { 255: "utf-16le", 254: "utf-16be" };
// The documentation's site lets no other page read it. Its repository has the same files, and does.
const DOCS_EXAMPLES = /^https?:\/\/(?:k8s|kubernetes)\.io\/examples\//;
const DOCS_REPOSITORY = "https://raw.githubusercontent.com/kubernetes/website/main/content/en/examples/";

/**
 * Null when the user gives up.
 * @param {string} address
 * @param {string} reason
 */
async function askToPaste(address, reason) {
  const dialog = one(document, "#paste-download", HTMLDialogElement);
  const text = one(dialog, "textarea", HTMLTextAreaElement);
  one(dialog, "[data-reason]").textContent = reason;
  Object.assign(one(dialog, "a", HTMLAnchorElement), { href: address, textContent: address });
  if (dialog.dataset.address !== address) text.value = "";
  dialog.dataset.address = address;
  return (await isConfirmed(dialog)) ? text.value : null;
}

/**
 * Null as soon as it is longer than that.
 * @param {Response} response
 * @param {number} mostBytes
 */
async function bytesOf(response, mostBytes) {
  const reader = (response.body ?? new Blob().stream()).getReader();
  const chunks = [];
  for (let size = 0; size <= mostBytes; ) {
    const { value } = await reader.read();
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    size += value.length;
  }
  reader.cancel();
  return null;
}

/**
 * @param {string} address
 * @param {Uint8Array} bytes
 */
function textIn(address, bytes) {
  try {
    const text = new TextDecoder(UTF_16_MARKS[bytes[0]] ?? "utf-8", { fatal: true }).decode(bytes);
    if (!WEB_PAGE.test(text)) return text;
    return askToPaste(address, gettext("This is a web page, not a manifest. Look there for a link to the raw file."));
  } catch {
    return askToPaste(address, gettext("The file is not text in UTF-8."));
  }
}

/**
 * @param {string} address
 * @param {number} mostBytes
 * @returns {Promise<string | null>}
 */
async function textAt(address, mostBytes) {
  const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  try {
    const url = address.replace(DOCS_EXAMPLES, DOCS_REPOSITORY);
    const response = await fetch(url, { credentials: "omit", referrerPolicy: "no-referrer", signal });
    const { ok, status } = response;
    if (!ok) return askToPaste(address, gettext("The site answered {status}. Check the address.", { status }));
    const bytes = await bytesOf(response, mostBytes);
    if (bytes) return textIn(address, bytes);
    const megabytes = mostBytes / 1e6;
    toast(gettext("{address} is over {megabytes} MB, the limit for a scenario.", { address, megabytes }), "bad");
    return null;
  } catch {
    const reason = signal.aborted
      ? gettext("The site did not send the file within {seconds} seconds.", { seconds: PATIENCE_SECONDS })
      : gettext("The site does not let other pages read this file, or cannot be reached."); // a page is not told which
    return askToPaste(address, reason);
  }
}

/** @param {ScenarioStep} step */
const asRecord = (step) => (typeof step === "string" ? { run: step } : step);

/**
 * Sends the steps that wait for an address again, with its text. Lines that are given up go back to the prompt.
 * @param {WorkbenchState} state
 * @param {(steps: ScenarioStep[]) => Promise<WorkbenchState>} send
 * @returns {Promise<WorkbenchState>}
 */
export async function withDownloads(state, send) {
  if (!state.download) return state;
  const [first, ...later] = state.download.steps.map(asRecord);
  /** @type {Record<string, string>} */
  const fetched = Object.assign({}, first.fetched);
  for (const address of state.download.addresses) {
    const text = await textAt(address, state.download.mostBytes);
    if (text === null) {
      const unread = [first, ...later].map((step) => step.run ?? "").join("\n");
      return { ...state, unread, failed: gettext("Nothing was read from {address}.", { address }) };
    }
    fetched[address] = text;
  }
  const last = await withDownloads(await send([{ ...first, fetched }, ...later]), send);
  return { ...last, unfinished: state.unfinished };
}

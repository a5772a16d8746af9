// Sends an import with gzip, which makes a dump some twenty times smaller, and says how far the work has come.
import { closest, element, opensElsewhere } from "../base/dom.js";
import { gettext } from "../base/i18n.js";

const PACKED_FROM_BYTES = 20_000;

/** @typedef {(text: string, fraction?: number) => void} Report Without a fraction, the bar only shows activity. */

/** @param {File} file */
async function packed(file) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (file.size < PACKED_FROM_BYTES || (first === 0x1f && second === 0x8b)) return file;
  return new File([await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob()], file.name);
}

/**
 * In place of `fetch`, which cannot tell how much has been sent.
 * @param {string} url
 * @param {{ body: FormData, headers: Record<string, string> }} request
 * @param {Report} report
 * @returns {Promise<Response>}
 */
async function send(url, { body, headers }, report) {
  report(gettext("Packing…"));
  const fields = new FormData();
  for (const [name, value] of body) fields.append(name, value instanceof File ? await packed(value) : value);
  const request = new XMLHttpRequest();
  request.open("POST", url);
  for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
  request.upload.onprogress = ({ loaded, total }) => report(gettext("Uploading…"), loaded / total);
  request.upload.onload = () => report(gettext("Reading the objects, and dropping what is private…"));
  await new Promise((onload, onerror) => Object.assign(request, { onload, onerror }).send(fields));
  const type = request.getResponseHeader("Content-Type") ?? "";
  return new Response(request.responseText, { status: request.status, headers: { "Content-Type": type } });
}

/**
 * @param {Element} form
 * @param {HTMLElement} outcome
 */
export function showImportProgress(form, outcome) {
  const [words, bar] = [element("span", ""), element("progress", "")];
  const line = element("label", "import-progress", words, bar);

  /** @type {Report} */
  function report(text, fraction) {
    words.textContent = text;
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
  }

  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    if (ctx.sourceElement !== form) return;
    ctx.fetch = (url, request) => {
      outcome.replaceChildren(line);
      line.scrollIntoView({ block: "nearest" });
      return send(url, request, report).finally(() => line.remove());
    };
  });
  outcome.addEventListener("click", (event) => {
    const link = closest(event.target, "[data-opens-import]");
    if (!link || opensElsewhere(event)) return;
    report(gettext("Opening the cluster…"));
    link.parentElement?.after(line);
  });
  addEventListener("pageshow", () => line.remove()); // on coming back
}

// The tabs beside the editor, and the dialog for a node, a pod, a step or the scenario. The server renders them.
import { all, announce, one } from "../base/dom.js";
import { gettext } from "../base/i18n.js";
import { askBeforeLeaving } from "../base/unloading.js";
import { benchUrl, session } from "./session.js";

const editor = one(document, "#editor-panel");
const panel = one(document, "#bench-panel");
const dialog = one(document, "#bench-dialog", HTMLDialogElement);
let shown = "editor";
let panelLoads = 0; // requests under way
/** @type {OpenParts} */
let shownInDialog = {};

/** @type {(path: string, target: Element) => Promise<void>} */
const load = (path, target) => window.htmx.ajax("GET", benchUrl(path), { source: target, target, swap: "innerHTML" });

async function loadPanel() {
  panelLoads++;
  await load(`panel/${shown}`, panel).finally(() => panelLoads--);
}

/** @param {string} [html] the tab's content, when it came with a change */
async function fillPanel(html) {
  const id = document.activeElement?.id;
  const unfolded = all(panel, "details[id][open]").map((details) => details.id);
  if (html) panel.innerHTML = html;
  else await loadPanel();
  for (const name of unfolded) document.getElementById(name)?.toggleAttribute("open", true);
  if (id && document.activeElement === document.body) document.getElementById(id)?.focus();
}

/** @param {string} name */
export function showPanel(name) {
  shown = name;
  editor.hidden = name !== "editor";
  panel.hidden = !editor.hidden;
  for (const tab of all(document, "[data-panel]")) tab.ariaCurrent = tab.dataset.panel === name ? "true" : null;
  if (editor.hidden) fillPanel();
  announce("panel");
}

/** @param {string} kind */
export async function openDialog(kind, name = "") {
  shownInDialog = { dialog: kind, subject: name };
  dialog.replaceChildren();
  await load(`dialog/${kind}?${new URLSearchParams({ name })}`, dialog);
  if (dialog.childElementCount) dialog.showModal();
}

/**
 * Shows the dialog as the cluster is now, and keeps the focus where it was.
 * @param {string} html
 */
export function refreshDialog(html) {
  const id = document.activeElement?.id ?? "";
  dialog.innerHTML = html;
  (document.getElementById(id) ?? one(dialog, "button")).focus();
}

// A starting cluster or a step's notes can be long.
const isEdited = () => [...dialog.querySelectorAll("textarea")].some((field) => field.value !== field.defaultValue);
askBeforeLeaving(() => dialog.open && isEdited());

// Esc is a habit from vi.
dialog.addEventListener("cancel", (event) => {
  const [place, warning] = [one(dialog, ".dialog-error"), gettext("Your text is not saved. Esc again drops it.")];
  if (!isEdited() || place.textContent === warning) return;
  event.preventDefault();
  place.textContent = warning;
});

document.addEventListener("podium:sending", ({ detail: open }) => {
  if (editor.hidden) open.panel = shown;
  if (dialog.open) Object.assign(open, shownInDialog);
});

document.addEventListener("podium:changed", () => {
  // The tab is loaded again if it was opened after the change was sent, or if an older answer could still replace it.
  if (editor.hidden) fillPanel(session.panel?.name === shown && !panelLoads ? session.panel.html : undefined);
});

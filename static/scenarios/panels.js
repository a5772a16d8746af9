// The tabs beside the editor, and the dialog for a node, a pod, a step or the scenario. The server renders them.
import { announce, benchUrl, run, session } from "./session.js";

const editor = document.getElementById("editor-panel");
const panel = document.getElementById("bench-panel");
const dialog = document.getElementById("bench-dialog");
let shown = "editor";
let dialogPath;
let undone = []; // the steps that each undo or rewind dropped, the latest last

const load = (path, target) => htmx.ajax("GET", benchUrl(path), { source: target, target, swap: "innerHTML" });

async function loadPanel() {
  const { id } = document.activeElement;
  await load(`panel/${shown}`, panel);
  panel.querySelector("[data-redo]")?.toggleAttribute("disabled", !undone.length);
  if (id && document.activeElement === document.body) document.getElementById(id)?.focus();
}

export async function redo() {
  const earlier = undone.slice(0, -1);
  await run(undone.at(-1));
  undone = earlier;
}

export function showPanel(name) {
  shown = name;
  editor.hidden = name !== "editor";
  panel.hidden = !editor.hidden;
  for (const tab of document.querySelectorAll("[data-panel]"))
    tab.ariaCurrent = tab.dataset.panel === name ? "true" : null;
  if (editor.hidden) loadPanel();
  announce("panel");
}

export async function openDialog(kind, name = "") {
  dialogPath = `dialog/${kind}?${new URLSearchParams({ name })}`;
  dialog.replaceChildren();
  await load(dialogPath, dialog);
  if (dialog.childElementCount) dialog.showModal();
}

// Shows the dialog as the cluster is now, and keeps the focus where it was.
export async function refreshDialog() {
  const { id } = document.activeElement;
  await load(dialogPath, dialog);
  (document.getElementById(id) ?? dialog.querySelector("button")).focus();
}

document.addEventListener("podium:changed", () => {
  undone = session.dropped.length ? [...undone, session.dropped] : [];
  if (editor.hidden) loadPanel();
});

// Connects the page's buttons and forms to the session.
import { all, closest, one } from "../base/dom.js";
import { gettext } from "../base/i18n.js";
import { saveBeforeSending } from "../base/save_first.js";
import { messageOf, toast, toastError } from "../base/toast.js";
import { copyDraftsTo, documents } from "./documents.js";
import { openFile } from "./editor.js";
import "./last_output.js";
import { openDialog, refreshDialog, showPanel } from "./panels.js";
import { postOnce } from "./requests.js";
import { mayLeave } from "./secrets.js";
import { benchUrl, change, run, saveFiles, session } from "./session.js";
import "./splitters.js";

/**
 * Unsaved text stays unsaved, here and in the branch.
 * @param {Record<string, string>} fields
 */
async function branch(fields) {
  const { ref, url } = await postOnce(benchUrl("branch"), fields);
  copyDraftsTo(ref);
  location.assign(url);
  await new Promise((resolve) => addEventListener("pagehide", resolve)); // the button stays pressed until then
}

/** @type {Record<string, (data: Record<string, string>) => unknown>} */
const BUTTONS = {
  run: ({ run: line }) => run([line]),
  runAtHome: ({ runAtHome: line }) => change("run-at-home", { line }),
  branch: ({ branch: step }) => branch({ step }),
  upgrade: () => branch({ upgrade: "on" }),
  steps: ({ steps }) => run(JSON.parse(steps)),
  menu: ({ menu, name }) => openDialog(menu, name),
  panel: ({ panel }) => showPanel(panel),
  openFile: ({ openFile: name, line }) => openFile(name, Number(line)),
  download: async () => (await mayLeave("download")) && location.assign(benchUrl("download")),
};

/** @type {Set<string>} */
const pressed = new Set(); // buttons whose work is under way, by their data, since they may be drawn again meanwhile

document.addEventListener("click", async ({ target, detail: clickCount }) => {
  const button = closest(target, "button");
  const name = Object.keys(BUTTONS).find((key) => button && key in button.dataset);
  const identity = JSON.stringify(button?.dataset);
  if (!button || !name || clickCount > 1 || pressed.has(identity)) return;
  if (name === "run" || name === "steps") button.closest("dialog")?.close();
  pressed.add(identity);
  try {
    await BUTTONS[name](/** @type {Record<string, string>} */ (button.dataset));
  } catch (error) {
    toastError(error);
  }
  pressed.delete(identity);
});

/**
 * A form with `data-action` changes the scenario. With `data-stay` its dialog stays open for the next change.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 */
async function submit(form, submitter) {
  const dialog = form.closest("dialog");
  const { action = "" } = form.dataset;
  const fields = new FormData(form, submitter);
  const isNewFile = action === "new-file";
  if (isNewFile && documents.has(`${fields.get("name")}`.trim()))
    throw new Error(gettext("There is a file of that name already."));
  const state = await change(action, fields);
  if (state.failed && dialog) throw new Error(state.failed);
  if (!("stay" in form.dataset)) dialog?.close();
  else if (form.checkVisibility()) refreshDialog(state.dialog);
  if (isNewFile) openFile(state.saved.at(-1) ?? "", 1);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.dataset.action) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const dialog = form.closest("dialog");
  const place = dialog?.querySelector(".dialog-error");
  place?.replaceChildren();
  try {
    await submit(form, event.submitter);
  } catch (error) {
    if (place?.isConnected && dialog?.open) place.textContent = messageOf(error);
    else toastError(error);
  }
  form.ariaBusy = null;
});

saveBeforeSending(() => saveFiles().then(() => true, toastError));

let shownTitle = session.title;
let shownVersion = session.kubernetes;

/** @param {string} title */
function showTitle(title) {
  const places = all(document, "[data-shows=title]");
  for (const place of places) place.textContent = title;
  const inTab = one(document, "title"); // its text, unlike `document.title`, keeps the title's spaces
  if (places.length) inTab.textContent = inTab.textContent.replace(shownTitle, () => title);
  shownTitle = title;
}

/** @param {string} version */
function showVersion(version) {
  for (const place of all(document, "[data-shows=kubernetes]")) place.textContent = version;
  for (const choice of all(document, "[name=kubernetes]")) {
    choice.ariaCurrent = choice.getAttribute("value") === version ? "true" : null;
  }
  shownVersion = version;
}

document.addEventListener("podium:answered", ({ detail }) => {
  if (detail.title !== shownTitle) showTitle(detail.title);
  if (detail.kubernetes !== shownVersion) showVersion(detail.kubernetes);
  for (const strip of document.querySelectorAll("[data-until-change]")) strip.remove();
});

document.querySelector("#new-file [type=file]")?.addEventListener("change", ({ target }) => {
  const file = /** @type {HTMLInputElement} */ (target).files?.[0];
  if (file) one(document, "#new-file [name=name]", HTMLInputElement).value = file.name;
});

addEventListener("offline", () => toast(gettext("The connection is lost. What you type is kept."), "bad"));

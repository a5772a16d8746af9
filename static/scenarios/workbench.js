// Connects the page's buttons and forms to the session.
import { toast } from "../base/toast.js";
import { documents } from "./documents.js";
import { openFile } from "./editor.js";
import { openDialog, redo, refreshDialog, showPanel } from "./panels.js";
import { benchUrl, change, run, saveFiles } from "./session.js";
import "./splitters.js";

const BUTTONS = {
  run: ({ run: line }) => run([line]),
  steps: ({ steps }) => run(JSON.parse(steps)),
  menu: ({ menu, name }) => openDialog(menu, name),
  panel: ({ panel }) => showPanel(panel),
  openFile: ({ openFile: name, line }) => openFile(name, Number(line)),
  redo,
  download: () => saveFiles().then(() => location.assign(benchUrl("download"))),
};

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("button");
  const name = Object.keys(BUTTONS).find((key) => button && key in button.dataset);
  if (!name) return;
  if (name === "run" || name === "steps") button.closest("dialog")?.close();
  try {
    await BUTTONS[name](button.dataset);
  } catch (error) {
    toast(error.message, "bad");
  }
});

// A form with `data-action` changes the scenario. With `data-stay` its dialog stays open for the next change.
async function submit(form, submitter) {
  const dialog = form.closest("dialog");
  const isNewFile = form.dataset.action === "new-file";
  if (isNewFile && documents.has(form.elements.name.value.trim()))
    throw new Error("There is a file of that name already.");
  const state = await change(form.dataset.action, new FormData(form, submitter));
  if (state.failed && dialog) throw new Error(state.failed);
  if ("stay" in form.dataset) await refreshDialog();
  else dialog?.close();
  if (isNewFile) openFile(state.saved.at(-1), 1);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.action) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  try {
    await submit(form, event.submitter);
  } catch (error) {
    const place = form.closest("dialog")?.querySelector(".dialog-error");
    if (place) place.textContent = error.message;
    else toast(error.message, "bad");
  }
  form.ariaBusy = null;
});

document.addEventListener("podium:answered", ({ detail }) => {
  for (const place of document.querySelectorAll("[data-shows]")) place.textContent = detail[place.dataset.shows];
  for (const choice of document.querySelectorAll("[name=kubernetes]")) {
    choice.ariaCurrent = choice.value === detail.kubernetes ? "true" : null;
  }
  for (const strip of document.querySelectorAll("[data-until-change]")) strip.remove();
});

document.querySelector("#new-file [type=file]")?.addEventListener("change", ({ target }) => {
  if (target.files.length) target.form.elements.name.value = target.files[0].name;
});

addEventListener("offline", () => toast("The connection is lost. What you type is kept.", "bad"));

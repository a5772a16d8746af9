// The projector shows exactly what students get, so it cannot give an answer away.
import { one } from "../base/dom.js";
import { gettext } from "../base/i18n.js";
import { toast, toastError } from "../base/toast.js";
import { post } from "../scenarios/requests.js";
import { stage } from "../stage/stage.js";
import { showNotes } from "./controls.js";
import { find, onFrame, room } from "./room.js";
import { drawTerminalAndFiles } from "./terminal_and_files.js";

const typing = one(find("type"), "input", HTMLInputElement);

/** @param {string} name */
function toggle(name) {
  const button = find(`toggle=${name}`);
  const on = button.ariaPressed !== "true";
  button.ariaPressed = String(on);
  if (name === "notes") find("notes").hidden = !on;
  else document.body.classList.toggle("shows-files", on);
  showNotes();
  drawTerminalAndFiles();
}

/** @param {SubmitEvent} event */
async function type(event) {
  event.preventDefault();
  if (!room.frame) return;
  try {
    const state = await post(`/bench/${stage.ref}/do/type`, {
      revision: `${room.frame.revision}`,
      typed: typing.value,
      saves: "[]",
    });
    if (state.edit || state.unfinished) return toast(gettext("That needs the editor or more lines. Press Edit."));
    typing.value = "";
  } catch (error) {
    toastError(error);
  }
}

onFrame(({ frame, html }) => stage.show(frame, { html }));
// The terminal opens by itself when the step has printed something.
document.addEventListener("podium:frame", ({ detail }) => {
  const last = room.frame?.terminal.at(-1);
  const printed = last?.step === detail.step && last.output.trim();
  document.body.classList.toggle("shows-output", Boolean(printed) && detail.phase === "rest");
  drawTerminalAndFiles();
});
find("type").addEventListener("submit", type);
for (const name of ["files", "notes"]) find(`toggle=${name}`).addEventListener("click", () => toggle(name));
if (matchMedia("(max-width: 56rem)").matches)
  toggle("notes"); // a phone is a remote control, not a projector
else if (document.querySelector("#invite[data-new]")) one(document, "#invite", HTMLDialogElement).showModal();

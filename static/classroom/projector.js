// The projector shows exactly what students get, so it cannot give an answer away.
import { toast } from "../base/toast.js";
import { post } from "../scenarios/requests.js";
import { stage } from "../stage/stage.js";
import { drawDesk } from "./desk.js";
import { showNotes } from "./drive.js";
import { find, room } from "./room.js";

const typing = find("type").elements.typed;

function toggle(name) {
  const button = find(`toggle=${name}`);
  const on = button.ariaPressed !== "true";
  button.ariaPressed = String(on);
  if (name === "notes") find("notes").hidden = !on;
  else document.body.classList.toggle("shows-desk", on);
  showNotes();
  drawDesk();
}

async function type(event) {
  event.preventDefault();
  try {
    const state = await post(`/bench/${stage.ref}/do/type`, {
      revision: room.frame.revision,
      typed: typing.value,
      saves: "[]",
    });
    if (state.edit || state.unfinished) return toast("That needs the editor or more lines. Press Edit.");
    typing.value = "";
  } catch (error) {
    toast(error.message, "bad");
  }
}

room.addEventListener("frame", () => stage.show(room.frame.frame, { html: room.frame.html }));
// What a command prints is there to be read, so the terminal comes up by itself.
document.addEventListener("podium:frame", ({ detail }) => {
  const last = room.frame?.terminal.at(-1);
  const printed = last?.step === detail.step && last.output.trim();
  document.body.classList.toggle("shows-output", Boolean(printed) && detail.phase === "rest");
  drawDesk();
});
find("type").addEventListener("submit", type);
for (const name of ["desk", "notes"]) find(`toggle=${name}`).addEventListener("click", () => toggle(name));
if (matchMedia("(max-width: 56rem)").matches)
  toggle("notes"); // a phone is a remote control, not a projector
else find("new")?.showModal();

// A presenter's notes. Any screen may be on the wall, so they are fetched and shown only on request.
import { find, loadPart, onFrame } from "./room.js";

const [notes, button] = ["notes", "toggle=notes"].map(find);

/** @param {boolean} isWanted */
function showNotes(isWanted) {
  button.ariaPressed = String(isWanted);
  notes.hidden = !isWanted;
  document.body.classList.toggle("shows-notes", isWanted);
  if (isWanted) loadPart("notes");
  else notes.replaceChildren();
}

button.addEventListener("click", () => showNotes(Boolean(notes.hidden)));
onFrame(({ replay }) => showNotes(!notes.hidden && !replay));

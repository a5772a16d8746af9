// An exam's task: moving to another, and what "End the exam?" must mention.
import { all, closest, one } from "../base/dom.js";
import { toastError } from "../base/toast.js";
import { draftsOf, openEdits } from "../scenarios/documents.js";
import { saveFiles, session } from "../scenarios/session.js";
import "./exam_clock.js";

// Moving to another task saves the editor's files, as a command would.
document.addEventListener("click", (event) => {
  const link = closest(event.target, ":is(.study-panel, #hand-in) a:not([target])");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  saveFiles()
    .catch(toastError)
    .finally(() => location.assign(link.href));
});

/** Ending the exam saves this task's files. It does not save an open edit, or anything of another task. */
function listUnsavedEdits() {
  for (const row of all(document, "#unsaved-edits li")) {
    const ref = row.dataset.ref ?? "";
    const edits = ref === session.ref ? openEdits() : draftsOf(ref);
    one(row, "code").textContent = edits.map((edit) => edit.title).join(", ");
    row.hidden = !edits.length;
  }
  one(document, "#unsaved-edits").hidden = !document.querySelector("#unsaved-edits li:not([hidden])");
}

for (const button of all(document, "[data-open-dialog=hand-in]")) button.addEventListener("click", listUnsavedEdits);

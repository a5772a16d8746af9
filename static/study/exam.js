// An exam's task: what "End the exam?" must mention.
import { all, one } from "../base/dom.js";
import { draftsOf, openEdits } from "../scenarios/documents.js";
import { session } from "../scenarios/session.js";
import "./exam_clock.js";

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

// The Present menu: turns what the workbench shows, or the button's own `data-ref`, into a room.
import { closest } from "../base/dom.js";
import { toastError } from "../base/toast.js";
import { postOnce } from "../scenarios/requests.js";
import { mayLeave } from "../scenarios/secrets.js";
import { session } from "../scenarios/session.js";
import { stage } from "../stage/stage.js";

document.addEventListener("click", async ({ target }) => {
  const { present: from, ref = session.ref } = closest(target, "[data-present]")?.dataset ?? {};
  if (!from) return;
  try {
    if (ref === session.ref && !(await mayLeave("present"))) return;
    location.assign((await postOnce("/rooms", { ref, frame: from === "here" ? stage.frame : "" })).url);
  } catch (error) {
    toastError(error);
  }
});

// Saving the editor's text may have given the scenario a new ref.
const teaching = document.querySelector("#teaching");
teaching?.addEventListener("submit", () => teaching.setAttribute("action", `/teach/from/${session.ref}`));

// The Share button: saves what is in the editor, makes a link, and shows it.
import { one } from "../base/dom.js";
import { toastError } from "../base/toast.js";
import { post } from "../scenarios/requests.js";
import { saveFiles, session } from "../scenarios/session.js";
import { stage } from "../stage/stage.js";

const dialog = one(document, "#share", HTMLDialogElement);

one(document, "[data-share]").addEventListener("click", async () => {
  try {
    await saveFiles();
    const { html } = await post("/links/new", { ref: session.ref, frame: stage.frame });
    one(dialog, "[data-shared]").innerHTML = html;
    dialog.showModal();
    one(dialog, "input", HTMLInputElement).select();
  } catch (error) {
    toastError(error);
  }
});

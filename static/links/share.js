// The Share button: saves what is in the editor, makes a link, and shows it.
import { toast } from "../base/toast.js";
import { post } from "../scenarios/requests.js";
import { saveFiles, session } from "../scenarios/session.js";
import { stage } from "../stage/stage.js";

const dialog = document.getElementById("share");

document.querySelector("[data-share]").addEventListener("click", async () => {
  try {
    await saveFiles();
    const { html } = await post("/links/new", { ref: session.ref, frame: stage.frame });
    dialog.querySelector("[data-shared]").innerHTML = html;
    dialog.showModal();
    dialog.querySelector("input").select();
  } catch (error) {
    toast(error.message, "bad");
  }
});

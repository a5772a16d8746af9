// The panel beside the workbench, in lessons, exercises and exams.
import { toast } from "../base/toast.js";
import { openFile } from "../scenarios/editor.js";
import { saveFiles } from "../scenarios/session.js";

const panel = document.querySelector(".study-panel");

if (panel.dataset.file) openFile(panel.dataset.file);

if (panel.querySelector("[data-play]")) import("../stage/stage.js").then(({ stage }) => stage.play());

// An answer may still be unsaved in the editor, or a command on its way.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!("saveFirst" in form.dataset)) return;
  event.preventDefault();
  try {
    await saveFiles();
  } catch (error) {
    return toast(error.message, "bad");
  }
  if (form.hasAttribute("hx-post")) form.dispatchEvent(new Event("saved"));
  else form.submit();
});

for (const place of panel.querySelectorAll("[aria-live]")) {
  new MutationObserver(() => place.scrollIntoView({ block: "nearest", behavior: "smooth" })).observe(place, {
    childList: true,
  });
}

// Results are of the cluster as it was when it was checked.
const result = document.getElementById("result");
document.addEventListener("podium:changed", () => result?.firstElementChild?.classList.add("outdated"));

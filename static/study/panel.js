// The panel beside the workbench, in lessons, exercises and exams.
import { one } from "../base/dom.js";
import { toastError } from "../base/toast.js";
import { openFile } from "../scenarios/editor.js";
import { saveFiles } from "../scenarios/session.js";

const panel = one(document, ".study-panel");

if (panel.dataset.file) openFile(panel.dataset.file);

if (panel.querySelector("[data-play]")) import("../stage/stage.js").then(({ stage }) => stage.play());

// An answer may still be unsaved in the editor, or a command on its way.
document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!("saveFirst" in form.dataset)) return;
  event.preventDefault();
  try {
    await saveFiles();
  } catch (error) {
    return toastError(error);
  }
  if (form.hasAttribute("hx-post")) form.dispatchEvent(new Event("saved"));
  else form.submit();
});

for (const place of panel.querySelectorAll("[aria-live]")) {
  new MutationObserver(() => place.scrollIntoView({ block: "nearest", behavior: "smooth" })).observe(place, {
    childList: true,
  });
}

// A result describes the cluster as it was when checked, so any change outdates it.
const result = document.getElementById("result");
document.addEventListener("podium:changed", () => result?.firstElementChild?.classList.add("outdated"));

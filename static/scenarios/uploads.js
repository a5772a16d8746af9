// Files dropped anywhere on the page go to its file input.
import { one } from "../base/dom.js";

/** @param {HTMLFormElement} form */
function acceptDrops(form) {
  /** @param {DragEvent} event */
  const carriesFiles = (event) => event.dataTransfer?.types.includes("Files");

  document.addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    form.classList.add("over");
  });
  document.addEventListener("dragleave", () => form.classList.remove("over"));
  document.addEventListener("drop", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    form.classList.remove("over");
    one(form, "[type=file]", HTMLInputElement).files = event.dataTransfer?.files ?? null;
    form.requestSubmit();
  });
}

const form = document.querySelector("form.drop");
if (form instanceof HTMLFormElement) acceptDrops(form);

// The panel beside the workbench, in lessons, exercises and exams.
import { all, closest, one } from "../base/dom.js";
import { openFile } from "../scenarios/editor.js";
import { session } from "../scenarios/session.js";

const panel = one(document, ".study-panel");

if (panel.dataset.file) openFile(panel.dataset.file);

if (panel.querySelector("[data-play]")) import("../stage/stage.js").then(({ stage }) => stage.play());

// A double click asks for one hint, however soon the first answer comes.
panel.addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && closest(event.target, "#next-hint")) event.stopPropagation();
  },
  true,
);

/** A result describes the cluster as it was when checked, so any later change outdates it. */
function markOutdated() {
  for (const verdict of all(panel, ".grade")) {
    const isOutdated = Number(verdict.dataset.revision) < session.revision;
    verdict.classList.toggle("outdated", isOutdated);
    one(verdict, ".if-outdated").hidden = !isOutdated;
  }
}

document.addEventListener("podium:changed", markOutdated);

for (const place of all(panel, "[aria-live]")) {
  new MutationObserver(() => {
    markOutdated();
    // The verdict comes first, and its findings may be longer than the screen.
    const block = place.querySelector(".grade") ? "start" : "nearest";
    place.scrollIntoView({ block, behavior: "smooth" });
  }).observe(place, { childList: true });
}

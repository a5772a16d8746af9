// The exam's clock. The server keeps the deadline, so this only shows it.
import { closest, one } from "../base/dom.js";
import { saveFiles } from "../scenarios/session.js";

const WARNING_SECONDS = 5 * 60;
const SAVE_AT_SECONDS = 3;
const shown = one(document, "#time-left");
const end = Date.now() + Number(shown.dataset.seconds) * 1000;

function tick() {
  const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
  shown.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  shown.classList.toggle("error", left <= WARNING_SECONDS);
  if (left === SAVE_AT_SECONDS) saveFiles();
  if (left) setTimeout(tick, 500);
  else one(document, "#hand-in form", HTMLFormElement).submit();
}

tick();

// Moving to another task saves the editor's files, as a command would.
one(document, ".study-panel").addEventListener("click", (event) => {
  const link = closest(event.target, "a:not([target])");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  saveFiles().finally(() => location.assign(link.href));
});

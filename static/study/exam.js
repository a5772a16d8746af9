// The exam's clock. The server keeps the deadline, so this only shows it.
import { saveFiles } from "../scenarios/session.js";

const LAST_MINUTES = 5 * 60;
const SAVE_MARGIN = 3;
const shown = document.getElementById("time-left");
const end = Date.now() + shown.dataset.seconds * 1000;

function tick() {
  const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
  shown.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  shown.classList.toggle("error", left <= LAST_MINUTES);
  if (left === SAVE_MARGIN) saveFiles();
  if (left) setTimeout(tick, 500);
  else document.querySelector("#hand-in form").submit();
}

tick();

// Moving to another task saves the editor's files, as a command would.
document.querySelector(".study-panel").addEventListener("click", (event) => {
  const link = event.target.closest("a:not([target])");
  if (!link) return;
  event.preventDefault();
  saveFiles().finally(() => location.assign(link.href));
});

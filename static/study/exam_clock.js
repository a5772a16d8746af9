// The exam's clock. Only the server's ends an exam: this one counts down from its answer, and keeps asking again.
import { one } from "../base/dom.js";
import { saveFiles } from "../scenarios/session.js";

const WARNING_SECONDS = 5 * 60;
const SAVING_SECONDS = 5;
const TICK_MS = 500;
const TICKS_BETWEEN_ASKING = 60;
const ANSWER_MS = 5000;

const shown = one(document, "#time-left");
let end = performance.now() + Number(shown.dataset.seconds) * 1000;
let ticks = 0;
let isAsking = false;

const secondsLeft = () => Math.max(0, Math.ceil((end - performance.now()) / 1000));

async function askServer() {
  if (isAsking) return;
  isAsking = true;
  try {
    const response = await fetch(shown.dataset.url ?? "", { signal: AbortSignal.timeout(ANSWER_MS) });
    if (!response.ok) return;
    const { seconds } = await response.json();
    end = performance.now() + seconds * 1000;
    if (!seconds) {
      clearInterval(timer);
      location.reload(); // the task's address now leads to the result
    } else if (seconds <= SAVING_SECONDS) await saveFiles({ alsoOpened: true });
  } catch {
    // The next tick asks again.
  } finally {
    isAsking = false;
  }
}

function tick() {
  const left = secondsLeft();
  shown.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  shown.classList.toggle("error", left <= WARNING_SECONDS);
  if (left <= SAVING_SECONDS || ++ticks % TICKS_BETWEEN_ASKING === 0) askServer();
}

const timer = setInterval(tick, TICK_MS);
tick();

// The count stands still while a device sleeps, or while the page is kept for the Back button.
document.addEventListener("visibilitychange", () => document.hidden || askServer());

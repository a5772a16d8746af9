// The terminal: its screen, and the line being typed. The shell itself runs on the server.

import { all, element, one } from "../base/dom.js";
import { gettext } from "../base/i18n.js";
import { messageOf } from "../base/toast.js";
import { editingKeys, History, replaceRange } from "./line_editing.js";
import { post } from "./requests.js";
import { benchUrl, change, session } from "./session.js";

const MOST_ENTRIES = 300;
const terminal = one(document, "#terminal");
const [screen, above, waiting, prompt, problem] = ["screen", "above", "waiting", "prompt", "problem"].map((name) =>
  one(terminal, `#terminal-${name}`),
);
const input = one(terminal, "#terminal-input", HTMLTextAreaElement);
const typedBefore = new History(session.history);
const suggests = Boolean(session.suggestion); // lessons and exams start without one, and get none later
let unfinished = ""; // the lines so far of an open here-document or quote
let stageStep = Infinity;
let layoutRequest = 0;
let isEndWanted = false; // the next layout scrolls to it
/** @type {number | null} */
let search = null; // during Ctrl+R: how many matches to skip

/** @param {string} text */
const setInput = (text) => replaceRange(input, 0, input.value.length, text);
const found = () => typedBefore.find(input.value, search ?? 0);
const isReadingBack = () => terminal.scrollHeight - terminal.scrollTop > 1.25 * terminal.clientHeight;
const waitingEchoes = () => all(waiting, ":scope > *");

export const focusTerminal = () => input.focus();

function layOut() {
  const { scrollTop } = terminal;
  input.style.height = "";
  if (input.scrollHeight > input.clientHeight) input.style.height = `${input.scrollHeight}px`;
  terminal.scrollTo(0, isEndWanted ? terminal.scrollHeight : scrollTop);
  isEndWanted = false;
}

function draw({ showsEnd = true } = {}) {
  const ordinary = unfinished ? "> " : session.prompt;
  prompt.textContent = search === null ? ordinary : "(reverse-i-search) ";
  above.textContent = search === null ? unfinished && session.prompt + unfinished.replaceAll("\n", "\n> ") : found();
  input.placeholder =
    suggests && session.suggestion && !unfinished && search === null
      ? gettext("Try: {command}", { command: session.suggestion })
      : "";
  input.style.textIndent = `${prompt.textContent.length}ch`;
  isEndWanted ||= showsEnd;
  // A command draws several times, and measuring lays the page out, so that is done once, just before it is painted.
  cancelAnimationFrame(layoutRequest);
  layoutRequest = requestAnimationFrame(layOut);
}

/** @param {string} text */
function print(text) {
  screen.append(element("pre", "typed", text));
  draw();
}

/** @param {WorkbenchState} state */
function showAnswer(state) {
  const showsEnd = !state.isNews || !isReadingBack();
  if (state.clears) screen.replaceChildren();
  screen.insertAdjacentHTML("beforeend", state.screen);
  while (screen.childElementCount > MOST_ENTRIES) screen.firstElementChild?.remove();
  const typed = state.whole ? state.typed : state.history;
  if (typed) for (const line of [...typed, state.edit?.line ?? ""]) typedBefore.add(line);
  if (!state.isNews) problem.textContent = "";
  draw({ showsEnd });
}

/** @param {string} text */
function giveBack(text) {
  if (text) setInput(input.value ? `${text}\n${input.value}` : text);
}

// Lines typed while an answer is awaited are sent together, so that a failure gives all of them back in order.
async function sendWaiting() {
  while (waiting.childElementCount) {
    const echoes = waitingEchoes();
    const lines = echoes.map((echo) => echo.dataset.line).join("\n");
    const typed = unfinished ? `${unfinished}\n${lines}` : lines;
    try {
      const state = await change("type", { typed });
      unfinished = state.unfinished;
      for (const echo of echoes) echo.remove();
      giveBack(state.unread);
    } catch (error) {
      problem.textContent = messageOf(error);
      giveBack(
        waitingEchoes()
          .map((echo) => echo.dataset.line)
          .join("\n"),
      );
      waiting.replaceChildren();
    }
    draw();
  }
}

function submit(line = input.value) {
  setInput("");
  typedBefore.rewind();
  const isIdle = !waiting.childElementCount;
  if (isIdle && !unfinished && !line.trim()) return print(session.prompt);
  const echo = element("pre", "typed", prompt.textContent + line);
  echo.dataset.line = line;
  waiting.append(echo);
  draw();
  if (isIdle) sendWaiting();
}

function cancel() {
  const shown = `${session.prompt}${unfinished ? `${unfinished}\n` : ""}${input.value}^C`;
  [unfinished, search] = ["", null];
  typedBefore.rewind();
  setInput("");
  print(shown);
}

/** @param {string[]} choices */
function commonStart(choices) {
  return choices.reduce((start, choice) => {
    while (!choice.startsWith(start)) start = start.slice(0, -1);
    return start;
  });
}

async function complete() {
  const line = input.value.slice(0, input.selectionStart);
  try {
    const { start, choices } = await post(benchUrl("complete"), { line });
    if (!choices.length || !input.value.startsWith(line)) return;
    const kept = [...line].slice(0, start).join(""); // the server counts code points
    const word = commonStart(choices) + (choices.length === 1 && !/[/=]$/.test(choices[0]) ? " " : "");
    if (kept.length + word.length > line.length) {
      // Typing may have gone on meanwhile, so the caret keeps its distance from the end.
      const fromEnd = input.value.length - input.selectionStart;
      replaceRange(input, kept.length, line.length, word);
      input.selectionStart = input.selectionEnd = input.value.length - fromEnd;
    } else print(`${session.prompt}${line}\n${choices.join("  ")}`);
  } catch (error) {
    problem.textContent = messageOf(error);
  }
}

function searchFurther() {
  search = search === null ? 0 : search + 1;
  draw();
}

function endSearch() {
  const line = found();
  search = null;
  setInput(line);
}

/** @typedef {Record<string, (() => unknown) | false | null | "">} KeyActions */

/** @returns {KeyActions} */
function searchKeys() {
  const leave = Object.fromEntries(
    ["Escape", "Tab", "ArrowRight", "ArrowLeft", "Ctrl+e"].map((key) => [key, endSearch]),
  );
  const runFound = () => {
    endSearch();
    submit();
  };
  return { ...leave, Enter: runFound, "Ctrl+r": searchFurther, "Ctrl+c": cancel };
}

/**
 * A key with no action here keeps the browser's own: Tab on an empty line leaves the terminal, and Ctrl+C copies.
 * @returns {KeyActions}
 */
function ordinaryKeys() {
  const { value, selectionStart, selectionEnd } = input;
  /** @param {number} by */
  const recall = (by) => () => setInput(typedBefore.move(by, value));
  const lastWord = typedBefore.lines.at(-1)?.trim().split(/\s+/).at(-1) ?? "";
  return {
    ...editingKeys(input),
    ...(!value && session.prompt.endsWith("# ") && { "Ctrl+d": () => submit("exit") }),
    Enter: submit,
    Tab: value && complete,
    ArrowUp:
      !value.slice(0, selectionStart).includes("\n") || typedBefore.lines[typedBefore.position] === value
        ? recall(-1)
        : null,
    ArrowDown: !value.slice(selectionEnd).includes("\n") && recall(1),
    ArrowRight: !value && input.placeholder && (() => setInput(session.suggestion)),
    "Ctrl+p": recall(-1),
    "Ctrl+c": selectionStart === selectionEnd && cancel,
    "Ctrl+l": () => screen.replaceChildren(),
    "Ctrl+r": searchFurther,
    "Alt+.": () => replaceRange(input, selectionStart, selectionEnd, lastWord),
  };
}

input.addEventListener("keydown", (event) => {
  if (event.metaKey) return;
  const held = [event.ctrlKey && "Ctrl", event.altKey && "Alt", event.shiftKey && "Shift"].filter(Boolean);
  const action = (search === null ? ordinaryKeys() : searchKeys())[[...held, event.key].join("+")];
  if (!action) return;
  event.preventDefault();
  action();
});
input.addEventListener("input", () => draw());
terminal.addEventListener("click", () => getSelection()?.isCollapsed && input.focus({ preventScroll: true }));
document.addEventListener("podium:answered", ({ detail }) => showAnswer(detail));
// Going back dims what came later. A fresh answer stays bright, even while the stage is still catching up.
document.addEventListener("podium:frame", ({ detail: { step } }) => {
  for (const entry of all(screen, ":scope > *")) {
    const isAhead = Number(entry.dataset.step) > step;
    if (!isAhead || step < stageStep) entry.classList.toggle("ahead", isAhead);
  }
  stageStep = step;
});
new ResizeObserver(() => draw()).observe(terminal);

// What is half typed outlives a reload.
const draftKey = () => `line:${session.ref}`;
addEventListener("pagehide", () =>
  sessionStorage.setItem(draftKey(), unfinished ? `${unfinished}\n${input.value}` : input.value),
);
if (!input.value) setInput(sessionStorage.getItem(draftKey()) ?? "");

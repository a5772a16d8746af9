// The presenter's terminal and files, to read.
import { find, room } from "./room.js";

const [terminal, tabs, sheet] = ["terminal", "file-tabs", "file"].map(find);
let chosen = null; // the tab that this viewer picked
let place = { step: Infinity }; // where the stage is, and the lines that it is about

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function drawTerminal() {
  const entries = room.frame.terminal.filter(({ step }) => step <= place.step);
  terminal.replaceChildren(
    ...entries.flatMap(({ prompt, command, output }) => [
      element("pre", "typed", element("span", "prompt", prompt), command),
      element("pre", "", output),
    ]),
  );
  terminal.scrollTo(0, terminal.scrollHeight);
}

function drawFiles() {
  const files = new Map(room.frame.files);
  const name = [chosen, place.file, ...files.keys()].find((candidate) => files.has(candidate));
  const lit = (line) => name === place.file && place.lines.some(([first, last]) => first <= line && line <= last);
  tabs.parentElement.hidden = !files.size;
  tabs.replaceChildren(...[...files.keys()].sort().map((file) => element("button", "", file)));
  for (const tab of tabs.children) tab.ariaCurrent = tab.textContent === name ? "true" : null;
  const lines = (files.get(name) ?? "").split("\n");
  sheet.replaceChildren(...lines.map((text, index) => element(lit(index + 1) ? "mark" : "span", "", `${text}\n`)));
  const mark = sheet.querySelector("mark");
  if (mark) sheet.scrollTo(0, mark.offsetTop - sheet.clientHeight / 4);
}

export function drawDesk() {
  if (!room.frame) return;
  drawTerminal();
  drawFiles();
}

tabs.addEventListener("click", ({ target }) => {
  if (!target.matches("button")) return;
  chosen = target.textContent;
  drawFiles();
  tabs.querySelector("[aria-current]").focus();
});
document.addEventListener("podium:frame", ({ detail }) => {
  place = detail;
  drawDesk();
});
room.addEventListener("frame", () => {
  find("title").textContent = room.frame.title;
  drawDesk();
});

// The editor's tabs and bar, and what saving means for each kind of document.
import { toast } from "../base/toast.js";
import { documents, isUnsaved, keepDrafts } from "./documents.js";
import { showPanel } from "./panels.js";
import { post } from "./requests.js";
import { change, run, saveFiles, session } from "./session.js";
import { focusTerminal } from "./terminal.js";

const part = (name) => document.getElementById(`editor-${name}`);
const isPlain = "plain" in part("code").dataset;
const isManifest = ({ title, line }) => /\.(ya?ml|json)$/.test(title) || /\bedit\b/.test(line ?? "");
const showError = (error) => toast(error.message, "bad");
let current = documents.values().next().value;
let code; // CodeMirror, once it has loaded
let lit = { lines: [] };
let repaired;

function tabFor(entry) {
  const tab = Object.assign(document.createElement("button"), { type: "button", textContent: entry.title });
  Object.assign(tab.dataset, { openFile: entry.name });
  tab.classList.toggle("unsaved", isUnsaved(entry));
  if (isUnsaved(entry)) tab.ariaLabel = `${entry.title}, not saved`;
  if (entry === current && !part("panel").hidden) tab.ariaCurrent = "true";
  return tab;
}

function drawBar() {
  const hadFocus = part("tabs").contains(document.activeElement);
  part("tabs").replaceChildren(...[...documents.values()].map(tabFor));
  const tab = part("tabs").querySelector("[aria-current]");
  if (tab) part("tabs").scrollLeft = tab.offsetLeft + tab.offsetWidth - part("tabs").clientWidth;
  if (hadFocus) tab?.focus();
  part("panel").dataset.mode = !current ? "empty" : current.opened ? "opened" : "file";
  part("save").disabled = !current || !isUnsaved(current);
}

function draw() {
  if (documents.get(current?.name) !== current || !current) current = documents.values().next().value;
  drawBar();
  if (!current) return;
  if (code?.entry !== current) showProblems({ problems: [] }, current.text);
  if (code) code.show(current, !isPlain && isManifest(current));
  else part("code").textContent = current.text;
}

export function openFile(name, line) {
  if (!documents.has(name)) return toast(`${name} is no longer there.`);
  current = documents.get(name);
  showPanel("editor");
  draw();
  if (!line) return;
  code?.light([[line, line]], { moveCursor: true });
  code?.view.focus();
}

async function openForCommand({ title, text, path, line }) {
  const name = path ?? `\n${title}`; // no file has such a name
  const known = documents.get(name);
  const keepsText = known && (known.isFile || isUnsaved(known));
  documents.set(
    name,
    Object.assign(known ?? { name, title }, { opened: true, line }, !keepsText && { saved: text, text }),
  );
  openFile(name);
  await loading;
  code.view.focus();
}

function leave(entry) {
  if (entry.isFile && entry.saved !== null) entry.opened = false;
  else documents.delete(entry.name);
  keepDrafts();
  draw();
  focusTerminal();
}

// A refused edit stays open, with the error in the terminal.
async function saveAndClose() {
  const entry = current;
  if (!entry.line) await saveFiles();
  else if ((await run([{ run: entry.line, saved: entry.text }])).failed) return;
  if (isUnsaved(entry) && !entry.line) return;
  leave(entry);
}

function quit(isForced) {
  if (isUnsaved(current) && !isForced) return toast("There are unsaved changes. :wq saves them, and :q! drops them.");
  if (current.saved !== null) current.text = current.saved;
  leave(current);
}

function showProblems(answer, text) {
  if (text !== current?.text.replaceAll("\r\n", "\n")) return;
  const [first, ...others] = answer.problems;
  repaired = answer.repaired;
  part("problems").hidden = !first;
  part("repair").hidden = !repaired;
  if (!first) return;
  part("problem").textContent =
    `Line ${first.line}: ${first.message}${others.length ? ` (${others.length} more)` : ""}`;
  Object.assign(part("problem").dataset, { openFile: current.name, line: first.line });
  code.revealCursor(); // the strip has taken room from the last lines
}

async function insertSnippet(name) {
  await loading;
  const entry = current;
  const { text, lines, note } = await post("/editor/snippet", { name, text: entry.text, line: code.line });
  if (entry !== current) return;
  if (note) toast(note);
  else code.replace(text);
  code.light([lines], { moveCursor: true });
  code.view.focus();
}

async function useVim(isOn) {
  await loading;
  await code.useVim(isOn);
  part("vim").checked = isOn;
  localStorage.setItem("vim", isOn ? "on" : "");
}

const reporting =
  (action) =>
  (...values) =>
    Promise.resolve(action(...values)).catch(showError);
const actions = {
  save: reporting(() => (current.line ? toast("This edit is applied when you save and close it.") : saveFiles())),
  apply: reporting(() => (current.opened || isPlain ? saveAndClose() : change("apply", { name: current.name }))),
  close: reporting(saveAndClose),
  cancel: () => quit(true),
  repair: () => code.replace(repaired),
};

async function loadCodeMirror() {
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  const { CodeEditor } = await import("./code.js");
  const edited = (text) => {
    current.text = text;
    keepDrafts();
    drawBar();
  };
  part("code").textContent = "";
  code = new CodeEditor(part("code"), { ...actions, quit, edited, checked: showProblems });
  draw();
  code.styled.then(lightLines); // until then it cannot scroll
}

// The stage's line numbers are those of the file as it was applied, so they fit only text that is saved.
function lightLines() {
  const entry = documents.get(lit.file);
  const isFree = current && !current.opened && !isUnsaved(current) && !code?.view.hasFocus;
  if (entry && lit.lines.length && entry !== current && isFree) {
    current = entry;
    draw();
  }
  code?.light(entry === current && entry && !isUnsaved(entry) ? lit.lines : []);
}

const loading = loadCodeMirror();
loading.catch(() => toast("The editor could not be loaded. Check your connection and reload the page.", "bad"));
if (localStorage.getItem("vim")) useVim(true);
draw();

part("vim").addEventListener(
  "change",
  reporting(({ target }) => useVim(target.checked)),
);
part("panel").addEventListener("click", ({ target }) => {
  const { editor, snippet } = target.closest("button")?.dataset ?? {};
  if (editor) actions[editor]();
  if (snippet) insertSnippet(snippet).catch(showError);
});
document.addEventListener("podium:panel", drawBar);
document.addEventListener("podium:answered", ({ detail }) => (detail.edit ? openForCommand(detail.edit) : draw()));
document.addEventListener("podium:frame", ({ detail }) => {
  lit = { file: detail.file, lines: detail.lines ?? [] };
  lightLines();
});

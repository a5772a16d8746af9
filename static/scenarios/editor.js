// The editor's tabs and bar, and what saving means for each kind of document.
import { closest, one } from "../base/dom.js";
import { gettext, ngettext } from "../base/i18n.js";
import { toast, toastError } from "../base/toast.js";
import { documents, isUnsaved, keepDrafts } from "./documents.js";
import { showPanel } from "./panels.js";
import { post } from "./requests.js";
import { change, run, saveFiles } from "./session.js";
import { focusTerminal } from "./terminal.js";

/** @param {string} name */
const part = (name) => one(document, `#editor-${name}`);
const vimSwitch = one(document, "#editor-vim", HTMLInputElement);
const isPlain = "plain" in part("code").dataset;
/** @param {EditorDocument} entry */
const isManifest = ({ title, line }) => /\.(ya?ml|json)$/.test(title) || /\bedit\b/.test(line ?? "");
let current = documents.values().next().value;
/** @type {import("./code.js").CodeEditor | undefined} */
let code; // CodeMirror, once it has loaded
/** @type {Pick<ShownFrame, "file" | "lines">} */
let highlighted = { file: "", lines: [] };
let repaired = "";

/** @param {EditorDocument} entry */
function tabFor(entry) {
  const tab = Object.assign(document.createElement("button"), { type: "button", textContent: entry.title });
  Object.assign(tab.dataset, { openFile: entry.name });
  tab.classList.toggle("unsaved", isUnsaved(entry));
  if (isUnsaved(entry)) tab.ariaLabel = gettext("{file}, not saved", { file: entry.title });
  if (entry === current && !part("panel").hidden) tab.ariaCurrent = "true";
  return tab;
}

function drawBar() {
  const hadFocus = part("tabs").contains(document.activeElement);
  part("tabs").replaceChildren(...[...documents.values()].map(tabFor));
  const tab = /** @type {HTMLElement | null} */ (part("tabs").querySelector("[aria-current]"));
  if (tab) part("tabs").scrollLeft = tab.offsetLeft + tab.offsetWidth - part("tabs").clientWidth;
  if (hadFocus) tab?.focus();
  part("panel").dataset.mode = !current ? "empty" : current.opened ? "opened" : "file";
  part("save").toggleAttribute("disabled", !current || !isUnsaved(current));
}

function draw() {
  if (!current || documents.get(current.name) !== current) current = documents.values().next().value;
  drawBar();
  if (!current) return;
  if (code?.entry !== current) showProblems({ problems: [] }, current.text);
  if (code) code.show(current, !isPlain && isManifest(current));
  else part("code").textContent = current.text;
}

/**
 * @param {string} name
 * @param {number} [line]
 */
export function openFile(name, line) {
  if (!documents.has(name)) return toast(gettext("{file} is no longer there.", { file: name }));
  current = documents.get(name);
  showPanel("editor");
  draw();
  if (!line) return;
  code?.highlight([[line, line]], { moveCursor: true });
  code?.view.focus();
}

/** @param {EditRequest} request */
async function openForCommand({ title, text, path, line }) {
  const name = path ?? `\n${title}`; // no file has such a name
  const known = documents.get(name);
  const keepsText = known && (known.isFile || isUnsaved(known));
  const entry = known ?? { name, title, text, saved: text };
  documents.set(name, Object.assign(entry, { opened: true, line }, !keepsText && { saved: text, text }));
  openFile(name);
  (await loading).view.focus();
}

/** @param {EditorDocument} entry */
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
  if (!entry) return;
  if (!entry.line) await saveFiles();
  else if ((await run([{ run: entry.line, saved: entry.text }])).failed) return;
  if (isUnsaved(entry) && !entry.line) return;
  leave(entry);
}

/** @param {boolean} isForced */
function quit(isForced) {
  if (!current) return;
  if (isUnsaved(current) && !isForced)
    return toast(gettext("There are unsaved changes. :wq saves them, and :q! drops them."));
  if (current.saved !== null) current.text = current.saved;
  leave(current);
}

/**
 * @param {TextCheck} answer
 * @param {string} text
 */
function showProblems(answer, text) {
  if (!current || text !== current.text.replaceAll("\r\n", "\n")) return;
  const [first, ...others] = answer.problems;
  repaired = answer.repaired ?? "";
  part("problems").hidden = !first;
  part("repair").hidden = !repaired;
  if (!first) return;
  const values = { line: first.line, problem: first.message };
  part("problem").textContent = others.length
    ? ngettext("Line {line}: {problem} ({count} more)", "Line {line}: {problem} ({count} more)", others.length, values)
    : gettext("Line {line}: {problem}", values);
  Object.assign(part("problem").dataset, { openFile: current.name, line: first.line });
  code?.revealCursor(); // the strip has taken room from the last lines
}

/** @param {string} name */
async function insertSnippet(name) {
  const code = await loading;
  const entry = current;
  if (!entry) return;
  const { text, lines, note } = await post("/editor/snippet", { name, text: entry.text, line: code.line });
  if (entry !== current) return;
  if (note) toast(note);
  else code.replace(text);
  code.highlight([lines], { moveCursor: true });
  code.view.focus();
}

/** @param {boolean} isOn */
async function useVim(isOn) {
  await (await loading).useVim(isOn);
  vimSwitch.checked = isOn;
  localStorage.setItem("vim", isOn ? "on" : "");
}

async function apply() {
  if (current && !current.opened && !isPlain) await change("apply", { name: current.name });
  else await saveAndClose();
}

/** @param {() => unknown} action */
const reporting = (action) => () => Promise.resolve(action()).catch(toastError);
const actions = {
  save: reporting(() =>
    current?.line ? toast(gettext("This edit is applied when you save and close it.")) : saveFiles(),
  ),
  apply: reporting(apply),
  close: reporting(saveAndClose),
  cancel: () => quit(true),
  repair: () => code?.replace(repaired),
};

async function loadCodeMirror() {
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  const { CodeEditor } = await import("./code.js");
  /** @param {string} text */
  const edited = (text) => {
    if (current) current.text = text;
    keepDrafts();
    drawBar();
  };
  part("code").textContent = "";
  code = new CodeEditor(part("code"), { ...actions, quit, edited, checked: showProblems });
  draw();
  code.styled.then(highlightLines); // until then it cannot scroll
  return code;
}

// The stage's line numbers are those of the file as it was applied, so they fit only text that is saved.
function highlightLines() {
  const entry = documents.get(highlighted.file);
  const isFree = current && !current.opened && !isUnsaved(current) && !code?.view.hasFocus;
  if (entry && highlighted.lines.length && entry !== current && isFree) {
    current = entry;
    draw();
  }
  code?.highlight(entry === current && entry && !isUnsaved(entry) ? highlighted.lines : []);
}

const loading = loadCodeMirror();
loading.catch(() =>
  toast(gettext("The editor could not be loaded. Check your connection and reload the page."), "bad"),
);
if (localStorage.getItem("vim")) useVim(true);
draw();

vimSwitch.addEventListener("change", () => useVim(vimSwitch.checked).catch(toastError));
part("panel").addEventListener("click", ({ target }) => {
  const { editor, snippet } = closest(target, "button")?.dataset ?? {};
  if (editor) actions[/** @type {keyof typeof actions} */ (editor)]();
  if (snippet) insertSnippet(snippet).catch(toastError);
});
document.addEventListener("podium:panel", drawBar);
document.addEventListener("podium:answered", ({ detail }) => (detail.edit ? openForCommand(detail.edit) : draw()));
document.addEventListener("podium:frame", ({ detail }) => {
  highlighted = { file: detail.file, lines: detail.lines ?? [] };
  highlightLines();
});

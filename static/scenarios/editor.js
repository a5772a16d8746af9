// The editor's tabs and bar, and what saving means for each kind of document.
import { closest, element, one } from "../base/dom.js";
import { gettext, ngettext } from "../base/i18n.js";
import { toast, toastError } from "../base/toast.js";
import { documents, isUnsaved, keepDrafts } from "./documents.js";
import { showPanel } from "./panels.js";
import { post } from "./requests.js";
import { change, run, save, session } from "./session.js";
import { focusTerminal } from "./terminal.js";
import { chooseVimKeys, wantsVimKeys } from "./vim_keys.js";

/** @param {string} name */
const part = (name) => one(document, `#editor-${name}`);
const vimSwitch = one(document, "#editor-vim", HTMLInputElement);
const isPlain = "plain" in part("code").dataset;
/** @param {EditorDocument} entry */
const isManifest = ({ title, isObject }) => Boolean(isObject) || /\.(ya?ml|json)$/.test(title);
let current = documents.values().next().value;
/** @type {import("./code.js").CodeEditor | undefined} */
let code; // CodeMirror, once it has loaded
/** @type {Pick<ShownFrame, "file" | "lines">} */
let highlighted = { file: "", lines: [] };
let repaired = "";
const FIRST_FAULT_LINE = 6; // under the header of a reopened `kubectl edit`
/** @type {Promise<void> | undefined} */
let keysReady; // Vim's keys load on first use

/** @param {EditorDocument} entry */
function tabFor(entry) {
  const tab = element("button", isUnsaved(entry) ? "unsaved" : "", entry.title);
  tab.dataset.openFile = entry.name;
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
  vimSwitch.checked = wantsVimKeys(current);
  part("vi-help").hidden = !(current?.opened && vimSwitch.checked);
}

function draw() {
  if (!current || documents.get(current.name) !== current) current = documents.values().next().value;
  drawBar();
  if (!current) return;
  if (code?.entry !== current) showProblems({ problems: [] }, current.text);
  if (code) code.show(current, !isPlain && isManifest(current));
  else part("code").textContent = current.text;
  keysReady = code?.useVim(wantsVimKeys(current)).catch(toastError);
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
async function openForCommand({ title, text, path, line, hasViKeys, isObject, isReopened }) {
  const name = path ?? `\n${title}`; // no file has such a name
  const known = documents.get(name);
  const keepsText = known && (known.isFile || isUnsaved(known));
  const entry = known ?? { name, title, text, saved: text };
  const command = { opened: true, line, prompt: session.prompt, hasViKeys, isObject };
  documents.set(name, Object.assign(entry, command, !keepsText && { saved: text, text }));
  if (isReopened) Object.assign(entry, { text, refused: text, written: undefined });
  openFile(name, isReopened ? FIRST_FAULT_LINE : undefined);
  const { view } = await loading;
  await keysReady;
  view.focus();
  part("panel").scrollIntoView({ block: "center" }); // on a phone
}

/** @param {EditorDocument} entry */
function leave(entry) {
  if (entry.isFile && entry.saved !== null) Object.assign(entry, { opened: false, line: null, written: undefined });
  else documents.delete(entry.name);
  keepDrafts();
  draw();
  focusTerminal();
}

/**
 * As in vi, saving an empty text makes the file.
 * @param {EditorDocument} entry
 */
async function saveFile(entry) {
  const mayBeMissing = !entry.text && !entry.isFile;
  const failed = (isUnsaved(entry) || mayBeMissing) && (await save(entry)).failed;
  return !failed && !isUnsaved(entry);
}

/**
 * Runs the line that opened the editor again, with the text.
 * @param {EditorDocument} entry
 */
async function finishCommand({ line, text, saved, prompt, isObject, refused }) {
  if (!isObject && prompt && prompt !== session.prompt)
    throw new Error(
      gettext("This edit began at {prompt} Go back there in the terminal, and save it again.", { prompt }),
    );
  const { failed, edit } = await run([{ run: line, saved: text, ...(isObject && { opened: saved }) }]);
  return !edit?.isReopened && (!failed || text === refused);
}

// A refused edit stays open until it is saved unchanged, as in kubectl.
async function saveAndClose() {
  const entry = current;
  if (entry && (await (entry.line ? finishCommand(entry) : saveFile(entry)))) leave(entry);
}

function saveAndStay() {
  if (!current?.line) return current && saveFile(current);
  current.written = current.text;
  toast(gettext("This edit is applied when you close it."));
}

function cancel() {
  if (!current) return;
  if (current.refused) return closeWith(current, current.refused); // kubectl then stores a copy
  if (current.saved !== null) current.text = current.saved;
  leave(current);
}

/**
 * @param {EditorDocument} entry
 * @param {string} text
 */
function closeWith(entry, text) {
  entry.text = text;
  draw();
  actions.close();
}

/** @param {boolean} isForced */
function quit(isForced) {
  if (!current) return;
  if (current.text !== (current.written ?? current.refused ?? current.saved) && !isForced)
    return toast(gettext("There are unsaved changes. :wq saves them, and :q! drops them."));
  return current.written === undefined ? cancel() : closeWith(current, current.written);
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
  chooseVimKeys(current, isOn);
  draw();
  await keysReady;
  code?.view.focus();
}

async function apply() {
  if (current && !current.opened && !isPlain) await change("apply", { name: current.name });
  else await saveAndClose();
}

/**
 * Pressed again for the same text while its answer is awaited, it does nothing more.
 * @param {() => unknown} action
 */
function oncePerText(action) {
  const underWay = new Set();
  return async () => {
    const identity = JSON.stringify([current?.name, current?.text]);
    if (underWay.has(identity)) return;
    underWay.add(identity);
    await Promise.resolve(action()).catch(toastError);
    underWay.delete(identity);
  };
}

const actions = {
  save: oncePerText(saveAndStay),
  apply: oncePerText(apply),
  close: oncePerText(saveAndClose),
  cancel,
  ordinaryKeys: () => useVim(false),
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
  code.styled.then(() => (current ? highlightLines() : code?.warmUp())); // until then it cannot scroll or measure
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
draw();

vimSwitch.addEventListener("change", () => useVim(vimSwitch.checked));
part("panel").addEventListener("click", ({ target, detail: clickCount }) => {
  if (clickCount > 1) return;
  const { editor, snippet } = closest(target, "button")?.dataset ?? {};
  if (editor) actions[/** @type {keyof typeof actions} */ (editor)]();
  if (snippet) insertSnippet(snippet).catch(toastError);
});
// So that the keys typed straight after `vi` do not wait for a download.
const preloadVim = () => loading.then((code) => code.loadVim()).catch(() => {});
one(document, "#terminal-input").addEventListener("input", preloadVim, { once: true });
document.addEventListener("podium:panel", drawBar);
document.addEventListener("podium:answered", ({ detail: { edit, files, saved, whole } }) => {
  if (edit) openForCommand(edit);
  else if (whole || files.length || saved.length) draw();
});
document.addEventListener("podium:frame", ({ detail }) => {
  highlighted = { file: detail.file, lines: detail.lines ?? [] };
  highlightLines();
});

// The scenario that this page shows, and the one way to change it. Changes are sent one at a time, in order.
import { forgetKeys } from "../base/change_keys.js";
import { announce, one } from "../base/dom.js";
import { gettext } from "../base/i18n.js";
import { toast } from "../base/toast.js";
import { askBeforeLeaving } from "../base/unloading.js";
import { keepDrafts, openEdits, pathOf, restoreDrafts, takeFiles, unsavedFiles } from "./documents.js";
import { withDownloads } from "./downloads.js";
import { formData, postOnce, StaleError } from "./requests.js";

const bench = one(document, "#bench");
/** @type {WorkbenchState} */
export const session = JSON.parse(one(document, "#bench-state").textContent);
const firstRef = session.ref;
/** @type {Promise<unknown>} */
let lastChange = Promise.resolve();
let unanswered = 0;
askBeforeLeaving(() => unanswered > 0);

takeFiles(new Map(session.files), true);
restoreDrafts(session.ref);

/** @param {string} path */
export const benchUrl = (path) => `/bench/${session.ref}/${path}`;

/** The fields that tell the server what the page has open. The stage and the panels fill them in. */
export function openParts() {
  /** @type {OpenParts} */
  const open = {};
  announce("sending", open);
  return Object.entries(open).map(([name, value]) => [`open-${name}`, `${value}`]);
}

/** @param {WorkbenchState} state */
function adopt(state) {
  const forked = state.ref !== session.ref;
  const changed = forked || state.revision !== session.revision;
  Object.assign(session, { isNews: false }, state);
  bench.dataset.ref = state.ref;
  if (forked && !("keepUrl" in bench.dataset)) history.replaceState(null, "", state.url + location.search);
  takeFiles(new Map(state.files), state.whole);
  keepDrafts(state.ref);
  announce("answered", state);
  if (changed) announce("changed", { ref: state.ref, steps: state.steps });
}

/**
 * @param {string} action
 * @param {import("./requests.js").Fields} fields
 * @param {EditorDocument[]} alsoSaved
 */
async function send(action, fields, alsoSaved = []) {
  const data = formData(fields);
  const entries = [...new Set([...unsavedFiles(), ...alsoSaved])];
  const saves = entries.map((entry) => ({ write: pathOf(entry), text: entry.text }));
  data.set("revision", `${session.revision}`);
  data.set("saves", JSON.stringify(saves));
  for (const [name, value] of openParts()) data.set(name, value);
  unanswered++;
  try {
    /** @type {WorkbenchState} */
    const state = await postOnce(benchUrl(`do/${action}`), data).finally(() => unanswered--);
    for (const [index, { write, text }] of saves.entries()) {
      if (state.saved.includes(write)) entries[index].saved = text;
    }
    adopt(state);
    return state;
  } catch (error) {
    if (error instanceof StaleError) {
      adopt(error.state);
      forgetKeys();
    }
    throw error;
  }
}

/**
 * @template T
 * @param {() => Promise<T>} task
 */
function inTurn(task) {
  const result = lastChange.then(task);
  lastChange = result.catch(() => {});
  return result;
}

/**
 * @param {string} action
 * @param {import("./requests.js").Fields} fields
 */
export const change = (action, fields = {}) =>
  inTurn(async () =>
    withDownloads(await send(action, fields), (steps) => send("steps", { steps: JSON.stringify(steps) })),
  );

/**
 * Takes a change that was made elsewhere. A failure is not reported: the next change brings the page up to date.
 * @param {() => string} url of the state, asked for when its turn has come
 */
export function catchUp(url) {
  const { revision } = session;
  return inTurn(async () => {
    if (session.revision !== revision) return; // the news was this page's own change, whose answer has come since
    const response = await fetch(url());
    if (response.ok) adopt({ ...(await response.json()), isNews: true });
  }).catch(() => {});
}

/** @param {ScenarioStep[]} steps */
export const run = (steps) => change("steps", { steps: JSON.stringify(steps) });

/** @param {EditorDocument[]} entries saved even if they are unchanged, or open in `vi` */
export const save = (...entries) => inTurn(() => send("steps", { steps: "[]" }, entries));

/** An answer may set off the next change, as for lines that were typed while it was awaited. */
async function allAnswered() {
  let awaited;
  while (awaited !== lastChange) {
    awaited = lastChange;
    await awaited;
  }
}

/** Before something that reads the scenario. Text that is open in `vi` is left out unless `alsoOpened`. */
export async function saveFiles({ alsoOpened = false } = {}) {
  await allAnswered();
  const opened = alsoOpened ? openEdits().filter((entry) => !entry.line) : [];
  if (unsavedFiles().length || opened.length) await save(...opened);
  for (const { title } of openEdits())
    toast(gettext("Your edit of {file} is left out until you save and close it.", { file: title }));
}

// The first change forks a workspace without a page load, so addresses that came with the page name the old source.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.request.action = ctx.request.action.replace(`/${firstRef}/`, `/${session.ref}/`);
});

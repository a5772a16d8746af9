// The scenario that this page shows, and the one way to change it. Changes are sent one at a time, in order.
import { documents, keepDrafts, restoreDrafts, takeFiles, unsavedFiles } from "./documents.js";
import { formData, post } from "./requests.js";

const bench = document.getElementById("bench");
export const session = JSON.parse(document.getElementById("bench-state").textContent);
const firstRef = session.ref;
let lastChange = Promise.resolve();

takeFiles(new Map(session.files), true);
restoreDrafts(session.ref);

export const benchUrl = (path) => `/bench/${session.ref}/${path}`;

export const announce = (name, detail) => document.dispatchEvent(new CustomEvent(`podium:${name}`, { detail }));

function adopt(state) {
  const forked = state.ref !== session.ref;
  const changed = forked || state.revision !== session.revision;
  Object.assign(session, state);
  bench.dataset.ref = state.ref;
  if (forked && !("keepUrl" in bench.dataset)) history.replaceState(null, "", state.url + location.search);
  takeFiles(new Map(state.files), state.whole);
  keepDrafts(state.ref);
  announce("answered", state);
  if (changed)
    announce("changed", { ref: state.ref, url: state.url, revision: state.revision, steps: state.steps, forked });
}

async function send(action, fields) {
  const data = formData(typeof fields === "function" ? fields() : fields);
  const saves = unsavedFiles().map(({ name, text }) => ({ write: name, text }));
  data.set("revision", session.revision);
  data.set("saves", JSON.stringify(saves));
  try {
    const state = await post(benchUrl(`do/${action}`), data);
    for (const { write, text } of saves) {
      if (state.saved.includes(write) && documents.has(write)) documents.get(write).saved = text;
    }
    adopt(state);
    return state;
  } catch (error) {
    if (error.state) adopt(error.state);
    throw error;
  }
}

function inTurn(task) {
  const result = lastChange.then(task);
  lastChange = result.catch(() => {});
  return result;
}

// `fields` may be a function, to be read when the change's turn comes.
export const change = (action, fields = {}) => inTurn(() => send(action, fields));

// Takes the whole state from `url`. A failure is not reported: the next change brings the page up to date.
export const catchUp = (url) =>
  inTurn(async () => {
    const response = await fetch(url);
    if (response.ok) adopt(await response.json());
  }).catch(() => {});

export const run = (steps) => change("steps", { steps: JSON.stringify(steps) });

export async function saveFiles() {
  await lastChange;
  if (unsavedFiles().length) await run([]);
}

// The first change forks a workspace without a page load, so addresses that came with the page name the old source.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.request.action = ctx.request.action.replace(`/${firstRef}/`, `/${session.ref}/`);
});

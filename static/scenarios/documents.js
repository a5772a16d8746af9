// What the editor holds: the home folder's files, and whatever `vi` or `kubectl edit` has opened.
// Unsaved ones are kept for this tab, so that a reload does not lose them.

import { gettext } from "../base/i18n.js";
import { toast } from "../base/toast.js";
import { askBeforeLeaving } from "../base/unloading.js";

/** @type {Map<string, EditorDocument>} */
export const documents = new Map();

let draftsRef = "";

/** @param {EditorDocument} entry */
export const isUnsaved = (entry) => entry.text !== entry.saved;

const drafts = () => [...documents.values()].filter(isUnsaved);

/**
 * A new file outside the home folder names its host, since the terminal may have moved to a node.
 * @param {EditorDocument} entry
 */
export const pathOf = ({ name, isFile, saved }) =>
  name[0] === "/" && (!isFile || saved === null) ? `podium:${name}` : name;

/** Any command saves these. */
export const unsavedFiles = () => drafts().filter((entry) => !entry.opened);

/** Unsaved text in `vi` or `kubectl edit`, which only the user saves. */
export const openEdits = () => drafts().filter((entry) => entry.opened);

/**
 * Gives another scenario's page the same unsaved text.
 * @param {string} ref
 */
export function copyDraftsTo(ref) {
  if (drafts().length) sessionStorage.setItem(`drafts:${ref}`, JSON.stringify(drafts()));
}

export function keepDrafts(ref = draftsRef) {
  try {
    sessionStorage.removeItem(`drafts:${draftsRef}`);
    draftsRef = ref;
    copyDraftsTo(ref);
  } catch {
    // Storage is full or turned off. The drafts still live as long as the page.
  }
}

/**
 * The unsaved text that this tab has kept for a scenario.
 * @param {string} ref
 * @returns {EditorDocument[]}
 */
export const draftsOf = (ref) => JSON.parse(sessionStorage.getItem(`drafts:${ref}`) ?? "[]");

/**
 * A command or another tab may write a file while it is being edited.
 * @param {EditorDocument} draft
 * @param {string | null} saved what the file holds now
 */
function warnIfOvertaken(draft, saved) {
  if (saved === null || saved === draft.saved || saved === draft.text) return;
  const values = { file: draft.title };
  toast(gettext("{file} has changed since you began to edit it. Saving your text will replace that change.", values));
}

/** @param {string} ref */
export function restoreDrafts(ref) {
  draftsRef = ref;
  for (const draft of draftsOf(ref)) {
    const saved = documents.get(draft.name)?.saved ?? draft.saved;
    warnIfOvertaken(draft, saved);
    documents.set(draft.name, { ...draft, saved });
  }
}

/**
 * `files` has the texts that changed on the server, and null for a file that is gone. Unsaved text stays.
 * @param {Map<string, string | null>} files
 * @param {boolean} isComplete
 */
export function takeFiles(files, isComplete) {
  const gone = isComplete ? [...documents.values()].filter((entry) => entry.isFile && !files.has(entry.name)) : [];
  for (const [name, saved] of [...files, ...new Map(gone.map((entry) => [entry.name, null]))]) {
    const known = documents.get(name);
    const draft = known && isUnsaved(known) ? known : null;
    const text = draft ? draft.text : saved;
    if (draft) warnIfOvertaken(draft, saved);
    if (text === null) documents.delete(name);
    else documents.set(name, Object.assign(known ?? { name, title: name }, { saved, text, isFile: true }));
  }
}

// Drafts outlive the page's own links and forms, but not the tab.
askBeforeLeaving(() => drafts().length > 0);

// What the editor holds: the home folder's files, and whatever `vi` or `kubectl edit` has opened.
// A document is {name, title, saved, text}. `opened` marks one that a command opened, and `line` is the command to
// run again with the saved text. Unsaved ones are kept for this tab, so that a reload does not lose them.
export const documents = new Map();

let draftsKey;

export const isUnsaved = (entry) => entry.text !== entry.saved;

export const unsavedFiles = () => [...documents.values()].filter((entry) => isUnsaved(entry) && !entry.line);

export function keepDrafts(ref = draftsKey) {
  try {
    sessionStorage.removeItem(`drafts:${draftsKey}`);
    draftsKey = ref;
    const drafts = [...documents.values()].filter(isUnsaved);
    if (drafts.length) sessionStorage.setItem(`drafts:${ref}`, JSON.stringify(drafts));
  } catch {
    // Storage is full or turned off. The drafts still live as long as the page.
  }
}

export function restoreDrafts(ref) {
  draftsKey = ref;
  for (const draft of JSON.parse(sessionStorage.getItem(`drafts:${ref}`)) ?? []) {
    documents.set(draft.name, { ...draft, saved: documents.get(draft.name)?.saved ?? draft.saved });
  }
}

// `files` has the texts that changed on the server, and null for a file that is gone. Unsaved text stays.
export function takeFiles(files, isComplete) {
  const gone = isComplete ? [...documents.values()].filter((entry) => entry.isFile && !files.has(entry.name)) : [];
  for (const [name, saved] of [...files, ...gone.map((entry) => [entry.name, null])]) {
    const known = documents.get(name);
    const text = known && isUnsaved(known) ? known.text : saved;
    if (text === null) documents.delete(name);
    else documents.set(name, Object.assign(known ?? { name, title: name }, { saved, text, isFile: true }));
  }
}

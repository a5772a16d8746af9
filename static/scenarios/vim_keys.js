// Whether a tab has Vim's keys. One that `vi` opened starts with them, and the others without. Each choice is remembered.

/** @param {EditorDocument} [entry] */
const isInVi = (entry) => Boolean(entry?.opened && entry.hasViKeys);

/** @param {EditorDocument} [entry] */
const settingFor = (entry) => (isInVi(entry) ? "vim-in-vi" : "vim");

/** @param {EditorDocument} [entry] */
export function wantsVimKeys(entry) {
  const chosen = localStorage.getItem(settingFor(entry));
  return chosen === null ? isInVi(entry) : chosen === "on";
}

/**
 * @param {EditorDocument | undefined} entry
 * @param {boolean} isOn
 */
export const chooseVimKeys = (entry, isOn) => localStorage.setItem(settingFor(entry), isOn ? "on" : "");

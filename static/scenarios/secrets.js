// A Secret that a client sent is in the scenario, though no command shows it. So the user is told before it leaves.
import { all, element, isConfirmed, one } from "../base/dom.js";
import { saveFiles, session } from "./session.js";

/**
 * Saves the editor's text, and resolves to whether the user goes on.
 * @param {"share" | "download" | "present"} purpose
 */
export async function mayLeave(purpose) {
  await saveFiles();
  if (!session.secrets.length) return true;
  const dialog = one(document, "#secrets", HTMLDialogElement);
  if (dialog.open) return false; // a double click
  for (const part of all(dialog, "[data-before]")) part.hidden = part.dataset.before !== purpose;
  one(dialog, "ul").replaceChildren(...session.secrets.map((name) => element("li", "", name)));
  one(dialog, "[data-helm]").hidden = !session.secrets.some((name) => name.startsWith("sh.helm.release."));
  return isConfirmed(dialog);
}

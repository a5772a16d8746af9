// What every page has: menus, dialogs, copy buttons, and a toast when a request fails.
import "./change_keys.js";
import { all, closest, one } from "./dom.js";
import { gettext } from "./i18n.js";
import { refusalText, toast, UNREACHABLE } from "./toast.js";

const openMenus = () => /** @type {HTMLDetailsElement[]} */ (all(document, "details.menu[open]"));

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(gettext("Copied."));
  } catch {
    toast(gettext("This browser does not allow copying here. Select the text and copy it."), "bad");
  }
}

/**
 * One with `data-starts-fresh` forgets what was entered the last time, and its error.
 * @param {HTMLDialogElement} dialog
 */
function openDialog(dialog) {
  if ("startsFresh" in dialog.dataset) {
    one(dialog, "form", HTMLFormElement).reset();
    dialog.querySelector("[role=alert]")?.replaceChildren();
  }
  dialog.showModal();
}

document.addEventListener("click", ({ target }) => {
  for (const menu of openMenus()) {
    if (closest(target, "details.menu") !== menu || closest(target, ".menu-items :is(a, button)")) menu.open = false;
  }
  const opener = closest(target, "[data-open-dialog]");
  if (opener) openDialog(one(document, `#${opener.dataset.openDialog}`, HTMLDialogElement));
  closest(target, "[data-close-dialog]")?.closest("dialog")?.close();
  const copier = closest(target, "[data-copy]");
  if (copier) copy(copier.dataset.copy ?? "");
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const menu of openMenus()) {
    menu.open = false;
    one(menu, "summary").focus();
  }
});

// A deferred htmx starts on a timer, which can be after clicks.js has replayed the early clicks.
document.addEventListener("DOMContentLoaded", () => window.htmx.process(document.body));

document.addEventListener("htmx:error", ({ detail }) => {
  if (detail.error?.name !== "AbortError") toast(UNREACHABLE, "bad");
});

// A refusal with a fragment of its own, such as a form with its errors, is swapped in. Any other becomes a toast.
document.addEventListener("htmx:after:request", (event) => {
  const { response, text } = event.detail.ctx;
  const isFragment = response.headers.get("Content-Type")?.startsWith("text/html") && !/^\s*<!doctype/i.test(text);
  if (response.status < 400 || (response.status < 500 && isFragment)) return;
  event.preventDefault();
  toast(refusalText(response, text), "bad");
});

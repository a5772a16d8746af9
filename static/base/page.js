// What every page has: menus, dialogs, copy buttons, and a word when a request fails.
import { toast } from "./toast.js";

const openMenus = () => document.querySelectorAll("details.menu[open]");

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.");
  } catch {
    toast("This browser does not allow copying here. Select the text and copy it.", "bad");
  }
}

document.addEventListener("click", ({ target }) => {
  for (const menu of openMenus()) {
    if (!menu.contains(target) || target.closest(".menu-items :is(a, button)")) menu.open = false;
  }
  const opener = target.closest("[data-open-dialog]");
  if (opener) document.getElementById(opener.dataset.openDialog).showModal();
  target.closest("[data-close-dialog]")?.closest("dialog").close();
  const copier = target.closest("[data-copy]");
  if (copier) copy(copier.dataset.copy);
});

document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  for (const menu of openMenus()) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});

document.addEventListener("htmx:error", ({ detail }) => {
  if (detail.error?.name !== "AbortError") toast("Podium cannot be reached. Check your connection and try again.", "bad");
});

// A refusal with a fragment of its own is swapped in. A whole error page must not be.
document.addEventListener("htmx:after:request", (event) => {
  const { response, text } = event.detail.ctx;
  if (response.status < 400 || (response.status < 500 && !/^\s*<!doctype/i.test(text))) return;
  event.preventDefault();
  toast(`The request failed (${response.status}). Try again.`, "bad");
});

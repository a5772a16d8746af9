// What every page has: menus, dialogs, copy buttons, and a word when a request fails.
import { refusalText, toast, UNREACHABLE } from "./toast.js";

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

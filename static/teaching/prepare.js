// The page where a class is prepared. The form is saved by its button, and before anything that leaves it.
import { closest, one, opensElsewhere } from "../base/dom.js";
import { gettext } from "../base/i18n.js";
import { saveBeforeSending } from "../base/save_first.js";
import { messageOf, toast } from "../base/toast.js";
import { postOnce } from "../scenarios/requests.js";
import { form, isUnsaved, markSaved, restoreDraft } from "./drafts.js";
import "./dragging.js";

/** @type {Record<string, string>} */
const CONFIRMATIONS = {
  save: gettext("Saved."),
  delete: gettext("Deleted. Undo brings it back."),
  undo: gettext("Undone."),
  redo: gettext("Done again."),
};

const problem = one(form, "[data-problem]");
/** @type {Promise<URL | null> | undefined} */
let saving;

/** Resolves to the saved item's address, or to null if the caller should stay. A page saves only once. */
function save() {
  saving ??= postOnce(form.action, new FormData(form)).then(
    ({ url, isCopy }) => {
      markSaved();
      history.replaceState(null, "", url);
      if (!isCopy) return new URL(url, location.href);
      location.reload(); // to say so
      return null;
    },
    (error) => {
      saving = undefined;
      form.inert = false;
      problem.textContent = messageOf(error);
      problem.hidden = false;
      problem.scrollIntoView({ block: "nearest" });
      one(form, "#save").focus();
      return null;
    },
  );
  form.inert = true; // what is typed from now on would be lost with this page
  return saving;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await save()) location.reload();
});
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});

document.addEventListener("click", async (event) => {
  const link = closest(event.target, "a[href]:not([href^='#'])");
  if (!(link instanceof HTMLAnchorElement) || opensElsewhere(event) || !isUnsaved()) return;
  event.preventDefault();
  const [saved, next] = [await save(), new URL(link.href)];
  if (!saved) return;
  const item = saved.searchParams.get("item");
  if (item && "adds" in link.dataset) next.searchParams.set("after", item);
  location.assign(next);
});

saveBeforeSending(async () => !isUnsaved() || save());

// What a step prints, and a question's answer, depend on the steps before it.
const updatePreview = () => document.querySelector("#preview")?.dispatchEvent(new Event("outdated"));
form.addEventListener("edited", () => {
  problem.hidden = true;
  updatePreview();
});
new MutationObserver(updatePreview).observe(one(document, ".outline-pane"), { childList: true });

const address = new URL(location.href);
const confirmation = CONFIRMATIONS[address.searchParams.get("done") ?? ""];
if (confirmation) toast(confirmation);
address.searchParams.delete("done");
history.replaceState(null, "", address);

addEventListener("DOMContentLoaded", restoreDraft);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload()); // the outline may have changed since
document.querySelector("li[aria-current], .before-new")?.scrollIntoView({ block: "center" });
const isInOutline = document.activeElement?.closest("#outline"); // on a slow line, someone may have got there first
if ("new" in form.dataset) one(form, "textarea, input, select").focus();
else if (form.id === "item" && !isInOutline) one(document, "#item-title").focus(); // so that Tab need not pass the outline

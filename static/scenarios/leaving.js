// Following a link saves the editor's files, as a command would. The next page would let the tab close without asking.
import { closest, opensElsewhere } from "../base/dom.js";
import { gettext } from "../base/i18n.js";
import { toastError } from "../base/toast.js";
import { openEdits } from "./documents.js";
import { saveFiles } from "./session.js";

document.addEventListener("click", (event) => {
  const link = closest(event.target, "a[href]:not([target], [href^='#'])");
  if (!(link instanceof HTMLAnchorElement) || opensElsewhere(event) || event.defaultPrevented) return;
  event.preventDefault();
  // Only its author may save what vi has open. An exam keeps it with its task, and lists it before the end.
  const mustAsk = openEdits().length && !document.querySelector(".bench.exam");
  if (mustAsk && !confirm(gettext("An edit is still open, and is not saved. Leave this page?"))) return;
  saveFiles()
    .catch(toastError)
    .finally(() => location.assign(link.href));
});

// Following a link saves the editor's files, as a command would. The next page would let the tab close without asking.
import { closest } from "../base/dom.js";
import { toastError } from "../base/toast.js";
import { saveFiles } from "./session.js";

document.addEventListener("click", (event) => {
  const link = closest(event.target, "a[href]:not([target], [href^='#'])");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || opensElsewhere || event.defaultPrevented) return;
  event.preventDefault();
  saveFiles()
    .catch(toastError)
    .finally(() => location.assign(link.href));
});

// What a click on the stage opens: a pod's cycle, a bar's formula, or a sheet that answers a "why?".
import { all, closest, one } from "../base/dom.js";
import { toastError } from "../base/toast.js";
import { library } from "./library.js";
import { Moment, sizeBars } from "./moment.js";
import { jump, pause, root, show, state, view } from "./playback.js";

const CLICKABLE =
  "[data-go], [data-sheet], [data-close-sheet], button[data-pod], .stage-view :is([data-piece], [data-node])";
const sheet = one(root, ".sheet");
const content = one(root, "#sheet");
/** @type {HTMLElement | undefined} */
let opener;
let latestRequest = 0;
const asksForFrame = new URLSearchParams(location.search).has("frame");

function close() {
  latestRequest++;
  if (sheet.hidden) return;
  const hadFocus = sheet.contains(document.activeElement);
  sheet.hidden = true;
  view.inert = false;
  content.replaceChildren();
  if (hadFocus) (opener?.isConnected ? opener : view).focus();
}

/**
 * @param {string} route
 * @param {Record<string, string>} parameters
 * @param {HTMLElement} from
 */
async function open(route, parameters, from) {
  pause();
  const request = ++latestRequest;
  root.ariaBusy = "true";
  const query = { frame: state.moment.frame, ...parameters };
  const html = await library.fetch(route, query).catch(toastError);
  root.ariaBusy = null;
  if (!html || request !== latestRequest) return;
  if (html.trimStart().startsWith('<div class="moment')) return replay(html);
  if (sheet.hidden) opener = from;
  content.innerHTML = html;
  window.htmx.process(content);
  sheet.hidden = false;
  view.inert = true;
  sheet.scrollTop = 0;
  sheet.focus();
}

/** A page that loads on an unchanged dump, at no frame in particular, opens on what is wrong with it. */
export function openAnswer() {
  const button = all(view, "[data-opens-at-load]")[0];
  if (button && !state.moment.following && !asksForFrame) open("problems", {}, button);
}

/** @param {string} html */
const replay = (html) => show(Moment.from(html).frame, { play: "moment" });

/** @param {HTMLElement} piece */
function showFormula(piece) {
  pause();
  for (const formula of all(view, "[data-formula]")) {
    const isWanted = formula.dataset.formula === piece.dataset.piece;
    formula.classList.toggle("now", isWanted);
    if (!isWanted) continue;
    formula.scrollIntoView({ block: "nearest" });
    one(root, "[data-narrator]").textContent = formula.innerText;
  }
}

/** @param {HTMLElement | null} part */
function pointTo(part) {
  const names = new Set(part?.dataset.pointsTo?.split(" "));
  for (const node of all(root, "[data-node]")) node.classList.toggle("pointed-to", names.has(node.dataset.node ?? ""));
}

document.addEventListener("click", ({ target }) => {
  const clicked = closest(target, "#stage, #player") && !closest(target, "[data-menu]") && closest(target, CLICKABLE);
  if (!clicked) return;
  const { go, sheet: route, piece, pod, node, ...parameters } = /** @type {Record<string, string>} */ (clicked.dataset);
  if (go) jump(go);
  else if (route) open(route, parameters, clicked);
  else if (piece) showFormula(clicked);
  else if (pod) open("pod", { name: pod }, clicked);
  else if (node) open("node", { name: node }, all(clicked, ".node-name")[0] ?? clicked);
  else close();
});

for (const name of ["pointerover", "focusin"]) {
  root.addEventListener(name, ({ target }) => {
    const part = closest(target, "[data-points-to]");
    if (part || root.querySelector(".pointed-to")) pointTo(part);
  });
}
sheet.addEventListener("click", ({ target }) => {
  const id = closest(target, "[data-scroll-to]")?.dataset.scrollTo;
  const place = id ? document.getElementById(id) : null;
  place?.scrollIntoView();
  place?.focus();
});
/** @type {(part: HTMLElement, hasFailed: boolean) => void} */
function showFailure(part, hasFailed) {
  for (const line of all(part, ".working")) line.hidden = hasFailed;
  for (const line of all(part, ".failed")) line.hidden = !hasFailed;
}

// An answer replaces the waiting line, so one that is still there when its request ends has failed.
sheet.addEventListener("htmx:finally:request", ({ target }) => {
  const part = closest(target, "[data-loads-later]");
  if (part) showFailure(part, true);
});
sheet.addEventListener("click", ({ target }) => {
  const part = closest(target, "[data-retry]") && closest(target, "[data-loads-later]");
  if (!part) return;
  showFailure(part, false);
  part.dispatchEvent(new Event("retry"));
});
root.addEventListener("click", ({ target }) => target === root && close());
sheet.addEventListener("keydown", ({ key }) => key === "Escape" && close());
root.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  target.parentElement?.querySelector("[data-shows-value]")?.replaceChildren(target.value);
});
new MutationObserver(() => sizeBars(content)).observe(content, { childList: true, subtree: true });
document.addEventListener("podium:frame", close);

// Puts one moment in another's place. Laying out the nodes is most of the work, so what is the same in them stays.
import { one } from "../base/dom.js";

// The content security policy forbids copying a style attribute, so an element with another style is replaced.
const IDENTIFYING = ["data-node", "data-pod", "style"];

/** @type {(shown: Element, wanted: Element) => boolean} */
const standsForTheSame = (shown, wanted) =>
  shown.tagName === wanted.tagName &&
  IDENTIFYING.every((name) => shown.getAttribute(name) === wanted.getAttribute(name));

/** @type {(shown: Element, wanted: Element) => void} */
function copyAttributes(shown, wanted) {
  for (const name of shown.getAttributeNames()) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
}

/** @type {(shown: ChildNode, wanted: ChildNode) => void} */
function morph(shown, wanted) {
  if (shown.isEqualNode(wanted)) return;
  if (!(shown instanceof Element && wanted instanceof Element && standsForTheSame(shown, wanted)))
    return shown.replaceWith(wanted);
  copyAttributes(shown, wanted);
  const [before, after] = [[...shown.childNodes], [...wanted.childNodes]];
  for (const [index, child] of before.entries()) {
    if (after[index]) morph(child, after[index]);
    else child.remove();
  }
  shown.append(...after.slice(before.length));
}

/**
 * `shown` takes on the look of `wanted`, which is used up.
 * @type {(shown: HTMLElement, wanted: HTMLElement) => void}
 */
export function morphMoment(shown, wanted) {
  const [board, wantedBoard] = [one(shown, ".board"), one(wanted, ".board")];
  const parts = [...wanted.children];
  copyAttributes(shown, wanted);
  for (const part of [...shown.children]) if (part !== board) part.remove();
  board.before(...parts.slice(0, parts.indexOf(wantedBoard)));
  board.after(...parts.slice(parts.indexOf(wantedBoard) + 1));
  morph(board, wantedBoard);
}

// Small helpers for the DOM, with their types.

/**
 * An element that the page must have. Name its class if you need more than an HTMLElement.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} [type]
 */
export function one(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/** @type {(parent: ParentNode, selector: string) => HTMLElement[]} */
export const all = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** @type {(target: EventTarget | null, selector: string) => HTMLElement | null} */
export const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @type {(click: MouseEvent) => boolean} */
export const opensElsewhere = (click) => click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;

/**
 * Shows a dialog whose form has `method="dialog"`. Resolves to whether a button with a value closed it.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<boolean>}
 */
export function isConfirmed(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(Boolean(dialog.returnValue)), { once: true }),
  );
}

/** @type {(name: string, detail?: unknown) => void} */
export const announce = (name, detail) => document.dispatchEvent(new CustomEvent(`podium:${name}`, { detail }));

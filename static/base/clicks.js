// A classic script, so that it hears every click first. A click acts once, on the control that was pointed at.
(() => {
  const CONTROLS = "button, a[href], summary, [role=button]";
  /** @type {Map<Element, () => void> | null} */
  let held = new Map(); // by control, so that impatient clicks count once; null once the page's scripts have run
  /** @type {Element | null} */
  let firstClicked = null;

  /** @param {Event} event */
  function stop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /**
   * A double click's first half may close a dialog or redraw a list, and leave another control under the pointer.
   * @param {MouseEvent} event
   * @param {Element | null} control
   */
  function landedElsewhere(event, control) {
    if (event.detail === 1) firstClicked = control;
    if (event.detail < 2 || !control || !firstClicked) return false;
    return control !== firstClicked && !(control.id && control.id === firstClicked.id);
  }

  addEventListener(
    "click",
    (event) => {
      const { target } = event;
      if (!(target instanceof Element)) return;
      const control = target.closest(CONTROLS);
      if (landedElsewhere(event, control)) return stop(event);
      // Links, menus and fields work without scripts.
      if (!held || target.closest("a[href], summary, label, input, select, textarea")) return;
      stop(event);
      if (held.has(control ?? target)) return; // the first is kept, since a control may ignore a double click's second
      held.set(control ?? target, () => target.dispatchEvent(new MouseEvent("click", event)));
    },
    true,
  );

  addEventListener(
    "submit",
    (event) => {
      const form = event.target;
      if (!held || !(form instanceof HTMLFormElement)) return;
      stop(event);
      held.set(form, () => form.requestSubmit(event.submitter));
    },
    true,
  );

  addEventListener(
    "keydown",
    (event) => {
      const { target } = event;
      const sendsOnEnter = target instanceof HTMLTextAreaElement && target.enterKeyHint === "send";
      if (!held || !sendsOnEnter || event.key !== "Enter" || event.shiftKey) return;
      // The line break stays, so that a second line does not join the first.
      held.set(target, () => target.dispatchEvent(new KeyboardEvent("keydown", event)));
    },
    true,
  );

  // On `window`, so that it comes after the document's own listeners.
  addEventListener("DOMContentLoaded", () => {
    const replays = [...(held?.values() ?? [])];
    held = null;
    for (const replay of replays) replay();
  });
})();

// A form with `data-save-first` waits until the page's unsaved work is stored.

/** @param {() => Promise<unknown>} save resolves to whether the form may go */
export function saveBeforeSending(save) {
  let isSaved = false;

  /** @param {SubmitEvent} event */
  async function hold(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (isSaved || !("saveFirst" in form.dataset)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!(await save())) return;
    await new Promise((resolve) => setTimeout(resolve)); // a form cannot be sent during its own submit event
    // A copy, since saving may have redrawn the part of the page that had the button.
    const button = event.submitter && form.appendChild(/** @type {HTMLElement} */ (event.submitter.cloneNode()));
    isSaved = true;
    form.requestSubmit(button);
    isSaved = false;
    button?.remove();
  }

  document.addEventListener("submit", hold, true);
}

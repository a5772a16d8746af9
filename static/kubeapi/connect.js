// The dialog "Use your own kubectl". The secret is in the page only while it is open.
import { closest, one } from "../base/dom.js";
import { messageOf, toastError } from "../base/toast.js";
import { post } from "../scenarios/requests.js";
import { benchUrl, change, saveFiles, session } from "../scenarios/session.js";
import { followClients } from "./following.js";

const button = one(document, "#connect-button");
const dialog = one(document, "#connect", HTMLDialogElement);
const [content, problem] = ["[data-connection]", ".dialog-error"].map((part) => one(dialog, part));
const isInClass = "room" in document.body.dataset; // the room's own socket brings the news
const tabs = new BroadcastChannel("connections");

/** @param {boolean} isConnected */
function showConnected(isConnected) {
  button.toggleAttribute("data-connected", isConnected);
  if (isConnected && !isInClass) followClients(() => showConnected(false));
}

/** @param {string} action */
async function load(action) {
  problem.replaceChildren();
  content.innerHTML = (await post(benchUrl(`clients/${action}`), {})).html;
  if (navigator.userAgent.includes("Windows")) content.querySelector("[value=powershell]")?.toggleAttribute("checked");
  showConnected(action === "connect");
  tabs.postMessage({ ref: session.ref, isConnected: action === "connect" });
}

function focusNextMove() {
  const choices = /** @type {HTMLElement[]} */ ([...content.querySelectorAll(".primary")]);
  choices.find((choice) => choice.checkVisibility())?.focus();
}

button.addEventListener("click", async () => {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  try {
    await saveFiles();
    if (!session.url && !isInClass) await change("own");
    await load("connect");
    dialog.showModal();
    focusNextMove();
  } catch (error) {
    toastError(error);
  }
  button.ariaBusy = null;
});

dialog.addEventListener("click", async ({ target, detail: clickCount }) => {
  const action = closest(target, "[data-connection-action]")?.dataset.connectionAction;
  if (!action || clickCount > 1) return;
  await load(action).then(focusNextMove, (error) => problem.append(messageOf(error)));
});
dialog.addEventListener("close", () => content.replaceChildren());

tabs.addEventListener("message", ({ data }) => data.ref === session.ref && showConnected(data.isConnected));
showConnected("connected" in button.dataset);

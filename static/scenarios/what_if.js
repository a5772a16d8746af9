// The dialog "What if…": its questions follow the cluster, and each keeps its answer until the scenario changes.
import { all, closest, element, one } from "../base/dom.js";
import { gettext } from "../base/i18n.js";
import { messageOf, toastError } from "../base/toast.js";
import { post } from "./requests.js";
import { benchUrl, saveFiles, session } from "./session.js";

const dialog = one(document, "#what-if", HTMLDialogElement);
const questions = one(dialog, "[data-questions]");
let loadedFor = "";

const fields = () => /** @type {HTMLInputElement[]} */ (all(questions, "textarea, input:not([type])"));

function showChosen() {
  const chosen = one(questions, "[name=question]:checked", HTMLInputElement).value;
  for (const section of all(questions, "[data-question]")) section.hidden = section.dataset.question !== chosen;
}

/** Typed names overrule the list beside them, so it shows a choice only while there are none. */
function showWhichNodesCount() {
  for (const list of /** @type {HTMLSelectElement[]} */ (all(questions, "[name=chosen]"))) {
    const typed = one(/** @type {HTMLFormElement} */ (list.form), "[name=typed]", HTMLInputElement);
    list.selectedIndex = typed.value.trim() ? -1 : Math.max(0, list.selectedIndex);
  }
}

/** What was typed, and the chosen question, outlive a change of the cluster. */
async function load() {
  const state = `${session.ref} ${session.revision}`;
  if (state === loadedFor) return;
  const { html } = await post(benchUrl("what-if"), {});
  const typed = fields().map((field) => field.value);
  const chosen = questions.querySelector("[name=question]:checked")?.getAttribute("value");
  questions.innerHTML = html;
  for (const [index, value] of typed.entries()) fields()[index].value = value;
  if (chosen) one(questions, `[name=question][value=${chosen}]`, HTMLInputElement).checked = true;
  showChosen();
  showWhichNodesCount();
  loadedFor = state;
}

/** @param {HTMLFormElement} form */
async function ask(form) {
  const section = /** @type {HTMLElement} */ (form.parentElement);
  const place = one(section, "[role=status]");
  place.replaceChildren(one(dialog, "[data-busy]", HTMLTemplateElement).content.cloneNode(true));
  const [clock, started] = [one(place, "[data-seconds]"), Date.now()];
  const ticking = setInterval(() => {
    clock.textContent = gettext("{seconds} s", { seconds: Math.round((Date.now() - started) / 1000) });
  }, 1000);
  try {
    place.innerHTML = (await post(benchUrl(`what-if/${section.dataset.question}`), new FormData(form))).html;
  } catch (error) {
    place.replaceChildren(element("p", "notice bad refusal", messageOf(error)));
  }
  clearInterval(ticking);
  place.scrollIntoView({ block: "nearest" });
}

async function open() {
  await saveFiles();
  await load();
  dialog.showModal();
}

for (const opener of all(document, "[data-what-if]")) opener.addEventListener("click", () => open().catch(toastError));

// The answer stays readable while its question is edited, but no longer passes for the answer to it.
questions.addEventListener("input", ({ target }) => {
  closest(target, "[data-question]")?.querySelector(".what-if-answer")?.classList.add("outdated");
  if (closest(target, "[name=typed]")) showWhichNodesCount();
});

questions.addEventListener("change", ({ target }) => {
  showChosen();
  const typed = closest(target, "[name=chosen]")?.closest("form")?.querySelector("[name=typed]");
  if (typed instanceof HTMLInputElement) typed.value = ""; // or it would overrule the new choice
});

questions.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.hasAttribute("action")) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  await ask(form);
  form.ariaBusy = null;
});

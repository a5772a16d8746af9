// The review of an instructor's own exercise. It takes seconds, so the page does not wait for it.

import { element, one } from "../base/dom.js";
import { gettext } from "../base/i18n.js";
import { messageOf } from "../base/toast.js";
import { post } from "../scenarios/requests.js";
import { session } from "../scenarios/session.js";

const place = one(document, "#review");
let latest = 0;

/** @param {string} reason */
function showFailure(reason) {
  const retry = element("button", "button small", gettext("Review it again"));
  retry.addEventListener("click", load);
  place.replaceChildren(element("p", "notice warn", reason), element("p", "", retry));
}

async function load() {
  const own = ++latest;
  try {
    const { html } = await post(`/review/${session.ref}`, {});
    if (own === latest) place.innerHTML = html;
  } catch (error) {
    if (own === latest) showFailure(messageOf(error));
  }
}

load();

// Only a change that rewrites the scenario can alter its start.
document.addEventListener("podium:answered", () => session.whole && load());

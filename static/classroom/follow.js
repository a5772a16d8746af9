// A student's page: live, or looking back.
import { element, one } from "../base/dom.js";
import { gettext } from "../base/i18n.js";
import { toastError } from "../base/toast.js";
import { post } from "../scenarios/requests.js";
import { stage } from "../stage/stage.js";
import "./terminal_and_files.js";
import { showPoll } from "./poll.js";
import { find, onFrame, room, roomUrl } from "./room.js";

/** @type {Record<string, string>} */
let votes = JSON.parse(one(document, "#own-votes").textContent);
let live = true;
/** @type {string | undefined} */
let lastPoll;

/** @param {string} choice */
async function vote(choice) {
  try {
    votes = await post(roomUrl("vote"), { poll: room.frame?.poll?.token ?? "", choice });
    setLive(live);
  } catch (error) {
    toastError(error);
  }
}

// On a phone the node cards do not fit on one screen, so the choices are buttons too.
function drawBallot() {
  const poll = room.frame?.poll;
  const ballot = find("ballot");
  ballot.hidden = !poll?.open || !poll.choices.length;
  if (!poll || ballot.hidden) return;
  if (ballot.dataset.token !== poll.token) {
    ballot.dataset.token = poll.token;
    const buttons = poll.choices.map((value) =>
      Object.assign(element("button", "button", value || gettext("Pending")), { value }),
    );
    ballot.replaceChildren(...buttons);
    ballot.scrollIntoView({ block: "end" });
  }
  for (const choice of ballot.querySelectorAll("button"))
    choice.ariaPressed = String(choice.value === votes[poll.token]);
}

/** @param {boolean} now */
function setLive(now) {
  live = now;
  find("live").hidden = !live || Boolean(room.frame?.replay);
  find("return").hidden = live;
  stage.pick(live && room.frame?.poll?.open ? vote : null);
  showPoll(votes, live);
  drawBallot();
}

function showLive() {
  setLive(true);
  if (room.frame) stage.show(room.frame.frame, { html: room.frame.html });
}

onFrame(({ frame, poll, exercise }) => {
  find("step-count").dataset.stepCount = frame.split(".")[0];
  find("exercise").hidden = !exercise;
  one(find("exercise"), "strong").textContent = exercise;
  // A new question returns students who were looking back to the live frame.
  if (live || (poll?.open && poll.token !== lastPoll)) showLive();
  else setLive(false);
  lastPoll = poll?.token;
});
room.addEventListener("status", () => showPoll(votes, live));
find("ballot").addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && vote(target.value));
find("return").addEventListener("click", showLive);
document.addEventListener("podium:frame", ({ detail }) => {
  if (!detail.byUser || !room.frame) return;
  if (detail.frame === room.frame.frame) showLive();
  else setLive(false);
});

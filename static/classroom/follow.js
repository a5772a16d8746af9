// A student's page: live, or looking back.
import { toast } from "../base/toast.js";
import { post } from "../scenarios/requests.js";
import { stage } from "../stage/stage.js";
import "./desk.js";
import { showPoll } from "./poll.js";
import { find, room, roomUrl } from "./room.js";

let votes = JSON.parse(document.getElementById("own-votes").textContent);
let live = true;
let lastPoll = null;

async function vote(choice) {
  try {
    votes = await post(roomUrl("vote"), { poll: room.frame.poll.token, choice });
    setLive(live);
  } catch (error) {
    toast(error.message, "bad");
  }
}

// On a phone the node cards do not fit on one screen, so the choices are buttons too.
function drawBallot() {
  const poll = room.frame?.poll;
  const ballot = find("ballot");
  ballot.hidden = !poll?.open || !poll.choices.length;
  if (ballot.hidden) return;
  if (ballot.dataset.token !== poll.token) {
    ballot.dataset.token = poll.token;
    const button = (value) =>
      Object.assign(document.createElement("button"), { className: "button", value, textContent: value || "Pending" });
    ballot.replaceChildren(...poll.choices.map(button));
    ballot.scrollIntoView({ block: "end" });
  }
  for (const choice of ballot.children) choice.ariaPressed = String(choice.value === votes[poll.token]);
}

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
  stage.show(room.frame.frame, { html: room.frame.html });
}

room.addEventListener("frame", () => {
  const { poll, exercise } = room.frame;
  find("step-count").dataset.stepCount = Number.parseInt(room.frame.frame, 10);
  find("exercise").hidden = !exercise;
  find("exercise").querySelector("strong").textContent = exercise;
  // A new question calls back those who were looking elsewhere.
  if (live || (poll?.open && poll.token !== lastPoll)) showLive();
  else setLive(false);
  lastPoll = poll?.token;
});
room.addEventListener("status", () => showPoll(votes, live));
find("ballot").addEventListener("click", ({ target }) => target.matches("button") && vote(target.value));
find("return").addEventListener("click", showLive);
document.addEventListener("podium:frame", ({ detail }) => {
  if (!detail.byUser || !room.frame) return;
  if (detail.frame === room.frame.frame) showLive();
  else setLive(false);
});

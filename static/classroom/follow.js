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
    showPoll(votes, live);
  } catch (error) {
    toast(error.message, "bad");
  }
}

function setLive(now) {
  live = now;
  find("live").hidden = !live || Boolean(room.frame?.replay);
  find("return").hidden = live;
  stage.pick(live && room.frame?.poll?.open ? vote : null);
  showPoll(votes, live);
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
find("return").addEventListener("click", showLive);
document.addEventListener("podium:frame", ({ detail }) => {
  if (!detail.byUser || !room.frame) return;
  if (detail.frame === room.frame.frame) showLive();
  else setLive(false);
});

// A presenter's workbench: the room follows its stage, and it follows moves made on another device.
import { announce, one } from "../base/dom.js";
import { documents, isUnsaved } from "../scenarios/documents.js";
import { catchUp, session } from "../scenarios/session.js";
import { stage } from "../stage/stage.js";
import { act } from "./controls.js";
import { onFrame, room, roomUrl } from "./room.js";

let shownRevision = session.revision;
let shownPoll = document.body.dataset.openPoll; // the server holds back whatever would answer it
let unconfirmed = 0; // this page's moves that are still being sent; until they are, the room's frame lags behind

/** Drops all that the page has fetched: it says too much once a poll has opened, and too little once it has closed. */
function reloadParts() {
  one(document, "#bench-panel").replaceChildren();
  announce("changed", { ref: session.ref, steps: session.steps });
  shownRevision = 0;
}

async function follow() {
  if (unconfirmed || !room.frame) return;
  const openPoll = room.frame.poll?.open ? room.frame.poll.token : "";
  const isOtherPoll = openPoll !== shownPoll;
  shownPoll = openPoll;
  if (isOtherPoll || room.frame.revision > session.revision) await catchUp(() => roomUrl("state"));
  if (isOtherPoll) reloadParts();
  if (unconfirmed || (stage.frame === room.frame.frame && shownRevision === session.revision)) return;
  shownRevision = session.revision;
  stage.show(room.frame.frame);
}

onFrame(({ replay }) => {
  if (!replay) follow();
  else if (![...documents.values()].some(isUnsaved)) location.replace(roomUrl("projector")); // else the text stays, to be copied
});
document.addEventListener("podium:frame", async ({ detail }) => {
  if (!detail.byUser) return;
  unconfirmed++;
  await act("go", { frame: detail.frame });
  unconfirmed--;
});

// A presenter's workbench: the room follows its stage, and it follows moves made on another device.
import { catchUp, session } from "../scenarios/session.js";
import { stage } from "../stage/stage.js";
import { sendAction } from "./controls.js";
import { room, roomUrl } from "./room.js";

let shownRevision = session.revision;
let unconfirmed = 0; // this page's moves that are still being sent; until they are, the room's frame lags behind

async function follow() {
  if (unconfirmed || !room.frame) return;
  if (room.frame.revision > session.revision) await catchUp(roomUrl("state"));
  if (unconfirmed || (stage.frame === room.frame.frame && shownRevision === session.revision)) return;
  shownRevision = session.revision;
  stage.show(room.frame.frame);
}

room.addEventListener("frame", follow);
document.addEventListener("podium:frame", async ({ detail }) => {
  if (!detail.byUser) return;
  unconfirmed++;
  await sendAction("go", { frame: detail.frame });
  unconfirmed--;
});

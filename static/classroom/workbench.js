// A presenter's workbench: its stage leads the room, and follows another device that drives.
import { catchUp, session } from "../scenarios/session.js";
import { stage } from "../stage/stage.js";
import { drive } from "./drive.js";
import { room, roomUrl } from "./room.js";

let shownRevision = session.revision;
let unconfirmed = 0; // while this page's own moves are under way, the room's frame is only their echo

async function follow() {
  if (unconfirmed) return;
  if (room.frame.revision > session.revision) await catchUp(roomUrl("state"));
  if (unconfirmed || (stage.frame === room.frame.frame && shownRevision === session.revision)) return;
  shownRevision = session.revision;
  stage.show(room.frame.frame);
}

room.addEventListener("frame", follow);
document.addEventListener("podium:frame", async ({ detail }) => {
  if (!detail.byUser) return;
  unconfirmed++;
  await drive("go", { frame: detail.frame });
  unconfirmed--;
});

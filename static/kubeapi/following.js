// Shows what clients do as they do it. The socket only tells the workspace's revision, and the page then asks for the rest.
import { benchUrl, catchUp, openParts, session } from "../scenarios/session.js";
import { stage } from "../stage/stage.js";

const NO_CONNECTION = 4404;
const LONGEST_WAIT_MS = 10_000;

/** @type {WebSocket | null} */
let socket = null;
let failures = 0;
let latestRevision = 0;
let isCatchingUp = false;
let isAtEnd = false;

function newsUrl() {
  const query = new URLSearchParams({ revision: `${session.revision}`, steps: `${session.steps}` });
  for (const [name, value] of openParts()) query.set(name, value);
  return benchUrl(`news?${query}`);
}

/** One request at a time, however fast a client writes. */
async function follow() {
  if (isCatchingUp) return;
  isCatchingUp = true;
  while (latestRevision > session.revision) {
    const { revision } = session;
    await catchUp(newsUrl);
    if (session.revision === revision) {
      socket?.close(); // it failed. A new socket starts with the revision again
      break;
    }
  }
  isCatchingUp = false;
}

/** @param {() => void} onRevoked */
export function followClients(onRevoked) {
  if (socket) return;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/bench/${session.ref}`);
  socket.onmessage = ({ data }) => {
    latestRevision = JSON.parse(data).revision;
    if (latestRevision <= session.revision) failures = 0;
    follow();
  };
  socket.onclose = ({ code }) => {
    socket = null;
    if (code === NO_CONNECTION) onRevoked();
    else setTimeout(followClients, Math.min(LONGEST_WAIT_MS, 300 * 2 ** failures++), onRevoked);
  };
}

document.addEventListener("podium:frame", ({ detail }) => {
  isAtEnd = detail.atEnd;
});

// The story has grown without a new action, as when time passes for a client that waits.
document.addEventListener("podium:changed", () => {
  if (session.isNews && !session.stage && isAtEnd) stage.show(stage.frame, { play: true });
});

// The room as the server last told it. The socket comes back by itself, and gets the whole frame when it does.
const SILENCE_MS = 12_000; // the server speaks at least every five seconds
const LONGEST_WAIT_MS = 3000;
const GONE = 4404;

export const room = Object.assign(new EventTarget(), { code: document.body.dataset.room, frame: null, status: null });
export const roomUrl = (path) => `/r/${room.code}/${path}`;
export const find = (name) => document.querySelector(`[data-${name}]`);

let socket, timer;
let failures = 0;
let reading = Promise.resolve(); // unpacking takes time, and messages must stay in order

async function read(data) {
  const kind = typeof data === "string" ? "status" : "frame";
  const body = kind === "status" ? data : data.stream().pipeThrough(new DecompressionStream("deflate"));
  room[kind] = await new Response(body).json();
  room.dispatchEvent(new Event(kind));
}

function after(milliseconds, action) {
  clearTimeout(timer);
  timer = setTimeout(action, milliseconds);
}

function hangUp() {
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
}

function lost() {
  hangUp();
  find("offline").hidden = false;
  // At random, so that a class does not come back in one rush.
  after(Math.min(LONGEST_WAIT_MS, 300 * 2 ** failures++) * (0.5 + Math.random() / 2), connect);
}

function connect() {
  hangUp();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/rooms/${room.code}`);
  socket.onclose = ({ code }) => (code === GONE ? location.reload() : lost());
  socket.onmessage = ({ data }) => {
    failures = 0;
    find("offline").hidden = true;
    after(SILENCE_MS, lost);
    reading = reading.then(() => read(data)).catch(reportError);
  };
  after(SILENCE_MS, lost);
}

room.addEventListener("frame", () => {
  find("ended").hidden = !room.frame.replay;
  find("ended").querySelector("a").href = room.frame.replay;
});
addEventListener("online", connect);
addEventListener("offline", lost);
connect();

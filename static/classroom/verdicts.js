// A student's verdicts. Each stays on the page, wherever the class has gone, until they put it away or vote again.
import { element } from "../base/dom.js";
import { gettext, paragraph } from "../base/i18n.js";
import { toastError } from "../base/toast.js";
import { postOnce } from "../scenarios/requests.js";
import { headline, isOfNodes, score, youChose } from "./poll.js";
import { find, onFrame, room, roomUrl } from "./room.js";

const list = find("verdicts");
let drawn = "";

const unseen = () => room.votes.filter(({ verdict }) => verdict && !verdict.isSeen);
/** @param {string} token */
const isOnStage = (token) => token === room.frame?.poll?.token;

/** @param {string} token */
const markSeen = (token) => postOnce(roomUrl("seen"), { poll: token }).catch(toastError);

export function markVerdictsSeen() {
  for (const { token } of unseen()) markSeen(token);
}

/** @param {import("./room.js").OwnVote} vote */
function strip({ token, choice, verdict }) {
  if (!verdict) return "";
  const title = verdict.isRight ? gettext("You were right.") : gettext("You were wrong.");
  const whole = paragraph([
    title,
    isOfNodes({ token }) || isOnStage(token) ? "" : room.frame?.wordings[token]?.title,
    youChose(token, choice),
    verdict.isRight && !isOfNodes({ token }) ? "" : headline({ token, ...verdict }),
    score(verdict.correct, verdict.total),
  ]);
  const button = element("button", "button", gettext("OK"));
  button.addEventListener("click", () => markSeen(token));
  const text = element("span", "", element("strong", "", title), whole.slice(title.length));
  return element("p", `strip own-verdict ${verdict.isRight ? "good" : "bad"}`, text, button);
}

/** A verdict names its question once the stage has left it. */
function draw() {
  const tokens = `${unseen().map(({ token }) => [token, isOnStage(token)])}`;
  if (tokens !== drawn) list.replaceChildren(...unseen().map(strip));
  drawn = tokens;
}

room.addEventListener("votes", draw);
onFrame(draw);

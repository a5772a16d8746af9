// "Open in Podium" goes to the frame that the player shows.
import { one } from "../base/dom.js";
import { stage } from "../stage/stage.js";

const opener = one(document, "#open-in-podium", HTMLAnchorElement);

function followFrame() {
  opener.search = `?frame=${stage.frame}`;
}

document.addEventListener("podium:frame", followFrame);
followFrame();

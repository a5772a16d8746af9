// Asks before a reload or a closed tab drops work. The page's own links and forms look after theirs.
/** @type {(() => boolean)[]} */
const risks = [];
let isLeavingByThePage = false;

/** @param {() => boolean} isAtRisk */
export const askBeforeLeaving = (isAtRisk) => risks.push(isAtRisk);

window.navigation?.addEventListener("navigate", ({ destination }) => {
  isLeavingByThePage = !destination.sameDocument;
});
addEventListener("beforeunload", (event) => {
  if (!isLeavingByThePage && risks.some((isAtRisk) => isAtRisk())) event.preventDefault();
  isLeavingByThePage = false;
});

const SHOWN_MS = 6000;
const shelf = document.getElementById("toasts");

export function toast(text, tone = "") {
  if ([...shelf.children].some((shown) => shown.textContent === text)) return;
  const element = Object.assign(document.createElement("p"), { className: `toast ${tone}`, textContent: text });
  shelf.append(element);
  setTimeout(() => element.remove(), SHOWN_MS);
}

export const UNREACHABLE = "Podium cannot be reached. Check your connection and try again.";

/** The server words its refusals as plain text. Anything else is not for people to read. */
export function refusalText(response, text) {
  const isPlain = response.headers.get("Content-Type")?.startsWith("text/plain");
  return isPlain && text ? text : `The request failed (${response.status}). Try again.`;
}

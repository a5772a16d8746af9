const SHOWN_MS = 6000;
const shelf = document.getElementById("toasts");

const expire = (element) => setTimeout(() => element.remove(), SHOWN_MS);

export function toast(text, tone = "") {
  if ([...shelf.children].some((shown) => shown.textContent === text)) return;
  const element = Object.assign(document.createElement("p"), { className: `toast ${tone}`, textContent: text });
  shelf.append(element);
  expire(element);
}

[...shelf.children].forEach(expire);

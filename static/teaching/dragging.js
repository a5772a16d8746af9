// An item is dragged by its number, with a mouse or a finger. The drop is sent as its buttons would send a move.
import { all, closest, one } from "../base/dom.js";

/** @param {Element} element */
function middleOf(element) {
  const { top, height } = element.getBoundingClientRect();
  return top + height / 2;
}

document.addEventListener("pointerdown", (down) => {
  const item = closest(down.target, ".handle")?.closest("li");
  const list = item?.parentElement;
  if (!item || !list || down.button) return;
  const others = all(list, "li").filter((other) => other !== item);
  const first = all(list, "li").indexOf(item);
  const dragging = new AbortController();
  let place = first;

  /** @param {number} index */
  const putAt = (index) => list.insertBefore(item, others[index] ?? null);

  /** @param {PointerEvent} event */
  const follow = ({ clientY }) => {
    place = others.filter((other) => middleOf(other) < clientY).length;
    putAt(place).scrollIntoView({ block: "nearest" });
  };

  /** @param {PointerEvent} event */
  const drop = ({ type }) => {
    dragging.abort();
    item.classList.remove("dragged");
    if (type === "pointercancel" || place === first) return putAt(first);
    const button = one(item, "[data-dropped]", HTMLButtonElement);
    button.value = `${place - first}`;
    // A move that is stored brings a new list, so this shows only after a failure or a refusal.
    button.form?.addEventListener("htmx:finally:request", () => putAt(first), { once: true });
    button.form?.requestSubmit(button);
  };

  item.classList.add("dragged");
  list.setPointerCapture(down.pointerId); // the item would lose it each time that it moves in the list
  list.addEventListener("pointermove", follow, dragging);
  list.addEventListener("pointerup", drop, dragging);
  list.addEventListener("pointercancel", drop, dragging);
});

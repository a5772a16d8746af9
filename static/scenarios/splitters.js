// The handles between the stage, the editor and the terminal. Each sets a percentage, by drag or by arrow keys.
const KEYS = { ArrowLeft: 3, ArrowUp: 3, ArrowRight: -3, ArrowDown: -3 };

for (const handle of document.querySelectorAll(".splitter")) {
  const box = handle.parentElement;
  const resize = (percent) => {
    handle.ariaValueNow = Math.round(Math.min(Math.max(percent, handle.ariaValueMin), handle.ariaValueMax));
    box.style.setProperty(`--${handle.dataset.size}`, `${handle.ariaValueNow}%`);
  };
  handle.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    handle.setPointerCapture(event.pointerId);
  });
  handle.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (!handle.hasPointerCapture(pointerId)) return;
    const { right, bottom, width, height } = box.getBoundingClientRect();
    resize(100 * (handle.ariaOrientation === "vertical" ? (right - clientX) / width : (bottom - clientY) / height));
  });
  handle.addEventListener("keydown", (event) => {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    resize(Number(handle.ariaValueNow) + KEYS[event.key]);
  });
}

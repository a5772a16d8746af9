// A classic script, so that the chosen theme is set before the first paint.
(() => {
  const root = document.documentElement;
  try {
    if (localStorage.theme) root.dataset.theme = localStorage.theme;
  } catch {
    // A framed page may be denied storage; it follows the system.
  }

  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element && event.target.closest("[data-switch-theme]"))) return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
    localStorage.theme = root.dataset.theme;
  });
})();

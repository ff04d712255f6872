// Runs before the first paint, so that a dark page never flashes light.
(() => {
  const KEY = "casino-theme";
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (systemIsDark.matches ? "dark" : "light");

  function storedTheme() {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null;
    }
  }

  function show(theme) {
    root.dataset.theme = theme;
    document.querySelector(".dark-switch")?.setAttribute("aria-pressed", theme === "dark");
  }

  function switchTheme() {
    const theme = root.dataset.theme === "dark" ? "light" : "dark";
    show(theme);
    try {
      if (theme === systemTheme()) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, theme);
    } catch {
      // Storage is switched off: the choice lasts for this page only.
    }
  }

  // A keyboard must reach a table that scrolls, but need not stop at one that fits.
  const tableFrames = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });

  function markCurrentPage() {
    const link = document.querySelector(".site-contents a.current");
    if (!link) return;
    link.setAttribute("aria-current", "page");
    const column = document.querySelector(".masthead");
    if (link.offsetTop > column.clientHeight * 0.8) {
      column.scrollTop = link.offsetTop - column.clientHeight / 2;
    }
  }

  function standInForPopover() {
    const contents = document.querySelector(".site-contents");
    if (contents.popover) return;
    for (const button of document.querySelectorAll(".contents-button")) {
      button.addEventListener("click", () => contents.toggleAttribute("data-open"));
    }
  }

  function unfoldForPrint() {
    const folded = document.querySelectorAll("details:is(.sd-dropdown, .fold):not([open])");
    for (const details of folded) details.open = true;
    const refold = () => folded.forEach((details) => (details.open = false));
    addEventListener("afterprint", refold, { once: true });
  }

  const showPreferred = () => show(storedTheme() ?? systemTheme());
  showPreferred();
  systemIsDark.addEventListener("change", showPreferred);
  addEventListener("beforeprint", unfoldForPrint);
  document.addEventListener("DOMContentLoaded", () => {
    showPreferred();
    document.querySelector(".dark-switch").addEventListener("click", switchTheme);
    markCurrentPage();
    standInForPopover();
    for (const frame of document.querySelectorAll(".table-frame")) tableFrames.observe(frame);
  });
})();

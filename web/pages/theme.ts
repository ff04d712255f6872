// On every page: the dark switch, the frame round the text, and discarding old answers.
// It runs before the first paint, so that a dark page never flashes light,
// and an embedded part never flashes the page around it.

import { discardOldCollection } from "../classroom/expiry";
import { book } from "../common/book";
import { find, findAll } from "../common/dom";
import { embedded } from "../embed/address";
import { savedTheme } from "../storage/preferences";

const chosen = savedTheme();
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const systemTheme = () => (systemIsDark.matches ? "dark" : "light");

function showTheme(): void {
  const theme = (document.documentElement.dataset.theme = chosen.value ?? systemTheme());
  document.querySelector(".dark-switch")?.setAttribute("aria-pressed", String(theme === "dark"));
}

function switchTheme(): void {
  const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  chosen.set(theme === systemTheme() ? null : theme);
  showTheme();
}

/** Let a keyboard reach a table that scrolls, without stopping at one that fits. */
function watchWideTables(): void {
  const observer = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
      else target.removeAttribute("tabindex");
    }
  });
  for (const frame of findAll(".table-frame")) observer.observe(frame);
}

function markCurrentPage(): void {
  const link = document.querySelector<HTMLElement>(".site-contents a.current");
  if (!link) return;
  link.setAttribute("aria-current", "page");
  const column = find(".masthead");
  if (link.offsetTop > column.clientHeight * 0.8) {
    column.scrollTop = link.offsetTop - column.clientHeight / 2;
  }
}

/** Open and close the contents in a browser that has no popovers. */
function standInForPopover(): void {
  const contents = find(".site-contents");
  if (contents.popover) return;
  for (const button of findAll(".contents-button")) {
    button.addEventListener("click", () => contents.toggleAttribute("data-open"));
  }
}

function unfoldForPrint(): void {
  const folded = findAll<HTMLDetailsElement>("details:is(.sd-dropdown, .fold):not([open])");
  for (const details of folded) details.open = true;
  const refold = () => folded.forEach((details) => (details.open = false));
  addEventListener("afterprint", refold, { once: true });
}

/** Only `document.write` can add a style that delays painting and a script that keeps its turn. */
function loadEmbedding(): void {
  const name = embedded();
  if (name === null) return;
  document.documentElement.dataset.embed = name;
  const files = `${book}_static/casino-embed`;
  document.write(
    `<link rel="stylesheet" href="${files}.css"><script defer src="${files}.js"></script>`,
  );
}

showTheme();
loadEmbedding();
discardOldCollection(book);
chosen.on("otherTab", showTheme);
systemIsDark.addEventListener("change", showTheme);
addEventListener("beforeprint", unfoldForPrint);
document.addEventListener("DOMContentLoaded", () => {
  showTheme();
  find(".dark-switch").addEventListener("click", switchTheme);
  markCurrentPage();
  standInForPopover();
  watchWideTables();
});

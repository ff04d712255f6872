// A page whose address has `?embed`. It shows one part of itself, for a frame on another website.
// Only such a page loads this script, and runs it before its other scripts.

import { find, findAll, make } from "../common/dom";
import { _ } from "../common/language";
import { openLinksInNewTab } from "../embed/links";
import { companionsOf, partNamed } from "../embed/parts";

const name = document.documentElement.dataset.embed ?? "";
const part = partNamed(name);
const text = find("article > .body");

/** Leave the page's scripts no other table to start, and take this one out of its fold or group. */
function keepOneTable(): void {
  for (const table of findAll(".casino-table[data-kind]")) table.remove();
  if (part?.dataset.kind) text.prepend(part);
  if (!part) document.querySelector("script[data-eager]")?.removeAttribute("data-eager");
}

function nothingToShow(): HTMLElement {
  const words = name
    ? _("This page has no example or task called “{name}”.", { name })
    : _("This address does not say which example or task to show.");
  const advice = _("Ask your teacher to copy the embed code again.");
  return make("p", { class: "casino-not-found", role: "alert" }, words, " ", advice);
}

function removeTheRest(): void {
  text.replaceChildren(...(part ? [...companionsOf(part, name), part] : [nothingToShow()]));
  for (const frame of findAll(".masthead, .page-contents, .colophon")) frame.remove();
  document.documentElement.toggleAttribute("data-alone", true);
}

keepOneTable();
openLinksInNewTab();
// The page's other scripts expect to find all of it, so the rest stays until they have run.
document.addEventListener("DOMContentLoaded", removeTheRest);

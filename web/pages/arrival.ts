// On every page: brings into view what the address asks for, marks the words of a search,
// and guards against double taps.

import { closestTo } from "../common/dom";
import { ignoreDoubleTaps } from "../common/double-tap";
import { markWords } from "../site/words";

function unfold(element: Element | null): void {
  if (element instanceof HTMLDetailsElement) element.open = true;
  if (element) unfold(element.parentElement);
}

/** Open the folds around the address's anchor, and return its element. */
function revealAnchor(): Element | null {
  const target = document.getElementById(location.hash.slice(1));
  if (!target) return null;
  const section = target.matches("section > span") ? target.parentElement : target;
  const fold = section?.querySelector(":scope > .fold") ?? target;
  const wasHidden = fold.closest("details:not([open])");
  unfold(fold);
  if (wasHidden) target.scrollIntoView();
  return target;
}

/** Turn on the switch that shows a word: the text as transmitted, or a column of the rule grid. */
function switchTo(word: Element): void {
  const choice = word.closest<HTMLElement>("[data-choice]");
  const control = word.closest(".casino-fault")
    ? document.querySelector<HTMLInputElement>("input[value=transmitted]")
    : choice?.closest(".casino-switch")?.querySelectorAll("input")[Number(choice.dataset.choice)];
  if (control && !control.checked) control.click();
}

function markSearchedWords(target: Element): void {
  const words = new Set(new URLSearchParams(location.search).get("highlight")?.split(" "));
  if (!words.size) return;
  const definition = target.matches("dt") ? target.nextElementSibling : null;
  const [first] = [target, definition].flatMap((part) => (part ? markWords(part, words) : []));
  if (!first) return;
  unfold(first);
  const show = () => {
    switchTo(first);
    if (first.getBoundingClientRect().bottom >= innerHeight)
      first.scrollIntoView({ block: "center" });
  };
  // The browser goes on scrolling to the anchor until the page has loaded.
  addEventListener("load", () => requestAnimationFrame(show));
}

/** The other language opens at the same place, which may be a set of tasks or a challenge. */
function keepPlaceInOtherLanguage(event: Event): void {
  const link = closestTo<HTMLAnchorElement>(event, "a.language-switch");
  if (link) Object.assign(link, { search: location.search, hash: location.hash });
}

addEventListener("click", keepPlaceInOtherLanguage);
ignoreDoubleTaps(window);
const anchor = revealAnchor();
if (anchor) markSearchedWords(anchor);
addEventListener("hashchange", revealAnchor);
// A link to where the address already points changes no hash.
addEventListener("click", (event) => {
  if (closestTo<HTMLAnchorElement>(event, "a")?.href === location.href) revealAnchor();
});

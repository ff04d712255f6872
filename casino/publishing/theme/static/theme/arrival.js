// Brings into view what an address asks for: it opens folds, and marks the words of a search.
/* exported splitWords, markWords */

/** Every second part is a word. */
const splitWords = (text) => text.split(/([\p{L}\p{M}\p{N}]+)/u);

function markWords(within, words) {
  const unmarked = "script, noscript, [hidden], .casino-table, .casino-onward";
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  const marks = [];
  const mark = (word) => {
    marks.push(Object.assign(document.createElement("mark"), { textContent: word }));
    return marks.at(-1);
  };
  for (const text of texts) {
    const parts = splitWords(text.data);
    if (parts.some((part) => words.has(part)) && !text.parentElement.closest(unmarked)) {
      text.replaceWith(...parts.map((part) => (words.has(part) ? mark(part) : part)));
    }
  }
  return marks;
}

(() => {
  function unfold(element) {
    for (let at = element; at; at = at.parentElement) if (at.matches("details")) at.open = true;
  }

  function arrive(hash) {
    const target = document.getElementById(hash.slice(1));
    if (!target) return null;
    const section = target.matches("section > span") ? target.parentElement : target;
    const fold = section.querySelector(":scope > .fold") ?? target;
    const hidden = fold.closest("details:not([open])");
    unfold(fold);
    if (hidden) target.scrollIntoView();
    return target;
  }

  function markTheSearch(target) {
    const words = new Set(new URLSearchParams(location.search).get("highlight")?.split(" "));
    if (!target || !words.size) return;
    const parts = target.matches("dt") ? [target, target.nextElementSibling] : [target];
    const [first] = parts.flatMap((part) => markWords(part, words));
    unfold(first);
    const inView = () => first.getBoundingClientRect().bottom < innerHeight;
    const show = () => inView() || first.scrollIntoView({ block: "center" });
    // The browser goes on scrolling to the anchor until the page has loaded.
    if (first) addEventListener("load", () => requestAnimationFrame(show));
  }

  markTheSearch(arrive(location.hash));
  addEventListener("hashchange", () => arrive(location.hash));
  // A link to where the address already points changes no hash.
  addEventListener("click", ({ target }) => {
    if (target.closest?.("a")?.href === location.href) arrive(location.hash);
  });
})();

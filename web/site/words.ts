// Split a text into words, and mark some of them on the page.

import { make } from "../common/dom";

// An SVG does not draw a <mark>, so a marked word would vanish from a diagram.
const NEVER_MARKED =
  "script, noscript, svg, [hidden]:not(.casino-fault), .casino-table, .casino-onward";

/** Split a text so that every second part is a word. */
export function splitWords(text: string): string[] {
  return text.split(/([\p{L}\p{M}\p{N}]+)/u);
}

/** Wrap these words in <mark> wherever they occur, and return the marks. */
export function markWords(within: Element, words: Set<string>): HTMLElement[] {
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  return texts.flatMap((text) => {
    const parts = splitWords(text.data).map((part) =>
      words.has(part) ? make("mark", {}, part) : part,
    );
    const marks = parts.filter((part) => typeof part !== "string");
    if (!marks.length || text.parentElement?.closest(NEVER_MARKED)) return [];
    text.replaceWith(...parts);
    return marks;
  });
}

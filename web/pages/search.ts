// The search page. It lists each passage found, with an excerpt and a link that marks the words.

import { find, make } from "../common/dom";
import { _, ngettext } from "../common/language";
import { search, type Hit, type Passage, type Results } from "../site/search-index";
import { markWords, splitWords } from "../site/words";

/** The page loads them as a script of their own, before this one. */
declare const PASSAGES: Passage[];

const LONGEST_QUERY = 200;
const WORDS_BEFORE = 8;
const WORDS_SHOWN = 34;

function excerpt(text: string, found: Set<string>, attributes = {}): HTMLElement {
  const parts = splitWords(text);
  const start = Math.max(parts.findIndex((part) => found.has(part)) - 2 * WORDS_BEFORE, 0);
  const end = start + 2 * WORDS_SHOWN;
  const words = parts.slice(start > 1 ? start : 0, end).join("");
  const line = make("p", attributes, `${start > 1 ? "… " : ""}${words.trim()}`);
  if (end < parts.length - 1) line.append(" …");
  markWords(line, found);
  return line;
}

/** The German of a passage. A word that we have corrected is shown as our copy has it. */
function drawGerman({ passage: { german = "", transmitted }, words }: Hit): HTMLElement[] {
  const has = (text: string, word: string) => splitWords(text).includes(word);
  const language = { lang: "de", translate: "no" };
  if (transmitted && [...words].some((word) => has(transmitted, word) && !has(german, word))) {
    const label = make("p", {}, _("In our copy, before we corrected it:"));
    return [label, excerpt(transmitted, words, language)];
  }
  return german ? [excerpt(german, words, language)] : [];
}

function drawHit(hit: Hit): HTMLElement {
  const { page, title, english } = hit.passage;
  const highlight = new URLSearchParams({ highlight: [...hit.words].join(" ") }).toString();
  const href = `${page}${hit.words.size ? `?${highlight}` : ""}#${hit.anchor}`;
  const item = make("li", {}, make("a", { href }, title), ...drawGerman(hit));
  if (english) item.append(excerpt(english, hit.words));
  return item;
}

function describe({ hits, complete }: Results, query: string): string {
  if (!hits.length) return _("Nothing was found for “{query}”.", { query });
  if (!complete) {
    return ngettext(
      "No passage has all the words of “{query}”. This passage has some of them.",
      "No passage has all the words of “{query}”. These {count} passages have some of them.",
      hits.length,
      { query },
    );
  }
  return ngettext(
    "{count} passage was found for “{query}”.",
    "{count} passages were found for “{query}”.",
    hits.length,
    { query },
  );
}

const query = (new URLSearchParams(location.search).get("q") ?? "").trim();
const summary = find(".search-summary");
find<HTMLInputElement>("main [name=q]").value = query;
if (query.length > LONGEST_QUERY) {
  summary.textContent = _("That is too long. Type {count} characters at most.", {
    count: LONGEST_QUERY,
  });
} else if (query) {
  const results = search(PASSAGES, query);
  summary.textContent = describe(results, query);
  find(".search-results").append(...results.hits.map(drawHit));
}

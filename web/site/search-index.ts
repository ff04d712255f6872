// Finds the passages of the book that have most of a reader's words.

import MiniSearch, { type Query } from "minisearch";

import { searchForm, tellingWords } from "./spelling";
import { splitWords } from "./words";

/** casino/publishing/search.py collects them. */
export interface Passage {
  page: string;
  anchor: string;
  title: string;
  /** Identifiers that lead straight here, such as "s8". */
  names?: string[];
  heading?: string;
  german?: string;
  /** The German as our copy has it, if we have corrected it. */
  transmitted?: string;
  english?: string;
  /** Other spellings, each with the words that it stands for in the passage. */
  also?: Record<string, string[]>;
  /** How far up the list it belongs. 1 is usual. */
  weight?: number;
}

export interface Hit {
  passage: Passage;
  anchor: string;
  /** The words that matched, as they stand in the passage. */
  words: Set<string>;
}

export interface Results {
  hits: Hit[];
  /** False if no passage has all the words, so that the hits have only some of them. */
  complete: boolean;
}

const SHORTEST_GUESSED = 4;

const wordsOf = (text = "") => splitWords(text).filter((_, place) => place % 2);

function wordsFound(passage: Passage, terms: string[]): Set<string> {
  const { heading, german, transmitted, english, also = {} } = passage;
  const matches = (word: string) => terms.includes(searchForm(word));
  const direct = [heading, german, transmitted, english].flatMap(wordsOf).filter(matches);
  const meant = Object.entries(also).filter(([spelling]) => wordsOf(spelling).some(matches));
  return new Set(direct.length ? direct : meant.flatMap(([, words]) => words.flatMap(wordsOf)));
}

/** A word that is in no passage is tried as the start of a longer one, and then as a typing slip. */
function queryFor(word: string, index: MiniSearch): Query {
  if (word.length < SHORTEST_GUESSED || /\d/.test(word)) return word;
  const guesses = [{ prefix: true }, { fuzzy: 0.2 }].map((guess) => ({
    queries: [word],
    ...guess,
  }));
  return [word, ...guesses].find((query) => index.search(query).length) ?? word;
}

export function search(passages: Passage[], query: string): Results {
  const passageAt = (id: unknown) => passages[id as number] as Passage;
  const index = new MiniSearch({
    fields: ["names", "heading", "german", "transmitted", "english", "also"],
    tokenize: (text) => wordsOf(text),
    processTerm: searchForm,
    searchOptions: {
      boost: { names: 50, heading: 3, german: 2 },
      boostDocument: (id) => passageAt(id).weight ?? 1,
    },
  });
  index.addAll(passages.map((one, id) => ({ ...one, id, also: Object.keys(one.also ?? {}) })));
  const words = tellingWords(wordsOf(query.replace(/\b(?:sentence|satz)\s*(?=\d)/gi, "s")));
  const found = index.search({ queries: words.map((word) => queryFor(word, index)) });
  const most = Math.max(0, ...found.map(({ queryTerms }) => queryTerms.length));
  const hits = found
    .filter(({ queryTerms }) => queryTerms.length === most)
    .map(({ id, terms }) => {
      const passage = passageAt(id);
      const named = passage.names?.findLast((name) => terms.includes(searchForm(name)));
      return { passage, anchor: named ?? passage.anchor, words: wordsFound(passage, terms) };
    });
  return { hits, complete: most === new Set(words.map(searchForm)).size };
}

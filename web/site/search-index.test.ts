import { expect, test } from "vitest";

import { search, type Passage } from "./search-index";
import { searchForm } from "./spelling";

const passage = (anchor: string, more: Partial<Passage>) => ({
  page: "",
  title: "",
  anchor,
  ...more,
});
const PASSAGES = [
  passage("ace", { german: "jedes Aß zählt", english: "every ace counts" }),
  passage("eight", { names: ["s8"], english: "the honours", also: { Honneurs: ["honours"] } }),
  passage("nine", { german: "Die Partie", transmitted: "Die Parne", english: "Foster’s count" }),
];
const found = (query: string) =>
  search(PASSAGES, query).hits.map(({ anchor, words }) => [anchor, ...words].join(" "));

test.each([
  ["ass zaehlt", "ace Aß zählt"],
  ["honour", "eight honours"],
  ["What are the honors?", "eight honours"],
  ["honneurs", "eight honours"],
  ["sentence 8", "s8"],
  ["Parne", "nine Parne"],
  ["Foster", "nine Foster"],
  ["ace's", "ace ace"],
  ["hono", "eight honours"],
  ["Fostr", "nine Foster"],
  ["the", "eight the"],
])("%s finds %s", (query, hit) => expect(found(query)).toEqual([hit]));

test.each([
  ["copy", "copies"],
  ["value", "values"],
  ["build", "Building"],
  ["Werth", "Wert"],
  ["Nachtheil", "Nachteil"],
  ["marquiren", "markieren"],
  ["Blätter", "Blaetter"],
  ["Cassino", "Kasino"],
  ["Lexikon", "lexicons"],
])("%s and %s are one word", (one, other) => expect(searchForm(one)).toBe(searchForm(other)));

test.each([
  ["Aß", "as"],
  ["four", "for"],
  ["three", "tree"],
  ["s8c", "s8d"],
])("%s and %s are two words", (one, other) => expect(searchForm(one)).not.toBe(searchForm(other)));

test("a passage with every word shuts out those with fewer", () => {
  expect(found("aces counting")).toEqual(["ace ace counts"]);
  expect(search(PASSAGES, "aces counting").complete).toBe(true);
});

test("if no passage has every word, those that have most are found", () => {
  expect(found("ace count honours Doppelkopf")).toEqual(["ace ace counts"]);
  expect(search(PASSAGES, "ace count honours").complete).toBe(false);
});

test.each(["Doppelkopf", "(*"])("%s finds nothing", (query) => expect(found(query)).toEqual([]));

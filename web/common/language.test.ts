import { expect, test } from "vitest";

import { _, listed, ngettext } from "./language";

test("a part stays text, even if it looks like a template", () => {
  const title = "{number} & $1";
  expect(_("Task {number}: {title}", { number: 2, title })).toBe("Task 2: {number} & $1");
});

test("only a count of one takes the singular", () => {
  const cards = (count: number) => ngettext("{count} card", "{count} cards", count);
  expect([0, 1, 2].map(cards)).toEqual(["0 cards", "1 card", "2 cards"]);
});

test("names are listed as in a sentence", () => {
  expect([["a"], ["a", "b"], ["a", "b", "c"]].map(listed)).toEqual(["a", "a and b", "a, b and c"]);
});

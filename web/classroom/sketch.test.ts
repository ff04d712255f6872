import { expect, test } from "vitest";

import { sketchOf } from "./sketch";
import { identityOf } from "./task-record";

const TEN = `# Bring the ten home
format: 3
goal: win 10D
hint: It need not count ten.
question: "Why <b>\\neighteen?"
rules: pierer-1857 great_casino=16
house: game=15
players: 2
hand 1: 10D 5H
hand 2: KC
table: 9H 7C
score: 9 7
moves:
`;
const RULE_WORDS = {
  "pierer-1857": {
    "great_casino=16": "The ten counts 16",
    "after_win=carry": "Keep points above 11",
    "after_win=carry with target": "Keep points above {target}",
    "house game": "Points to win, {number}",
    "goal win the Partie": "Win the game.",
  },
};

test("a sketch has the whole task, and the teacher's words stay text", () => {
  const { title, goal, hint, question, rules, board } = sketchOf(
    TEN.replace("It", "<i>"),
    RULE_WORDS,
    { 2: [[1], [2]] },
  );
  expect([title, question]).toEqual(["Bring the ten home", "Why <b>\neighteen?"]);
  expect(hint).toBe("<span>&lt;i&gt; need not count ten.</span>");
  expect(goal).toContain("Win ♦10.");
  expect(rules).toContain("The ten counts 16; Points to win, 15.");
  expect(board).toMatch(/You: 9[^]*Seat 2: 7/);
});

test("a reading names the target that a house rule has set", () => {
  const carried = TEN.replace("great_casino=16", "after_win=carry");
  expect(sketchOf(carried, RULE_WORDS, {}).rules).toContain("above 15; Points to win, 15.");
  const usual = carried.replace("house: game=15\n", "");
  expect(sketchOf(usual, RULE_WORDS, {}).rules).toContain("Keep points above 11.");
});

test.each([
  ["win 10D 2S AH", "Win ♦10, ♠2 and ♥A."],
  ["mark 3 points", "Score at least 3 points."],
  ["take 2 cards", "Take at least 2 cards from the table."],
  ["mark 1 point", "Score at least 1 point."],
  ["win the Partie", "Win the game."],
])("the goal %s is shown in Python's words", (written, shown) => {
  const { goal } = sketchOf(TEN.replace("win 10D", written), RULE_WORDS, {});
  expect(goal).toContain(shown);
});

test("a mended title or hint leaves a set the same, and another question does not", () => {
  const mended = TEN.replace("Bring", "Take").replace("hint: It need not count ten.\n", "");
  expect(identityOf([mended])).toBe(identityOf([TEN]));
  expect(identityOf([TEN.replace("Why", "How")])).not.toBe(identityOf([TEN]));
});

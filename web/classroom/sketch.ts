// Draws a task from its record before Python has come. It knows no rule of the game.

import { make } from "../common/dom";
import { _, fill, fromTheBook, listed, ngettext, rankLetter } from "../common/language";
import type { SetTask } from "../task/reply";
import { fieldOf, titleOf } from "./task-record";

/** For each rule set, Python's words for its title, readings, house rules and goals. */
export type RuleWords = Record<string, Record<string, string>>;

/** For each number of players, the seats of each side, as the engine has them. */
export type Seating = Record<string, number[][]>;

const SIGNS: Record<string, string> = { S: "♠", H: "♥", D: "♦", C: "♣" };
const CARD = /\b(10|[2-9JQKA])([SHDC])\b/g;
const FELT = { width: 306, column: 59, row: 84, gap: 6, rail: 44, cardsInRow: 5 };
const OTHER_HANDS_SCALE = 0.68;

const cardsIn = (text = "") => text.match(CARD) ?? [];

function withSigns(text: string): string {
  return text.replace(
    CARD,
    (_card, rank: string, suit: string) => `${SIGNS[suit] ?? suit}${rankLetter(rank)}`,
  );
}

/** Draws groups of cards one below the other. */
class Rows {
  top = FELT.gap;

  draw(cards: string[], attributes: string, scale = 1): string {
    const { width, column, row, gap, cardsInRow } = FELT;
    const drawn = cards.map((card, place) => {
      const inRow = Math.min(cardsInRow, cards.length - place + (place % cardsInRow));
      const x = (width - inRow * column * scale) / 2 + (place % cardsInRow) * column * scale;
      const y = this.top + Math.floor(place / cardsInRow) * row * scale;
      return `<g transform="translate(${x} ${y}) scale(${scale})" data-card="${card}" ${attributes}
        role="img" aria-label="${withSigns(card)}"><use href="#casino-face-${card}"/></g>`;
    });
    this.top += Math.max(1, Math.ceil(cards.length / cardsInRow)) * row * scale + gap;
    return drawn.join("");
  }
}

/** A goal with a blank shares its message with casino/lessons/goals.py. The page holds the others. */
function describeGoal(goal: string, words: RuleWords[string]): string {
  const cards = cardsIn(goal).map(withSigns);
  const [, verb, number] = /^(take|mark) (\d+)/.exec(goal) ?? [];
  const count = Number(number);
  if (cards.length) return _("Win {cards}.", { cards: listed(cards) });
  if (verb === "take") {
    return ngettext(
      "Take at least {count} card from the table.",
      "Take at least {count} cards from the table.",
      count,
    );
  }
  if (verb === "mark") {
    return ngettext("Score at least {count} point.", "Score at least {count} points.", count);
  }
  return words[`goal ${goal}`] ?? goal;
}

function describeRules(record: string, words: RuleWords[string]): string {
  const house = [...fieldOf(record, "house").matchAll(/(\w+)=(\d+)/g)];
  const target = house.find(([, rule]) => rule === "game")?.[2];
  const describeReading = (reading: string) => {
    const template = words[`${reading} with target`];
    return target && template ? fill(template, { target }).join("") : words[reading];
  };
  const changes = [
    words.title,
    ...fieldOf(record, "rules").split(" ").slice(1).map(describeReading),
    ...house.map(([, rule = "", number = ""]) =>
      fill(words[`house ${rule}`] ?? `${rule}={number}`, { number }).join(""),
    ),
  ].filter(Boolean);
  const notice = make("p", { class: "casino-departs" }, make("strong", {}, _("Rules:")), " ");
  notice.append(`${changes.join("; ")}.`);
  return changes.length ? notice.outerHTML : "";
}

function describePoints(seats: number[], readersSeat: number, points: number): string {
  const [seat = 0, partner] = seats;
  if (seats.includes(readersSeat)) return _("You: {points}", { points });
  if (!partner) return _("Seat {seat}: {points}", { seat, points });
  return _("Seats {seat} and {partner}: {points}", { seat, partner, points });
}

/** Each side's points and cards won, on the rail under the table. */
function drawScores(record: string, seat: number, top: number, seating: Seating): string {
  const sides = seating[fieldOf(record, "players")] ?? [];
  const scores = fieldOf(record, "score").split(" ").map(Number);
  const drawn = sides.map((seats, place) => {
    const side = place + 1;
    const points = describePoints(seats, seat, scores[place] || 0);
    const won = cardsIn(fieldOf(record, `pile ${side}`)).length;
    const x = (FELT.width * (side - 0.5)) / sides.length;
    const pile = ngettext("{count} card won", "{count} cards won", won);
    return `<text x="${x}" y="${top + 18}" font-size="15">${points}</text>
      <text x="${x}" y="${top + 34}" font-size="11">${pile}</text>`;
  });
  return `<g fill="#f4ecd8" text-anchor="middle">${drawn.join("")}</g>`;
}

export function sketchOf(record: string, ruleWords: RuleWords, seating: Seating): SetTask {
  const field = (key: string) => fieldOf(record, key);
  const goal = field("goal");
  const seat = Number(field("to play") || 1);
  const pickable = (place: string) => (goal ? `data-pick="${place}"` : "");
  const otherSeats = [1, 2, 3, 4].filter((other) => other !== seat);
  const otherCards = otherSeats.flatMap((other) => cardsIn(field(`hand ${other}`)));

  const rows = new Rows();
  const others = rows.draw(otherCards, "", OTHER_HANDS_SCALE);
  const middleTop = rows.top - FELT.gap / 2;
  const table = rows.draw(cardsIn(field("table")), pickable("table"));
  const builds = [...record.matchAll(/^build (\d+): (.*)$/gm)].map(([, value = "", cards]) => {
    const label = `<text x="8" y="${rows.top + 45}" fill="#f0cb6e" font-size="18">${value}</text>`;
    return `<g data-build="${value}">${label}${rows.draw(cardsIn(cards), pickable("table"))}</g>`;
  });
  const middleHeight = rows.top - middleTop - FELT.gap / 2;
  const hand = rows.draw(cardsIn(field(`hand ${seat}`)), pickable("hand"));
  const tableName = _("Card table");
  const board = `<svg class="casino-svg" viewBox="0 0 ${FELT.width} ${rows.top + FELT.rail}"
      role="group" aria-label="${tableName}">
    <rect class="casino-felt" width="100%" height="100%" rx="10" fill="#1f4a38"/>
    <rect class="casino-middle" y="${middleTop}" width="100%" height="${middleHeight}" fill="#2e664d"/>
    ${hand}${table}${builds.join("")}${others}${drawScores(record, seat, rows.top, seating)}</svg>`;
  const title = fromTheBook(titleOf(record));
  const words = ruleWords[field("rules").split(" ")[0] ?? ""] ?? {};
  const asked = goal ? describeGoal(goal, words) : _("Answer the question below.");
  return {
    title,
    goal: make("span", {}, make("small", {}, title, " "), asked).outerHTML,
    board,
    rules: describeRules(record, words),
    hint: field("hint") && make("span", {}, fromTheBook(field("hint"))).outerHTML,
    question: field("question"),
  };
}

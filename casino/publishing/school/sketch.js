// A task's cards, laid out before Python has come. It knows no rule, and reads only what we wrote.
/* exported sketchOf */

const SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const CARD = /\b(10|[2-9JQKA])([SHDC])\b/g;
const FELT = { width: 306, across: 59, down: 84, gap: 6, rail: 44 };

function sketchOf(record) {
  const value = (key) => record.match(new RegExp(`^${key}: ?(.*)$`, "m"))?.[1] ?? "";
  const cards = (text) => text.match(CARD) ?? [];
  const seat = Number(value("to play") || 1);
  const others = [1, 2, 3, 4].filter((other) => other !== seat);
  const builds = [...record.matchAll(/^build (\d+): (.*)$/gm)];
  const pick = (place) => (value("goal") ? `data-pick="${place}"` : "");
  let top = FELT.gap;
  const rows = (held, size, marks) => {
    const drawn = held.map((card, place) => {
      const inRow = Math.min(5, held.length - place + (place % 5));
      const x = (FELT.width - inRow * FELT.across * size) / 2 + (place % 5) * FELT.across * size;
      const y = top + Math.floor(place / 5) * FELT.down * size;
      return `<g transform="translate(${x} ${y}) scale(${size})" data-card="${card}" ${marks}
        role="img" aria-label="${signed(card)}"><use href="#casino-face-${card}"/></g>`;
    });
    top += Math.max(1, Math.ceil(held.length / 5)) * FELT.down * size + FELT.gap;
    return drawn.join("");
  };
  const hands = rows(others.flatMap((other) => cards(value(`hand ${other}`))), 0.68, "");
  const middle = top - FELT.gap / 2;
  const table = rows(cards(value("table")), 1, pick("table"));
  const built = builds.map(([, worth, text]) => {
    const label = `<text x="8" y="${top + 45}" fill="#f0cb6e" font-size="18">${worth}</text>`;
    return `<g data-build="${worth}">${label}${rows(cards(text), 1, pick("table"))}</g>`;
  });
  const band = `<rect y="${middle}" width="100%" height="${top - middle - FELT.gap / 2}"`;
  const hand = rows(cards(value(`hand ${seat}`)), 1, pick("hand"));
  return {
    goal: value("goal") ? `Your goal: ${signed(value("goal"))}.` : "",
    board: `<svg class="casino-svg" viewBox="0 0 ${FELT.width} ${top + FELT.rail}" role="group"
      aria-label="Card table"><rect class="casino-felt" width="100%" height="100%" rx="10"
      fill="#1f4a38"/>${band} class="casino-middle" fill="#2e664d"/>
      ${hand}${table}${built.join("")}${hands}</svg>`,
  };
}

function signed(text) {
  return text.replace(CARD, (_, rank, suit) => SIGNS[suit] + rank);
}

// Animates a capture in a Partie. The played card joins the cards that it takes, and after a
// moment they all leave the table for the line under it.

import { findAll } from "../common/dom";

export const CAPTURE_MS = 1100;
/** How far through the animation the played card arrives, and the cards leave. */
const [ARRIVES, LEAVE] = [0.25, 0.65];

function movedTo(card: Element, { left, top, width }: DOMRect): string {
  const home = card.getBoundingClientRect();
  return `translate(${left - home.left}px, ${top - home.top}px) scale(${width / home.width})`;
}

/**
 * Note where the cards are, before the board is drawn again. The function returned starts the
 * animation, and gives the time for which the other cards should wait.
 */
export function prepareCapture(board: HTMLElement): () => number {
  const cards = findAll<SVGElement>(".casino-svg [data-card]", board);
  const places = new Map(cards.map((card) => [card.dataset.card, card.getBoundingClientRect()]));
  const hiddenCard = findAll("[data-to-play] > [transform]", board).at(-1)?.getBoundingClientRect();
  return () => {
    const [played, ...taken] = findAll<SVGElement>(".casino-last [data-card]", board);
    const lying = taken.flatMap((card) => places.get(card.dataset.card) ?? []);
    const target = lying.at(-1);
    if (!played || !target || lying.length < taken.length) return 0;
    const { x, y, width, height } = target;
    const onTop = movedTo(played, new DOMRect(x + width * 0.3, y + height * 0.3, width, height));
    const from = movedTo(played, places.get(played.dataset.card) ?? hiddenCard ?? target);
    const animate = (card: Element, start: string, stay: string, zIndex: number) => {
      const transform = [start, stay, stay, "none"];
      const frames = { transform, offset: [0, ARRIVES, LEAVE, 1], zIndex: [zIndex, zIndex] };
      card.animate({ ...frames, easing: "ease-in-out" }, CAPTURE_MS);
    };
    const stays = taken.map((card, place) => movedTo(card, lying[place] ?? target));
    taken.forEach((card, place) => animate(card, stays[place] ?? "", stays[place] ?? "", 1));
    animate(played, from, onTop, 2);
    return CAPTURE_MS * LEAVE;
  };
}

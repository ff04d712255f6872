// Animates a change of the table: cards glide to their new places, and new points drop in.

import { findAll } from "../common/dom";

const GLIDE = { duration: 340, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const DROP = { duration: 420, easing: "ease-out", fill: "backwards" } as const;

function placeOf(card: SVGGElement): string {
  const { a, e, f } = card.transform.baseVal.consolidate()?.matrix ?? new DOMMatrix();
  return `translate(${e}px, ${f}px) scale(${a})`;
}

function nameOfCounter(counter: SVGGElement): string {
  const side = counter.closest<SVGElement>("[data-side]");
  return [side?.dataset.side, counter.dataset.counter].join(" ");
}

/** Notes a board as it is. The function returned animates it, and says how long others must wait. */
export type FirstMotion = (board: HTMLElement) => () => number;

/** Call `redraw`, and animate the difference that it makes to the board. */
export function redrawWithMotion(
  board: HTMLElement,
  redraw: () => void,
  first?: FirstMotion,
): void {
  const all = (selector: string) => findAll<SVGGElement>(`.casino-svg ${selector}`, board);
  const topCardIn = (place: string) =>
    all(`${place} > [transform]:not([data-card], .casino-value)`).map(placeOf).at(-1);
  const before = new Map(all("[data-card]").map((card) => [card.dataset.card, placeOf(card)]));
  const hiddenHand = topCardIn("[data-to-play]");
  const stock = topCardIn("[data-place=stock]");
  const won = all("[data-for-side] > [data-card]");
  const marked = all("[data-counter]").map(nameOfCounter);
  const wasEmpty = !board.firstChild;
  const startFirst = first?.(board);
  redraw();
  loadCourtPictures(board);
  if (wasEmpty || matchMedia("(prefers-reduced-motion: reduce)").matches) return;

  const glide = { ...GLIDE, delay: startFirst?.() ?? 0, fill: "backwards" } as const;
  for (const card of all("[data-card]")) {
    const origin = card.closest("[data-seat]") ? stock : hiddenHand;
    const from = before.get(card.dataset.card) ?? origin;
    before.delete(card.dataset.card);
    if (from === placeOf(card)) continue;
    const change = from ? { transform: [from, placeOf(card)] } : { opacity: [0, 1] };
    const value = card.nextElementSibling;
    card.animate(change, glide);
    if (value?.matches(".casino-value")) value.animate(change, glide);
  }
  for (const card of won) if (before.has(card.dataset.card)) glideToPile(card, board);
  all("[data-counter]")
    .filter((counter) => !marked.includes(nameOfCounter(counter)))
    .forEach((counter, order) => {
      const delay = glide.delay + GLIDE.duration + 110 * order;
      counter.animate({ scale: [3, 1], opacity: [0, 1] }, { ...DROP, delay });
    });
}

function glideToPile(card: SVGGElement, board: HTMLElement): void {
  const side = card.parentElement?.dataset.forSide ?? "";
  const pile = board.querySelector<SVGTextElement>(`[data-side="${side}"] > text`);
  const face = card.querySelector("use");
  if (!pile || !face) return;
  const target = ["x", "y"].map((axis) => `${pile.getAttribute(axis) ?? "0"}px`).join(", ");
  const path = [placeOf(card), `translate(${target}) scale(0.15)`];
  pile.ownerSVGElement?.append(face);
  face.animate({ transform: path, opacity: [1, 0] }, GLIDE).onfinish = () => face.remove();
}

/** Fetch the pictures of the court cards on a board, once the rest of the page has loaded. */
export function loadCourtPictures(board: Element): void {
  if (document.readyState !== "complete") {
    addEventListener("load", () => loadCourtPictures(board));
    return;
  }
  for (const { dataset } of findAll("[data-card]", board)) {
    const face = `#casino-face-${dataset.card ?? ""}`;
    const picture = document.querySelector<SVGElement>(`${face} > [data-href]:not([href])`);
    // Offline, the face beneath the picture is better than the sign for a broken image.
    picture?.addEventListener("error", () => picture.removeAttribute("href"), { once: true });
    picture?.setAttribute("href", picture.dataset.href ?? "");
  }
}

// Cards glide from where they lay to where they go, and a new point drops on its place.
/* exported gliding, showCourts */

const GLIDE = { duration: 340, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const DROP = { duration: 420, easing: "ease-out", fill: "backwards" };

function placeOf(card) {
  const { a, e, f } = card.transform.baseVal.consolidate().matrix;
  return `translate(${e}px, ${f}px) scale(${a})`;
}

function gliding(board, redraw) {
  const all = (selector) => [...board.querySelectorAll(selector)];
  const counterName = (counter) =>
    `${counter.closest("[data-side]").dataset.side} ${counter.dataset.counter}`;
  const before = new Map(all("[data-card]").map((card) => [card.dataset.card, placeOf(card)]));
  const [hidden, stock] = ["[data-to-play]", "[data-place=stock]"].map((place) =>
    all(`${place} > [transform]:not([data-card], .casino-value)`).map(placeOf).at(-1),
  );
  const won = all("[data-for-side] > [data-card]");
  const marked = all("[data-counter]").map(counterName);
  const first = !board.firstChild;
  redraw();
  showCourts(board);
  if (first || prefersStill()) return;

  for (const card of all("[data-card]")) {
    const from = before.get(card.dataset.card) ?? (card.closest("[data-seat]") ? stock : hidden);
    before.delete(card.dataset.card);
    if (from === placeOf(card)) continue;
    const change = from ? { transform: [from, placeOf(card)] } : { opacity: [0, 1] };
    const value = card.nextElementSibling;
    card.animate(change, GLIDE);
    if (value?.matches(".casino-value")) value.animate(change, GLIDE);
  }
  for (const card of won) if (before.has(card.dataset.card)) toThePile(card, board);
  all("[data-counter]")
    .filter((counter) => !marked.includes(counterName(counter)))
    .forEach((counter, order) => {
      const delay = GLIDE.duration + 110 * order;
      counter.animate({ scale: [3, 1], opacity: [0, 1] }, { ...DROP, delay });
    });
}

function toThePile(card, board) {
  const side = board.querySelector(`[data-side="${card.parentNode.dataset.forSide}"] > text`);
  if (!side) return;
  const [x, y] = ["x", "y"].map((name) => side.getAttribute(name));
  const face = card.querySelector("use");
  const path = [placeOf(card), `translate(${x}px, ${y}px) scale(0.15)`];
  side.ownerSVGElement.append(face);
  face.animate({ transform: path, opacity: [1, 0] }, GLIDE).onfinish = () => face.remove();
}

/** A page fetches a court's picture when the card is first drawn, but not ahead of all else. */
function showCourts(board) {
  if (document.readyState !== "complete") {
    return addEventListener("load", () => showCourts(board));
  }
  for (const { dataset } of board.querySelectorAll("[data-card]")) {
    const picture = document.querySelector(`#casino-face-${dataset.card} > [data-href]`);
    if (picture && !picture.hasAttribute("href")) picture.setAttribute("href", picture.dataset.href);
  }
}

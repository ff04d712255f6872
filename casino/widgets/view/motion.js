// Cards glide from where they lay to where they lie.
/* exported gliding */

const GLIDE = { duration: 260, easing: "ease-out" };

function placeOf(card) {
  const { e, f } = card.transform.baseVal.getItem(0).matrix;
  return `translate(${e}px, ${f}px)`;
}

function gliding(board, redraw) {
  const cards = () => [...board.querySelectorAll("[data-card]")];
  const before = new Map(cards().map((card) => [card.dataset.card, placeOf(card)]));
  const first = !board.firstChild;
  redraw();
  if (first || prefersStill()) return;
  for (const card of cards()) {
    const from = before.get(card.dataset.card);
    if (!from) card.animate({ opacity: [0, 1] }, GLIDE);
    else if (from !== placeOf(card)) card.animate({ transform: [from, placeOf(card)] }, GLIDE);
  }
}

// The cards that the reader has picked: one from the hand, any from the table.
/* exported Picks */

class Picks {
  constructor(board, onChange) {
    this.board = board;
    this.onChange = onChange;
    board.addEventListener("click", (event) => this.touch(event));
    board.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") this.touch(event);
    });
  }

  /** Turn the pickable cards of a newly drawn table into buttons. */
  arm() {
    for (const card of this.all()) {
      card.setAttribute("role", "button");
      card.setAttribute("tabindex", "0");
      card.setAttribute("aria-pressed", "false");
      const ring = document.createElementNS(card.namespaceURI, "rect");
      ring.setAttribute("class", "casino-ring");
      const shape = { x: -1, y: -1, width: 58, height: 80, rx: 6 };
      for (const [name, value] of Object.entries(shape)) ring.setAttribute(name, value);
      card.append(ring);
    }
  }

  all(place) {
    return [...this.board.querySelectorAll(place ? `[data-pick="${place}"]` : "[data-pick]")];
  }

  picked(place) {
    const pressed = this.all(place).filter((card) => card.getAttribute("aria-pressed") === "true");
    return pressed.map((card) => card.dataset.card);
  }

  get card() {
    return this.picked("hand")[0];
  }

  get taken() {
    return this.picked("table");
  }

  set(names) {
    for (const card of this.all())
      card.setAttribute("aria-pressed", names.includes(card.dataset.card));
    this.onChange();
  }

  touch(event) {
    const card = event.target.closest("[data-pick]");
    if (!card) return;
    event.preventDefault();
    const name = card.dataset.card;
    const now = this.picked();
    const others = card.dataset.pick === "hand" ? this.taken : now;
    this.set(now.includes(name) ? now.filter((other) => other !== name) : [...others, name]);
  }
}

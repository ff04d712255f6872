// The cards that the reader has picked: one from the hand, any from the table.
/* exported Picks, nameOfPlay */

function nameOfPicks(card = "", taken = []) {
  return `${card}:${[...taken].sort().join(" ")}`;
}

/** A button that answers "Which?" holds its cards as text, and the value built. */
function nameOfPlay({ held, taken, builds }) {
  return builds ? `${nameOfPicks(held, taken.split(" "))}=${builds}` : nameOfPicks(held, taken);
}

/** A build is picked whole. */
function cardsWith(card) {
  return [...(card.closest("[data-build]")?.querySelectorAll("[data-pick]") ?? [card])];
}

class Picks {
  constructor(board, onChange) {
    this.board = board;
    this.onChange = onChange;
    this.tally = make("p", { class: "casino-tally", role: "status" });
    board.addEventListener("click", (event) => this.touch(event));
    board.addEventListener("keydown", (event) => {
      if (event.key === "Enter" || event.key === " ") this.touch(event);
    });
  }

  /** Turn the pickable cards of a newly drawn table into buttons. */
  arm() {
    this.tally.textContent = "";
    this.board.append(this.tally);
    for (const card of this.all()) {
      card.setAttribute("role", "button");
      if (card === cardsWith(card).at(-1)) card.setAttribute("tabindex", "0");
      card.setAttribute("aria-pressed", "false");
      const ring = document.createElementNS(card.namespaceURI, "rect");
      ring.setAttribute("class", "casino-ring");
      const shape = { x: -1, y: -1, width: 58, height: 83, rx: 5 };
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

  get armed() {
    return this.all("hand").length > 0;
  }

  /** Empty while nothing is picked. */
  get name() {
    return this.picked().length ? nameOfPicks(this.card, this.taken) : "";
  }

  /** The engine's sums may come late, for cards that are no longer those picked. */
  showTally({ picks, words } = {}) {
    const text = this.name && picks === this.name ? words : "";
    if ((text || !this.name) && text !== this.tally.textContent) this.tally.textContent = text;
    this.tally.toggleAttribute("data-stale", !text);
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
    const names = cardsWith(card).map(({ dataset }) => dataset.card);
    const now = this.picked();
    const others = card.dataset.pick === "hand" ? this.taken : now;
    const rest = now.filter((other) => !names.includes(other));
    this.set(rest.length < now.length ? rest : [...others, ...names]);
  }
}

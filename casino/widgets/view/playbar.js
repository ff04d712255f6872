// Under the table: whose turn it is, and the buttons that play what is picked.
/* exported PlayBar */

class PlayBar {
  constructor(picks, send, { kind, undoes }, toThePresent) {
    this.picks = picks;
    this.kind = kind;
    this.words = make("p", { class: "casino-picked" });
    const withCard = (action) => () => {
      if (picks.card) send({ action, held: picks.card, taken: picks.taken });
    };
    this.play = makeButton("Play", withCard("play"), { class: "casino-primary" });
    this.ask = makeButton("What can it take?", withCard("ask"));
    this.hint = makeButton("Hint", () => send({ action: "hint" }));
    this.undo = makeButton("Undo", () => send({ action: "undo" }));
    this.redo = makeButton("Redo", () => send({ action: "redo" }));
    this.present = makeButton("Present turn", toThePresent);
    this.prompt = make("div", { class: "casino-prompt" });
    const helps = { task: [], partie: [this.hint, this.present] }[kind] ?? [this.ask];
    // Play comes last, so that it keeps still as the others come and go.
    this.turn = make("div", { class: "casino-turn" }, this.words, ...helps, this.play);
    this.history = make("div", { class: "casino-history" }, this.undo, this.redo);
    const move = make("div", { class: "casino-move" }, this.turn, this.prompt);
    this.element = make("div", { class: "casino-playbar" }, move);
    if (undoes) this.element.append(this.history);
  }

  update() {
    const { card, taken, armed } = this.picks;
    this.turn.hidden = this.kind === "partie" ? this.prompt.hasChildNodes() : !armed;
    setAvailable(this.play, Boolean(card));
    this.ask.hidden = !card;
    this.hint.hidden = !armed || this.behind;
    this.present.hidden = !this.behind;
    let words = this.invitation;
    if (card) words = taken.length ? "" : "Pick table cards, or trail.";
    else if (taken.length) words = "Now pick a card in hand.";
    this.words.textContent = words;
  }
}

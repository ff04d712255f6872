// Under the table: what is picked, and the buttons that play it.
/* exported PlayBar */

class PlayBar {
  constructor(picks, send, { asks, undoes, plays_itself: partie }, toThePresent) {
    this.picks = picks;
    this.words = make("p", { class: "casino-picked", "aria-live": "polite" });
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
    this.turn = make("div", { class: "casino-turn" }, this.words);
    if (asks) this.turn.append(this.ask);
    if (partie) this.turn.append(this.hint);
    this.turn.append(this.play); // Last, so that it keeps still as the others come and go.
    const move = make("div", { class: "casino-move" }, this.turn, this.prompt);
    const history = make("div", { class: "casino-history" }, this.undo, this.redo);
    if (partie) history.append(this.present);
    this.element = make("div", { class: "casino-playbar" }, move);
    if (undoes) this.element.append(history);
  }

  update() {
    const { card, taken } = this.picks;
    this.turn.hidden = !this.picks.all("hand").length;
    setAvailable(this.play, Boolean(card));
    setAvailable(this.ask, Boolean(card));
    this.ask.hidden = !card;
    let words = this.invitation;
    if (card && taken.length)
      words = `To take: ${taken.length}\u00a0of\u00a0${this.picks.all("table").length}.`;
    else if (card) words = "Pick table cards, or trail.";
    else if (taken.length) words = "Now pick a card in hand.";
    if (this.words.textContent !== words) this.words.textContent = words;
  }
}

// One task on the screen. A subclass says what the cards add up to, and judges the move.
/* exported Stage, unpack */

const PAUSE = 1100;

function unpack(text, format) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream(format));
  return new Response(stream).json();
}

class Stage {
  constructor(root, book) {
    this.root = root;
    this.book = book;
    const part = (name, attributes) => make("div", { class: `casino-${name}`, ...attributes });
    this.dots = part("dots", { role: "img" });
    this.goal = make("h2", { class: "casino-goal", tabindex: "-1" });
    this.board = part("board");
    this.verdict = part("says", { role: "status" });
    this.verdict.addEventListener("click", ({ target: { dataset } }) => {
      if (!dataset.builds) return;
      this.play.focus({ preventScroll: true });
      this.judge({ held: dataset.held, taken: dataset.taken, builds: dataset.builds });
    });
    this.options = part("options", { role: "group", "aria-label": "Your reading" });
    this.quotation = part("story");
    this.warning = make("p", { class: "casino-warning", role: "alert", hidden: "" });
    this.help = makeButton("Hint", () => this.giveHelp());
    this.play = makeButton("Play", () => this.playPicks(), { class: "casino-primary" });
    // It stands where Play stood, and a double tap must not skip the verdict.
    const onward = ({ detail }) => detail < 2 && this.goOn();
    this.continue = makeButton("Continue", onward, { class: "casino-primary" });
    this.picks = new Picks(this.board, () => this.picked());
    this.buttons = part("turn");
    this.buttons.append(this.help, this.options, this.play, this.continue);
    this.live = part("live");
    this.live.append(this.goal, this.board, this.buttons, this.verdict, this.quotation, this.warning);
    root.append(this.live);
  }

  draw(board) {
    const focused = this.board.contains(document.activeElement);
    gliding(this.board, () => fill(this.board, board, this.book));
    this.picks.arm();
    this.picked();
    if (focused) this.play.focus({ preventScroll: true });
  }

  picked() {
    this.addUp(this.picks.name);
    setAvailable(this.play, Boolean(this.picks.card));
    this.verdict.querySelector(".casino-which")?.remove();
  }

  playPicks() {
    const { card: held, taken, armed } = this.picks;
    if (held) this.judge({ held, taken });
    else if (armed) this.say("Pick a card in your hand.");
  }

  say(html, verdict = "") {
    const opening = { passed: "Solved. ", failed: "Not yet. " }[verdict];
    fill(this.verdict, html, this.book);
    if (opening) this.verdict.prepend(make("strong", {}, opening));
    this.verdict.dataset.verdict = verdict;
  }

  askWhich(question) {
    this.say(question);
    this.verdict.querySelector("button").focus({ preventScroll: true });
  }

  warn(trouble) {
    this.warning.textContent = trouble;
    this.warning.hidden = !trouble;
  }

  showInTurn([board, ...later], then) {
    if (!board) return then?.();
    this.draw(board);
    this.timer = setTimeout(() => this.showInTurn(later, then), PAUSE);
  }

  setSolved(solved) {
    this.root.toggleAttribute("data-solved", solved);
    this.play.hidden = this.help.hidden = solved;
    this.continue.hidden = !solved;
    this.help.removeAttribute("data-offered");
  }

  /** For each task: its link on the map, whether it is done, and whether it is on show. */
  drawDots(states) {
    const dots = states.map(([link, done, current]) => {
      const dot = make("span");
      for (const mark of [dot, link]) {
        mark.toggleAttribute("data-done", done);
        mark.toggleAttribute("data-current", current);
      }
      link.setAttribute("aria-current", current && "step");
      link.title = done ? "Solved" : "";
      return dot;
    });
    this.dots.replaceChildren(...dots);
    const count = states.filter(([, done]) => done).length;
    this.dots.setAttribute("aria-label", `${count} of ${states.length} tasks solved`);
  }
}

// A table for the whole class: full screen, stepped by a clicker, the answer veiled until asked for.
/* exported Projector */

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown"];
const BACKWARD = ["PageUp", "ArrowLeft", "ArrowUp"];
const BLANK = [".", "b", "B"];
// These answers tell of the step that the class has been looking at, and so are not veiled anew.
const SEQUELS = ["rules", "restore-rules", "solve"];
// Where the words are too many, the German gives way, then the whole quotation; then they shrink.
const FITTINGS = [
  [1, ""],
  [1, "german"],
  ...[1, 0.9, 0.8, 0.75].map((scale) => [scale, "quotation"]),
];

class Projector {
  constructor(root, table) {
    this.root = root;
    this.table = table;
    this.button = makeButton("Projector", () => this.set(!this.on));
    this.unveilButton = makeButton("Show the answer", () => this.unveil(), {
      class: "casino-unveil casino-primary",
    });
    this.onKey = (event) => this.key(event);
    this.onResize = () => this.fit();
    root.addEventListener("fullscreenchange", () => {
      if (document.fullscreenElement) return;
      this.set(false);
      this.goBack(); // Only now has the window its old size.
    });
    root.addEventListener("toggle", this.onResize, true);
    // The readings cover the table, and would take the clicker's arrows for their own.
    root.addEventListener("click", ({ target }) => {
      if (this.on && target.matches("[type=radio]")) this.closeTools();
    });
  }

  get on() {
    return this.root.classList.contains("casino-projecting");
  }

  get veiled() {
    return this.root.hasAttribute("data-veiled");
  }

  /** The table, and each element that it lies in. */
  get nest() {
    const nest = [];
    for (let part = this.root; part; part = part.parentElement ?? part.getRootNode().host) {
      nest.push(part);
    }
    return nest;
  }

  set(on) {
    if (on === this.on) return;
    if (on) this.place = this.nest.map((element) => [element, element.scrollTop]);
    this.root.classList.toggle("casino-projecting", on);
    this.button.textContent = on ? "Leave the projector" : "Projector";
    this.silenceThePage(on);
    const listen = on ? "addEventListener" : "removeEventListener";
    document[listen]("keydown", this.onKey, true);
    window[listen]("resize", this.onResize);
    // Where full screen is refused, the table still fills the window.
    if (on) this.root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    this.veil();
    this.table.playOn();
    if (on) this.closeTools();
    else this.goBack();
  }

  /** The page closed up while the table was out of it. */
  goBack() {
    for (const [element, top] of this.place) element.scrollTop = top;
    this.button.focus({ preventScroll: true });
    bringIntoSight(this.table.board);
  }

  closeTools() {
    this.table.tools.show(undefined);
    this.table.next.focus();
  }

  silenceThePage(on) {
    for (const element of this.silenced ?? []) element.inert = false;
    const within = on ? this.nest.slice(0, this.nest.indexOf(document.body)) : [];
    this.silenced = within.flatMap((inner) =>
      [...inner.parentNode.children].filter((other) => other !== inner && !other.inert),
    );
    for (const element of this.silenced) element.inert = true;
  }

  /** A new frame has been drawn, perhaps in answer to an action. */
  stepped(answer) {
    const open = this.on && !this.veiled && SEQUELS.includes(answer?.action);
    this.solution = this.table.story.querySelector("[data-solution]");
    this.ringed = false;
    this.veil();
    if (open) this.unveil();
  }

  /** The first position is the question; a task's solution is an answer. */
  veil() {
    if (this.solution && (this.on || this.ringed)) this.solution.open = false;
    if (this.ringed) this.table.picks.set([]);
    this.ringed = false;
    const veiled = this.on && (this.table.step > 0 || Boolean(this.solution));
    this.root.toggleAttribute("data-veiled", veiled);
    this.fit();
  }

  unveil() {
    if (this.table.focus === this.unveilButton) this.table.next.focus();
    this.root.removeAttribute("data-veiled");
    if (this.solution) {
      this.solution.open = this.ringed = true;
      this.table.picks.set(this.solution.dataset.solution.split(" "));
    }
    this.fit();
  }

  fit() {
    const { telling } = this.table;
    for (const [scale, without] of this.on ? FITTINGS : []) {
      telling.style.setProperty("--fit", scale);
      telling.dataset.without = without;
      if (telling.scrollHeight <= telling.clientHeight) return;
    }
  }

  /** Show the answer; then what did not fit of it; then play a task's solution, or step. */
  forward() {
    const { telling, actions, step } = this.table;
    const unread = telling.scrollHeight - telling.clientHeight - telling.scrollTop;
    if (this.veiled) this.unveil();
    else if (unread > 1) telling.scrollTop += 0.8 * telling.clientHeight;
    else if (!this.solution?.dataset.solution) this.table.go(step + 1);
    else if (!actions.waiting.length) this.table.send({ action: "solve" });
  }

  key(event) {
    const { key, altKey, ctrlKey, metaKey } = event;
    const [target] = event.composedPath();
    const field = target.matches("textarea, select, input:not([type=checkbox])");
    if (document.querySelector("dialog[open]")) return;
    if (altKey || ctrlKey || metaKey || (field && !/^(Page|Escape)/.test(key))) return;
    if (![...FORWARD, ...BACKWARD, ...BLANK, "Escape"].includes(key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (this.table.tools.open) this.closeTools();
    if (key === "Escape") this.set(false);
    else if (FORWARD.includes(key)) this.forward();
    else if (BACKWARD.includes(key)) this.table.go(this.table.step - 1);
    else if (this.veiled) this.unveil();
    else this.veil();
  }
}

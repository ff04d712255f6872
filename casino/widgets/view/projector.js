// A table for the whole class: full screen, stepped by a clicker, the answer veiled until asked for.
/* exported Projector */

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown"];
const BACKWARD = ["PageUp", "ArrowLeft", "ArrowUp"];

class Projector {
  constructor(root, table) {
    this.root = root;
    this.table = table;
    this.button = makeButton("Projector", () => this.set(!this.on));
    this.unveilButton = makeButton("Show the answer", () => this.unveil(), {
      class: "casino-unveil casino-primary",
    });
    this.onKey = (event) => this.key(event);
    root.addEventListener("fullscreenchange", () => document.fullscreenElement || this.set(false));
  }

  get on() {
    return this.root.classList.contains("casino-projecting");
  }

  set(on) {
    if (on === this.on) return;
    this.root.classList.toggle("casino-projecting", on);
    this.button.textContent = on ? "Leave the projector" : "Projector";
    this.silenceThePage(on);
    document[on ? "addEventListener" : "removeEventListener"]("keydown", this.onKey, true);
    // Where full screen is refused, the table still fills the window.
    if (on) this.root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    if (on) this.table.tools.show(undefined);
    this.veil();
    this.table.playOn();
    (on ? this.table.next : this.button).focus();
  }

  silenceThePage(on) {
    for (const element of this.silenced ?? []) element.inert = false;
    this.silenced = [];
    for (let inner = this.root; on && inner.parentElement && inner !== document.body; inner = inner.parentElement) {
      this.silenced.push(
        ...[...inner.parentElement.children].filter((e) => e !== inner && !e.inert),
      );
    }
    for (const element of this.silenced) element.inert = true;
  }

  /** Called at each new step. The first position is the question; a task's solution is an answer. */
  veil() {
    this.solution = this.root.querySelector(".casino-live [data-solution]");
    if (this.on && this.solution) this.solution.open = false;
    const veiled = this.on && (this.table.step > 0 || Boolean(this.solution));
    this.root.toggleAttribute("data-veiled", veiled);
  }

  unveil() {
    if (document.activeElement === this.unveilButton) this.table.next.focus();
    this.root.removeAttribute("data-veiled");
    if (!this.solution) return;
    this.solution.open = true;
    this.table.picks.set(this.solution.dataset.solution.split(" "));
  }

  key(event) {
    if (event.target.matches("input, textarea, select") && !event.key.startsWith("Page")) return;
    const veiled = this.root.hasAttribute("data-veiled");
    if (event.key === "Escape") this.set(false);
    else if (veiled && [...FORWARD, ".", "b"].includes(event.key)) this.unveil();
    else if ([".", "b"].includes(event.key)) this.veil();
    else if (FORWARD.includes(event.key)) this.table.go(this.table.step + 1);
    else if (BACKWARD.includes(event.key)) this.table.go(this.table.step - 1);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

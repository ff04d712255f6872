// Shows a table to a class: on the full screen, stepped by a clicker, with the answer hidden at first.

import type { ActionName } from "../actions";
import { closestTo, makeButton } from "../common/dom";
import { _ } from "../common/language";
import { bringIntoSight } from "../common/scrolling";
import type { Table } from "./table";

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown"];
const BACKWARD = ["PageUp", "ArrowLeft", "ArrowUp"];
const BLANK = [".", "b", "B"];
// These change the step that the class is already looking at, so its answer is not hidden again.
const KEEP_ANSWER_SHOWN: (ActionName | undefined)[] = ["rules", "restore-rules", "solve"];
// If the words do not fit, the German goes, then the whole quotation, and then the rest shrinks.
const FITTINGS = [
  { scale: 1, without: "" },
  { scale: 1, without: "german" },
  ...[1, 0.9, 0.8, 0.75].map((scale) => ({ scale, without: "quotation" })),
];

/** An element and all that it lies in, even across a shadow root. */
function withAncestors(element: Element): Element[] {
  const root = element.getRootNode();
  const parent = element.parentElement ?? (root instanceof ShadowRoot ? root.host : null);
  return parent ? [element, ...withAncestors(parent)] : [element];
}

export class Projector {
  readonly button = makeButton(_("Projector"), () => this.set(!this.on));
  readonly answerButton = makeButton(_("Show the answer"), () => this.showAnswer(), {
    class: "casino-unveil casino-primary",
  });
  private scrolled: [Element, number][] = [];
  private madeInert: HTMLElement[] = [];
  private listeners?: AbortController;
  private solution: HTMLDetailsElement | null = null;
  private solutionIsPicked = false;

  constructor(private readonly table: Table) {
    const { root } = table;
    root.addEventListener("fullscreenchange", () => {
      if (document.fullscreenElement) return;
      this.set(false);
      this.restoreScrolling(); // Only now has the window its old size.
    });
    root.addEventListener("toggle", () => this.fit(), true);
    // The readings cover the table, and would take the clicker's arrows for their own.
    root.addEventListener("click", (event) => {
      if (this.on && closestTo(event, "[type=radio]")) this.closeTools();
    });
  }

  get on(): boolean {
    return this.table.root.classList.contains("casino-projecting");
  }

  private get answerIsHidden(): boolean {
    return this.table.root.hasAttribute("data-veiled");
  }

  /** Whether a task's move has been played to its end, and has not solved it. */
  private get taskHasFailed(): boolean {
    const { root, step, count, frame } = this.table;
    const isOver = root.dataset.kind === "task" && step > 0 && step === count - 1;
    return isOver && !frame.story.querySelector('[data-verdict="passed"]');
  }

  set(on: boolean): void {
    if (on === this.on) return;
    if (on) this.start();
    else this.stop();
    this.button.textContent = on ? _("Leave the projector") : _("Projector");
    this.hideAnswer();
    this.ringRefusedMove();
    this.table.playOn();
    if (on) this.closeTools();
    else this.restoreScrolling();
  }

  /** Hide the answer of a newly drawn frame. `cause` is the action that led to it. */
  frameChanged(cause: ActionName | undefined): void {
    const staysShown = this.on && !this.answerIsHidden && KEEP_ANSWER_SHOWN.includes(cause);
    this.solution = this.table.frame.story.querySelector("[data-solution]");
    this.solutionIsPicked = false;
    this.hideAnswer();
    if (this.on) this.ringRefusedMove();
    if (staysShown) this.showAnswer();
  }

  /** Make the words fit the screen. */
  fit(): void {
    const { explanation } = this.table;
    for (const { scale, without } of this.on ? FITTINGS : []) {
      explanation.style.setProperty("--fit", String(scale));
      explanation.dataset.without = without;
      if (explanation.scrollHeight <= explanation.clientHeight) return;
    }
  }

  private start(): void {
    const { root } = this.table;
    const nested = withAncestors(root);
    this.scrolled = nested.map((element) => [element, element.scrollTop]);
    root.classList.add("casino-projecting");
    this.madeInert = nested
      .slice(0, nested.indexOf(document.body))
      .flatMap((inner) => [...(inner.parentNode?.children ?? [])].filter((one) => one !== inner))
      .filter((other): other is HTMLElement => other instanceof HTMLElement && !other.inert);
    for (const element of this.madeInert) element.inert = true;
    const { signal } = (this.listeners = new AbortController());
    document.addEventListener("keydown", (event) => this.onKey(event), { capture: true, signal });
    addEventListener("resize", () => this.fit(), { signal });
    // Where the full screen is missing or refused, the table still fills the window.
    if (document.fullscreenEnabled) root.requestFullscreen().catch(() => undefined);
  }

  private stop(): void {
    this.table.root.classList.remove("casino-projecting");
    for (const element of this.madeInert) element.inert = false;
    this.listeners?.abort();
    if (document.fullscreenElement) void document.exitFullscreen();
  }

  /** Scroll back to the table, since the page closed up while the table was out of it. */
  private restoreScrolling(): void {
    for (const [element, top] of this.scrolled) element.scrollTop = top;
    this.button.focus({ preventScroll: true });
    bringIntoSight(this.table.frame.board);
  }

  private closeTools(): void {
    this.table.tools.show(undefined);
    this.table.stepper.next.focus();
  }

  /** A refused move leaves the table as it was, so show the class which cards were tried. */
  private ringRefusedMove(): void {
    const tried = this.table.frame.story.querySelector<HTMLElement>("[data-tried]")?.dataset.tried;
    if (tried) this.table.picker.set(this.on ? tried.split(" ") : []);
  }

  /** Hide what counts as an answer: a task's solution, and every step after the first. */
  private hideAnswer(): void {
    if (this.solution && (this.on || this.solutionIsPicked)) this.solution.open = false;
    if (this.solutionIsPicked) this.table.picker.set([]);
    this.solutionIsPicked = false;
    const hidden = this.on && (this.table.step > 0 || Boolean(this.solution));
    this.table.root.toggleAttribute("data-veiled", hidden);
    this.fit();
  }

  private showAnswer(): void {
    if (this.table.focused === this.answerButton) this.table.stepper.next.focus();
    this.table.root.removeAttribute("data-veiled");
    if (this.solution) {
      this.solution.open = this.solutionIsPicked = true;
      this.table.picker.set(this.solution.dataset.solution?.split(" ") ?? []);
    }
    this.fit();
  }

  /** Show the answer; then what did not fit of it; then step, set a task again or solve it. */
  private forward(): void {
    const { explanation, queue, step } = this.table;
    const unread = explanation.scrollHeight - explanation.clientHeight - explanation.scrollTop;
    if (this.answerIsHidden) this.showAnswer();
    else if (unread > 1) explanation.scrollTop += 0.8 * explanation.clientHeight;
    else if (this.taskHasFailed) this.table.go(0);
    else if (!this.solution?.dataset.solution) this.table.go(step + 1);
    else if (queue.isEmpty) this.table.send({ action: "solve" });
  }

  private onKey(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey } = event;
    const target = event.composedPath()[0] as Element;
    const inField = target.matches("textarea, select, input:not([type=checkbox])");
    if (document.querySelector("dialog[open]")) return;
    if (altKey || ctrlKey || metaKey || (inField && !/^(Page|Escape)/.test(key))) return;
    if (![...FORWARD, ...BACKWARD, ...BLANK, "Escape"].includes(key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (this.table.tools.open) this.closeTools();
    if (key === "Escape") this.set(false);
    else if (FORWARD.includes(key)) this.forward();
    else if (BACKWARD.includes(key)) this.table.go(this.table.step - 1);
    else if (this.answerIsHidden) this.showAnswer();
    else this.hideAnswer();
  }
}

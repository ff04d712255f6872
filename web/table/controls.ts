// The buttons under the cards: those that step through the frames, and those that play a move.

import type { Action } from "../actions";
import type { CardPicker } from "../cards/picker";
import { make, makeButton, setAvailable } from "../common/dom";
import { _ } from "../common/language";
import type { FrameView } from "./frame-view";
import type { Kind } from "./kinds";
import type { Panels } from "./model";

interface Controlled {
  readonly step: number;
  readonly count: number;
  /** Whether the reader has gone back to an earlier step of a Partie. */
  readonly paused: boolean;
  readonly picker: CardPicker;
  readonly frame: FrameView;
  go(step: number): void;
  send(action: Action): void;
}

const PRIMARY = { class: "casino-primary" };
const REPEATS = { "data-repeats": "" };

export class Stepper {
  readonly element = make("div", { class: "casino-stepper" });
  readonly next = makeButton(_("Next"), () => this.stepBy(1), { ...PRIMARY, ...REPEATS });
  private readonly parts = {
    back: makeButton(_("Back"), () => this.stepBy(-1), REPEATS),
    next: this.next,
    counter: make("span", { class: "casino-counter" }),
    reset: makeButton(_("Reset"), () => this.table.go(0)),
    retry: makeButton(_("Try again"), () => this.table.go(0)),
  };

  constructor(
    private readonly table: Controlled,
    private readonly kind: Kind,
  ) {
    this.element.append(...kind.stepper.map((name) => this.parts[name]));
  }

  /** The button that the focus goes to, if one can be seen. */
  get mainButton(): HTMLElement | undefined {
    return [this.next, this.parts.retry].find((one) => one.isConnected && !one.closest("[hidden]"));
  }

  update(): void {
    const { step, count, picker } = this.table;
    this.parts.counter.textContent = _("{step} of {steps}", { step: step + 1, steps: count });
    setAvailable(this.parts.back, step > 0);
    setAvailable(this.next, step < count - 1);
    if (this.kind.stepperPlace !== "instead") return;
    this.element.hidden = picker.canPlay || count === 1;
    this.next.hidden = step === count - 1;
  }

  /** Step, and keep the buttons under the finger if the table above them changes its height. */
  private stepBy(steps: number): void {
    const offset = () =>
      this.element.getBoundingClientRect().top - this.table.frame.board.getBoundingClientRect().top;
    const before = offset();
    this.table.go(this.table.step + steps);
    if (!this.element.hidden) scrollBy({ top: offset() - before, behavior: "instant" });
  }
}

export class PlayBar {
  readonly element = make("div", { class: "casino-playbar" });
  readonly play = makeButton(_("Play"), () => this.sendPick("play"), PRIMARY);
  private readonly words = make("p", { class: "casino-picked" });
  private readonly turn = make("div", { class: "casino-turn" });
  readonly undo = makeButton(_("Undo"), () => this.table.send({ action: "undo" }), REPEATS);
  readonly redo = makeButton(_("Redo"), () => this.table.send({ action: "redo" }), REPEATS);
  private readonly helps = {
    ask: makeButton(_("What can it take?"), () => this.sendPick("ask")),
    hint: makeButton(_("Hint"), () => this.mayHint && this.table.send({ action: "hint" })),
    present: makeButton(_("Present turn"), () => this.table.go(this.table.count - 1)),
  };

  constructor(
    private readonly table: Controlled,
    private readonly kind: Kind,
    private readonly stepper: Stepper,
    { undoes }: Panels,
  ) {
    // Play comes last, so that it keeps still as the others come and go.
    this.turn.append(this.words, ...kind.helps.map((name) => this.helps[name]), this.play);
    this.element.append(make("div", { class: "casino-move" }, this.turn, table.frame.prompt));
    if (kind.stepperPlace === "inside") this.words.after(stepper.element);
    else if (undoes) {
      this.element.append(make("div", { class: "casino-history" }, this.undo, this.redo));
    }
  }

  update({ redoes }: Panels): void {
    const { picker, frame } = this.table;
    this.turn.hidden = this.kind.playsOn ? frame.prompt.hasChildNodes() : !picker.canPlay;
    this.element.hidden = this.kind.stepperPlace === "instead" && !this.stepper.element.hidden;
    setAvailable(this.play, Boolean(picker.pick));
    setAvailable(this.redo, Boolean(redoes));
    this.helps.ask.hidden = !picker.pick;
    this.words.textContent = this.instruction();
    if (this.kind.playsOn) this.updateInPartie();
  }

  private get mayHint(): boolean {
    const { picker, frame, step, count } = this.table;
    return picker.canPlay && (step === count - 1 || frame.inReview);
  }

  /** Hint and Play keep still during a game. Back and Next appear only at an earlier step. */
  private updateInPartie(): void {
    const { hint, present } = this.helps;
    const { inReview } = this.table.frame;
    const looksBack = this.table.paused && !inReview;
    this.stepper.element.hidden = !looksBack;
    hint.hidden = this.words.hidden = looksBack;
    present.hidden = !looksBack && !inReview;
    present.textContent = inReview ? _("Leave") : _("Present turn");
    hint.textContent = inReview ? _("Show me") : _("Hint");
    setAvailable(hint, this.mayHint);
    this.redo.hidden = this.redo.ariaDisabled === "true";
    if (inReview) this.words.textContent = "";
  }

  private instruction(): string {
    const { picker, frame } = this.table;
    const takes = picker.picked("table").length > 0;
    if (picker.pick) return takes ? "" : _("Pick cards to capture, or trail.");
    return takes ? _("Now pick a card from the hand.") : frame.invitation;
  }

  private sendPick(action: "play" | "ask"): void {
    const { pick } = this.table.picker;
    if (!pick) return;
    this.table.send(action === "play" ? { action, ...pick } : { action, held: pick.held });
  }
}

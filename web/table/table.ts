// A live card table. It shows what Python has drawn, and sends back what the reader does.

import { declared, isQuiet, type Action } from "../actions";
import { CardPicker } from "../cards/picker";
import { closestTo, fill, make, makeButton } from "../common/dom";
import { _ } from "../common/language";
import { watchShareBoxes, type ShowCode } from "../common/share-box";
import { ActionQueue } from "./action-queue";
import { Attention } from "./attention";
import { PlayBar, Stepper } from "./controls";
import { watchForms } from "./forms";
import { FrameView } from "./frame-view";
import { Header } from "./header";
import { KINDS, type Kind } from "./kinds";
import type { Model, Notice } from "./model";
import { Overlay } from "./overlay";
import type { PartieScreen } from "./partie-screen";
import { Projector } from "./projector";
import { StatusLine } from "./status";
import { Tools } from "./tools";

/** The events that a table sends from its root, as "casino-sent" and so on, with their details. */
interface Events {
  sent: Action;
  answered: Notice;
  stepped: number;
}

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export class Table {
  readonly element = make("div", { class: "casino-live", role: "group", tabindex: -1 });
  readonly kind: Kind;
  readonly queue = new ActionQueue((action) => this.model.send(action));
  readonly header = new Header();
  readonly frame = new FrameView();
  readonly picker = new CardPicker(this.frame.board, () => this.onPick());
  readonly notice = make("div", { class: "casino-notice", role: "status" });
  readonly explanation = make("div", { class: "casino-telling" }, this.frame.story);
  readonly stepper: Stepper;
  readonly tools: Tools;
  readonly projector: Projector;
  readonly playBar: PlayBar;
  /** Only a Partie has one. It is added from outside, so that other pages need not load it. */
  screen?: PartieScreen;
  private readonly attention = new Attention(this);
  private readonly status = new StatusLine(() => this.attention.scrollTo(this.status.element));
  private readonly overlay = new Overlay();
  private readonly voice = make("div", {
    class: "casino-voice",
    "aria-live": "polite",
    "aria-atomic": "true",
  });
  private lastAnswer: Notice["serial"];
  paused = false;
  private timer?: number;

  constructor(
    readonly model: Model,
    readonly root: HTMLElement,
  ) {
    const panels = model.get("_panels");
    this.kind = KINDS[(root.dataset.kind = panels.kind ?? "example")];
    this.lastAnswer = model.get("_notice")?.serial;
    this.stepper = new Stepper(this, this.kind);
    this.playBar = new PlayBar(this, this.kind, this.stepper, panels);
    this.projector = new Projector(this);
    const switches = { values: valuesSwitch(root), projector: this.projector.button };
    const offered = this.kind.switches.map((name) => switches[name]);
    this.tools = new Tools(model, this.queue, this.showCode, offered);
    this.layOut();
    this.listen();
    this.update();
  }

  get step(): number {
    return this.model.get("step");
  }

  get count(): number {
    return this.model.get("_frames").count;
  }

  /** Whether Python has yet to open the table that the reader came for. */
  get opening(): boolean {
    return this.queue.waiting.some((action) => action.opening);
  }

  /** The element of this table that has the focus, if any. */
  get focused(): HTMLElement | null {
    const { activeElement } = this.root.getRootNode() as Document | ShadowRoot;
    return this.element.contains(activeElement) ? (activeElement as HTMLElement) : null;
  }

  on<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => void): void {
    this.root.addEventListener(`casino-${name}`, (event) => {
      listener((event as CustomEvent<Events[Name]>).detail);
    });
  }

  /** Step as the reader does. Stepping back pauses a Partie, and a move sets it going again. */
  go(step: number): void {
    if (step < 0 || step >= this.count || step === this.step) return;
    // The frames on show are about to be replaced, and Python would apply the step to the new ones.
    if (this.root.hasAttribute("data-opening")) return;
    this.paused = (step < this.step || this.paused || this.frame.inReview) && step < this.count - 1;
    this.showStep(step);
    this.emit("stepped", step);
  }

  showStep(step: number): void {
    if (step === this.step) return;
    this.model.set("step", step);
    this.model.save_changes();
    this.update();
  }

  send(action: Action): void {
    if (action.action === "play") this.paused = false;
    this.tools.ownTexts.sent(action);
    this.queue.add({ step: this.step, ...action });
    this.emit("sent", action);
    const holdStill = this.attention.markPlaceInForm();
    this.drawStatusAndTools();
    holdStill();
    if (this.status.words && !isQuiet(action.action)) this.attention.scrollTo(this.status.element);
  }

  /** In a Partie, go on to the next step after a pause. */
  playOn(): void {
    clearTimeout(this.timer);
    const halted = this.paused || this.frame.inReview || this.model.get("_status")?.text;
    if (this.screen && !this.screen.isBeingRead && !halted && this.step < this.count - 1) {
      this.timer = setTimeout(() => this.go(this.step + 1), this.screen.pause);
    }
  }

  /** Show a warning above the cards. */
  addWarning(warning: HTMLElement): void {
    this.header.changedRules.before(warning);
  }

  close(): void {
    this.projector.set(false);
    clearTimeout(this.timer);
  }

  private layOut(): void {
    const { header, frame, stepper, playBar, notice, status, explanation } = this;
    const controls = make(
      "div",
      { class: "casino-controls" },
      playBar.element,
      notice,
      status.element,
    );
    if (this.kind.stepperPlace !== "inside") controls.prepend(stepper.element);
    explanation.append(this.projector.answerButton);
    const stage = make("div", { class: "casino-stage" }, frame.board, controls, explanation);
    this.element.append(header.title, header.changedRules, header.goal, stage);
    this.element.append(this.tools.element, this.voice);
    this.root.prepend(this.element);
  }

  private listen(): void {
    this.model.on("change:_tally", () => this.picker.showTally(this.model.get("_tally")));
    // One message from Python may change several of these: draw once, after them all.
    let due = false;
    for (const name of ["step", "_frames", "_panels", "_notice", "_status"] as const) {
      this.model.on(`change:${name}`, () => {
        if (due) return;
        due = true;
        queueMicrotask(() => {
          due = false;
          this.update();
        });
      });
    }
    watchForms(this.element, (action) => this.send(action));
    watchShareBoxes(this.element, () => this.queue.emptied(), this.showCode);
    this.element.addEventListener("click", (event) => this.onClick(event));
    this.element.addEventListener("keydown", (event) => this.onKey(event));
    const onUnfold = (event: Event) => {
      const { open, children } = event.target as HTMLDetailsElement;
      if (open && children[1]) this.attention.scrollTo(children[1]);
    };
    this.frame.story.addEventListener("toggle", onUnfold, true);
  }

  /** Carry out a button that Python has drawn: it sends an action, steps, or picks cards. */
  private onClick(event: Event): void {
    const control = closestTo<HTMLInputElement>(event, "[data-action], [data-go], [data-picks]");
    if (!control) return;
    const { action, go, picks = "" } = control.dataset;
    if (action) this.send(actionOf(control));
    else if (go) this.jumpTo(Number(go));
    else {
      this.picker.set(picks.split(" "));
      this.playBar.play.focus({ preventScroll: true });
      this.attention.scrollTo(this.playBar.play, this.frame.board);
    }
  }

  /** A Partie that is still playing on stops at the step that the reader has asked for. */
  private jumpTo(step: number): void {
    this.paused = step < this.count - 1;
    this.go(step);
    this.update();
  }

  private onKey(event: KeyboardEvent): void {
    const steps = ARROWS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!steps || modified || closestTo(event, "input, textarea, select")) return;
    event.preventDefault();
    event.stopPropagation();
    this.go(this.step + steps);
  }

  private onPick(): void {
    this.playBar.update(this.model.get("_panels"));
    // A question or a warning was about other cards than those picked now.
    // In a Partie any notice goes, because it lies over the score.
    const isStale = this.screen ?? this.notice.querySelector('[data-action="play"]');
    if (isStale) this.notice.replaceChildren();
    this.picker.showTally(this.model.get("_tally"));
    if (this.picker.name && !this.projector.on) {
      this.model.set("_picks", this.picker.name);
      this.model.save_changes();
    }
  }

  private readonly showCode: ShowCode = (address, download) => {
    if (this.overlay.openForCode(address, download)) this.send({ action: "code", address });
  };

  private emit<Name extends keyof Events>(name: Name, detail: Events[Name]): void {
    this.root.dispatchEvent(new CustomEvent(`casino-${name}`, { detail }));
  }

  /** Bring the whole table up to date with the model. */
  private update(): void {
    const hadFocus = this.focused;
    const holdStill = this.attention.markPlaceInForm();
    const isFirst = !this.frame.html;
    const answer = this.takeAnswer();
    const panels = this.model.get("_panels");
    const frame = this.drawFrame(answer);
    const rules = this.header.update(panels);
    this.element.setAttribute("aria-label", panels.title || _("A game of Casino"));
    this.drawStatusAndTools(answer);
    const said = answer && this.drawAnswer(answer);
    this.screen?.update(answer);
    holdStill();
    this.attention.keepFocus(hadFocus);
    if (!isFirst) this.attention.scrollToResult({ answer, said, frame, rules });
    this.projector.fit();
    if (answer) this.emit("answered", answer);
    this.attention.returnToTurn();
    this.playOn();
  }

  /** Return Python's answer if it is new, and let the next action go. */
  private takeAnswer(): Notice | undefined {
    const notice = this.model.get("_notice");
    if (notice?.serial === this.lastAnswer) return undefined;
    this.lastAnswer = notice?.serial;
    const { action, submitted } = this.queue.answered() ?? {};
    // The notice of a fault in Python does not say which action it answers.
    return { action, submitted, ...notice };
  }

  /** Show the present step, if its frame has come. Returns whether the frame has changed. */
  private drawFrame(answer: Notice | undefined): boolean {
    const isFirst = !this.frame.html;
    if (this.frame.add(this.model.get("_frames")) && answer) this.paused = false;
    if (!this.frame.has(this.step)) return false;
    this.root.dataset.step = String(this.step);
    const changed = this.frame.show(this.step, this.model.get("_book"));
    if (changed) {
      this.notice.replaceChildren();
      this.picker.enable();
    }
    this.stepper.update();
    this.playBar.update(this.model.get("_panels"));
    if (changed) this.projector.frameChanged(answer?.action);
    if (changed && !isFirst) {
      const place = _("Step {step} of {steps}.", { step: this.step + 1, steps: this.count });
      this.voice.textContent = `${place} ${this.frame.spoken}`;
    }
    return changed;
  }

  private drawStatusAndTools(answer?: Notice): void {
    const status = this.model.get("_status") ?? {};
    this.status.update(status, this.opening);
    if (status.failed)
      this.overlay.showCode(_("Python could not be loaded, so the QR code cannot be drawn."));
    this.root.toggleAttribute("data-opening", this.opening && !status.failed);
    this.root.toggleAttribute("data-waiting", !this.queue.isEmpty);
    this.tools.update(Boolean(answer));
  }

  /** Show an answer's words. Returns their place in the table, if they have one. */
  private drawAnswer({ action, html = "", form, refused }: Notice): HTMLElement | undefined {
    if (action === "code") this.overlay.showCode(html);
    if (action === "paper") this.overlay.showPaper(html);
    if (action === "code" || action === "paper" || action === "type") return undefined;
    const place = this.tools.noticeOf(form ?? "") ?? this.notice;
    fill(place, html, this.model.get("_book"));
    place.toggleAttribute("data-refused", Boolean(refused));
    place.querySelector<HTMLElement>(".casino-which button")?.focus({ preventScroll: true });
    return html ? place : undefined;
  }
}

/** The action that a button's data- attributes describe. */
function actionOf(control: HTMLInputElement): Action {
  const place = control.form?.querySelector<HTMLSelectElement>("[name=place]")?.value;
  const form = control.closest<HTMLElement>("[data-shows-answers]")?.dataset.form;
  return declared({ form, ...control.dataset, checked: control.checked, place });
}

/** The button that shows or hides the numbers on the cards. */
function valuesSwitch(root: HTMLElement): HTMLElement {
  const toggle = () => {
    button.setAttribute("aria-pressed", String(!root.toggleAttribute("data-plain")));
  };
  const button = makeButton(_("Values"), toggle, { "aria-pressed": "true" });
  return button;
}

// One task that fills the screen, in the course or in a teacher's set.

import { redrawWithMotion } from "../cards/motion";
import type { Pick } from "../cards/pick";
import { CardPicker } from "../cards/picker";
import { closestTo, fill, find, make, makeButton, setAvailable } from "../common/dom";
import { _, N_, translate } from "../common/language";
import { bringIntoSight } from "../common/scrolling";
import type { Reply } from "./reply";

/** What the page does when the learner acts. */
export interface TaskHandlers {
  picked(): void;
  play(pick: Pick): void;
  help(): void;
  goOn(): void;
}

const PAUSE_BETWEEN_BOARDS = 1100;
const PRIMARY = { class: "casino-primary" };
const OPENINGS = { passed: N_("Solved."), failed: N_("Not yet.") };

export class TaskScreen {
  readonly element = make("div", { class: "casino-live" });
  readonly goal = make("h2", { class: "casino-goal", tabindex: -1 });
  readonly verdict = make("div", { class: "casino-says", role: "status" });
  readonly quotation = make("div", { class: "casino-story" });
  readonly help = makeButton(_("Hint"), () => this.handlers.help());
  readonly continue = makeButton(_("Continue"), () => this.handlers.goOn(), {
    class: "casino-primary casino-continue",
  });
  private readonly board = make("div", { class: "casino-board" });
  readonly picker = new CardPicker(this.board, () => this.onPick());
  private readonly play = makeButton(_("Play"), () => this.onPlay(), PRIMARY);
  private timer?: number;
  /** Until then the page is not scrolled, so that a task opens at its goal. */
  private readerHasActed = false;

  /** `extra` stands between Hint and Play. */
  constructor(
    private readonly root: HTMLElement,
    private readonly book: string,
    private readonly handlers: TaskHandlers,
    extra: HTMLElement,
  ) {
    const buttons = make(
      "div",
      { class: "casino-turn" },
      this.help,
      extra,
      this.play,
      this.continue,
    );
    this.element.append(this.goal, this.board, buttons, this.verdict, this.quotation);
    root.append(this.element);
    buttons.addEventListener("click", () => (this.readerHasActed = true), true);
    this.verdict.addEventListener("click", (event) => {
      const { held, taken = "", builds } = closestTo(event, "[data-builds]")?.dataset ?? {};
      if (!held) return;
      this.play.focus({ preventScroll: true });
      handlers.play({ held, taken, builds });
    });
  }

  /** Empty the screen, so that the next task's cards do not glide from this one's. */
  clear(): void {
    clearTimeout(this.timer);
    this.board.replaceChildren();
    this.readerHasActed = false;
  }

  /** Show a table, and stop any that were to follow the last one. */
  draw(board: string): void {
    clearTimeout(this.timer);
    const hadFocus = this.board.contains(document.activeElement);
    redrawWithMotion(this.board, () => fill(this.board, board, this.book));
    this.picker.enable();
    this.onPick();
    if (hadFocus) this.play.focus({ preventScroll: true });
  }

  say(html: string, verdict?: keyof typeof OPENINGS): void {
    fill(this.verdict, html, this.book);
    if (verdict) this.verdict.prepend(make("strong", {}, translate(OPENINGS[verdict])), " ");
    this.verdict.dataset.verdict = verdict ?? "";
    if (html && this.readerHasActed) bringIntoSight(this.verdict);
  }

  /** Show the reply to a pick. `afterBoards` runs once its last table has been seen. */
  showReply({ outcome, says = "", boards = [], reasons }: Reply, afterBoards?: () => void): void {
    if (outcome === "ambiguous") {
      this.say(says);
      find("button", this.verdict).focus({ preventScroll: true });
    } else if (outcome === "illegal" || outcome === "failed") {
      this.say(says, "failed");
      this.picker.set([]);
    } else {
      this.say(says, outcome === "solved" ? "passed" : undefined);
      if (outcome === "solved") this.setSolved(true);
      if (reasons) fill(this.quotation, reasons, this.book);
      this.showInTurn(boards, afterBoards);
    }
  }

  setSolved(solved: boolean): void {
    this.root.toggleAttribute("data-solved", solved);
    this.play.hidden = this.help.hidden = solved;
    this.continue.hidden = !solved;
    this.help.removeAttribute("data-offered");
  }

  private showInTurn([board, ...later]: string[], then?: () => void): void {
    if (!board) {
      then?.();
      return;
    }
    this.draw(board);
    this.timer = setTimeout(() => this.showInTurn(later, then), PAUSE_BETWEEN_BOARDS);
  }

  private onPick(): void {
    this.handlers.picked();
    setAvailable(this.play, Boolean(this.picker.pick));
    this.verdict.querySelector(".casino-which")?.remove();
  }

  private onPlay(): void {
    const { pick, canPlay } = this.picker;
    if (pick) this.handlers.play(pick);
    else if (canPlay) this.say(_("First pick a card from your hand."));
  }
}

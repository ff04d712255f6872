// Keeps the keyboard's focus and the scroll position where the reader needs them as a table changes.

import { isQuiet } from "../actions";
import { findAll } from "../common/dom";
import { bringIntoSight, isInSight } from "../common/scrolling";
import type { Notice } from "./model";
import type { Table } from "./table";

/** What one update has changed. */
export interface Changes {
  answer?: Notice;
  /** The element that shows the answer's words, if it has any. */
  said?: HTMLElement;
  frame: boolean;
  rules: boolean;
}

const GISTS = [
  ".casino-verdict, [data-stopped] > .casino-said",
  ":scope > .casino-caption, :scope > ul > li",
  ":scope > .casino-heading",
];

/** The part of a text that says what came of an action. */
function gistOf(words: Element): Element {
  return GISTS.map((selector) => words.querySelector(selector)).find(Boolean) ?? words;
}

export class Attention {
  /** In a Partie the focus waits on Play while the others play, and then returns to the hand. */
  private waitsForTurn = false;

  constructor(private readonly table: Table) {}

  /** Scroll to a part of the table, unless the reader has scrolled away from it altogether. */
  scrollTo(result: Element, ...context: Element[]): void {
    const { projector, element } = this.table;
    if (!projector.on && isInSight(element, 0)) bringIntoSight(result, ...context);
  }

  /** Note where the focused field is. The function returned scrolls it back there after a change. */
  markPlaceInForm(): () => void {
    const field = this.table.focused?.closest("form :is(input, select, textarea)");
    const before = field?.getBoundingClientRect().top ?? 0;
    return () => {
      const moved = field?.isConnected ? field.getBoundingClientRect().top - before : 0;
      if (moved && !this.table.projector.on) scrollBy({ top: moved, behavior: "instant" });
    };
  }

  /** If the element that had the focus has gone, focus the same card, or else what comes next. */
  keepFocus(had: HTMLElement | null): void {
    const { focused, picker, notice, stepper, playBar, kind } = this.table;
    if (!had || (focused && !focused.closest("[hidden]"))) return;
    const sameCard = picker.cards().find((card) => card.dataset.card === had.dataset.card);
    const firstNewCapture = findAll("li button", notice)[Number(had.dataset.shown)];
    const inHand = kind.focusesHand ? picker.cards("hand")[0] : undefined;
    const offered = kind.playsOn ? (this.offeredInPartie() ?? playBar.play) : undefined;
    const next = sameCard ?? firstNewCapture ?? inHand ?? stepper.mainButton ?? offered;
    next?.focus({ preventScroll: true });
    this.waitsForTurn = !sameCard && kind.playsOn;
  }

  scrollToResult({ answer, said, frame, rules }: Changes): void {
    const { focused, header } = this.table;
    const { story, board } = this.table.frame;
    const quiet = isQuiet(answer?.action) && !answer?.submitted;
    // Arrow keys go through the options of a reading one by one, and the focus must stay in sight.
    if (focused?.matches("[type=radio]:focus-visible")) return;
    if (said && (answer?.refused || !quiet || said.closest("form"))) {
      const choices = said.querySelector(".casino-which");
      this.scrollTo(choices ?? (focused && said.contains(focused) ? focused : gistOf(said)));
      return;
    }
    if (this.table.screen) return answer && !quiet ? this.scrollTo(board) : undefined;
    if (answer?.submitted) return this.scrollTo(board, gistOf(story));
    const showsVerdict = frame && story.querySelector(".casino-verdict");
    if (answer ? quiet || !(frame || rules) : !showsVerdict) return;
    const announcesRules = rules && header.changedRules.hasChildNodes();
    const above = announcesRules ? [header.changedRules, header.title] : [];
    this.scrollTo(gistOf(story), board, ...above);
  }

  /** Once it is the reader's turn again, go to the hand, or to the button that the step offers. */
  returnToTurn(): void {
    const { picker, playBar, focused } = this.table;
    const due = picker.cards("hand")[0] ?? this.offeredInPartie();
    if (!this.waitsForTurn || !due) return;
    if (focused === playBar.play) due.focus({ preventScroll: true });
    this.waitsForTurn = false;
  }

  private offeredInPartie(): HTMLElement | null {
    const { board, prompt } = this.table.frame;
    return board.querySelector(".casino-result") ?? prompt.querySelector("button:last-of-type");
  }
}

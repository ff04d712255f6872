// Runs a task of the course. The page holds the reply to every pick, so it needs no Python.

import { nameOf, type Pick } from "../cards/pick";
import { fill, make, makeButton } from "../common/dom";
import { _ } from "../common/language";
import type { Turn } from "./reply";
import { TaskScreen } from "./screen";

/** The task under one option of a reading. Most tasks have only one. */
interface Variant {
  option: string;
  quotation: string;
  turn: Turn;
}

/** casino/publishing/course/screens.py draws it. */
export interface TaskData {
  goal: string;
  variants: [Variant, ...Variant[]];
}

export class CourseTask {
  readonly screen: TaskScreen;
  private readonly options = make("div", {
    class: "casino-options",
    role: "group",
    "aria-label": _("Your reading"),
  });
  private hinted = false;
  private turn?: Turn;

  constructor(
    root: HTMLElement,
    private readonly book: string,
    private readonly onSolved: () => void,
    goOn: () => void,
  ) {
    const handlers = {
      picked: () => this.showTally(),
      play: (pick: Pick) => this.play(pick),
      help: () => this.help(),
      goOn,
    };
    this.screen = new TaskScreen(root, book, handlers, this.options);
  }

  open({ goal, variants }: TaskData): void {
    fill(this.screen.goal, goal, this.book);
    const choices = variants.map((variant) =>
      makeButton(variant.option, () => this.begin(variant), { value: variant.option }),
    );
    this.options.replaceChildren(...(choices.length > 1 ? choices : []));
    this.screen.clear();
    this.begin(variants[0]);
  }

  private begin({ option, quotation, turn }: Variant): void {
    for (const choice of this.options.children) {
      choice.setAttribute("aria-pressed", String(choice.getAttribute("value") === option));
    }
    fill(this.screen.quotation, quotation, this.book);
    this.screen.setSolved(false);
    this.screen.say("");
    this.showTurn(turn);
  }

  private showTurn(turn: Turn): void {
    this.turn = turn;
    this.hinted = false;
    this.screen.help.textContent = _("Hint");
    this.screen.help.removeAttribute("data-offered");
    this.screen.draw(turn.board);
  }

  private showTally(): void {
    const { picker } = this.screen;
    picker.showTally({ picks: picker.name, words: this.turn?.picks[picker.name]?.tally });
  }

  private play(pick: Pick): void {
    const reply = this.turn?.picks[nameOf(pick)];
    if (!reply) return;
    const { outcome, further } = reply;
    this.screen.showReply(reply, further && (() => this.showTurn(further)));
    if (outcome === "illegal" || outcome === "failed") {
      this.screen.help.toggleAttribute("data-offered", true);
    } else if (outcome === "solved") {
      this.screen.continue.focus({ preventScroll: true });
      this.onSolved();
    }
  }

  /** Give this move's hint, and the solution if asked again. */
  private help(): void {
    if (!this.turn || !this.screen.picker.canPlay) return;
    const { cards, says } = this.turn.solution;
    this.screen.say(this.hinted ? says : this.turn.hint);
    if (this.hinted) this.screen.picker.set(cards);
    this.hinted = true;
    this.screen.help.textContent = _("Solution");
  }
}

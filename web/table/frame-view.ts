// Shows one step of a line of play, from the frames that Python has drawn.

import { redrawWithMotion, type FirstMotion } from "../cards/motion";
import { fill, make } from "../common/dom";
import type { Frames } from "./model";

export class FrameView {
  readonly board = make("div", { class: "casino-board" });
  /** The buttons that the step offers, such as "Play on". */
  readonly prompt = make("div", { class: "casino-prompt" });
  readonly story = make("div", { class: "casino-story" });
  /** What to say to a reader whose turn it is. */
  invitation = "";
  /** The step in words, for a screen reader. */
  spoken = "";
  /** Whether the step is a task of the review after a Partie. */
  inReview = false;
  /** How a Partie shows a capture, before the other cards glide. */
  firstMotion?: FirstMotion;
  /** The frame on show. */
  html?: string;
  private line?: Frames["line"];
  private frames: Frames["html"] = {};

  /** Add frames to those that have come before. Returns whether they begin a new line. */
  add({ line, html }: Frames): boolean {
    const isNew = line !== this.line;
    this.frames = isNew ? html : { ...html, ...this.frames };
    this.line = line;
    return isNew;
  }

  has(step: number): boolean {
    return step in this.frames;
  }

  /** Show a step. Returns whether anything changed. */
  show(step: number, book: string): boolean {
    const html = this.frames[step];
    if (!html || html === this.html) return false;
    this.html = html;
    const holder = make("div");
    fill(holder, html, book);
    const frame = holder.firstElementChild as HTMLElement;
    const [board = [], prompt = [], story = []] = [...frame.children].map((part) => [
      ...part.childNodes,
    ]);
    redrawWithMotion(this.board, () => this.board.replaceChildren(...board), this.firstMotion);
    this.prompt.replaceChildren(...prompt);
    this.story.replaceChildren(...story);
    this.story.toggleAttribute("data-stopped", frame.hasAttribute("data-stopped"));
    this.invitation = frame.dataset.invitation ?? "";
    this.inReview = frame.dataset.mode === "review";
    this.board.toggleAttribute("data-review", this.inReview);
    this.spoken = frame.dataset.spoken ?? "";
    return true;
  }
}

// The last screen of a set, where a student gives a name and takes the link to hand in.

import { fill, make, makeButton } from "../common/dom";
import { _ } from "../common/language";
import { watchShareBoxes } from "../common/share-box";
import type { StudentWork } from "./student-work";

export class HandIn {
  readonly heading = make("h2", { tabindex: -1 }, _("Hand in"));
  readonly element: HTMLElement;
  private readonly name = make("input", { type: "text", autocomplete: "name" });
  private readonly answer = make("div", { class: "casino-answer", "aria-live": "polite" });
  private readonly missing = make("ul", { class: "casino-troubles" });
  private drawing = Promise.resolve();

  /** `drawAnswer` returns the box with the link, as HTML. */
  constructor(
    private readonly work: StudentWork,
    private readonly book: string,
    private readonly drawAnswer: () => Promise<string>,
    onCleared: () => void,
  ) {
    const startAfresh = () => {
      if (!confirm(_("Delete your name and all your answers from this browser?"))) return;
      work.set({ name: "", tasks: {} });
      onCleared();
    };
    this.element = make(
      "div",
      { class: "casino-ending" },
      this.heading,
      this.missing,
      make(
        "p",
        {},
        _("Send the link or the file to your teacher. This page does not send anything for you."),
      ),
      make("label", {}, make("span", {}, _("Your name")), this.name),
      this.answer,
      makeButton(_("Start afresh, for the next student"), startAfresh),
    );
    this.name.addEventListener("input", () => {
      work.set({ name: this.name.value });
      this.redrawAnswer();
    });
    watchShareBoxes(this.answer, () => this.drawing);
  }

  showMissing(sentences: string[]): void {
    this.missing.replaceChildren(...sentences.map((sentence) => make("li", {}, sentence)));
    this.missing.hidden = !sentences.length;
  }

  /** Show the work as it is saved now. */
  update(): void {
    this.name.value = this.work.store.value.name;
    this.answer.textContent = _("Your link will appear here when the page has finished loading.");
    this.redrawAnswer();
  }

  private redrawAnswer(): void {
    this.drawing = this.drawAnswer().then(
      (html) => fill(this.answer, html, this.book),
      (error: Error) =>
        this.answer.replaceChildren(make("p", { class: "casino-help" }, error.message)),
    );
  }
}

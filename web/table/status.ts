// The line under a table that says that Python is loading, or could not be loaded.

import { make, makeButton } from "../common/dom";
import { _ } from "../common/language";
import type { PythonStatus } from "./model";

const STALLED_AFTER = 30_000;

export class StatusLine {
  readonly element = make("div", { class: "casino-status", role: "status" });
  words = "";
  private timer?: number;

  constructor(private readonly onStall: () => void) {}

  /** While a table is `opening`, the steps shown are not those that the reader came for. */
  update({ text = "", failed = false }: PythonStatus, opening: boolean): void {
    const loading = Boolean(text) && !failed;
    const sentences = [text];
    if (failed && opening) sentences.push(_("This is not the table that you wanted to open."));
    if (loading && !opening) sentences.push(_("You can use Back and Next while you wait."));
    const words = sentences.join(" ");
    if (words === this.words) return;
    this.element.textContent = this.words = words;
    this.element.toggleAttribute("data-refused", failed);
    clearTimeout(this.timer);
    if (loading) this.timer = setTimeout(() => this.showStalled(), STALLED_AFTER);
  }

  private showStalled(): void {
    this.element.replaceChildren(
      make("p", {}, _("Python has not loaded yet. The download is slow, or it has stopped.")),
      makeButton(_("Reload and try again"), () => location.reload()),
    );
    this.element.toggleAttribute("data-refused", true);
    this.onStall();
  }
}

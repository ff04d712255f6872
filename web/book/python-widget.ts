// A table's widget in the page's Python. It is made only when the table first needs it.

import type { Action } from "../actions";
import { _ } from "../common/language";
import type { WidgetMessage } from "../python/messages";
import { advice, loadingNotice } from "../python/notices";
import type { Python } from "../python/python";
import type { PageModel } from "./page-model";

function failureNotice(hasSteps: boolean): string {
  const what = _("Python could not be loaded, so you cannot play here at the moment.");
  return [what, hasSteps && _("Back and Next still work."), advice()].filter(Boolean).join(" ");
}

export class PythonWidget {
  private readonly id: number;
  private opened = false;

  /** An `optional` widget's table can be played without Python, until it is opened. */
  constructor(
    readonly python: Python,
    private readonly model: PageModel,
    private readonly recipe: unknown,
    private readonly optional: boolean,
  ) {
    this.id = python.addTable((state) => model.receive(state));
    python.onStateChange(() => this.showStatus());
  }

  /** Pass a message on. Stepping through the frames that the page holds needs no Python. */
  deliver(data: WidgetMessage): void {
    const step = data.method === "update" ? data.state.step : undefined;
    if (!this.opened && step !== undefined && step in this.model.get("_frames").html) return;
    if (!this.opened) this.open();
    this.python.post({ table: this.id, data });
  }

  /** Make the widget, and repeat on it the actions that were `made` without it. */
  open(made: Action[] = []): void {
    if (!this.opened) {
      this.opened = true;
      this.python.post({ table: this.id, recipe: this.recipe, made, step: this.model.get("step") });
    }
    this.showStatus();
  }

  /** Report a failure wherever Python is needed, but loading only where the reader is waiting. */
  private showStatus(): void {
    const failed = this.python.state === "failed" && (this.opened || !this.optional);
    const loading = this.python.state === "loading" && this.opened ? loadingNotice() : "";
    const hasSteps = this.model.get("_panels").kind !== "partie";
    this.model.receive({ _status: { text: failed ? failureNotice(hasSteps) : loading, failed } });
  }
}

// One code cell of a notebook's page: its code, its buttons and the place for its result.

import { find, make, makeButton, setAvailable } from "../common/dom";
import { _ } from "../common/language";
import { bringIntoSight, isInSight } from "../common/scrolling";
import { CodeBox } from "./code-box";
import type { Editor } from "./editor";

/** What a cell asks of its page. */
export interface Page {
  loadEditor: () => Promise<{ Editor: typeof Editor }>;
  run(cell: Cell): void;
  stop(cell: Cell): void;
  save(cell: Cell): void;
}

export class Cell {
  readonly id: string;
  readonly code: CodeBox;
  readonly input: HTMLElement;
  readonly output: HTMLElement;
  /** Whether it is running, or waiting to run. */
  busy = false;
  /** The book's result, which Reset brings back. */
  private readonly savedOutput: Node[];
  /** The code that gave the result on show. */
  private shownFor: string;
  /** Whether the result comes from an older version of a cell above. */
  private stale = false;
  private beforeReset?: string;
  private readonly status = make("p", { class: "cell-status", role: "status" });
  private readonly bar = make("progress", { "aria-label": _("Deals played"), hidden: "" });
  private readonly mark = make("span", {}, " ", _("(changed)"));
  private readonly buttons: Record<"run" | "stop" | "reset", HTMLElement>;

  constructor(
    readonly root: HTMLElement,
    number: number,
    private readonly page: Page,
  ) {
    this.id = root.dataset.cell ?? "";
    this.input = find(".cell_input", root);
    const onRun = () => page.run(this);
    const onEdit = () => this.onEdit();
    this.code = new CodeBox(find(".highlight", this.input), number, page.loadEditor, {
      onEdit,
      onRun,
    });
    this.shownFor = this.code.original;
    this.output = root.querySelector(".cell_output") ?? make("div", { class: "cell_output" });
    if (!this.output.isConnected) this.input.after(this.output);
    this.output.toggleAttribute("data-output", true);
    this.savedOutput = [...this.output.childNodes];
    this.buttons = {
      run: makeButton(_("Run"), onRun, { class: "cell-run", title: _("Shift+Enter") }),
      stop: makeButton(_("Stop"), () => this.busy && page.stop(this)),
      reset: makeButton(_("Reset code"), () => this.reset(), { class: "cell-reset" }),
    };
    const buttons = make("div", { class: "cell-buttons" }, ...Object.values(this.buttons));
    this.input.append(buttons, this.status, this.bar);
    root.querySelector("summary:has(+ .cell_input)")?.append(this.mark);
    this.draw();
  }

  get isChanged(): boolean {
    return this.code.text !== this.code.original;
  }

  get isSolution(): boolean {
    return this.root.querySelector(".solution") !== null;
  }

  /** Show the code that was saved for this cell. With none, show the book's. */
  restore(text = this.code.original): void {
    if (text === this.code.text) return;
    this.code.text = text;
    this.draw();
  }

  /** Say what the cell is waiting for or doing. */
  setBusy(words: string): void {
    this.busy = true;
    this.draw(words);
  }

  setIdle(words = ""): void {
    this.busy = false;
    this.bar.hidden = true;
    this.draw(words);
  }

  showProgress(done: number, total: number): void {
    Object.assign(this.bar, { max: total, value: done, hidden: done === total });
  }

  /** Empty the result, to make room for what `source` gives. */
  clearOutput(source: string): void {
    this.shownFor = source;
    this.stale = false;
    this.output.replaceChildren();
  }

  markStale(): void {
    this.stale = this.output.childElementCount > 0;
    this.draw();
  }

  /** Add words of our own to the result. They replace any that were there. */
  notify(words: string): void {
    this.output.querySelector(":scope > [data-passing]")?.remove();
    const notice = make("p", { class: "cell-notice", role: "alert", "data-passing": "" }, words);
    const watched = this.isWatched;
    this.output.append(notice);
    if (watched) bringIntoSight(notice);
  }

  /** Whether the reader is still looking at the code. */
  get isWatched(): boolean {
    return isInSight(this.input, 0);
  }

  goToLine(line: number): void {
    const fold = this.input.closest("details");
    if (fold) fold.open = true;
    this.code.goToLine(line);
  }

  private onEdit(): void {
    this.beforeReset = undefined;
    this.page.save(this);
    this.draw();
  }

  /** Go back to the book's version. Pressed again, it brings back the reader's code. */
  private reset(): void {
    if (!this.canReset) return;
    const undone = this.beforeReset;
    this.beforeReset = this.isChanged ? this.code.text : undefined;
    const { top } = this.buttons.reset.getBoundingClientRect();
    this.code.text = this.isChanged ? this.code.original : (undone ?? this.code.original);
    this.clearOutput(this.code.original);
    this.output.append(...this.savedOutput);
    this.page.save(this);
    this.draw();
    scrollBy({ top: this.buttons.reset.getBoundingClientRect().top - top, behavior: "instant" });
  }

  private get canReset(): boolean {
    const hasRun = this.output.firstChild !== (this.savedOutput[0] ?? null);
    return !this.busy && (this.isChanged || hasRun || this.beforeReset !== undefined);
  }

  private reminder(): string {
    if (this.shownFor !== this.code.text) return _("Press Run to see the result of your change.");
    return this.stale ? _("A cell above has changed. Press Run to update this result.") : "";
  }

  private draw(words?: string): void {
    const { run, stop, reset } = this.buttons;
    setAvailable(run, !this.busy);
    setAvailable(stop, this.busy);
    setAvailable(reset, this.canReset);
    const undoes = this.beforeReset !== undefined && !this.isChanged;
    reset.textContent = undoes ? _("Undo reset") : _("Reset code");
    this.mark.hidden = !this.isChanged;
    this.output.setAttribute("aria-busy", String(this.busy));
    if (this.busy && words === undefined) return;
    const status = (!this.busy && this.reminder()) || (words ?? "");
    if (status !== this.status.textContent) this.status.textContent = status;
  }
}

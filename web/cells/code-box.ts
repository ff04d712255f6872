// The box that holds a cell's code. It is a plain text box until CodeMirror has been fetched,
// so that the reader can type at once, and can still type if CodeMirror never comes.

import { find, make } from "../common/dom";
import { _ } from "../common/language";
import type { Editor, EditorOptions } from "./editor";

type LoadEditor = () => Promise<{ Editor: typeof Editor }>;

export class CodeBox {
  /** The book's version of the code. */
  readonly original: string;
  /** The coloured code. The text box lies over it, with transparent letters. */
  private readonly shown: HTMLElement;
  private readonly coloured: Node[];
  private readonly box: HTMLTextAreaElement;
  private editor?: Editor;
  private readonly attributes: Record<string, string>;
  private pressing = false;
  private composing = false;

  constructor(
    private readonly frame: HTMLElement,
    number: number,
    private readonly loadEditor: LoadEditor,
    private readonly events: Pick<EditorOptions, "onEdit" | "onRun">,
  ) {
    this.shown = find("pre", frame);
    this.coloured = [...this.shown.childNodes];
    this.original = this.shown.textContent.replace(/\n$/, "");
    this.attributes = {
      "aria-label": _("Code of cell {number}", { number }),
      "aria-keyshortcuts": "Shift+Enter",
    };
    const exact = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
    this.box = make("textarea", { ...this.attributes, ...exact, autocomplete: "off" });
    this.box.value = this.original;
    this.shown.setAttribute("aria-hidden", "true");
    frame.append(this.box);
    this.listen();
  }

  get text(): string {
    return this.editor?.text ?? this.box.value;
  }

  /** Replace the code. This does not count as the reader's edit. */
  set text(text: string) {
    if (text === this.text) return;
    if (this.editor) this.editor.text = text;
    else this.box.value = text;
    this.showText();
  }

  /** Put the cursor at the end of a line, counted from 1. */
  goToLine(line: number): void {
    const end = this.text.split("\n", line).join("\n").length;
    if (this.editor) this.editor.select(end, end);
    else {
      this.box.setSelectionRange(end, end);
      this.box.focus();
    }
  }

  private listen(): void {
    const { box } = this;
    box.addEventListener("input", () => {
      this.showText();
      this.events.onEdit();
    });
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.shiftKey || event.isComposing) return;
      event.preventDefault();
      this.events.onRun();
    });
    box.addEventListener("pointerdown", () => (this.pressing = true));
    box.addEventListener("compositionstart", () => (this.composing = true));
    for (const ending of ["focus", "pointerup", "pointercancel", "compositionend"]) {
      box.addEventListener(ending, () => {
        if (ending.startsWith("pointer")) this.pressing = false;
        if (ending === "compositionend") this.composing = false;
        // The browser places the cursor only after these events.
        setTimeout(() => void this.changeToEditor());
      });
    }
  }

  private showText(): void {
    const { value } = this.box;
    this.shown.replaceChildren(...(value === this.original ? this.coloured : [`${value}\n`]));
  }

  private async changeToEditor(): Promise<void> {
    const { box } = this;
    if (document.activeElement !== box) return;
    const loaded = await this.loadEditor().catch(() => undefined);
    if (!loaded || this.pressing || this.composing || document.activeElement !== box) return;
    const { value, selectionStart, selectionEnd } = box;
    this.editor = new loaded.Editor(value, { ...this.events, attributes: this.attributes });
    this.frame.append(this.editor.element);
    this.shown.remove();
    this.editor.select(selectionStart, selectionEnd);
    box.remove();
  }
}

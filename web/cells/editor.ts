// CodeMirror, set up for Python. A page fetches this when the reader first enters a cell.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

export interface EditorOptions {
  attributes: Record<string, string>;
  onEdit: () => void;
  onRun: () => void;
}

/** The classes that Pygments gives to the book's own code, so that the colours stay the same. */
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.string, tags.number], class: "s" },
  { tag: tags.comment, class: "c" },
]);

export class Editor {
  private readonly view: EditorView;

  constructor(text: string, { attributes, onEdit, onRun }: EditorOptions) {
    const run = () => {
      onRun();
      return true;
    };
    const extensions = [
      // Tab is left to the browser, so that it always leaves the cell.
      keymap.of([{ key: "Shift-Enter", run }, ...defaultKeymap, ...historyKeymap]),
      history(),
      lineNumbers(),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      syntaxHighlighting(COLOURS),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of(attributes),
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote))) {
          onEdit();
        }
      }),
    ];
    this.view = new EditorView({ doc: text, extensions });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  set text(insert: string) {
    const changes = { from: 0, to: this.view.state.doc.length, insert };
    this.view.dispatch({ changes, annotations: Transaction.remote.of(true) });
  }

  select(anchor: number, head: number): void {
    this.view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    this.view.focus();
  }
}

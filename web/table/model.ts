// The state that a table shares with its Python widget, casino/widgets/table.py.

import type { Action, ActionName, Fields } from "../actions";
import type { Tally } from "../cards/picker";
import type { Catalogue } from "../common/language";
import type { Drafts } from "../storage/saved-work";
import type { KindName } from "./kinds";

/** Some of the steps of a line of play, as HTML. A new `line` replaces all earlier frames. */
export interface Frames {
  line: number | string;
  count: number;
  html: Record<number, string>;
}

export interface Tool {
  name: string;
  label: string;
  html: string;
  open?: boolean;
  in_use?: boolean;
}

export interface Share {
  link: string;
  /** The words before and after the step's number. */
  citation: [string, string];
  record: string;
  file: string;
  note?: string;
  /** Whether only the note is shown. */
  withheld?: boolean;
}

/** All that stands around the cards. A table that can only be watched has just a title. */
export interface Panels {
  title: string;
  title_mark?: string;
  kind?: KindName;
  departs?: string;
  goal?: string;
  tools?: Tool[];
  share?: Share;
  undoes?: boolean;
  redoes?: boolean;
  /** What the page should save, and give back in a "resume" action. */
  saved?: Record<string, unknown>;
  /** The same, for a "desk" action. */
  desk?: Drafts;
  texts?: Fields;
  /** A Partie's list of earlier moves. */
  moves?: string;
  /** The seed of a Partie's cards, by which the view knows a new one. */
  seed?: string;
  /** A finished Partie's opponent, whether the reader won, and the scores, by its deal's name. */
  result?: Record<string, [string, boolean, number[]]>;
}

/** Python's answer to an action. Each has a new serial. */
export interface Notice {
  serial?: number | string;
  action?: ActionName;
  html?: string;
  refused?: boolean;
  form?: string | null;
  submitted?: boolean;
}

/** What a page says while its Python is loading or missing. A notebook has none. */
export interface PythonStatus {
  text?: string;
  failed?: boolean;
}

export interface TableState {
  step: number;
  _book: string;
  /** Set if a page of the book holds this table: the name of its example or task, or else "". */
  _in_page?: string;
  _frames: Frames;
  _panels: Panels;
  _faces?: string;
  _catalogue?: Catalogue;
  _notice?: Notice;
  _picks?: string;
  _tally?: Tally;
  _status?: PythonStatus;
}

/** anywidget provides this in a notebook, and book/page-model.ts on a page of the book. */
export interface Model {
  get<Name extends keyof TableState>(name: Name): TableState[Name];
  set<Name extends keyof TableState>(name: Name, value: TableState[Name]): void;
  on(event: `change:${keyof TableState}`, listener: () => void): void;
  save_changes(): void;
  send(action: Action): void;
}

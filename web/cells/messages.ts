// The messages between a page and its cells' worker. casino/browser/bridge.py is at the other end.

import type { WidgetMessage } from "../python/messages";
import type { TableState } from "../table/model";

/** One of the reader's lines that led to an error. */
export interface Place {
  cell: string;
  line: number;
  code: string;
}

export interface TableOutput {
  kind: "table";
  table: number;
  name: string;
  text: string;
  state: TableState;
}

/** Something that a cell shows. `text` is how Jupyter would write the value without a picture. */
export type Output =
  | { kind: "print" | "value" | "notice"; text: string }
  | { kind: "html" | "svg"; markup: string; text: string }
  | { kind: "error"; text: string; places: Place[] }
  | TableOutput;

/** A cell has started, a comparison has played more deals, or some results are out of date. */
export type Report =
  | { kind: "start"; cell: string }
  | { kind: "progress"; done: number; total: number }
  | { kind: "stale"; cells: string[] };

export interface Code {
  id: string;
  source: string;
  original: string;
}

/** Run the last of the `cells`, or pass a message to a table that a cell has made. */
export type ToCells =
  | { cells: Code[]; below: Code[]; book: string }
  | { inCell: { table: number; data: WidgetMessage } };

export type FromCells =
  | { output: Output | Report }
  | { table: number; state: Partial<TableState> }
  | { done: true }
  | { fault: ToCells };

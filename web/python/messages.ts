// The messages between a page and its worker. casino/browser/bridge.py is at the other end.

import type { Action, CallName } from "../actions";
import type { TableState } from "../table/model";

/** What a widget's view sends, in the form that Jupyter gives it. */
export type WidgetMessage =
  { method: "update"; state: Partial<TableState> } | { method: "custom"; content: Action };

/** `recipe` makes the widget, and `made` holds the actions that the page has answered itself. */
export type ToPython =
  | { table: number; recipe: unknown; made: Action[]; step: number }
  | { table: number; data: WidgetMessage }
  | { call: number; name: CallName; arguments: unknown };

/** How the start of a worker ends. A worker can also fail later. */
export type Starting = { ready: true } | { failed: string };

export type FromPython =
  | { fault: ToPython }
  | { table: number; state: Partial<TableState> }
  | { call: number; result?: unknown; refusal?: string };

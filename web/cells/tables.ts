// The card tables that cells have made. They last as long as the cells' Python does.

import { PageModel } from "../book/page-model";
import { make } from "../common/dom";
import { _ } from "../common/language";
import type { WidgetMessage } from "../python/messages";
import type { TableState } from "../table/model";
import { addPartieScreen } from "../table/partie-screen";
import { Table } from "../table/table";
import type { Cell } from "./cell";
import type { TableOutput } from "./messages";

export class CellTables {
  private readonly models = new Map<number, PageModel>();

  constructor(
    private readonly book: string,
    private readonly deliver: (cell: Cell, table: number, data: WidgetMessage) => void,
  ) {}

  show(cell: Cell, { table, name, state, text }: TableOutput): void {
    this.preparePage(state._faces ?? "");
    const model = this.models.get(table) ?? new PageModel({ ...state, _book: this.book });
    this.models.set(table, model);
    model.deliver = (data) => this.deliver(cell, table, data);
    const root = make("section", { class: "casino-table" });
    const kind = state._panels.kind ?? "example";
    if (kind === "example" || kind === "task") {
      root.dataset[kind] = name;
      if (!document.getElementById(`${kind}-${name}`)) root.id = `${kind}-${name}`;
    }
    cell.output.append(make("div", { class: "output text_html", "data-text": text }, root));
    addPartieScreen(new Table(model, root));
  }

  update(table: number, state: Partial<TableState>): void {
    this.models.get(table)?.receive(state);
  }

  disconnect(): void {
    const text = _("Python was stopped. To play at this table, run its cell again.");
    for (const model of this.models.values()) {
      model.deliver = undefined;
      model.receive({ _status: { text, failed: true } });
    }
    this.models.clear();
  }

  /** A page with no table of its own has neither the tables' styles nor the cards' faces. */
  private preparePage(faces: string): void {
    for (const styles of ["casino-table.css", "casino-partie.css"]) {
      if (document.querySelector(`link[href*="${styles}"]`)) continue;
      const href = `${this.book}_static/${styles}`;
      document.head.append(make("link", { rel: "stylesheet", href }));
    }
    if (!document.getElementById("casino-faces")) {
      document.body.insertAdjacentHTML("beforeend", faces);
    }
  }
}

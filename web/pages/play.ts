// A page with a Partie or the reader's own table. Only these save the reader's work.

import { keepOwnTable } from "../book/own-table";
import { keepPartie } from "../book/partie";
import { startTables } from "../book/tables";
import { book } from "../common/book";
import { addPartieScreen } from "../table/partie-screen";

startTables((table) => {
  addPartieScreen(table);
  if (table.root.dataset.kind === "partie") keepPartie(table, book);
  if (table.root.dataset.kind === "sandbox") {
    keepOwnTable(table, book);
    table.projector.set(location.search === "?projector");
  }
});

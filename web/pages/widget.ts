// A table in a notebook, as anywidget loads it.

import { make } from "../common/dom";
import { ignoreDoubleTaps } from "../common/double-tap";
import { useCatalogue } from "../common/language";
import type { Model } from "../table/model";
import { addPartieScreen } from "../table/partie-screen";
import { Table } from "../table/table";

function render({ model, el }: { model: Model; el: HTMLElement }): () => void {
  useCatalogue(model.get("_catalogue") ?? {});
  // It needs card faces of its own: a host may put it in a shadow root, out of the page's reach.
  el.insertAdjacentHTML("beforeend", model.get("_faces") ?? "");
  const table = new Table(model, el.appendChild(make("section", { class: "casino-table" })));
  addPartieScreen(table);
  ignoreDoubleTaps(el);
  return () => table.close();
}

export default { render };

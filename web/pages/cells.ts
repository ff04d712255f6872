// A notebook's page. Its code cells can be changed and run, and the changes are saved.
// Code runs only when the reader presses Run: never from a link, a file or what was saved.

import { Cell, type Page } from "../cells/cell";
import { downloadWithChanges } from "../cells/download";
import type { Runner } from "../cells/runner";
import { book, script } from "../common/book";
import { find, findAll } from "../common/dom";
import { _ } from "../common/language";
import { advice, loadingNotice } from "../python/notices";
import { changedCells } from "../storage/saved-work";
import { saveWarning } from "../storage/warning";

const addressOf = (file: string) => new URL(script.dataset[file] ?? "", script.src);
const store = changedCells(book, script.dataset.notebook ?? "");
const warning = saveWarning(store, "code", _("Download the notebook to keep your changes."));
let runner: Runner | undefined;
/** Saving first takes in other tabs' changes, which must not undo the key just pressed. */
let saving: string | undefined;

async function loadRunnerAndRun(cell: Cell): Promise<void> {
  cell.setBusy(loadingNotice());
  try {
    const loaded = (await import(addressOf("runner").href)) as typeof import("../cells/runner");
    if (!cell.busy) return; // The reader has pressed Stop meanwhile.
    runner ??= new loaded.Runner(cells, addressOf("worker"), book);
  } catch {
    cell.setIdle();
    cell.notify([_("Python could not be loaded."), advice()].join(" "));
    return;
  }
  runner.run(cell);
}

const page: Page = {
  loadEditor: () => import(addressOf("editor").href) as Promise<typeof import("../cells/editor")>,
  run: (cell) => (runner ? runner.run(cell) : void loadRunnerAndRun(cell)),
  stop(cell) {
    if (runner) runner.stop(cell);
    else for (const one of cells) one.setIdle();
  },
  save({ id, code, input, isChanged }) {
    const { text } = code;
    if (warning.parentElement !== input) input.append(warning);
    saving = id;
    store.update(({ format, cells: saved }) => {
      const others = Object.entries(saved).filter(([other]) => other !== id);
      return { format, cells: Object.fromEntries(isChanged ? [...others, [id, text]] : others) };
    });
    saving = undefined;
  },
};
const cells = findAll("[data-cell]").map((root, place) => new Cell(root, place + 1, page));

function restore(): void {
  for (const cell of cells) if (cell.id !== saving) cell.restore(store.value.cells[cell.id]);
}

restore();
store.on("otherTab", restore);
find("h1").after(warning);
downloadWithChanges(
  find<HTMLAnchorElement>('.take-home a[href$=".ipynb"]'),
  () => new Map(cells.filter((cell) => cell.isChanged).map(({ id, code }) => [id, code.text])),
);

// Puts the reader's changes into the notebook that the page offers as a download.

import { make } from "../common/dom";
import { saveFile } from "../common/files";
import { _ } from "../common/language";

interface Notebook {
  cells: { id?: string; cell_type: string; source: string | string[] }[];
}

/** `changes` holds code by the id of its cell. All outputs go, since they may no longer be true. */
export function withChanges(notebook: Notebook, changes: Map<string, string>): Notebook {
  const cells = notebook.cells.map((cell) => {
    if (cell.cell_type !== "code") return cell;
    const source = changes.get(cell.id ?? "") ?? cell.source;
    return { ...cell, source, outputs: [], execution_count: null };
  });
  return { ...notebook, cells };
}

export function downloadWithChanges(
  link: HTMLAnchorElement,
  changes: () => Map<string, string>,
): void {
  const failure = make(
    "p",
    { class: "cell-notice", role: "alert" },
    _(
      "The notebook could not be fetched, so we could not add your changes to it. Check your connection and try again, or copy your code from the cells.",
    ),
  );
  const download = async () => {
    const notebook = (await (await fetch(link.href)).json()) as Notebook;
    const text = `${JSON.stringify(withChanges(notebook, changes()), null, 1)}\n`;
    saveFile(link.href.split("/").at(-1) ?? "", text, "application/x-ipynb+json");
  };
  link.addEventListener("click", (event) => {
    failure.remove();
    if (!changes().size) return;
    event.preventDefault();
    download().catch(() => link.closest("p")?.after(failure));
  });
}

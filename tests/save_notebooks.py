"""Run notebooks and save them in the form that is committed.

A chapter keeps only its outputs' text. A lab keeps its tables and pictures too.
Usage: python tests/save_notebooks.py [NOTEBOOK ...]; by default, every notebook in book/.
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from harness.notebooks import is_lab, lasting

BOOK = Path(__file__).resolve().parents[1] / "book"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def save(path):
    notebook = nbformat.read(path, 4)
    NotebookClient(
        notebook,
        kernel_name="python3",
        record_timing=False,
        store_widget_state=False,
        resources={"metadata": {"path": path.parent}},
    ).execute()
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(METADATA)
    kept = (
        {"text/plain", "text/html", "image/svg+xml"} if is_lab(path.resolve()) else {"text/plain"}
    )
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        cell.metadata.pop("jupyter", None)
        if "hide-cell" in cell.metadata.get("tags", ()):  # A solution.
            cell.metadata["jupyter"] = {"source_hidden": True, "outputs_hidden": True}
        cell.outputs = lasting(cell.outputs)
        for output in (output for output in cell.outputs if "data" in output):
            for part in "data", "metadata":
                output[part] = {kind: one for kind, one in output[part].items() if kind in kept}
    nbformat.write(notebook, path)


if __name__ == "__main__":
    every = [path for path in BOOK.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts]
    for path in map(Path, sys.argv[1:] or sorted(every)):
        save(path)
        print(f"Saved {path}")

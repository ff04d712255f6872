"""Run notebooks and save them in the form that is committed: text outputs only, code folded.

Usage: python tests/save_notebooks.py [NOTEBOOK ...]; by default, every notebook in book/.
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

BOOK = Path(__file__).resolve().parents[1] / "book"
OUT_OF_SIGHT = {"hide-input", "remove-cell"}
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
    for cell in notebook.cells:
        if OUT_OF_SIGHT.intersection(cell.metadata.get("tags", ())):
            cell.metadata["jupyter"] = {"source_hidden": True}
        for output in cell.get("outputs", ()):
            if "data" in output:
                output.update(data={"text/plain": output.data["text/plain"]}, metadata={})
    nbformat.write(notebook, path)


if __name__ == "__main__":
    every = [path for path in BOOK.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts]
    for path in map(Path, sys.argv[1:] or sorted(every)):
        save(path)
        print(f"Saved {path}")

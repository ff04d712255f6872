"""The committed notebooks are in the form in which nbval checks the most."""

import nbformat

from harness.sites import CHECKOUT


def faults(notebook):
    if "widgets" in notebook.metadata:
        yield "holds widget state"
    for number, cell in enumerate(notebook.cells, start=1):
        if cell.cell_type == "code" and cell.execution_count is None:
            yield f"cell {number} was saved unrun, so nbval would not compare its output"
        if any("text/html" in output.get("data", {}) for output in cell.get("outputs", [])):
            yield f"cell {number} holds HTML, which the build makes afresh"


def test_notebooks_are_saved_run_and_without_frames():
    paths = (CHECKOUT / "book").rglob("*.ipynb")
    notebooks = {p.name: nbformat.read(p, 4) for p in paths if ".ipynb_checkpoints" not in p.parts}
    assert [(name, fault) for name, book in notebooks.items() for fault in faults(book)] == []

"""The committed notebooks are in the form in which nbval checks the most."""

import nbformat

from harness.notebooks import is_lab
from harness.sites import CHECKOUT


def faults(path):
    notebook = nbformat.read(path, 4)
    if "widgets" in notebook.metadata:
        yield "holds widget state"
    for number, cell in enumerate(notebook.cells, start=1):
        if cell.cell_type == "code" and cell.execution_count is None:
            yield f"cell {number} was saved unrun, so nbval would not compare its output"
        kinds = {kind for output in cell.get("outputs", []) for kind in output.get("data", {})}
        if "text/html" in kinds and not is_lab(path):
            yield f"cell {number} holds HTML, which the build makes afresh"


def test_notebooks_are_saved_run_and_without_frames():
    paths = [p for p in (CHECKOUT / "book").rglob("*.ipynb") if ".ipynb_checkpoints" not in p.parts]
    assert [(path.name, fault) for path in paths for fault in faults(path)] == []

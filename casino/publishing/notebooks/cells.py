"""Marks a notebook's code cells as editable, and gives its page the script that edits them."""

import json
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from casino.publishing.tables import runtime
from casino.rendering.markup import tag

NEEDS_JUPYTER = "needs-jupyter"
"""The tag of a cell that cannot run in the page, such as one that uses pandas."""
logger = logging.getLogger(__name__)


def mark_cells(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """Wrap each cell in an element that has its id. A reader's changes are saved under that."""
    source = Path(app.env.doc2path(page))
    if source.suffix != ".ipynb":
        return
    cells = json.loads(source.read_bytes())["cells"]
    for node in list(doctree.findall(nodes.container)):
        if node.get("nb_element") != "cell_code":
            continue
        cell = cells[node["cell_index"]]
        if NEEDS_JUPYTER in cell["metadata"].get("tags", ()):
            continue
        if "id" not in cell:
            logger.warning("a cell has no id: save the notebook in JupyterLab", location=page)
            continue
        start = tag("div", data_cell=cell["id"]).removesuffix("</div>")
        node.insert(0, nodes.raw("", start, format="html"))
        node.append(nodes.raw("", "</div>", format="html"))


def add_script(app: Sphinx, page: str, _template: str, context: dict[str, Any], _: Any) -> None:
    if "<div data-cell=" in context.get("body", ""):
        app.add_css_file("casino-cells.css")
        given = runtime.cell_addresses() | {"notebook": page}
        data = {f"data-{name}": value for name, value in given.items()}
        # Before the tables' script, which scrolls to the anchor once nothing more will move.
        app.add_js_file("casino-cells.js", loading_method="defer", priority=490, **data)


def setup(app: Sphinx) -> None:
    app.setup_extension(runtime.__name__)
    # After put_code_last has moved the folded code.
    app.connect("doctree-resolved", mark_cells, priority=600)
    app.connect("html-page-context", add_script)

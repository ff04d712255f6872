"""Checks executed notebooks for hidden failures, drops their widget state, and folds their code."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from docutils import nodes
from myst_nb.core.render import WIDGET_STATE_MIMETYPE
from myst_nb.sphinx_ import HideCodeCellNode
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

logger = logging.getLogger(__name__)
DATA_FRAME = re.compile(r'<div>\s*<style scoped>.*?</style>\s*<table border="1"', re.DOTALL)
TABULATED = "<table>\n"


def outputs(notebook: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield every output with its place, including those of removed cells and Output widgets."""
    for number, cell in enumerate(notebook["cells"], start=1):
        for output in cell.get("outputs", []):
            yield f"cell {number}", output
    widgets = notebook["metadata"].get("widgets", {}).get(WIDGET_STATE_MIMETYPE, {})
    for widget in widgets.get("state", {}).values():
        if widget["model_name"] == "OutputModel":
            for output in widget["state"].get("outputs", []):
                yield "an Output widget", output


def failures(notebook: dict[str, Any]) -> Iterator[str]:
    # A widget's callback that raises leaves a traceback, yet its cell counts as a success.
    for place, output in outputs(notebook):
        if output["output_type"] == "error":
            yield f"{place} raised {output['ename']}: {output['evalue']}"
        elif output.get("name") == "stderr":
            yield f"{place} wrote to stderr: {''.join(output['text']).strip()}"


def check_notebook(app: Sphinx, _doctree: nodes.document) -> None:
    page = app.env.docname
    if not str(app.env.doc2path(page)).endswith(".ipynb"):
        return
    executed = Path(app.outdir).with_name("jupyter_execute") / f"{page}.ipynb"
    for failure in failures(json.loads(executed.read_text(encoding="utf-8"))):
        logger.warning("%s", failure, location=page)


def drop_widget_state(
    _app: Sphinx, _page: str, _template: str, context: dict[str, Any], _doctree: Any
) -> None:
    scripts = context["script_files"]
    scripts[:] = [one for one in scripts if one.attributes.get("type") != WIDGET_STATE_MIMETYPE]


def put_code_last(_app: Sphinx, doctree: nodes.document, _page: str) -> None:
    """Move folded code under its table, where it does not interrupt the lesson."""
    for cell in list(doctree.findall(nodes.container)):
        for code in [child for child in cell.children if isinstance(child, HideCodeCellNode)]:
            code["whole"] = cell.get("hide_mode") == "all"
            cell.remove(code)
            cell.append(code)


def restyle_tables(_app: Sphinx, doctree: nodes.document) -> None:
    """Give each table of results a frame to scroll in. A pandas table also loses its own styles."""
    for raw in doctree.findall(nodes.raw):
        html, found = DATA_FRAME.subn('<div class="table-frame"><table', raw.astext())
        if found:
            raw[:] = [nodes.Text(html.replace("<th></th>", "<td></td>"))]
        elif html.startswith(TABULATED):
            raw[:] = [nodes.Text(f'<div class="table-frame">{html}</div>')]


def open_code_toggle(writer: HTML5Translator, node: nodes.Element) -> None:
    """Open the fold around a cell's code. A cell folded with its output is a solution."""
    kind, words = (" solution", "Show a solution") if node["whole"] else ("", "Show the code")
    writer.body.append(f'<details class="code-toggle{kind}"><summary>{words}</summary>')


def close_code_toggle(writer: HTML5Translator, _node: nodes.Element) -> None:
    writer.body.append("</details>")


def setup(app: Sphinx) -> None:
    app.setup_extension("myst_nb")
    app.add_node(HideCodeCellNode, override=True, html=(open_code_toggle, close_code_toggle))
    app.connect("doctree-read", check_notebook)
    app.connect("doctree-read", restyle_tables)
    app.connect("doctree-resolved", put_code_last)
    app.connect("html-page-context", drop_widget_state, priority=900)  # After MyST-NB adds it.

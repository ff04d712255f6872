"""Makes each notebook a download that runs without the book, and links to it from its page."""

import json
import re
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import urljoin, urlsplit

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.errors import ExtensionError
from sphinx.util.osutil import relative_uri

from casino.lessons.examples import TUTORIAL
from casino.publishing.downloads.library import wheel_name, write_wheel
from casino.publishing.metadata import BookMetadata
from casino.rendering.markup import tag

FOLDER = "downloads"
LINK = re.compile(
    r"(?P<code>```.*?```|`[^`]*`)"
    r"|\[(?P<words>[^][]*)\]\((?P<target>[^()\s]+)\)"
    r'|<a href="(?P<href>[^"]+)"[^>]*>(?P<text>.*?)</a>',
    re.DOTALL,
)
HOW_TO_RUN = """\
**To run this notebook** you need Python 3.11 or later, and the library {library}. \
You can download the library from the same page as this notebook. Put both files in one folder, \
and open a terminal there. If your Python asks for a virtual environment, make one first. Then type:

```
python -m pip install "{wheel}[lab]"
python -m jupyterlab {notebook}
```

In JupyterLab, choose **Run → Run All Cells**. You can change any cell, and press Shift+Enter \
to run it again.

From *{title}*, version {version}. Text: CC BY 4.0. Code: MIT licence."""
NO_ADDRESS = (
    "The links in a card table lead to the book on this computer. To make them work, download "
    "the book’s offline copy and run its `serve.py`."
)


def relinked(markdown: str, page: str, address: str) -> str:
    """Point links into the book at its public address. If it has none, keep only their words."""

    def link(found: re.Match[str]) -> str:
        target, words = found["target"] or found["href"], found["words"] or found["text"]
        if found["code"] or urlsplit(target).scheme:
            return found[0]
        if not address:
            return words
        target = re.sub(r"\.(md|ipynb)(?=#|$)", ".html", target)
        return f"[{words}]({urljoin(f'{address}{page}.html', target)})"

    return LINK.sub(link, markdown)


def _preface(name: str, metadata: BookMetadata) -> list[dict[str, Any]]:
    wheel, address = wheel_name(metadata.version), metadata.address
    library = f"[`{wheel}`]({address}{FOLDER}/{wheel})" if address else f"`{wheel}`"
    words = HOW_TO_RUN.format(library=library, wheel=wheel, notebook=name, **metadata._asdict())
    if not address:
        words += f"\n\n{NO_ADDRESS}"
    cells = [{"cell_type": "markdown", "id": "how-to-run", "metadata": {}, "source": words}]
    if address:
        code = f"# The links in a card table lead here.\n%env CASINO_SITE_URL={address}"
        cells.append(
            _without_output({"cell_type": "code", "id": "address", "metadata": {}, "source": code})
        )
    return cells


def _without_output(cell: dict[str, Any]) -> dict[str, Any]:
    return cell | {"outputs": [], "execution_count": None}


def standalone(source: Path, page: str, metadata: BookMetadata) -> str:
    notebook = json.loads(source.read_bytes())
    cells = _preface(source.name, metadata)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = relinked("".join(cell["source"]), page, metadata.address)
        # What is saved of a card table is the text that the tests compare.
        is_table = {"hide-input", "remove-output"}.intersection(cell["metadata"].get("tags", ()))
        cells.append(_without_output(cell) if is_table else cell)
    return json.dumps(notebook | {"cells": cells}, ensure_ascii=False, indent=1) + "\n"


def write_notebooks(app: Sphinx, folder: Path) -> None:
    metadata = BookMetadata.load(app)
    write_wheel(folder, metadata.version)
    for page in sorted(app.env.found_docs):
        source = Path(app.env.doc2path(page))
        if source.suffix == ".ipynb":
            if (folder / source.name).exists():
                raise ExtensionError(f"Two notebooks are called {source.name}: rename one.")
            (folder / source.name).write_text(standalone(source, page, metadata), encoding="utf-8")


def offer_download(app: Sphinx, doctree: nodes.document, page: str) -> None:
    """Add the download links to a notebook's page: under the title, or last in the tutorial."""
    source = Path(app.env.doc2path(page))
    section = doctree.next_node(nodes.section)
    if source.suffix != ".ipynb" or section is None:
        return

    def link(words: str, name: str) -> str:
        return tag("a", words, href=relative_uri(page, f"{FOLDER}/{name}"), download=True)

    notebook = link("this notebook", source.name)
    library = link("our Python package", wheel_name(BookMetadata.load(app).version))
    offer = (
        '<p class="take-home">You can change the code on this page and press Run. Your changes stay'
        f" in this browser. To continue in Jupyter, download {notebook} with your changes, and"
        f" {library}. The notebook’s first cell explains how to start.</p>"
    )
    last = PurePosixPath(page).parent.parts == TUTORIAL.parts
    section.insert(len(section) if last else 1, nodes.raw("", offer, format="html"))

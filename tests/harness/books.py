"""Small books with the project's own settings, for testing how books are built.

pyproject.toml loads this module as a plugin.
"""

import os
import subprocess

import nbformat
import pytest

from harness.sites import CHECKOUT


@pytest.fixture(scope="session")
def small_book():
    """A fixture, so that `make test-quick` can tell which tests build a book."""
    return write_book


def write_book(root, pages):
    """Write a book of `pages`, {path: Markdown, or a list of code cells}, after a front page."""
    from casino.publishing import FOUNDATION

    extensions = "".join(f"      - casino.publishing.{name}\n" for name in FOUNDATION)
    settings = (CHECKOUT / "_config.yml").read_text(encoding="utf-8")
    settings = settings.replace("      - casino.publishing\n", extensions)
    chapters = "".join(f"  - file: {name}\n" for name in pages)
    contents = "format: jb-book\nroot: index\n" + (f"chapters:\n{chapters}" if pages else "")
    files = {"_config.yml": settings, "_toc.yml": contents, "index.md": "# Front\n", **pages}
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else notebook(content)
        (root / name).write_text(text, encoding="utf-8")
    return root


def cell(source, *tags):
    return nbformat.v4.new_code_cell(source, metadata={"tags": list(tags)})


def notebook(cells):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_markdown_cell("# A notebook"), *cells]
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}))


def jupyter_book(root, **environment):
    from casino.site.building import JUPYTER_BOOK

    return subprocess.run(
        [*JUPYTER_BOOK, "build", root],
        env={**os.environ, "PYTHONUTF8": "1", **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )

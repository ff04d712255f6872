"""Author-year citations from book/references.bib."""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

REFERENCES = "book/references.bib"


def find_references(app: Sphinx, config: Config) -> None:
    config.bibtex_bibfiles = [REFERENCES] if Path(app.srcdir, REFERENCES).is_file() else []


def setup(app: Sphinx) -> None:
    app.setup_extension("sphinxcontrib.bibtex")
    app.connect("config-inited", find_references)

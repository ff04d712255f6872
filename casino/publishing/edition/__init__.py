"""The pages of the edition: parallel text, glossary, bibliography, and their search."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from casino.publishing.edition import bibliography, glossary, parallel_text, search


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension("casino.publishing.tables.example_index")
    for part in (bibliography, glossary, parallel_text, search):
        part.setup(app)
    return {"parallel_read_safe": True, "env_version": 1}

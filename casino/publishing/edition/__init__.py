"""The pages of the edition: parallel text, glossary, bibliography, and their search."""

from sphinx.application import Sphinx

from casino.publishing.edition import bibliography, evidence, glossary, parallel_text, search


def setup(app: Sphinx) -> None:
    for part in (bibliography, evidence, glossary, parallel_text, search):
        part.setup(app)

"""The pages of the edition: parallel text, glossary, and bibliography."""

from sphinx.application import Sphinx

from casino.publishing.edition import bibliography, evidence, findable, glossary, parallel_text


def setup(app: Sphinx) -> None:
    for part in (bibliography, evidence, findable, glossary, parallel_text):
        part.setup(app)

"""Builds the pages of the edition: parallel text, glossed text, glossary, and bibliography."""

from sphinx.application import Sphinx

from casino.publishing.edition import (
    bibliography,
    evidence,
    glossary,
    glossed_text,
    parallel_text,
    search_entries,
)


def setup(app: Sphinx) -> None:
    for part in (bibliography, evidence, search_entries, glossary, parallel_text, glossed_text):
        part.setup(app)

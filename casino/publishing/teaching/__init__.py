"""Roles and directives with which the teaching pages quote the edition and the engine."""

from sphinx.application import Sphinx

from casino.publishing.teaching import comparison, exercises, quoting


def setup(app: Sphinx) -> None:
    app.setup_extension("casino.publishing.tables")
    for part in (comparison, exercises, quoting):
        part.setup(app)

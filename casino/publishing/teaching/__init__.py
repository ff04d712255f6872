"""Roles and directives with which the teaching pages quote the edition and the engine."""

from sphinx.application import Sphinx

from casino.publishing.teaching import exercises, quoting, stacked_table


def setup(app: Sphinx) -> None:
    app.setup_extension("casino.publishing.tables")
    for part in (exercises, quoting, stacked_table):
        part.setup(app)

"""Roles and directives with which the teaching pages quote the edition and the engine."""

from sphinx.application import Sphinx

from casino.publishing.teaching import exercises, quoting


def setup(app: Sphinx) -> None:
    app.setup_extension("casino.publishing.tables")
    quoting.setup(app)
    exercises.setup(app)

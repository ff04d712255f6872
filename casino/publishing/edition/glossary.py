"""The ``edition-glossary`` directive."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from casino.publishing import assets
from casino.publishing.edition.pages import Edition, render


class GlossaryDirective(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        assets.require(self.env, "edition/commentary.css")
        return [render(self.env.app, self.env.docname, "glossary.html", Edition.load(self.env))]


def setup(app: Sphinx) -> None:
    app.add_directive("edition-glossary", GlossaryDirective)

"""The roles and directives that put the results of the experiments on a page."""

from collections.abc import Callable
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import ReferenceRole, SphinxDirective, SphinxRole

from casino.engine.errors import CasinoError
from casino.experiments.results import DATA_FILE
from casino.publishing import assets
from casino.publishing.experiments import figures
from casino.publishing.experiments.catalogue import Catalogue
from casino.publishing.experiments.how_often import how_often
from casino.rendering.markup import Markup

CHAPTER = "book/experiments"
logger = logging.getLogger(__name__)

_Inline = tuple[list[nodes.Node], list[nodes.system_message]]


def _from_data(user: SphinxRole | SphinxDirective, write: Callable[[Catalogue], str]) -> str:
    """What ``write`` makes of the data, or a warning at the place that asked for it."""
    try:
        return write(Catalogue.load(Path(user.env.srcdir, DATA_FILE)))
    except CasinoError as error:
        logger.warning("%s", error, location=user.get_location())
        return ""


class Measured(SphinxRole):
    """{measured}`survey greedy 2 mid_pack`: a number, or the range of all that match."""

    def run(self) -> _Inline:
        return [nodes.Text(_from_data(self, lambda data: data.quote(self.text)))], []


class BorneOut(ReferenceRole):
    """{borne-out}`the dealer leads <survey greedy edge above>`: words that must be true."""

    def run(self) -> _Inline:
        def checked(data: Catalogue) -> str:
            data.check(self.target)
            return self.title

        return [nodes.Text(_from_data(self, checked))], []


class _Figure(SphinxDirective):
    required_arguments = 1
    final_argument_whitespace = True

    def draw(self, data: Catalogue, argument: str) -> Markup:
        raise NotImplementedError

    def run(self) -> list[nodes.Node]:
        assets.require(self.env, "plots.css")
        html = _from_data(self, lambda data: self.draw(data, self.arguments[0]))
        return [nodes.raw("", str(html), format="html")]


class Plot(_Figure):
    """{experiment-plot} advice: one of the chapter's plots."""

    def draw(self, data: Catalogue, argument: str) -> Markup:
        return figures.plot(data, argument)


class HowOften(_Figure):
    """{how-often} great_casino: how often that doubt matters, in a sentence and a small plot."""

    def draw(self, data: Catalogue, argument: str) -> Markup:
        chapter = self.env.app.builder.get_relative_uri(self.env.docname, CHAPTER)
        return how_often(data, argument, f"{chapter}#how-we-measured")


def setup(app: Sphinx) -> None:
    app.add_role("measured", Measured())
    app.add_role("borne-out", BorneOut())
    app.add_directive("experiment-plot", Plot)
    app.add_directive("how-often", HowOften)

"""The roles and the directive that put the results of the experiments on a page."""

import re
from collections.abc import Callable
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import ReferenceRole, SphinxDirective, SphinxRole

from casino.engine.errors import CasinoError
from casino.experiments.results import read_figures
from casino.publishing import assets
from casino.publishing.experiments import chapter_plots
from casino.publishing.experiments.catalogue import Catalogue

logger = logging.getLogger(__name__)

_Inline = tuple[list[nodes.Node], list[nodes.system_message]]
_PLAYER = re.compile(r"(?<=\()(\w+)(?=\))")


def _from_data(user: SphinxRole | SphinxDirective, write: Callable[[Catalogue], str]) -> str:
    """Call ``write`` on the figures. If it fails, log a warning at the place that asked."""
    try:
        return write(Catalogue(read_figures(Path(user.env.srcdir))))
    except CasinoError as error:
        logger.warning("%s", error, location=user.get_location())
        return ""


class Measured(SphinxRole):
    """{measured}`seats greedy 2 mid_pack`: a number, or one for each player."""

    def run(self) -> _Inline:
        parts = _PLAYER.split(_from_data(self, lambda data: data.quote(self.text)))
        return [nodes.emphasis(p, p) if n % 2 else nodes.Text(p) for n, p in enumerate(parts)], []


class BorneOut(ReferenceRole):
    """{borne-out}`the dealer leads <seats greedy edge above 0>`: words that must be true."""

    def run(self) -> _Inline:
        def checked(data: Catalogue) -> str:
            data.check(self.target)
            return self.title

        return [nodes.Text(_from_data(self, checked))], []


class Plot(SphinxDirective):
    """{experiment-plot} advice: one of the chapter's plots."""

    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        assets.require(self.env, "plots.css")
        html = _from_data(self, lambda data: chapter_plots.plot(data, self.arguments[0]))
        return [nodes.raw("", str(html), format="html")]


def setup(app: Sphinx) -> None:
    app.add_role("measured", Measured())
    app.add_role("borne-out", BorneOut())
    app.add_directive("experiment-plot", Plot)

"""Card tables in the book's pages, whether from a notebook's output or from a directive."""

import re
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from casino.engine.cards import Card
from casino.engine.errors import CasinoError
from casino.game import new_game
from casino.lessons.examples import example_record
from casino.publishing.tables import runtime
from casino.publishing.tables.prejudged import with_answers
from casino.rendering.svg import faces
from casino.widgets import Partie, Sandbox, example

_SPRITE = re.compile(r'<svg id="casino-faces".*?</defs></svg>', re.DOTALL)
_STEP = re.compile(r"<noscript>.*?</noscript>", re.DOTALL)
_BOOK_LINK = re.compile(r'<a data-page="([^"]*)"')


class TableDirective(SphinxDirective):
    """A directive that stands for HTML drawn from the engine."""

    def html(self) -> str:
        raise NotImplementedError

    def run(self) -> list[nodes.Node]:
        try:
            return [nodes.raw("", self.html(), format="html")]
        except CasinoError as error:
            raise self.error(str(error)) from error


class ExampleDirective(TableDirective):
    """``{example} name`` shows book/examples/**/name.txt, as an example or as a task."""

    required_arguments = 1

    def html(self) -> str:
        return example(self.arguments[0]).transcript()


class SandboxDirective(TableDirective):
    """``{sandbox} name`` is the reader's own table, starting from that example."""

    required_arguments = 1

    def html(self) -> str:
        return Sandbox(example_record(self.arguments[0])).transcript()


class PartieDirective(TableDirective):
    """``{partie}`` is a game against the computer. The page deals afresh once Python is there."""

    def html(self) -> str:
        return Partie(new_game(players=2, seed=1857)).transcript()


def _sprite(body: str, root: str) -> str:
    """A live table fetches its courts' pictures itself, when the page has loaded."""
    drawn = faces.cards_in(_STEP.sub("", body))

    def address(court: Card) -> dict[str, str]:
        file = f"{root}_static/{runtime.COURTS}/{faces.court_file(court)}"
        return {"href" if court in drawn else "data_href": file}

    return faces.sprite(art=address)


def prepare_page(app: Sphinx, _page: str, _template: str, context: dict[str, Any], _: Any) -> None:
    body = context.get("body", "")
    if "#casino-face-" not in body and "casino-screen" not in body:
        return
    root = context["content_root"]
    body = _BOOK_LINK.sub(lambda link: f'{link[0]} href="{root}{link[1]}"', _SPRITE.sub("", body))
    context["body"] = _sprite(body, root) + with_answers(app, body, root)
    if "casino-transcript" not in body:
        return
    kinds = set(re.findall(r'data-kind="(\w+)"', body))
    # Where the reader has come to play, Python is fetched at once; elsewhere, at a card's touch.
    eager = context.get("page_source_suffix") == ".ipynb" or "sandbox" in kinds
    options = {"data-worker": runtime.worker_address()} | ({"data-eager": "eager"} if eager else {})
    app.add_css_file(runtime.STYLES)
    if "partie" in kinds:
        app.add_css_file(runtime.PARTIE_STYLES)
    script = runtime.PLAY_SCRIPT if kinds & {"partie", "sandbox"} else runtime.SCRIPT
    app.add_js_file(script, loading_method="defer", priority=500, **options)


def setup(app: Sphinx) -> None:
    app.setup_extension(runtime.__name__)
    app.add_directive("example", ExampleDirective)
    app.add_directive("sandbox", SandboxDirective)
    app.add_directive("partie", PartieDirective)
    app.connect("html-page-context", prepare_page)

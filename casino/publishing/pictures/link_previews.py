"""Gives each page the Open Graph tags from which a chat shows a preview of a link."""

import re
from pathlib import Path
from textwrap import shorten
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx

from casino.language import _
from casino.lessons.examples import example_record
from casino.publishing.pictures import PREVIEW_HEIGHT, PREVIEW_WIDTH, preview

IMAGE = "_static/preview.png"
EXAMPLE = "front-page"
DESCRIPTION = "Read the rules of the card game Casino in a German text of 1857, and play the game."
LONGEST_DESCRIPTION = 200
WHOLE_SENTENCES = re.compile(r".*[^A-Z][.?](?= |$)")  # An initial ends no sentence.


def write_image(app: Sphinx) -> None:
    position = example_record(EXAMPLE).setup.begin()
    Path(app.outdir, IMAGE).write_bytes(preview(app.config.html_title, position))


def describe(doctree: nodes.document | None) -> str:
    """Return the first sentences of a page's prose."""
    for paragraph in doctree.findall(nodes.paragraph) if doctree else ():
        if isinstance(paragraph.parent, nodes.section):
            texts = paragraph.findall(nodes.Text)
            words = "".join(text for text in texts if not isinstance(text.parent, nodes.raw))
            start = shorten(words, LONGEST_DESCRIPTION, placeholder=" …")
            if start:
                sentences = WHOLE_SENTENCES.match(start)
                return sentences[0] if sentences else start
    return DESCRIPTION


def add_tags(
    app: Sphinx, _page: str, _template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    address = app.config.html_baseurl
    context["link_preview"] = {
        "description": describe(doctree),
        "image": address + IMAGE if address else context["pathto"](IMAGE, 1),
        "image:width": PREVIEW_WIDTH,
        "image:height": PREVIEW_HEIGHT,
        "image:alt": _("A card table in a game of Casino"),
    }


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", write_image)
    app.connect("html-page-context", add_tags)

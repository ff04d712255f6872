"""Which worked examples show which sentence, gathered from the tables on every page."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import NamedTuple

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

TUTORIAL = "book/learn/"
MOST_PER_SENTENCE = 3

# A table's frames are large, so only its start tag goes through the HTML parser.
_SECTION_TAG = re.compile(r"""<section\s(?:[^>"']|"[^"]*"|'[^']*')*>""")


class Example(NamedTuple):
    docname: str
    anchor: str
    title: str
    sentences: tuple[str, ...]


class _StartTag(HTMLParser):
    def __init__(self, tag: str) -> None:
        super().__init__()
        self.attributes: dict[str, str] = {}
        self.feed(tag)

    def handle_starttag(self, _tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.attributes = {name: value or "" for name, value in attrs}


def _examples_in(html: str, docname: str) -> Iterator[Example]:
    for tag in _SECTION_TAG.findall(html):
        table = _StartTag(tag).attributes
        if (
            "casino-table" in table.get("class", "").split()
            and table.get("data-kind") == "example"
            and (anchor := table.get("id"))
        ):
            sentences = tuple(table.get("data-sentences", "").split())
            yield Example(docname, anchor, table.get("data-title") or "Worked example", sentences)


def examples_by_sentence(env: BuildEnvironment) -> dict[str, list[Example]]:
    """The first few examples of each sentence in book order: the tutorial's, if it has any."""
    found: dict[str, list[Example]] = {}
    for docname in env.collect_relations():
        for example in env.metadata[docname].get("casino_examples", []):
            for sentence in example.sentences:
                found.setdefault(sentence, []).append(example)
    return {
        sentence: ([e for e in every if e.docname.startswith(TUTORIAL)] or every)[
            :MOST_PER_SENTENCE
        ]
        for sentence, every in found.items()
    }


def _collect(app: Sphinx, doctree: nodes.document) -> None:
    docname = app.env.docname
    examples = (
        example
        for raw in doctree.findall(nodes.raw)
        if "html" in raw.get("format", "").split()
        for example in _examples_in(raw.astext(), docname)
    )
    app.env.metadata[docname]["casino_examples"] = list(dict.fromkeys(examples))


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", _collect)

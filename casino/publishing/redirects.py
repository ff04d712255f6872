"""Leaves a redirect at the address of each page that has become a part of another."""

from collections.abc import Iterator
from typing import Any

from sphinx.application import Sphinx
from sphinx.errors import ConfigError

MOVED = {
    "book/history/three-games": "one-deal-three-games",
    "book/history/unknown": "what-is-still-unknown",
    "book/history/whist": "what-the-appeal-to-whist-tells-us",
}
"""Each old page, and the label of the heading at which its text now begins."""


def write_pages(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    labels = app.env.domaindata["std"]["labels"]
    for old, label in MOVED.items():
        if old in app.env.found_docs:
            raise ConfigError(f"{old} is a page of the book, but is listed in {__name__}.")
        if label not in labels:
            raise ConfigError(f"{old} redirects to the label “{label}”, which no heading has.")
        page, anchor, heading = labels[label]
        address = app.builder.get_relative_uri(old, page)
        yield old, {"address": address, "anchor": anchor, "heading": heading}, "redirect.html"


def setup(app: Sphinx) -> None:
    app.connect("html-collect-pages", write_pages)

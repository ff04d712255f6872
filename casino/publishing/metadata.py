"""Reads the book's editors, date and version from CITATION.cff, and passes them to the theme."""

from datetime import date
from typing import Any, NamedTuple

import yaml
from sphinx.application import Sphinx

from casino.language import N_
from casino.paths import project_root

NOTICE = N_("Translation and notes are model-written, and not reviewed by a human scholar.")


class Editor(NamedTuple):
    name: str
    in_bibtex: str

    @classmethod
    def of(cls, author: dict[str, str]) -> "Editor":
        if "name" in author:
            return cls(author["name"], f"{{{author['name']}}}")
        family = " ".join(filter(None, [author.get("name-particle"), author["family-names"]]))
        given = author.get("given-names", "")
        return cls(f"{given} {family}".strip(), f"{family}, {given}".strip(", "))


class BookMetadata(NamedTuple):
    title: str
    editors: tuple[Editor, ...]
    version: str
    released: date
    address: str
    """The site's public address, or empty if it has none."""

    @classmethod
    def load(cls, app: Sphinx) -> "BookMetadata":
        # The base loader keeps every value as text: version 1.10 is not the number 1.1.
        cited = yaml.load((project_root() / "CITATION.cff").read_bytes(), yaml.BaseLoader)
        return cls(
            cited["title"],
            tuple(map(Editor.of, cited["authors"])),
            cited["version"],
            date.fromisoformat(cited["date-released"]),
            app.config.html_baseurl,
        )


def add_to_page_context(app: Sphinx) -> None:
    def add(_app: Sphinx, _page: str, _template: str, context: dict[str, Any], _tree: Any) -> None:
        context.update(metadata=metadata)

    metadata = BookMetadata.load(app)
    app.connect("html-page-context", add)


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", add_to_page_context)

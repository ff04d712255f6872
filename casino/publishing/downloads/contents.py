"""Converts the book's pages to plain data for a template, so that no text can turn into markup.

Content is a string, a list of content, or a dictionary whose ``kind`` names a function
in templates/content.typ, and another in the package ``word``.
"""

from collections.abc import Iterable
from typing import Any
from urllib.parse import urljoin, urlsplit

from docutils import nodes
from sphinx.application import Sphinx

from casino.explain.wording import joined
from casino.language import ENGLISH, _, current_language
from casino.publishing.downloads import worksheets
from casino.publishing.edition.evidence import SourceNote
from casino.publishing.edition.pages import Edition
from casino.publishing.metadata import NOTICE, BookMetadata
from casino.publishing.teaching.exercises import ON_PAPER, Exercise, Stack

Data = dict[str, Any]

_WRAPPERS: dict[type[nodes.Element], str] = {
    nodes.paragraph: "paragraph",
    nodes.emphasis: "emphasis",
    nodes.strong: "strong",
    nodes.literal: "literal",
    nodes.block_quote: "quotation",
}
_UNPRINTED = (nodes.raw, nodes.comment, nodes.target, nodes.system_message, nodes.meta)


def notice() -> str:
    """Say who wrote a paper. In English, a model wrote the translation; elsewhere, far more."""
    if current_language() == ENGLISH:
        return _(NOTICE)
    return _("Apart from quotations, an AI model wrote this sheet. No person has checked it.")


class Contents:
    def __init__(self, app: Sphinx) -> None:
        self._app = app
        self.edition = Edition.load(app.env)
        self.metadata = BookMetadata.load(app)

    @property
    def book(self) -> Data:
        metadata, in_english = self.metadata, current_language() == ENGLISH
        return {
            "title": metadata.title if in_english else metadata.title.partition(":")[0],
            "author": joined(editor.name for editor in metadata.editors),
            "version": metadata.version,
            "year": str(metadata.released.year),
            "address": metadata.address,
            "notice": NOTICE,
        }

    def page(self, docname: str) -> Data:
        """Return a page's title and body, without whatever has the class ``screen-only``."""
        doctree = self._app.env.get_and_resolve_doctree(docname, self._app.builder)
        title, *body = next(doctree.findall(nodes.section)).children
        site = self.metadata.address
        address = site and site + self._app.builder.get_target_uri(docname)
        return {"title": title.astext(), "address": address, "body": _Page(address).all(body)}

    def exercises(self, docname: str) -> list[Exercise]:
        containers = self._app.env.get_doctree(docname).findall(nodes.container)
        return [c[ON_PAPER] for c in containers if isinstance(c.get(ON_PAPER), Exercise)]


class _Page:
    def __init__(self, address: str) -> None:
        self.address = address

    def all(self, children: Iterable[nodes.Node]) -> list[Any]:
        return [self.one(child) for child in children]

    def one(self, node: nodes.Node) -> Any:
        if not isinstance(node, nodes.Element):
            return node.astext().replace("\n", " ")
        if isinstance(node, _UNPRINTED) or "screen-only" in node["classes"]:
            return []
        match node.get(ON_PAPER):
            case Stack() as stack:
                return worksheets.stack(stack)
            case Exercise() as exercise:
                return worksheets.question(exercise, self.address)
        return self.structure(node) or self.text(node)

    def structure(self, node: nodes.Element) -> Data | None:
        match node:
            case nodes.section():
                title, *body = self.all(node.children)
                return {"kind": "section", "ids": node["ids"], "title": title, "body": body}
            case nodes.bullet_list():
                return {"kind": "bullets", "items": self.all(node.children)}
            case nodes.enumerated_list():
                return {"kind": "numbered", "items": self.all(node.children)}
            case nodes.definition_list():
                return {"kind": "definitions", "items": self.all(node.children)}
            case nodes.table():
                head, *rows = self.all(node.findall(nodes.row))
                given = "colwidths-given" in node["classes"]
                widths = [column["colwidth"] for column in node.findall(nodes.colspec) if given]
                return {"kind": "table", "head": head, "rows": rows, "widths": widths}
        return None

    def text(self, node: nodes.Element) -> Any:
        body = self.all(node.children)
        if "language-de" in node["classes"]:
            return {"kind": "german", "body": body}
        if isinstance(node, SourceNote):
            return {"kind": "source", "body": body}
        if "authority" in node["classes"]:
            return {"kind": "authority", "body": node.astext()}
        if isinstance(node, nodes.reference):
            address = urljoin(self.address, node.get("refuri", ""))
            if "refuri" in node and urlsplit(address).scheme:
                if node.astext().endswith("/…"):  # On paper nobody can follow a shortened address.
                    body = [address]  # With its scheme, by which Typst knows where to break it.
                return {"kind": "link", "address": address, "body": body}
        kind = _WRAPPERS.get(type(node))
        return {"kind": kind, "body": body} if kind else body

"""Links that lead from one language to another."""

import re
from urllib.parse import urlsplit

from babel import Locale
from docutils import nodes

from casino.language import _


def own_name(language: str) -> str:
    """A language's name for itself, such as "Deutsch"."""
    return Locale(language).get_display_name() or language


def link_to_own_text(doctree: nodes.document) -> None:
    """Lead each link to a sentence, such as ``{ref}`8 <s8>```, to the language's own text page."""
    for link in doctree.findall(nodes.reference):
        if re.fullmatch(r"\.\./text\.html#s\d+", link.get("refuri", "")):
            link["refuri"] = link["refuri"].removeprefix("../")


def mark_english_links(doctree: nodes.document, language: str) -> None:
    """Say so after each link that leaves the language's folder for an English page or download."""
    for link in list(doctree.findall(nodes.reference)):
        path = urlsplit(link.get("refuri", "")).path
        if path.startswith("../") and f"-{language}." not in path:
            note = nodes.inline("", _("(in English)"), classes=["in-english"])
            after = link.parent.index(link) + 1
            link.parent[after:after] = [nodes.Text(" "), note]

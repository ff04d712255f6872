"""The words beside a table: statements with their authority, and Pierer's sentence."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from casino.edition import sentences
from casino.engine.cards import PACK
from casino.engine.rulesets.source import Citation
from casino.explain.rule_tables import Row
from casino.explain.statements import Statement
from casino.rendering.markup import Content, Markup, join, tag

_BY_SIGN = {card.sign: card for card in PACK}
_SIGN = re.compile(r"([♠♥♦♣](?:10|[2-9JQKA]))(?!\w)")
STANDINGS = {
    "stated": "The source says so",
    "inferred": "We infer it from the source",
    "supplied": "The source is silent, and we supply it",
}


def with_signs(text: str) -> Markup:
    """Text in which each card (♦10) has its colour, and its name for a screen reader."""
    return join(
        tag(
            "span", part, role="img", aria_label=card.name, class_=f"casino-sign casino-{card.suit}"
        )
        if (card := _BY_SIGN.get(part))
        else part
        for part in _SIGN.split(text)
    )


def spoken(text: str) -> str:
    return _SIGN.sub(lambda sign: _BY_SIGN[sign[0]].name, text)


def book_link(page: str, *content: Content, **attributes: object) -> Markup:
    """A link to a page of the book. Whoever shows it knows where the book is, and adds the href."""
    return tag("a", *content, data_page=page, **attributes)


def cited(statement: Statement) -> Markup:
    return join([with_signs(statement.text), " ", authority(statement.citation)])


def statements(said: Iterable[Statement]) -> Markup:
    return tag("ul", (tag("li", cited(statement)) for statement in said), class_="casino-said")


def authority(citation: Citation) -> Markup:
    source: Content = citation.source
    if citation.sentences:
        links = [book_link(f"book/text.html#{id_}", id_) for id_ in citation.sentences]
        source = [links[0], [[", ", link] for link in links[1:]]]
    standing = citation.standing
    badge = tag(
        "span", standing, class_=f"casino-standing casino-{standing}", title=STANDINGS[standing]
    )
    return tag("span", "(", source, ") ", badge, class_="casino-authority")


def quotation(id_: str) -> Markup:
    sentence = sentences[id_]
    return tag(
        "div",
        tag("p", book_link(f"book/text.html#{id_}", f"Pierer, sentence {sentence.number}")),
        tag("p", sentence.edited, lang="de", translate="no"),
        tag("p", sentence.english, lang="en"),
        class_="casino-source",
    )


class RuleTable(NamedTuple):
    """Values or points, as a notebook shows them."""

    subject: str
    rows: list[Row]

    def _repr_html_(self) -> str:
        head = tag("tr", tag("th", "For"), tag("th", self.subject.capitalize()))
        rows = (tag("tr", tag("td", name), tag("td", figure)) for name, figure, _ in self.rows)
        return str(tag("table", tag("thead", head), tag("tbody", rows)))

    def __repr__(self) -> str:
        return "\n".join(f"{name}: {figure}" for name, figure, _ in self.rows)

"""Marks up the text beside a table: statements, their citations, and Pierer's phrases."""

import re
from collections.abc import Collection, Iterable
from functools import cache
from itertools import groupby
from typing import NamedTuple

from casino.edition import Passage, Sentence, sentences
from casino.engine.cards import PACK, Card
from casino.engine.rulesets.rules import Rules
from casino.engine.rulesets.source import Citation, sentence_of
from casino.explain.rule_tables import RuleRow
from casino.explain.statements import Statement
from casino.language import ENGLISH, N_, _, current_language, with_court_letters
from casino.language.pages import translated
from casino.rendering.markup import Content, Markup, join, tag

MAX_QUOTED = 2
_SIGN = re.compile(r"([♠♥♦♣](?:10|[^\W_]))(?!\w)")
STANDINGS = {
    "stated": N_("The words of the source say it"),
    "inferred": N_("The words of the source suggest it"),
    "supplied": N_("The source does not say, so we chose"),
    "house": N_("The reader chose this rule, and it is in no book"),
}
STANDING_LABELS = {
    "stated": N_("stated in the text"),
    "inferred": N_("inferred from the text"),
    "supplied": N_("supplied by us"),
    "house": N_("house rule"),
}


@cache
def _cards_by_sign(_language: str) -> dict[str, Card]:
    return {with_court_letters(card.sign): card for card in PACK}


def reads_english() -> bool:
    """Only then does our translation stand under Pierer's words. Other readers get glosses."""
    return current_language() == ENGLISH


def with_signs(text: str) -> Markup:
    """Mark up each card in the text (♦10) with its colour, and its name for a screen reader."""
    cards = _cards_by_sign(current_language())
    return join(
        tag(
            "span",
            part,
            role="img",
            aria_label=card.spoken,
            class_=f"casino-sign casino-{card.suit}",
        )
        if (card := cards.get(part))
        else part
        for part in _SIGN.split(with_court_letters(text))
    )


def spoken(text: str) -> str:
    cards, parts = _cards_by_sign(current_language()), _SIGN.split(with_court_letters(text))
    return "".join(cards[part].spoken if part in cards else part for part in parts)


def book_link(page: str, *content: Content, **attributes: object) -> Markup:
    """Link to a page of the book. The href is added later, by code that knows where the book is."""
    if own := translated(page):
        return tag("a", *content, data_page=own, **attributes)
    link = tag("a", *content, data_page=page, hreflang="en", **attributes)
    return join([link, " ", tag("span", _("(in English)"), class_="in-english")])


def cited(statement: Statement) -> Markup:
    return join([with_signs(statement.text), " ", citation_label(statement.citation)])


def statement_list(statements: Iterable[Statement]) -> Markup:
    return tag("ul", (tag("li", cited(one)) for one in statements), class_="casino-said")


def citation_label(citation: Citation, *, brief: bool = False) -> Markup:
    """Name a rule's source and its standing. A ``brief`` standing is one word, to save room."""
    source: Content = citation.source
    if citation.phrases:
        first = {sentence_of(phrase): phrase for phrase in reversed(citation.phrases)}
        links = [book_link(f"book/text.html#{first[id_]}", id_) for id_ in citation.sentences]
        source = [links[0], [[", ", link] for link in links[1:]]]
    standing = citation.standing
    label = citation.shown_standing if brief else _(STANDING_LABELS[standing])
    badge = tag(
        "span",
        label,
        class_=f"casino-standing casino-{standing}",
        title=_(STANDINGS[standing]),
    )
    return tag("span", "(", source, ") ", badge, class_="casino-authority")


def quotation(citation: Citation) -> Markup:
    """Quote a citation's phrases in German and English, under links to their sentences."""
    quoted = citation.phrases[:MAX_QUOTED]
    cited = [sentence for sentence in sentences.values() if sentence.id in map(sentence_of, quoted)]
    links = [
        book_link(
            f"book/text.html#{_first_of(sentence, quoted)}",
            _("sentence {number}", number=sentence.number),
        )
        for sentence in cited
    ]
    german = (_excerpt(sentence.phrases, quoted, "edited") for sentence in cited)
    english = (_excerpt(sentence.in_english_order, quoted, "english") for sentence in cited)
    return tag(
        "div",
        tag("p", "Pierer", [[", ", link] for link in links]),
        tag("p", _spaced(german), lang="de", translate="no"),
        tag("p", _spaced(english), lang="en") if reads_english() else None,
        class_="casino-source",
        data_quotation=True,
    )


def phrase_with_doubts(phrase: Passage, rules: Rules) -> tuple[Markup, Markup]:
    """Mark up a phrase's German and English, showing an adopted conjecture as a correction."""
    adopted = {
        part.edited: part.conjecture
        for part in phrase.segments
        if part.doubt and part.conjecture and part.conjecture in rules.readings.values()
    }
    doubtful = {part.edited for part in phrase.segments if part.doubt and part.conjecture}

    def marked(words: str) -> Content:
        if words in adopted:
            return [tag("del", words), " ", tag("ins", adopted[words], class_="casino-figure")]
        return tag("b", words, class_="casino-figure") if words in doubtful else words

    german, english = (
        join(marked(part.edited) for part in side) for side in (phrase.segments, phrase.translation)
    )
    return german, english


def _first_of(sentence: Sentence, quoted: Collection[str]) -> str:
    return next(phrase.id for phrase in sentence.phrases if phrase.id in quoted)


def _excerpt(phrases: Iterable[Passage], quoted: Collection[str], side: str) -> Content:
    """Quote the chosen phrases. Each gap becomes an ellipsis, which the style sheet draws."""
    parts: list[Content] = []
    for wanted, run in groupby(phrases, key=lambda phrase: phrase.id in quoted):
        words = (tag("span", getattr(phrase, side), data_phrase=phrase.id) for phrase in run)
        parts.append(_spaced(words) if wanted else tag("span", class_="casino-omitted"))
    return _spaced(parts)


def _spaced(parts: Iterable[Content]) -> Content:
    return [each for part in parts for each in (" ", part)][1:]


class RuleTable(NamedTuple):
    """A table of values or points that a notebook can display."""

    subject: str
    rows: list[RuleRow]

    def _repr_html_(self) -> str:
        titles = (_("Card"), _("Value")) if self.subject == "values" else (_("For"), _("Points"))
        head = tag("tr", (tag("th", title) for title in titles))
        rows = (tag("tr", tag("td", row.name), tag("td", row.figure)) for row in self.rows)
        return str(tag("table", tag("thead", head), tag("tbody", rows)))

    def __repr__(self) -> str:
        return "\n".join(f"{row.name}: {row.figure}" for row in self.rows)

"""Adds ``{rule-grid} file``, a table of rules by book. Playable books are read from the engine."""

import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from casino.engine.errors import OptionError, one_of
from casino.engine.rulesets import ruleset
from casino.engine.rulesets.source import ENTRY
from casino.explain.differences import TOPICS, RuleSummary, summaries_by_topic
from casino.publishing import assets, search
from casino.publishing.edition.evidence import level_icon
from casino.publishing.edition.pages import BIBLIOGRAPHY, TEXT
from casino.publishing.edition.works import EVIDENCE, CitedWork, load_works
from casino.publishing.history.switch import STYLES, switch
from casino.publishing.tables import TableDirective
from casino.rendering.markup import Content, Markup, tag
from casino.rendering.words import book_link, with_signs

Gap = Literal["silent", "unknown"]
GAPS: dict[Gap, str] = {"silent": "Silent", "unknown": "Not known to us"}
_KEYS = ("name", "work", "place", "rules", "silent", *TOPICS)


class Claim(NamedTuple):
    """What a book says. Only the entry's own places have a ``phrase`` to link to."""

    text: str
    place: str
    inferred: bool = False
    phrase: str = ""


class Cell(NamedTuple):
    """One book on one rule. ``supplied`` is what we play in a ``gap``, never the book's claim."""

    claims: list[Claim]
    gap: Gap | None = None
    supplied: str = ""


class Book(NamedTuple):
    name: str
    key: str
    work: CitedWork
    cells: dict[str, Cell]


def load_books(file: Path, works: Mapping[str, CitedWork]) -> list[Book]:
    try:
        rows = tomllib.loads(file.read_text(encoding="utf-8-sig"))["book"]
        return [_book(row, works) for row in rows]
    except (OSError, KeyError, TypeError, ValueError) as error:
        cause = f"{error} is missing." if isinstance(error, KeyError) else error
        raise OptionError(f"{file.name}: {cause}") from error


def _book(row: Mapping[str, Any], works: Mapping[str, CitedWork]) -> Book:
    for key in row:
        if key not in _KEYS:
            raise ValueError(f"“{key}” is not one of {', '.join(_KEYS)}.")
    work = works[one_of(works, row["work"], "a work")]
    silent = [one_of(TOPICS, topic, "a rule of the grid") for topic in row.get("silent", [])]
    if silent and work.evidence != "read":
        raise ValueError(f"{row['work']} cannot be called silent, since we have not read it.")
    played = summaries_by_topic(ruleset(row["rules"])) if "rules" in row else None
    cells = {}
    for topic in TOPICS:
        written = [Claim(**{"place": row.get("place"), **row[topic]})] if topic in row else []
        if any(not claim.place for claim in written):
            raise ValueError(f"{row['work']} needs a place for {topic}.")
        if played:
            cell = _cell_from_engine(played[topic], work, row.get("place", ""))
            cells[topic] = cell._replace(claims=cell.claims + written)
        else:
            gap: Gap = "silent" if topic in silent else "unknown"
            cells[topic] = Cell(written, None if written else gap)
    return Book(row["name"], row["work"], work, cells)


def _cell_from_engine(summaries: list[RuleSummary], work: CitedWork, usual_place: str) -> Cell:
    claims = [
        Claim(
            text,
            cited.source if cited.work == ENTRY else ", ".join(cited.places) or usual_place,
            cited.standing == "inferred",
            next(iter(cited.phrases), ""),
        )
        for text, cited in summaries
        if cited.standing != "supplied"
    ]
    supplied = ". ".join(text for text, cited in summaries if cited.standing == "supplied")
    if claims and not supplied:
        return Cell(claims)
    return Cell(claims, "silent" if work.evidence == "read" else "unknown", supplied)


def grid(books: list[Book]) -> Markup:
    head = (tag("th", title, scope="col", data_choice=n) for n, title in enumerate(TOPICS.values()))
    levels = dict.fromkeys(book.work.evidence for book in books)
    table = tag(
        "table",
        tag("caption", (tag("span", level_icon(level), " ", EVIDENCE[level]) for level in levels)),
        tag("thead", tag("tr", tag("th", "Book", scope="col"), head)),
        tag("tbody", map(_row, books, _anchors(books))),
    )
    return switch("grid", "Choose a rule", TOPICS.values(), table, on=1)


def _row(book: Book, anchor: str) -> Markup:
    name = book_link(f"{BIBLIOGRAPHY}.html#{book.key}", book.name)
    cells = (
        tag("td", _cell(cell, book.work), data_choice=n, data_gap=cell.gap)
        for n, cell in enumerate(book.cells.values())
    )
    return tag("tr", tag("th", name, scope="row"), cells, id=anchor, data_work=book.key)


def _cell(cell: Cell, work: CitedWork) -> Content:
    ours = cell.supplied and tag("small", f"We supply: {cell.supplied}")
    level = tag("span", level_icon(work.evidence), role="img", aria_label=EVIDENCE[work.evidence])
    return [
        cell.gap and tag("p", tag("i", GAPS[cell.gap]), " ", ours),
        (
            tag("p", with_signs(claim.text), " ", tag("small", level, " ", _place(claim, work)))
            for claim in cell.claims
        ),
    ]


def _place(claim: Claim, work: CitedWork) -> Content:
    place: Content = claim.place.replace(". ", ".\xa0")
    if claim.phrase:
        place = book_link(f"{TEXT}.html#{claim.phrase}", place)
    elif work.url:
        place = tag("a", place, href=work.url)
    return [place, ", inferred" if claim.inferred else None]


def _anchors(books: list[Book]) -> Iterator[str]:
    """One for each row. If a work has several rows, those after the first are numbered."""
    rows: Counter[str] = Counter()
    for book in books:
        rows[book.key] += 1
        yield f"grid-{book.key}" + (f"-{rows[book.key]}" if rows[book.key] > 1 else "")


def _search_entry(book: Book, page: str, anchor: str) -> search.SearchEntry:
    cells = book.cells.items()
    said = (f"{TOPICS[topic]}: {claim.text}." for topic, cell in cells for claim in cell.claims)
    return search.SearchEntry(book.name, page, anchor, " ".join(said))


class GridDirective(TableDirective):
    required_arguments = 1

    def html(self) -> str:
        assets.require(self.env, STYLES)
        _, file = self.env.relfn2path(self.arguments[0])
        books = load_books(Path(file), load_works(self.env.srcdir))
        rows = zip(books, _anchors(books), strict=True)
        search.add(self.env, (_search_entry(book, self.env.docname, id_) for book, id_ in rows))
        return grid(books)

"""Lists every paper with its template, the pages that it repeats, and any other data."""

from collections.abc import Callable, Iterator
from pathlib import PurePath
from typing import NamedTuple

from casino.language import ENGLISH, languages
from casino.language.pages import PATH, page_in
from casino.publishing.downloads import apparatus, worksheets
from casino.publishing.downloads.contents import Contents, Data
from casino.publishing.downloads.papers import sheets
from casino.publishing.edition.pages import BIBLIOGRAPHY, PRINCIPLES

WORKSHEET = "book/teach/worksheet"


class Paper(NamedTuple):
    template: str
    pages: tuple[str, ...] = ()
    sheet: Callable[..., Data] | None = None
    """Makes one sheet, which is printed in place of the pages. It is given those pages."""
    more: Callable[[Contents], Data] | None = None
    editable: bool = True
    """Whether a .docx is written beside the PDF."""
    language: str = ENGLISH

    def data(self, contents: Contents) -> Data:
        pages = [contents.page(docname) for docname in self.pages]
        more = self.more(contents) if self.more else {}
        printed = [self.sheet(*pages)] if self.sheet else pages
        return {"book": contents.book, "pages": printed, **more}

    def files(self, pdf: str) -> tuple[str, ...]:
        return (pdf, word_file(pdf)) if self.editable else (pdf,)


def word_file(pdf: str) -> str:
    return PurePath(pdf).with_suffix(".docx").name


def _edition(contents: Contents) -> Data:
    return apparatus.with_commentary(contents) | {"source": sheets.source()}


def _answers(contents: Contents) -> Data:
    return {"answers": [worksheets.answer(one) for one in contents.exercises(WORKSHEET)]}


def _smaller_type(_contents: Contents) -> Data:
    return {"size": 10.5}


_IN_EVERY_LANGUAGE = {
    "text": Paper("text.typ", sheet=sheets.text),
    "rulings": Paper("form.typ", sheet=sheets.rulings),
    "evidence": Paper("form.typ", (PATH["lesson-45"],), sheets.evidence),
    "rules": Paper("rules.typ", (PATH["rules"],)),
    "deal": Paper("handout.typ", (PATH["deal"],), more=_smaller_type),
    "cards": Paper("cutouts.typ", sheet=sheets.cutouts, editable=False),
    "lesson-45": Paper("handout.typ", (PATH["lesson-45"],)),
}


def papers_in(language: str) -> Iterator[tuple[str, Paper]]:
    own_pages = {english: page_in(language, name) for name, english in PATH.items()}
    ending = "" if language == ENGLISH else f"-{language}"
    for name, paper in _IN_EVERY_LANGUAGE.items():
        pages = tuple(own_pages[page] for page in paper.pages)
        yield f"{name}{ending}.pdf", paper._replace(pages=pages, language=language)


PAPERS = {
    "casino.pdf": Paper("edition.typ", (PRINCIPLES, BIBLIOGRAPHY), more=_edition, editable=False),
    "sources.pdf": Paper("handout.typ", ("book/teach/sources",)),
    "worksheet.pdf": Paper("worksheet.typ", (WORKSHEET,), sheets.worksheet),
    "worksheet-key.pdf": Paper("key.typ", (WORKSHEET,), more=_answers, editable=False),
    "lesson-90.pdf": Paper("handout.typ", ("book/teach/lesson-90",)),
    "homework.pdf": Paper("handout.typ", ("book/teach/homework",)),
    **{name: paper for language in languages() for name, paper in papers_in(language)},
}
FILES = tuple(file for name, paper in PAPERS.items() for file in paper.files(name))

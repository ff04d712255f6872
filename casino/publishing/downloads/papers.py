"""Lists every PDF with its template, the pages that it repeats, and any other data."""

from collections.abc import Callable
from typing import NamedTuple

from casino.lessons.examples import example_record
from casino.publishing.downloads import apparatus, worksheets
from casino.publishing.downloads.contents import Contents, Data
from casino.publishing.edition.pages import BIBLIOGRAPHY, PRINCIPLES
from casino.publishing.teaching.exercises import Stack

WORKSHEET = "book/teach/worksheet"


class Paper(NamedTuple):
    template: str
    pages: tuple[str, ...] = ()
    more: Callable[[Contents], Data] | None = None

    def data(self, contents: Contents) -> Data:
        pages = [contents.page(docname) for docname in self.pages]
        more = self.more(contents) if self.more else {}
        return {"book": contents.book, "pages": pages, **more}


def _deal(_contents: Contents) -> Data:
    return worksheets.stack(Stack(example_record("prearranged-deal").setup))


def _answers(contents: Contents) -> Data:
    return {"answers": [worksheets.answer(one) for one in contents.exercises(WORKSHEET)]}


PAPERS = {
    "casino.pdf": Paper("edition.typ", (PRINCIPLES, BIBLIOGRAPHY), apparatus.with_commentary),
    "text.pdf": Paper("text.typ", more=apparatus.text),
    "rulings.pdf": Paper("rulings.typ", more=_deal),
    "evidence.pdf": Paper("evidence.typ", ("book/teach/lesson-45",)),
    "sources.pdf": Paper("handout.typ", ("book/teach/sources",)),
    "worksheet.pdf": Paper("worksheet.typ", (WORKSHEET,)),
    "worksheet-key.pdf": Paper("key.typ", (WORKSHEET,), _answers),
    "rules.pdf": Paper("rules.typ", ("book/teach/rules",)),
    "deal.pdf": Paper("handout.typ", ("book/teach/deal",)),
    "lesson-45.pdf": Paper("handout.typ", ("book/teach/lesson-45",)),
    "lesson-90.pdf": Paper("handout.typ", ("book/teach/lesson-90",)),
    "homework.pdf": Paper("handout.typ", ("book/teach/homework",)),
}

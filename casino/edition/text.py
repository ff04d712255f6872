"""The sentences: the German from the TEI file, the English from the translation."""

import re
import xml.etree.ElementTree as ET
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from casino.edition.files import EditionError, Fields, read_text, read_toml

TEI_FILE = "casino.tei.xml"
TRANSLATION_FILE = "translation.toml"
_TEI = "{http://www.tei-c.org/ns/1.0}"
_ID = "{http://www.w3.org/XML/1998/namespace}id"


@dataclass(frozen=True)
class Doubt:
    """A question of play that the text leaves open; ``id`` is its anchor among the readings."""

    id: str
    question: str


@dataclass(frozen=True)
class Segment:
    """A stretch of a sentence that is treated in one way. A page break has no text."""

    kind: Literal["text", "abbreviation", "emendation", "conjecture", "page-break"]
    transmitted: str = ""
    edited: str = ""
    expanded: str = ""
    conjecture: str | None = None
    page: int | None = None
    doubt: Doubt | None = None


@dataclass(frozen=True)
class Sentence:
    id: str
    segments: tuple[Segment, ...]
    english: str
    pages: tuple[int, ...]

    @property
    def number(self) -> int:
        return int(self.id.removeprefix("s"))

    @property
    def transmitted(self) -> str:
        """The words of the witness, faults included, without Zeno's page marks."""
        return "".join(segment.transmitted for segment in self.segments)

    @property
    def edited(self) -> str:
        """With the certain faults emended and the abbreviations kept."""
        return "".join(segment.edited for segment in self.segments)

    @property
    def expanded(self) -> str:
        """The edited text with its abbreviations written out."""
        return "".join(segment.expanded for segment in self.segments)

    def find(self, words: str) -> list[tuple[int, int]]:
        """The start and end of each place where these whole words stand in the edited text."""
        pattern = rf"(?<!\w){re.escape(words)}(?!\w)"
        return [match.span() for match in re.finditer(pattern, self.edited)]


def load_sentences(folder: Path | None = None) -> dict[str, Sentence]:
    """Read the sentences afresh, from ``source_texts/`` or from another folder like it."""
    try:
        root = ET.fromstring(read_text(TEI_FILE, folder))
    except ET.ParseError as error:
        raise EditionError(f"{TEI_FILE} is not well-formed XML: {error}.") from error
    doubts = {
        f"#{interp.get(_ID)}": Doubt(interp.get(_ID, ""), _words(interp))
        for interp in root.iter(f"{_TEI}interp")
    }
    ids = [f"s{number}" for number, _ in enumerate(root.iter(f"{_TEI}s"), start=1)]
    translation = Fields(read_toml(TRANSLATION_FILE, folder), TRANSLATION_FILE, ids)

    loaded: dict[str, Sentence] = {}
    page = None
    for element in root.iter():
        if element.tag == f"{_TEI}pb":
            page = _page(element)
        elif element.tag == f"{_TEI}s":
            id_ = ids[len(loaded)]
            where = f"{TEI_FILE}, {id_}"
            if element.get(_ID) != id_:
                raise EditionError(f"{where}: its xml:id is “{element.get(_ID)}”, out of order.")
            if page is None:
                raise EditionError(f"{where}: no <pb> before it says on which page it stands.")
            segments = tuple(_segments(element, doubts, where))
            pages = (page, *(segment.page for segment in segments if segment.page))
            loaded[id_] = Sentence(id_, segments, translation.text(id_), pages)
    return loaded


def _segments(
    parent: ET.Element, doubts: Mapping[str, Doubt], where: str, doubt: Doubt | None = None
) -> Iterator[Segment]:
    yield from _plain(parent.text, doubt)
    for child in parent:
        if child.tag != f"{_TEI}seg":
            yield _intervention(child, where, doubt)
        elif (pointer := child.get("ana", "")) in doubts:
            yield from _segments(child, doubts, where, doubts[pointer])
        else:
            raise EditionError(f"{where}: <seg> points to “{pointer}”, which is no <interp>.")
        yield from _plain(child.tail, doubt)


def _plain(text: str | None, doubt: Doubt | None) -> Iterator[Segment]:
    if text:
        text = re.sub(r"\s+", " ", text)
        yield Segment("text", text, text, text, doubt=doubt)


def _intervention(element: ET.Element, where: str, doubt: Doubt | None) -> Segment:
    names = [part.tag.removeprefix(_TEI) for part in element.iter()]
    match names, [_words(child) for child in element]:
        case ["choice", "abbr", "expan"], [short, full]:
            return Segment("abbreviation", short, short, full, doubt=doubt)
        case ["choice", "sic", "corr"], [fault, mended]:
            return Segment("emendation", fault, mended, mended, doubt=doubt)
        case ["app", "lem", "rdg"], [kept, proposed]:
            return Segment("conjecture", kept, kept, kept, conjecture=proposed, doubt=doubt)
        case ["pb"], []:
            return Segment("page-break", page=_page(element), doubt=doubt)
    raise EditionError(
        f"{where}: cannot read {' '.join(f'<{name}>' for name in names)}. A sentence may hold "
        "<choice> (abbr, expan or sic, corr), <app> (lem, rdg), <seg> and <pb>."
    )


def _words(element: ET.Element) -> str:
    return " ".join("".join(element.itertext()).split())


def _page(page_break: ET.Element) -> int:
    number = page_break.get("n", "")
    if not number.isdecimal():
        raise EditionError(f"{TEI_FILE}: <pb> needs a page number as n, not “{number}”.")
    return int(number)


class _Sentences(Mapping[str, Sentence]):
    """The edition's own sentences, read on first use."""

    @cached_property
    def _loaded(self) -> dict[str, Sentence]:
        return load_sentences()

    def __getitem__(self, id_: str) -> Sentence:
        return self._loaded[id_]

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaded)

    def __len__(self) -> int:
        return len(self._loaded)


sentences: Mapping[str, Sentence] = _Sentences()

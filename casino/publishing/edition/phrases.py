"""Cutting a German sentence where its links and lemmas begin and end.

Lemmas, doubtful words and glossary words overlap freely, but HTML links cannot nest.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from casino.edition import Doubt, GlossaryEntry, Note, Segment, Sentence


class Piece(NamedTuple):
    """A segment, or part of one, and the notes whose lemmas cover it."""

    segment: Segment
    start: int
    end: int
    notes: tuple[Note, ...]


class Phrase(NamedTuple):
    """Pieces under at most one link, followed by the marks of the notes that end in them."""

    pieces: tuple[Piece, ...]
    doubt: Doubt | None
    entry: GlossaryEntry | None
    marks: tuple[Note, ...]


def note_anchor(note: Note) -> str:
    """Made from the lemma, so that it outlasts the adding of other notes."""
    letters = unicodedata.normalize("NFD", note.lemma.casefold()).encode("ascii", "ignore")
    return "-".join([note.sentence, note.kind, *re.findall(r"\w+", letters.decode())])


def phrases(
    sentence: Sentence, notes: Sequence[Note], glossary: Iterable[GlossaryEntry], link_doubts: bool
) -> Iterator[Phrase]:
    """A glossary word is linked once in a sentence, and gives way to doubtful words."""
    doubtful = [p for p in _pieces(sentence, (), set()) if link_doubts and p.segment.doubt]
    glossed: dict[tuple[int, int], GlossaryEntry] = {}
    for entry in glossary:
        taken = [*glossed, *((piece.start, piece.end) for piece in doubtful)]
        spans = (span for form in entry.forms for span in sentence.find(form))
        if free := [(a, b) for a, b in spans if not any(a < d and c < b for c, d in taken)]:
            glossed[min(free)] = entry

    def link(piece: Piece) -> Doubt | GlossaryEntry | int:
        if link_doubts and piece.segment.doubt:
            return piece.segment.doubt
        covering = (entry for (start, end), entry in glossed.items() if start <= piece.start < end)
        return next(covering, piece.start)

    cuts = {edge for span in (*glossed, *(note.span for note in notes)) for edge in span}
    for target, group in groupby(_pieces(sentence, notes, cuts), key=link):
        pieces = tuple(group)
        yield Phrase(
            pieces,
            doubt=target if isinstance(target, Doubt) else None,
            entry=target if isinstance(target, GlossaryEntry) else None,
            marks=tuple(n for n in notes if pieces[0].start < n.span[1] <= pieces[-1].end),
        )


def _pieces(sentence: Sentence, notes: Sequence[Note], cuts: set[int]) -> Iterator[Piece]:
    offset = 0
    for segment in sentence.segments:
        stop = offset + len(segment.edited)
        inner = sorted(cut for cut in cuts if offset < cut < stop and segment.kind == "text")
        for start, end in pairwise([offset, *inner, stop]):
            text = sentence.edited[start:end]
            part = replace(segment, transmitted=text, edited=text, expanded=text)
            covering = tuple(n for n in notes if n.span[0] < end and start < n.span[1])
            yield Piece(part if inner else segment, start, end, covering)
        offset = stop

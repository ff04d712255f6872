"""Cuts a phrase, in either language, where its links and lemmas begin and end.

Lemmas, doubtful words and glossary words overlap freely, but HTML links cannot nest.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from casino.edition import Doubt, GlossaryEntry, Note, Passage, Segment, Sentence
from casino.edition.passages import Span, find, plain

Terms = dict[Span, GlossaryEntry]


class Piece(NamedTuple):
    """A segment, or part of one, and the notes whose lemmas cover it."""

    segment: Segment
    start: int
    end: int
    notes: tuple[Note, ...]


class LinkedRun(NamedTuple):
    """Pieces under at most one link, followed by the marks of the notes that end in them."""

    pieces: tuple[Piece, ...]
    doubt: Doubt | None
    entry: GlossaryEntry | None
    note_markers: tuple[Note, ...]


class MarkedUp(NamedTuple):
    german: list[LinkedRun]
    english: list[LinkedRun]
    doubts: list[Doubt]
    terms: list[GlossaryEntry]


def marked_up(
    sentence: Sentence, notes: Sequence[Note], glossary: Iterable[GlossaryEntry]
) -> dict[str, MarkedUp]:
    """Cut each phrase into runs. A glossary word is linked once a sentence, and not in a doubt."""
    unlinked, marked = list(glossary), {}
    for phrase in sentence.phrases:
        german = _terms(phrase.segments, {entry: entry.forms for entry in unlinked})
        terms = [entry for _, entry in sorted(german.items())]
        english = _terms(phrase.translation, {entry: entry.rendered for entry in terms})
        unlinked = [entry for entry in unlinked if entry not in terms]
        own = [note for note in notes if note.phrase == phrase.id]
        marked[phrase.id] = MarkedUp(
            list(_linked_runs(phrase.segments, {note: note.span for note in own}, german)),
            list(_linked_runs(phrase.translation, {n: n.english_span for n in own}, english)),
            _doubts(phrase),
            terms,
        )
    return marked


def _doubts(phrase: Passage) -> list[Doubt]:
    return list(dict.fromkeys(segment.doubt for segment in phrase.segments if segment.doubt))


def _spans(segments: Sequence[Segment]) -> Iterator[tuple[Segment, Span]]:
    edges = accumulate((len(segment.edited) for segment in segments), initial=0)
    return zip(segments, pairwise(edges), strict=True)


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _terms(segments: Sequence[Segment], forms: Mapping[GlossaryEntry, Sequence[str]]) -> Terms:
    text = "".join(segment.edited for segment in segments)
    doubtful = [span for segment, span in _spans(segments) if segment.doubt]
    terms: Terms = {}
    for entry, words in forms.items():
        spans = (span for form in words for span in find(form, text))
        if free := [a for a in spans if not any(_overlap(a, b) for b in (*terms, *doubtful))]:
            terms[min(free)] = entry
    return terms


def _linked_runs(
    segments: Sequence[Segment], lemmas: Mapping[Note, Span], terms: Terms
) -> Iterator[LinkedRun]:
    def link(piece: Piece) -> Doubt | GlossaryEntry | int:
        covering = (entry for (start, end), entry in terms.items() if start <= piece.start < end)
        return piece.segment.doubt or next(covering, piece.start)

    cuts = {edge for span in (*terms, *lemmas.values()) for edge in span}
    for target, group in groupby(cut_into_pieces(segments, lemmas, cuts), key=link):
        pieces = tuple(group)
        yield LinkedRun(
            pieces,
            doubt=target if isinstance(target, Doubt) else None,
            entry=target if isinstance(target, GlossaryEntry) else None,
            note_markers=tuple(
                n for n, (_, e) in lemmas.items() if pieces[0].start < e <= pieces[-1].end
            ),
        )


def cut_into_pieces(
    segments: Sequence[Segment], lemmas: Mapping[Note, Span], cuts: set[int]
) -> Iterator[Piece]:
    for segment, (first, last) in _spans(segments):
        inner = sorted(cut for cut in cuts if first < cut < last and segment.kind == "text")
        for start, end in pairwise([first, *inner, last]):
            part = plain(segment.edited[start - first : end - first], segment.doubt)
            covering = tuple(note for note, span in lemmas.items() if _overlap(span, (start, end)))
            yield Piece(part if inner else segment, start, end, covering)

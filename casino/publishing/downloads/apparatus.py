"""Prepares the text, its apparatus, the notes and the glossary as data for the templates."""

from collections.abc import Iterator
from typing import Any

from casino.edition import GlossaryEntry, Note, Segment, Sentence, prose
from casino.publishing.downloads.contents import Contents, Data
from casino.publishing.edition.pages import Edition
from casino.publishing.edition.works import EVIDENCE

_KINDS = {"german": "german", "title": "emphasis"}


def with_commentary(contents: Contents) -> Data:
    edition = contents.edition
    notes = [
        {"number": edition.sentences[id_].number, "notes": [_note(n, edition) for n in notes]}
        for id_, notes in edition.notes.items()
        if notes
    ]
    glossary = [_entry(entry, edition) for entry in edition.glossary.values()]
    sentences = list(map(numbered, edition.sentences.values()))
    return {"sentences": sentences, "commentary": notes, "glossary": glossary}


def variants(sentence: Sentence) -> Iterator[Data]:
    """Yield each emendation with the word of the witness, and each conjecture."""
    for segment in sentence.segments:
        if segment.kind in ("emendation", "conjecture"):
            other = segment.conjecture or segment.transmitted
            yield {"kind": segment.kind, "lemma": segment.edited, "other": other}


def numbered(sentence: Sentence) -> Data:
    return {
        "number": sentence.number,
        "german": list(map(_segment, sentence.segments)),
        "english": sentence.english,
        "variants": list(variants(sentence)),
    }


def _segment(segment: Segment) -> Any:
    if segment.kind == "emendation":
        return {"kind": "emendation", "body": segment.edited}
    return {"kind": "page-break", "page": segment.page} if segment.page else segment.edited


def _note(note: Note, edition: Edition) -> Data:
    return {"lemma": note.lemma, "kind": note.kind, **_comment(note, edition)}


def _entry(entry: GlossaryEntry, edition: Edition) -> Data:
    words = {"headword": entry.headword, "english": entry.english, "in": entry.sentences}
    return words | _comment(entry, edition)


def _comment(item: Note | GlossaryEntry, edition: Edition) -> Data:
    body = [
        {"kind": _KINDS[style], "body": words} if style in _KINDS else words
        for style, words in prose.runs(item.text)
    ]
    cited = [(edition.works[key], place) for key, place in item.sources]
    sources = [
        f"{work.shorthand}{place and f', {place}'} ({EVIDENCE[work.evidence]})"
        for work, place in cited
    ]
    return {"body": body, "sources": sources}

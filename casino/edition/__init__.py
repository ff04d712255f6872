"""Pierer's entry with its translation, notes and glossary, read from ``source_texts/``.

>>> sentences["s2"].edited
'Um die Plätze wird gezogen.'

No file is read until it is needed.
"""

from casino.edition.commentary import GlossaryEntry, Note, Source, load_glossary, load_notes
from casino.edition.files import EditionError
from casino.edition.text import Doubt, Segment, Sentence, load_sentences, sentences

__all__ = [
    "Doubt",
    "EditionError",
    "GlossaryEntry",
    "Note",
    "Segment",
    "Sentence",
    "Source",
    "load_glossary",
    "load_notes",
    "load_sentences",
    "sentences",
]

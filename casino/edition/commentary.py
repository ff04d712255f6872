"""Notes and glossary, each tied to words of the edited text."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from casino.edition import prose
from casino.edition.files import EditionError, Fields, read_toml
from casino.edition.text import Sentence, load_sentences

NOTES_FILE = "notes.toml"
GLOSSARY_FILE = "glossary.toml"
NOTE_KINDS = ("textual", "language", "play")


class Source(NamedTuple):
    """A key of ``book/references.bib``, and perhaps a place in that work."""

    key: str
    place: str


@dataclass(frozen=True)
class Note:
    """``span`` is where the lemma stands in the edited sentence; see ``prose`` for ``text``."""

    sentence: str
    lemma: str
    span: tuple[int, int]
    kind: str
    text: str
    sources: tuple[Source, ...]


@dataclass(frozen=True)
class GlossaryEntry:
    """``forms`` stand in the text, in ``sentences``; ``also`` are further words to search by."""

    id: str
    headword: str
    english: str
    forms: tuple[str, ...]
    also: tuple[str, ...]
    text: str
    sources: tuple[Source, ...]
    sentences: tuple[str, ...]


def load_notes(folder: Path | None = None) -> dict[str, tuple[Note, ...]]:
    """The notes on each sentence, in the order in which their lemmas end."""
    sentences = load_sentences(folder)
    notes: dict[str, tuple[Note, ...]] = dict.fromkeys(sentences, ())
    for id_, tables in read_toml(NOTES_FILE, folder).items():
        if id_ not in sentences:
            raise EditionError(f"{NOTES_FILE}: there is no sentence {id_}.")
        if not isinstance(tables, list):
            raise EditionError(f"{NOTES_FILE}: start each note with [[{id_}]], in double brackets.")
        found = [
            _note(table, sentences[id_], set(sentences), f"{NOTES_FILE}, note {number} on {id_}")
            for number, table in enumerate(tables, start=1)
        ]
        notes[id_] = tuple(sorted(found, key=lambda note: note.span[1]))
    return notes


def _note(table: object, sentence: Sentence, sentence_ids: set[str], where: str) -> Note:
    fields = Fields(table, where, ("lemma", "kind", "text", "sources"))
    lemma, kind = fields.text("lemma"), fields.text("kind")
    if kind not in NOTE_KINDS:
        raise EditionError(f"{where}: unknown kind “{kind}”; use {', '.join(NOTE_KINDS)}.")
    spans = sentence.find(lemma)
    if not spans:
        raise EditionError(f"{where}: “{lemma}” is not in the edited text: {sentence.edited}")
    if len(spans) > 1:
        raise EditionError(f"{where}: “{lemma}” occurs {len(spans)} times; add a word to it.")
    text = prose.checked(fields.text("text"), sentence_ids, where)
    return Note(sentence.id, lemma, spans[0], kind, text, _sources(fields))


def load_glossary(folder: Path | None = None) -> dict[str, GlossaryEntry]:
    """The glossary by id, in the order of its file."""
    sentences = load_sentences(folder)
    return {
        id_: _entry(id_, table, sentences)
        for id_, table in read_toml(GLOSSARY_FILE, folder).items()
    }


def _entry(id_: str, table: object, sentences: dict[str, Sentence]) -> GlossaryEntry:
    where = f"{GLOSSARY_FILE}, [{id_}]"
    fields = Fields(table, where, ("headword", "english", "forms", "also", "text", "sources"))
    forms = fields.texts("forms")
    if not forms:
        raise EditionError(f"{where}: “forms” needs at least one word of the text.")
    for form in forms:
        if not any(sentence.find(form) for sentence in sentences.values()):
            raise EditionError(f"{where}: the form “{form}” is not in the edited text.")
    return GlossaryEntry(
        id=id_,
        headword=fields.text("headword"),
        english=fields.text("english"),
        forms=forms,
        also=fields.texts("also"),
        text=prose.checked(fields.text("text"), set(sentences), where),
        sources=_sources(fields),
        sentences=tuple(s.id for s in sentences.values() if any(map(s.find, forms))),
    )


def _sources(fields: Fields) -> tuple[Source, ...]:
    parts = (source.partition(",") for source in fields.texts("sources"))
    return tuple(Source(key.strip(), place.strip()) for key, _, place in parts)

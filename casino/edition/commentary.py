"""Loads the notes and the glossary, tying each to its words in the edited text."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from casino.edition import prose
from casino.edition.files import EditionError, Fields, read_toml
from casino.edition.passages import Sentence, Span, find
from casino.edition.text import load_sentences

NOTES_FILE = "notes.toml"
GLOSSARY_FILE = "glossary.toml"
NOTE_KINDS = ("textual", "language", "play")


class Source(NamedTuple):
    """A key of ``book/references.bib``, and perhaps a place in that work."""

    key: str
    place: str


@dataclass(frozen=True)
class Note:
    """A note on a lemma, which stands at ``span`` in its phrase and at ``english_span``.

    ``replaces`` holds the ids of published notes that this one has taken in.
    """

    id: str
    sentence: str
    phrase: str
    lemma: str
    span: Span
    english: str
    english_span: Span
    kind: str
    text: str
    sources: tuple[Source, ...]
    replaces: tuple[str, ...] = ()


@dataclass(frozen=True)
class GlossaryEntry:
    """A term of the glossary.

    ``forms`` stand in the German of ``sentences``, and ``rendered`` in their English. ``also`` are
    further words to search by.
    """

    id: str
    headword: str
    english: str
    forms: tuple[str, ...]
    rendered: tuple[str, ...]
    also: tuple[str, ...]
    text: str
    sources: tuple[Source, ...]
    sentences: tuple[str, ...]


def load_notes(folder: Path | None = None) -> dict[str, tuple[Note, ...]]:
    """Load the notes on each sentence, in the order in which their lemmas end."""
    sentences = load_sentences(folder)
    tables = read_toml(NOTES_FILE, folder)
    notes = [_note(id_, table, sentences) for id_, table in tables.items() if id_ != "cut"]
    if kept := tables.keys() & {id_ for note in notes for id_ in note.replaces}:
        raise EditionError(f"{NOTES_FILE}: {min(kept)} is listed as replaced, but is still there.")
    notes.sort(key=lambda note: note.span[1])
    return {
        id_: tuple(
            note for phrase in sentence.phrases for note in notes if note.phrase == phrase.id
        )
        for id_, sentence in sentences.items()
    }


def load_cut_notes(folder: Path | None = None) -> dict[str, str]:
    """Map the id of each note that was published and later cut to its sentence."""
    tables, sentences = read_toml(NOTES_FILE, folder), load_sentences(folder)
    cut = Fields(tables, NOTES_FILE, tables).texts("cut")
    if kept := tables.keys() & cut:
        raise EditionError(f"{NOTES_FILE}: {min(kept)} is listed as cut, but is still there.")
    return {id_: _sentence_named_in(id_, sentences).id for id_ in cut}


def _sentence_named_in(id_: str, sentences: dict[str, Sentence]) -> Sentence:
    if not (named := re.fullmatch(r"(s\d+)(-[a-z0-9]+)+", id_)):
        raise EditionError(f"{NOTES_FILE}: “{id_}” is no id for a note; write one like s4-pair.")
    if named[1] not in sentences:
        raise EditionError(f"{NOTES_FILE}, [{id_}]: there is no sentence {named[1]}.")
    return sentences[named[1]]


def _note(id_: str, table: object, sentences: dict[str, Sentence]) -> Note:
    where, sentence = f"{NOTES_FILE}, [{id_}]", _sentence_named_in(id_, sentences)
    fields = Fields(table, where, ("lemma", "english", "kind", "text", "sources", "replaces"))
    lemma, english, kind = fields.text("lemma"), fields.text("english"), fields.text("kind")
    if kind not in NOTE_KINDS:
        raise EditionError(f"{where}: unknown kind “{kind}”; use {', '.join(NOTE_KINDS)}.")
    _find_once(lemma, sentence.edited, "the edited text", where)
    phrase = next((phrase for phrase in sentence.phrases if find(lemma, phrase.edited)), None)
    if phrase is None:
        raise EditionError(f"{where}: “{lemma}” runs from one phrase into the next; shorten it.")
    return Note(
        id=id_,
        sentence=sentence.id,
        phrase=phrase.id,
        lemma=lemma,
        span=find(lemma, phrase.edited)[0],
        english=english,
        english_span=_find_once(english, phrase.english, f"the English of {phrase.id}", where),
        kind=kind,
        text=prose.check_markup(fields.text("text"), set(sentences), where),
        sources=_sources(fields),
        replaces=fields.texts("replaces"),
    )


def _find_once(words: str, text: str, name: str, where: str) -> Span:
    spans = find(words, text)
    if not spans:
        raise EditionError(f"{where}: “{words}” is not in {name}: {text}")
    if len(spans) > 1:
        raise EditionError(f"{where}: “{words}” occurs {len(spans)} times; add a word to it.")
    return spans[0]


def load_glossary(folder: Path | None = None) -> dict[str, GlossaryEntry]:
    """Load the glossary by id, in the order of its file."""
    sentences = load_sentences(folder)
    return {
        id_: _entry(id_, table, sentences)
        for id_, table in read_toml(GLOSSARY_FILE, folder).items()
    }


def _entry(id_: str, table: object, sentences: dict[str, Sentence]) -> GlossaryEntry:
    where = f"{GLOSSARY_FILE}, [{id_}]"
    keys = "headword", "english", "forms", "rendered", "also", "text", "sources"
    fields = Fields(table, where, keys)
    forms, rendered = fields.texts("forms"), fields.texts("rendered")
    if not forms:
        raise EditionError(f"{where}: “forms” needs at least one word of the text.")
    for form in forms:
        if not any(find(form, sentence.edited) for sentence in sentences.values()):
            raise EditionError(f"{where}: the form “{form}” is not in the edited text.")
    using = [s for s in sentences.values() if any(find(form, s.edited) for form in forms)]
    for words in rendered:
        if not any(find(words, sentence.english) for sentence in using):
            raise EditionError(f"{where}: “{words}” is not in the English of its sentences.")
    return GlossaryEntry(
        id=id_,
        headword=fields.text("headword"),
        english=fields.text("english"),
        forms=forms,
        rendered=rendered,
        also=fields.texts("also"),
        text=prose.check_markup(fields.text("text"), set(sentences), where),
        sources=_sources(fields),
        sentences=tuple(sentence.id for sentence in using),
    )


def _sources(fields: Fields) -> tuple[Source, ...]:
    parts = (source.partition(",") for source in fields.texts("sources"))
    return tuple(Source(key.strip(), place.strip()) for key, _, place in parts)

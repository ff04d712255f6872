"""Loads the glosses, which explain Pierer's words to a student in her own language."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from casino.edition.files import EditionError, Fields, read_toml
from casino.edition.passages import Sentence, Span, find
from casino.edition.text import load_sentences, sentences

GLOSSES_FILE = "glosses.toml"


@dataclass(frozen=True)
class Gloss:
    """Words of the edited text, which first stand at ``span`` in the phrase of that id."""

    words: str
    meaning: str
    phrase: str
    span: Span


Glosses = dict[str, list[Gloss]]


def glosses_for(sentence_id: str, language: str = "de") -> list[Gloss]:
    """Return a sentence's glosses in the order of its words. A language may have none."""
    if sentence_id not in sentences:
        raise EditionError(f"There is no sentence {sentence_id}.")
    return list(_own_glosses().get(language, {}).get(sentence_id, []))


@cache
def _own_glosses() -> dict[str, Glosses]:
    return load_glosses()


def load_glosses(folder: Path | None = None) -> dict[str, Glosses]:
    """Read the glosses afresh, by language and then by sentence."""
    text, loaded = load_sentences(folder), {}
    for language, tables in read_toml(GLOSSES_FILE, folder).items():
        Fields(tables, f"{GLOSSES_FILE}, [{language}]", text)
        loaded[language] = {
            id_: _glosses(table, text[id_], f"{GLOSSES_FILE}, [{language}.{id_}]")
            for id_, table in tables.items()
        }
    return loaded


def _glosses(table: object, sentence: Sentence, where: str) -> list[Gloss]:
    if not isinstance(table, dict):
        raise EditionError(f'{where}: expected lines like "words" = "their meaning".')
    fields = Fields(table, where, table)
    glosses = [_gloss(words, fields.text(words), sentence, where) for words in table]
    phrases = [phrase.id for phrase in sentence.phrases]
    return sorted(glosses, key=lambda gloss: (phrases.index(gloss.phrase), gloss.span))


def _gloss(words: str, meaning: str, sentence: Sentence, where: str) -> Gloss:
    if not words.strip() or not find(words, sentence.edited):
        raise EditionError(f"{where}: “{words}” is not in the edited text: {sentence.edited}")
    for phrase in sentence.phrases:
        if spans := find(words, phrase.edited):
            return Gloss(words, meaning, phrase.id, spans[0])
    raise EditionError(f"{where}: “{words}” runs from one phrase into the next; shorten it.")

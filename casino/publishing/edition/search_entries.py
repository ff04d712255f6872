"""Adds the sentences, glossary and notes to the search index."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from sphinx.application import Sphinx

from casino.edition import GlossaryEntry, Sentence
from casino.edition.passages import find
from casino.edition.prose import strip_markup
from casino.publishing import search
from casino.publishing.edition.pages import GLOSSARY, TEXT, Edition
from casino.publishing.search import SearchEntry

SENTENCE_WEIGHT = 4
GLOSSARY_WEIGHT = 2


def other_spellings(sentence: Sentence, glossary: Iterable[GlossaryEntry]) -> dict[str, list[str]]:
    meant = defaultdict(list)
    for entry in glossary:
        for form in entry.forms:
            if find(form, sentence.edited):
                for word in (entry.headword, *entry.also):
                    meant[word].append(form)
    for segment in sentence.segments:
        for layer in (segment.expanded, segment.conjecture):
            if layer and layer != segment.edited:
                meant[layer].append(segment.edited)
    return dict(meant)


def passages(app: Sphinx) -> Iterator[SearchEntry]:
    edition = Edition.load(app.env)
    for id_, sentence in edition.sentences.items():
        yield SearchEntry(
            f"Sentence {sentence.number}",
            TEXT,
            id_,
            sentence.english,
            sentence.edited,
            names=(id_, *(phrase.id for phrase in sentence.phrases)),
            also=other_spellings(sentence, edition.glossary.values()),
            transmitted=sentence.transmitted if sentence.transmitted != sentence.edited else "",
            weight=SENTENCE_WEIGHT,
        )
        for note in edition.notes[id_]:
            title = f"Note on sentence {sentence.number}"
            yield SearchEntry(title, TEXT, note.id, strip_markup(note.text), note.lemma)
    for entry in edition.glossary.values():
        also = {word: [entry.headword] for word in (*entry.forms, *entry.also)}
        meaning = f"{entry.english}. {strip_markup(entry.text)}"
        yield SearchEntry(
            "Glossary",
            GLOSSARY,
            entry.id,
            meaning,
            entry.headword,
            also=also,
            weight=GLOSSARY_WEIGHT,
        )


def setup(app: Sphinx) -> None:
    app.setup_extension(search.__name__)
    app.connect(search.COLLECT_EVENT, passages)

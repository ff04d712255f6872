"""The sentences, glossary and notes, as passages for the search."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from sphinx.application import Sphinx

from casino.edition import GlossaryEntry, Sentence
from casino.edition.passages import find
from casino.edition.prose import unmarked
from casino.publishing import search
from casino.publishing.edition.pages import GLOSSARY, TEXT, Edition
from casino.publishing.search import Findable


def other_spellings(sentence: Sentence, glossary: Iterable[GlossaryEntry]) -> dict[str, list[str]]:
    meant = defaultdict(list)
    for entry in glossary:
        for form in entry.forms:
            if find(form, sentence.edited):
                for word in (entry.headword, *entry.also):
                    meant[word].append(form)
    for segment in sentence.segments:
        for layer in (segment.transmitted, segment.expanded, segment.conjecture):
            if layer and layer != segment.edited:
                meant[layer].append(segment.edited)
    return dict(meant)


def passages(app: Sphinx) -> Iterator[Findable]:
    edition = Edition.load(app.env)
    for id_, sentence in edition.sentences.items():
        yield Findable(
            f"Sentence {sentence.number}",
            TEXT,
            id_,
            sentence.english,
            sentence.edited,
            names=(id_, *(phrase.id for phrase in sentence.phrases)),
            also=other_spellings(sentence, edition.glossary.values()),
        )
        for note in edition.notes[id_]:
            title = f"Note on sentence {sentence.number}"
            yield Findable(title, TEXT, note.id, unmarked(note.text), note.lemma)
    for entry in edition.glossary.values():
        also = {word: [entry.headword] for word in (*entry.forms, *entry.also)}
        meaning = f"{entry.english}. {unmarked(entry.text)}"
        yield Findable("Glossary", GLOSSARY, entry.id, meaning, entry.headword, also=also)


def setup(app: Sphinx) -> None:
    app.setup_extension(search.__name__)
    app.connect(search.MORE, passages)

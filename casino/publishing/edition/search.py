"""Gives the search page the sentences, glossary and notes, so that a hit leads to its passage."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from sphinx.application import Sphinx
from sphinx.config import Config

from casino.edition import GlossaryEntry, Sentence, prose
from casino.publishing import assets
from casino.publishing.edition.pages import GLOSSARY, TEXT, Edition
from casino.publishing.edition.phrases import note_anchor


def other_spellings(sentence: Sentence, glossary: Iterable[GlossaryEntry]) -> dict[str, list[str]]:
    """Words that a reader may search by, each with the words of the sentence that it means."""
    meant = defaultdict(list)
    for entry in glossary:
        for form in filter(sentence.find, entry.forms):
            for word in (entry.headword, *entry.also):
                meant[word].append(form)
    for segment in sentence.segments:
        for layer in (segment.transmitted, segment.expanded, segment.conjecture):
            if layer and layer != segment.edited:
                meant[layer].append(segment.edited)
    return dict(meant)


def _passages(app: Sphinx, edition: Edition) -> Iterator[dict[str, Any]]:
    def passage(
        title: str, page: str, anchor: str, german: str, english: str, also: dict[str, list[str]]
    ) -> dict[str, Any]:
        href = f"{app.builder.get_relative_uri('search', page)}#{anchor}"
        return {"title": title, "href": href, "de": german, "en": english, "also": also}

    def plain(text: str) -> str:
        return "".join(run.text for run in prose.runs(text))

    for s in edition.sentences.values():
        also = other_spellings(s, edition.glossary.values())
        yield passage(f"Sentence {s.number}", TEXT, s.id, s.edited, s.english, also)
    for entry in edition.glossary.values():
        also = {word: [entry.headword] for word in (*entry.forms, *entry.also)}
        meaning = f"{entry.english}. {plain(entry.text)}"
        yield passage("Glossary", GLOSSARY, entry.id, entry.headword, meaning, also)
    for id_, notes in edition.notes.items():
        for note in notes:
            title = f"Note on sentence {edition.sentences[id_].number}"
            yield passage(title, TEXT, note_anchor(note), note.lemma, plain(note.text), {})


def _add_passages(app: Sphinx, pagename: str, *_: Any) -> None:
    if pagename == "search":
        # In the page itself, because a page opened from disk cannot fetch.
        passages = json.dumps(list(_passages(app, Edition.load(app.env))), ensure_ascii=False)
        body = passages.replace("<", r"\u003c")
        app.add_js_file(None, body=body, type="application/json", id="casino-passages")
        assets.add(app, "edition/commentary.css", "edition/search.js")


def _drop_summaries(_app: Sphinx, config: Config) -> None:
    """Sphinx makes them by fetching every page found: slow on a phone, an error from disk."""
    config.html_show_search_summary = False


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _drop_summaries)
    app.connect("html-page-context", _add_passages)

"""Offers the edition as tables. Each is a list of flat dicts, as ``pandas.DataFrame`` takes."""

from collections.abc import Iterable

from casino import edition
from casino.edition.prose import strip_markup
from casino.engine.rulesets import DEFAULT
from casino.experiments import results

__all__ = ["columns", "experiments", "glossary", "notes", "phrases", "sentences"]

Rows = list[dict[str, object]]

_WORDS = {
    "german": "Our edited German text. We corrected clear mistakes and kept the abbreviations.",
    "english": "Our English translation, which was written by a language model.",
    "transmitted": "The German exactly as it is in our copy, the online transcription at "
    "Zeno.org. Its mistakes are not corrected.",
    "expanded": "Our edited German text, with its abbreviations written out in full.",
}
_SOURCES = "The works that are cited, by their ids in the bibliography. Semicolons separate them."
_COLUMNS = {
    "sentences": {
        "id": "The sentence’s id, from s1 to s20.",
        "number": "The sentence’s number, from 1 to 20.",
        **_WORDS,
        "page": "The page of the 1857 lexicon on which the sentence begins.",
    },
    "phrases": {
        "id": "The phrase’s id. For example, s8a is the first phrase of sentence 8.",
        "sentence": "The id of the sentence that contains the phrase.",
        **_WORDS,
        "doubt": "If the phrase can be read in more than one way, the id of the section that "
        "discusses it on the page of readings.",
        "stated": "The number of our rules that this phrase states.",
        "inferred": "The number of our rules that this phrase only suggests.",
        "supplied": "The number of rules that we chose ourselves, because this phrase leaves "
        "something unsaid.",
    },
    "notes": {
        "id": "The note’s id on the page that shows Pierer’s text.",
        "sentence": "The id of the sentence that the note is about.",
        "phrase": "The id of the phrase that the note is about.",
        "lemma": "The German words that the note is about.",
        "english": "The same words in our translation.",
        "kind": "The note’s topic: textual (whether our copy is correct), language (what the "
        "words mean) or play (how the game works).",
        "text": "The note itself, which was written by a language model.",
        "sources": _SOURCES,
    },
    "glossary": {
        "id": "The term’s id in the glossary.",
        "headword": "The German term.",
        "english": "Our English translation of the term.",
        "text": "The explanation of the term, which was written by a language model.",
        "sentences": "The ids of the sentences that use the term. Spaces separate them.",
        "sources": _SOURCES,
    },
    "experiments": results.COLUMNS,
}


def sentences() -> Rows:
    """The twenty sentences of Pierer’s entry, in German and English."""
    return [
        {"id": one.id, "number": one.number, **_words(one), "page": one.pages[0]}
        for one in edition.sentences.values()
    ]


def phrases() -> Rows:
    """The phrases of those sentences, with the number of rules that we base on each phrase."""
    cited = DEFAULT.citations.values()
    return [
        {"id": phrase.id, "sentence": sentence.id, **_words(phrase)}
        | {"doubt": next((part.doubt.id for part in phrase.segments if part.doubt), "")}
        | {
            standing: sum(phrase.id in rule.phrases and rule.standing == standing for rule in cited)
            for standing in ("stated", "inferred", "supplied")
        }
        for sentence in edition.sentences.values()
        for phrase in sentence.phrases
    ]


def notes() -> Rows:
    """Our notes on the entry."""
    return [
        {key: getattr(note, key) for key in _COLUMNS["notes"]}
        | {"text": strip_markup(note.text), "sources": _cited(note.sources)}
        for on_a_sentence in edition.load_notes().values()
        for note in on_a_sentence
    ]


def glossary() -> Rows:
    """The special terms of the game, with their meanings."""
    return [
        {"id": entry.id, "headword": entry.headword, "english": entry.english}
        | {"text": strip_markup(entry.text), "sentences": " ".join(entry.sentences)}
        | {"sources": _cited(entry.sources)}
        for entry in edition.load_glossary().values()
    ]


def experiments() -> Rows:
    """All the results of our experiments. They describe computer players, not people."""
    return results.published()


def columns() -> Rows:
    """A description of every column in these tables."""
    return [
        {"table": table, "column": column, "meaning": meaning}
        for table, described in _COLUMNS.items()
        for column, meaning in described.items()
    ]


def _words(passage: edition.Passage) -> dict[str, object]:
    return {
        "german": passage.edited,
        "english": passage.english,
        "transmitted": passage.transmitted,
        "expanded": passage.expanded,
    }


def _cited(sources: Iterable[edition.Source]) -> str:
    return "; ".join(", ".join(filter(None, source)) for source in sources)

"""The edition's own notes and glossary agree with its text, whatever their wording."""

import re

from pybtex.database import parse_file

from casino.edition import load_glossary, load_notes, sentences
from casino.edition.prose import runs
from casino.paths import project_root

NOTES = load_notes()
ALL_NOTES = [note for notes in NOTES.values() for note in notes]
GLOSSARY = load_glossary()
BIBLIOGRAPHY = parse_file(project_root() / "book/references.bib").entries


def test_every_lemma_stands_where_its_note_says_in_both_languages():
    assert [id_ for id_, notes in NOTES.items() if not notes] == ["s18"]
    for note in ALL_NOTES:
        (phrase,) = (p for p in sentences[note.sentence].phrases if p.id == note.phrase)
        assert phrase.edited[slice(*note.span)] == note.lemma
        assert phrase.english[slice(*note.english_span)] == note.english


def test_every_emendation_conjecture_and_doubt_has_its_note():
    for sentence in sentences.values():
        taken_in = [n for n in ALL_NOTES for id_ in n.replaces if id_.startswith(f"{sentence.id}-")]
        notes = [*NOTES[sentence.id], *taken_in]
        for part in sentence.segments:
            if part.kind in ("emendation", "conjecture"):
                assert part.edited in [note.lemma for note in notes if note.kind == "textual"]
            if part.doubt:
                assert any(part.edited in note.lemma + note.text.lower() for note in notes)


def test_glossary_forms_are_found_as_whole_words():
    assert GLOSSARY["blatt"].sentences == ("s6", "s17")
    assert GLOSSARY["spiel"].sentences == ("s1", "s7", "s16")
    for entry in GLOSSARY.values():
        text = " ".join(sentences[id_].edited for id_ in entry.sentences)
        assert all(form in text for form in entry.forms)


def test_every_source_is_in_the_bibliography():
    cited = {source.key for item in [*ALL_NOTES, *GLOSSARY.values()] for source in item.sources}
    assert "long1792" in cited
    assert cited <= set(BIBLIOGRAPHY)


def test_every_work_has_a_shorthand_and_a_level_of_evidence():
    for key, entry in BIBLIOGRAPHY.items():
        assert entry.fields["shorthand"], key
        assert re.match(r"Evidence: (read|opening|reported|unseen)\.", entry.fields["note"]), key


def test_prose_is_split_by_style():
    assert runs("*Aß* in s8, _Hoyle_") == [
        ("german", "Aß"),
        ("plain", " in "),
        ("sentence", "s8"),
        ("plain", ", "),
        ("title", "Hoyle"),
    ]

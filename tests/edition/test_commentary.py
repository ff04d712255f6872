import re
import shutil

import pytest
from pybtex.database import parse_file

from casino.edition import EditionError, load_glossary, load_notes, sentences
from casino.edition.prose import runs
from casino.paths import project_root

NOTES = load_notes()
ALL_NOTES = [note for notes in NOTES.values() for note in notes]
GLOSSARY = load_glossary()
BIBLIOGRAPHY = parse_file(project_root() / "book/references.bib").entries


def test_every_lemma_stands_where_its_note_says_in_both_languages():
    assert all(NOTES.values())
    for note in ALL_NOTES:
        (phrase,) = (p for p in sentences[note.sentence].phrases if p.id == note.phrase)
        assert phrase.edited[slice(*note.span)] == note.lemma
        assert phrase.english[slice(*note.english_span)] == note.english


def test_every_emendation_conjecture_and_doubt_has_its_note():
    for sentence in sentences.values():
        notes = NOTES[sentence.id]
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


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(project_root() / "source_texts", tmp_path / "source_texts")


@pytest.mark.parametrize(
    ("name", "right", "wrong", "message"),
    [
        ("casino.tei.xml", "</s>", "", "not well-formed XML.*line"),
        ("casino.tei.xml", 'xml:id="s2"', 'xml:id="s22"', "s2: its xml:id is “s22”"),
        ("casino.tei.xml", 'ana="#ace"', 'ana="#ass"', "s8d: <seg> points to “#ass”"),
        ("casino.tei.xml", "Plätze", "<hi>Plätze</hi>", "s2a: cannot read <hi>"),
        ("casino.tei.xml", 'xml:id="s1b"', 'xml:id="s1a"', "s1: a phrase needs its own id"),
        ("casino.tei.xml", "gezogen.</seg>", "</seg>gezogen.", "s2: all its words must stand"),
        ("casino.tei.xml", '<pb n="733"/>', "", "s1: no <pb>"),
        ("casino.tei.xml", '<pb n="734"/>', "<pb/>", "needs a page number"),
        ("translation.toml", "s2a =", "# s2a =", "“s2a” needs some text"),
        ("translation.toml", "s2a =", "s2b =", "unknown key “s2b”"),
        ("translation.toml", 's2a = "', "s2a = ", "translation.toml: .*line"),
        ("translation.toml", "of [18](great-casino)", "of 18", r"s8a: .*words\]\(great-casino"),
        ("translation.toml", "for seats", "for [seats]", "s2a: .*no square brackets"),
        ("notes.toml", '"gezogen"', '"zogen"', r"s2-play-gezogen\]: “zogen” is not in"),
        ("notes.toml", '"draw"', '"cut"', "“cut” is not in the English of s2a"),
        ("notes.toml", '"meist unter 4 Personen"', '"Personen, wovon"', "into the next"),
        ("notes.toml", '"10 Augen"', '"Augen"', "“Augen” occurs 2 times"),
        ("notes.toml", '= "play"', '= "rules"', "unknown kind “rules”"),
        ("notes.toml", "[s2-play-gezogen]", "[s21-play-gezogen]", "no sentence s21"),
        ("notes.toml", "[s2-play-gezogen]", "[gezogen]", "no id for a note"),
        ("notes.toml", "*Karte*", "*Karte", "never closed"),
        ("notes.toml", "and s20", "and s30", "no sentence s30"),
        ("notes.toml", '["pierer1857"]', '"pierer1857"', "must be a list"),
        ("glossary.toml", '["Blätter"]', '["Blatt"]', r"\[blatt\]: the form “Blatt” is not in"),
        ("glossary.toml", '["Blätter"]', "[]", "at least one word"),
    ],
)
def test_a_slip_is_named(folder, name, right, wrong, message):
    path = folder / name
    path.write_text(path.read_text(encoding="utf-8").replace(right, wrong, 1), encoding="utf-8")
    load = load_glossary if name == "glossary.toml" else load_notes
    with pytest.raises(EditionError, match=message):
        load(folder)


def test_a_note_keeps_its_id_when_its_lemma_changes(folder):
    path = folder / "notes.toml"
    text = path.read_text(encoding="utf-8").replace('"gezogen"', '"wird gezogen"')
    path.write_text(text, encoding="utf-8")
    (note,) = load_notes(folder)["s2"]
    assert (note.id, note.lemma) == ("s2-play-gezogen", "wird gezogen")


def test_a_missing_file_is_named(folder):
    (folder / "notes.toml").unlink()
    with pytest.raises(EditionError, match=r"Cannot read .*notes\.toml"):
        load_notes(folder)


def test_a_byte_order_mark_is_accepted_and_another_encoding_is_named(folder):
    path = folder / "notes.toml"
    text = path.read_text(encoding="utf-8")
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert load_notes(folder) == NOTES
    path.write_text(text, encoding="cp1252", errors="replace")
    with pytest.raises(EditionError, match="UTF-8"):
        load_notes(folder)

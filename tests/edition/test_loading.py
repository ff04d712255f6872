"""The loaders, given a small edition of their own, so that the real one is free to change."""

import unicodedata

import pytest

from casino.edition import EditionError, load_cut_notes, load_glossary, load_notes, load_sentences

FILES = {
    "casino.tei.xml": """<TEI xmlns="http://www.tei-c.org/ns/1.0">
      <interp xml:id="ace">Is an ace high?</interp>
      <pb n="7"/>
      <s xml:id="s1">
        <seg type="phrase" xml:id="s1a">Wer die Blätter mischt,</seg>
        <seg type="phrase" xml:id="s1b">gibt Karte für Karte.</seg>
      </s>
      <s xml:id="s2">
        <seg type="phrase" xml:id="s2a">Das Aß<pb n="8"/> zählt <seg ana="#ace">viel</seg>.</seg>
      </s>
    </TEI>""",
    "translation.toml": """
        s1b = "The cards are dealt singly"
        s1a = "by whoever shuffles the leaves."
        s2a = "The ace counts [much](ace)."
    """,
    "notes.toml": """
        cut = ["s2-old"]

        [s1-shuffling]
        lemma = "mischt"
        english = "shuffles"
        kind = "play"
        text = "The *Blätter* are valued in s2."
        sources = ["manual, p. 3"]
        replaces = ["s2-mixing"]
    """,
    "glossary.toml": """
        [blatt]
        headword = "Blatt"
        english = "card"
        forms = ["Blätter"]
        rendered = ["leaves"]
        text = "A playing card."
    """,
}


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    return tmp_path


def change(folder, name, old, new):
    assert old in FILES[name]
    (folder / name).write_text(FILES[name].replace(old, new, 1), encoding="utf-8")


def test_each_language_keeps_its_own_order_of_phrases(folder):
    first, second = load_sentences(folder).values()
    assert first.edited == "Wer die Blätter mischt, gibt Karte für Karte."
    assert first.english == "The cards are dealt singly by whoever shuffles the leaves."
    assert (second.english, second.pages) == ("The ace counts much.", (7, 8))


def test_notes_and_terms_are_tied_to_their_words(folder):
    (note,) = load_notes(folder)["s1"]
    assert (note.phrase, note.span, note.english_span) == ("s1a", (16, 22), (11, 19))
    assert note.sources == (("manual", "p. 3"),)
    assert note.replaces == ("s2-mixing",)
    assert load_cut_notes(folder) == {"s2-old": "s2"}
    assert load_glossary(folder)["blatt"].sentences == ("s1",)


@pytest.mark.parametrize(
    ("name", "right", "wrong", "message"),
    [
        ("casino.tei.xml", "</s>", "", "not well-formed XML.*line"),
        ("casino.tei.xml", 'xml:id="s2"', 'xml:id="s22"', "s2: its xml:id is “s22”"),
        ("casino.tei.xml", 'ana="#ace"', 'ana="#ass"', "s2a: <seg> points to “#ass”"),
        ("casino.tei.xml", "Blätter", "<hi>Blätter</hi>", "s1a: cannot read <hi>"),
        ("casino.tei.xml", 'xml:id="s1b"', 'xml:id="s1a"', "s1: a phrase needs its own id"),
        ("casino.tei.xml", "Karte.</seg>", "</seg>Karte.", "s1: all its words must stand"),
        ("casino.tei.xml", '<pb n="7"/>', "", "s1: no <pb>"),
        ("casino.tei.xml", '<pb n="8"/>', "<pb/>", "needs a page number"),
        ("translation.toml", "s2a =", "# s2a =", "“s2a” needs some text"),
        ("translation.toml", "s2a =", "s2b =", "unknown key “s2b”"),
        ("translation.toml", 's2a = "', "s2a = ", "translation.toml: .*line"),
        ("translation.toml", "[much](ace)", "much", r"s2a: .*words\]\(ace"),
        ("translation.toml", "singly", "[singly]", "s1b: .*no square brackets"),
        ("translation.toml", "shuffles", "mixes", r"notes.toml, \[s1-shuffling\]: “shuffles” is"),
        ("notes.toml", '"mischt"', '"ischt"', r"s1-shuffling\]: “ischt” is not in"),
        ("notes.toml", '"shuffles"', '"dealt"', "“dealt” is not in the English of s1a"),
        ("notes.toml", '"mischt"', '"mischt, gibt"', "into the next"),
        ("notes.toml", '"mischt"', '"Karte"', "“Karte” occurs 2 times"),
        ("notes.toml", '= "play"', '= "rules"', "unknown kind “rules”"),
        ("notes.toml", "[s1-shuffling]", "[s3-shuffling]", "no sentence s3"),
        ("notes.toml", "[s1-shuffling]", "[shuffling]", "no id for a note"),
        ("notes.toml", "s2-mixing", "s1-shuffling", "listed as replaced, but is still there"),
        ("notes.toml", "*Blätter*", "*Blätter", "never closed"),
        ("notes.toml", "in s2", "in s30", "no sentence s30"),
        ("notes.toml", '["manual, p. 3"]', '"manual, p. 3"', "must be a list"),
        ("glossary.toml", '["Blätter"]', '["Blatt"]', r"\[blatt\]: the form “Blatt” is not in"),
        ("glossary.toml", '["Blätter"]', "[]", "at least one word"),
        ("glossary.toml", '["leaves"]', '["ace"]', "“ace” is not in the English of its"),
    ],
)
def test_a_slip_is_named(folder, name, right, wrong, message):
    change(folder, name, right, wrong)
    load = load_glossary if name == "glossary.toml" else load_notes
    with pytest.raises(EditionError, match=message):
        load(folder)


def test_a_note_keeps_its_id_when_its_lemma_changes(folder):
    change(folder, "notes.toml", '"mischt"', '"Blätter mischt"')
    (note,) = load_notes(folder)["s1"]
    assert (note.id, note.lemma) == ("s1-shuffling", "Blätter mischt")


def test_a_missing_file_is_named(folder):
    (folder / "notes.toml").unlink()
    with pytest.raises(EditionError, match=r"Cannot read .*notes\.toml"):
        load_notes(folder)


@pytest.mark.parametrize("name", ["casino.tei.xml", "notes.toml", "glossary.toml"])
def test_decomposed_umlauts_read_as_composed_ones(folder, name):
    composed = load_notes(folder), load_glossary(folder)
    change(folder, name, "ä", unicodedata.normalize("NFD", "ä"))
    assert (load_notes(folder), load_glossary(folder)) == composed


def test_a_byte_order_mark_is_accepted_and_another_encoding_is_named(folder):
    path, notes = folder / "notes.toml", load_notes(folder)
    path.write_text(FILES["notes.toml"], encoding="utf-8-sig", newline="\r\n")
    assert load_notes(folder) == notes
    path.write_text(FILES["notes.toml"], encoding="cp1252")
    with pytest.raises(EditionError, match="UTF-8"):
        load_notes(folder)

"""The PDFs of the built site, read as a printer and a reader would."""

import os
import re
from gettext import NullTranslations
from urllib.parse import unquote

import pypdfium2
import pytest
import segno

from casino.edition import load_glossary, load_notes, sentences
from casino.engine.rulesets import parse_rules
from casino.language import using
from casino.lessons.examples import example_record
from casino.publishing.downloads import typesetting, worksheets
from casino.publishing.downloads.papers import PAPERS, sheets
from casino.publishing.downloads.typesetting import PdfCompiler
from casino.publishing.metadata import NOTICE
from casino.publishing.teaching.exercises import Exercise
from casino.site.building import ERROR_LINE
from harness.books import jupyter_book
from harness.catalogues import Disguising, rot13
from harness.papers import Printed, squeezed
from harness.sites import CHECKOUT

A4, LETTER = (595.3, 841.9), (612, 792)
MM = 72 / 25.4
ONE_SIDE = "rulings", "evidence", "sources", "rules", "homework", "cards"
ONE_SIDE += "rulings-de", "evidence-de", "rules-de", "cards-de"
SIDES = {"text": 2, "text-de": 2, "worksheet": 2} | dict.fromkeys(ONE_SIDE, 1)
# An extension that prints as the build finishes, when the papers are printed.
PRINTING = """
from casino.publishing.downloads.typesetting import PdfCompiler

def setup(app):
    compiler = PdfCompiler(app.doctreedir / "papers")
    app.connect("build-finished", lambda *_: compiler.pdf("a.pdf", "handout.typ", {data!r}))
"""


@pytest.fixture
def printed(site):
    return lambda name: Printed((site / "downloads" / name).read_bytes())


def sheet(body, address=""):
    book = {"title": "A book", "author": "Its editors", "version": "1", "address": address}
    return {"book": book, "pages": [{"title": "A sheet", "address": address, "body": body}]}


def worksheet_of(question, address=""):
    data = sheet([{"kind": "section", "title": "", "body": [question]}], address)
    return data | {"pages": [sheets.worksheet(*data["pages"])]}


@pytest.mark.parametrize("name", PAPERS)
def test_a_paper_fits_both_a4_and_letter(name, printed):
    for page in printed(name).pages:
        assert page.mediabox.width <= min(A4[0], LETTER[0])
        assert page.mediabox.height <= min(A4[1], LETTER[1])


@pytest.mark.parametrize("name", PAPERS)
def test_a_paper_has_no_colour(name, site):
    with pypdfium2.PdfDocument(site / "downloads" / name) as paper:
        for page in paper:
            picture = page.render(prefer_bgrx=True)
            blue, green, red = (bytes(picture.buffer)[channel::4] for channel in range(3))
            assert min(red) < 128
            assert len({blue, green, red}) == 1


@pytest.mark.parametrize("name", [name for name in PAPERS if PAPERS[name].language == "en"])
def test_a_paper_says_who_wrote_the_translation(name, printed):
    assert "model-written, and not reviewed by a human scholar" in printed(name)
    assert NOTICE in printed(name)


@pytest.mark.parametrize("name", PAPERS)
def test_a_paper_shortens_no_address_and_is_not_taken_for_a_screen(name, printed):
    paper = printed(name)
    assert "/…" not in paper
    words = " ".join(page.extract_text() for page in paper.pages)
    screen = r"\b(?:touch\w*|tap|click\w*|hover\w*|scroll\w*|narrow screen|this page|expanded)\b"
    assert re.findall(screen, words, re.IGNORECASE) == []


def test_the_edition_prints_the_whole_address_of_every_work(printed):
    edition = printed("casino.pdf")
    listed = (CHECKOUT / "book/references.bib").read_text(encoding="utf-8")
    addresses = re.findall(r"url = \{https?://(?:www\.)?(\S+)\}", listed)
    assert sum("/blob/" in address for address in addresses) >= 7
    assert [address for address in addresses if unquote(address) not in edition] == []


@pytest.mark.parametrize("name", PAPERS)
def test_no_word_runs_into_the_right_margin(name, site):
    with pypdfium2.PdfDocument(site / "downloads" / name) as paper:
        for page in paper:
            margin = page.get_textpage().get_text_bounded(left=page.get_width() - 15 * MM)
            assert margin.strip() == ""


def test_every_page_with_a_court_card_credits_it(printed):
    credit = re.compile(r"DavidBellot.*:LGPL2\.1,github\.com/htdebeer")
    with_courts = set()
    for name in PAPERS:
        for page in printed(name).pages:
            has_picture = len(page.images) > 0  # All else is drawn in lines.
            assert bool(credit.search(squeezed(page.extract_text()))) == has_picture, name
            if has_picture:
                with_courts.add(name)
    with_the_deal = {f"{n}{end}.pdf" for n in ("deal", "rulings", "cards") for end in ("", "-de")}
    assert with_courts == {*with_the_deal, "worksheet.pdf"}


def test_handouts_have_as_many_sides_as_the_book_says(printed):
    assert {name: len(printed(f"{name}.pdf").pages) for name in SIDES} == SIDES


@pytest.mark.parametrize(
    ("name", "correction"),
    [
        ("casino.pdf", "Partie] Parne Z"),
        ("text.pdf", "In sentence 9 we print “Partie” where our copy has “Parne”."),
    ],
)
def test_every_sentence_is_printed_with_its_translation_and_no_silent_emendation(
    name, correction, printed
):
    paper = printed(name)
    for sentence in sentences.values():
        assert sentence.edited.replace("Augen, als", "Augen, |734 als") in paper
        assert sentence.english in paper
    assert correction in paper


def test_the_edition_has_the_commentary_and_the_bare_text_has_none(printed):
    edition, bare = printed("casino.pdf"), printed("text.pdf")
    for note in (note for notes in load_notes().values() for note in notes):
        assert f"{note.lemma}] {note.kind}" in edition
    for entry in load_glossary().values():
        assert f"{entry.headword}, {entry.english}" in edition
    for words in "18] perhaps 16", "written by a language model", "Round Games with Cards":
        assert words in edition
        assert words not in bare


def test_the_rule_sheet_gives_pierers_numbers_and_every_standing(printed):
    rules = printed("rules.pdf")
    for line in "♦10 18 or 10", "Ace 14", "Knave 11", "Most cards (s17, stated) 3":
        assert line in rules
    assert "A tie scores nothing (s17, supplied)" in rules
    assert "several groups at once (s10, inferred)" in rules
    assert "Print this sheet" not in rules


def test_the_source_sheet_quotes_pierer_and_says_where_to_read_the_others(printed):
    sources = printed("sources.pdf")
    for words in sentences["s7"].edited, sentences["s18"].english, "e-text 10766", "e-text 27819":
        assert words in sources


def test_the_longer_lesson_answers_the_source_sheet_and_prints_its_sources(printed):
    lesson = printed("lesson-90.pdf")
    assert "before Pierer’s entry, not after it" in lesson
    assert "Hoyle c. 1835: opening only" in lesson


def test_the_evidence_is_for_the_class_and_the_likely_answers_are_for_the_teacher(printed):
    evidence, lesson = printed("evidence.pdf"), printed("lesson-45.pdf")
    for words in "19 volumes", "proposed a rubber of Casino", "Who bought such a lexicon?":
        assert words in evidence
        assert words in lesson
    for answer in "no price and no list of buyers", "The novels are English evidence":
        assert answer in lesson
        assert answer not in evidence


def test_a_section_for_the_screen_is_not_printed(printed):
    assert "How your work is marked" in printed("homework.pdf")
    assert "how to check an answer" not in printed("homework.pdf")
    assert "One way to play the deal" not in printed("deal.pdf")


def test_the_answers_are_in_the_key_and_not_on_the_worksheet(printed):
    key, worksheet = printed("worksheet-key.pdf"), printed("worksheet.pdf")
    for answer in "♦10 takes ♠J and ♥7", "♦10 takes ♣9 and ♥7", "The goal cannot be reached":
        assert answer in key
        assert answer not in worksheet
    assert "Inferred: s10." in key
    assert "You score 1 point for Table nette" in key
    assert "(s8, stated)" not in key
    assert "Goal for Seat 1: Win ♦10." in worksheet


@pytest.mark.parametrize("address", ["", "https://example.org/casino/worksheet.html"])
def test_a_task_has_a_qr_code_only_if_the_site_has_an_address(address, tmp_path):
    task = Exercise("worksheet-ace", example_record("worksheet-ace"), parse_rules("ace=1-or-14"))
    question = worksheets.question(task, address)
    data = worksheet_of(question, address)
    paper = Printed(PdfCompiler(tmp_path).pdf("worksheet.pdf", "worksheet.typ", data))
    assert ("no QR codes" in paper) == (not address)
    assert paper.links == ([f"{address}#task-worksheet-ace"] if address else [])
    for link in paper.links:
        code = segno.make_qr(link, error="m")
        assert question["code"] == code.svg_inline(border=0, omitsize=True)


def test_a_sheet_takes_its_words_from_the_catalogue(tmp_path):
    task = Exercise("last", example_record("worksheet-leftovers"), parse_rules("leftovers=plain"))

    def worksheet():
        data = worksheet_of(worksheets.question(task, ""))
        return Printed(PdfCompiler(tmp_path).pdf("worksheet.pdf", "worksheet.typ", data))

    english = worksheet()
    with using(Disguising(rot13)):
        translated = worksheet()
    own_words = "Write your move", "Can you still reach the goal?", NOTICE
    for words in *own_words, "Seat 1 has 10 points.", "Seat 2 has won 6 cards.":
        assert words in english
        assert words not in translated
        assert rot13(words) in translated
    assert f"{rot13('open')} “A sheet”" in translated


def test_a_translation_may_move_the_parts_of_a_message_and_is_never_markup(tmp_path):
    class Moved(NullTranslations):
        def gettext(self, message):
            return "{address} *is* #here" if "{address}" in message else message

    with using(Moved()):
        pdf = PdfCompiler(tmp_path).pdf("a.pdf", "handout.typ", sheet([], "https://example.org/"))
    assert "https://example.org/ *is* #here" in Printed(pdf)
    assert Printed(pdf).links == ["https://example.org/"]


def test_text_never_becomes_markup(tmp_path):
    words = '#panic("no") *stars* _lines_ $x$ <label> @ref // ] \\'
    assert words in Printed(PdfCompiler(tmp_path).pdf("a.pdf", "handout.typ", sheet([words])))


@pytest.fixture
def complaints(monkeypatch):
    said = []
    monkeypatch.setattr(
        typesetting.logger, "warning", lambda text, *parts: said.append(text % parts)
    )
    return said


def test_each_character_outside_the_fonts_is_named_in_every_build(tmp_path, complaints):
    for _ in range(2):
        PdfCompiler(tmp_path).pdf("a.pdf", "handout.typ", sheet(["the ace 🂡 of spades, or 漢"]))
    assert len(complaints) == 4
    assert re.match(r"a\.pdf: .*U\+6F22", complaints[0])
    assert re.search(r"U\+1F0A1 PLAYING CARD ACE OF SPADES.*the ace 🂡 of spades", complaints[1])


def test_old_spellings_suits_and_invisible_marks_are_printed(tmp_path, complaints):
    PdfCompiler(tmp_path).pdf(
        "a.pdf", "handout.typ", sheet(["Caſino zu\u0364 ♠\ufe0e Par\xadtie\u202f⟨ß⟩"])
    )
    assert complaints == []


def test_a_character_outside_the_fonts_fails_the_build(tmp_path, small_book):
    root = small_book(tmp_path, {})
    (root / "printing.py").write_text(PRINTING.format(data=sheet(["漢"])), encoding="utf-8")
    settings = (root / "_config.yml").read_text(encoding="utf-8")
    settings = settings.replace("- myst_nb\n", "- myst_nb\n      - printing\n")
    (root / "_config.yml").write_text(settings, encoding="utf-8")
    done = jupyter_book(root, PYTHONPATH=os.pathsep.join([str(root), str(CHECKOUT)]))
    assert done.returncode
    assert "the fonts cannot print 漢" in ERROR_LINE.search(done.stdout)[0]


def test_a_paper_is_set_again_only_when_its_words_or_templates_change(tmp_path, monkeypatch):
    templates, store = tmp_path / "templates", tmp_path / "store"
    templates.mkdir()
    monkeypatch.setattr(typesetting, "TEMPLATES", templates)
    (templates / "a.typ").write_text("First #sys.inputs.data")
    PdfCompiler(store).pdf("a.pdf", "a.typ", {"word": "old"})
    (kept,) = store.iterdir()
    kept.write_bytes(b"from the store")
    assert PdfCompiler(store).pdf("a.pdf", "a.typ", {"word": "old"}) == b"from the store"
    assert "new" in Printed(PdfCompiler(store).pdf("a.pdf", "a.typ", {"word": "new"}))
    (templates / "a.typ").write_text("Second #sys.inputs.data")
    assert "Second" in Printed(PdfCompiler(store).pdf("a.pdf", "a.typ", {"word": "new"}))
    assert len(list(store.iterdir())) == 1

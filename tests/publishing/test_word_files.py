"""The Word files, read as a word processor would."""

import io
import time
from urllib.request import urlopen

import docx
import pytest

from casino.engine.rulesets import parse_rules
from casino.lessons.examples import example_record
from casino.publishing.downloads import word, worksheets
from casino.publishing.downloads.papers import PAPERS, word_file
from casino.publishing.teaching.exercises import Exercise
from harness.papers import Printed, squeezed

EDITABLE = [name for name, paper in PAPERS.items() if paper.editable]


def written(*body):
    book = {"title": "A book", "author": "Its editors", "year": "2026"}
    return word.docx({"book": book, "pages": [{"title": "A sheet", "body": list(body)}]})


def opened(*body):
    return docx.Document(io.BytesIO(written(*body)))


def in_style(document, style):
    return [one.text for one in document.paragraphs if one.style.name == style]


@pytest.fixture
def document(site):
    return lambda name: docx.Document(site / "downloads" / word_file(name))


def test_the_plans_and_the_students_sheets_can_be_edited(site):
    in_both = "text", "rulings", "evidence", "rules", "deal", "lesson-45"
    wanted = {"sources", "worksheet", "homework", "lesson-90", *in_both}
    wanted |= {f"{name}-de" for name in in_both}
    assert {file.stem for file in site.glob("downloads/*.docx")} == wanted


@pytest.mark.parametrize("name", EDITABLE)
def test_a_word_file_is_a4_names_its_language_and_says_who_wrote_it(name, document):
    file, german = document(name), name.endswith("-de.pdf")
    (page,) = file.sections
    assert (round(page.page_width.mm), round(page.page_height.mm)) == (210, 297)
    language = file.styles.element.xpath("w:docDefaults//w:lang/@w:val")
    assert language == ["de-DE" if german else "en-GB"]
    assert ("KI-Modell" if german else "model-written") in page.footer.paragraphs[0].text
    assert file.paragraphs[0].style.name == "Heading 1"


@pytest.mark.parametrize("name", EDITABLE)
def test_a_word_file_says_what_its_pdf_says(name, document, site):
    pdf = Printed((site / "downloads" / name).read_bytes()).text.casefold()
    runs = document(name).element.xpath("//w:p[not(w:pPr/w:pStyle/@w:val='Cards')]//w:t/text()")
    lost = [run for run in runs if squeezed(run).strip("[]").casefold() not in pdf]
    assert len(lost) <= 3, lost  # A page's footer may come in the middle of a PDF's sentence.
    assert len(squeezed("".join(runs))) > 0.65 * len(pdf)


def test_a_plan_has_real_headings_lists_and_tables(document):
    plan = document("lesson-45.pdf")
    assert in_style(plan, "Heading 2")[:3] == ["Aims", "Have ready", "The lesson"]
    assert "3–9 min · Read" in in_style(plan, "Heading 3")
    assert "defend a decision by quoting the source;" in in_style(plan, "List Bullet")
    assert in_style(plan, "List Number")[0] == "Who wrote the entry? Use A, B and C."
    (answers,) = plan.tables
    assert [cell.text for cell in answers.rows[0].cells][:2] == ["Question", "We know"]
    assert len(plan.element.xpath("//w:tblHeader")) == 1


@pytest.mark.parametrize(("name", "queen"), [("rulings.pdf", "♥Q"), ("rulings-de.pdf", "♥D")])
def test_cards_are_signs_that_a_teacher_can_change(name, queen, document):
    assert document(name).tables[0].cell(1, 4).text == f"{queen} ♣6 ♠10 ♠8"


def test_the_tasks_have_the_numbers_that_the_answers_use(document):
    headings = in_style(document("worksheet.pdf"), "Heading 2")
    assert [heading[:2] for heading in headings[:-1]] == ["1.", "2.", "3.", "4.", "5.", "6."]


def test_pierers_words_are_checked_as_german_in_an_english_file(document):
    german = document("text.pdf").element.xpath("//w:r[w:rPr/w:lang/@w:val='de-DE']/w:t/text()")
    assert "Um die Plätze wird gezogen." in "".join(german)


def test_each_numbered_list_begins_at_one():
    file = opened(*[{"kind": "numbered", "items": ["one", "two"]}] * 2)
    first, second, third, fourth = file.element.xpath("//w:numId/@w:val")
    assert first == second != third == fourth
    restart = f"w:num[@w:numId={third}]//w:startOverride/@w:val"
    assert file.part.numbering_part.element.xpath(restart) == ["1"]


def test_a_link_keeps_its_place_and_its_address():
    link = {"kind": "link", "address": "https://example.org/", "body": ["<this>"]}
    paragraph = opened("Read ", link, " & more").paragraphs[-1]
    assert paragraph.text == "Read <this> & more"
    assert [(one.text, one.url) for one in paragraph.hyperlinks] == [("<this>", link["address"])]


@pytest.mark.parametrize(("address", "codes"), [("", 0), ("https://example.org/w.html", 1)])
def test_a_task_has_a_qr_code_only_if_the_site_has_an_address(address, codes):
    task = Exercise("worksheet-ace", example_record("worksheet-ace"), parse_rules("ace=1-or-14"))
    assert len(opened(worksheets.question(task, address)).inline_shapes) == codes


def test_a_later_build_writes_the_same_bytes(monkeypatch):
    first, tomorrow = written("Words"), time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert written("Words") == first


def test_a_word_file_is_served_with_its_type(site_url):
    with urlopen(f"{site_url}downloads/rules-de.docx") as answer:
        assert answer.headers["Content-Type"].endswith("wordprocessingml.document")

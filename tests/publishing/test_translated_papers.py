"""The German papers and their pages, the cards to cut out, and papers in a third language."""

import re

import docx
import lxml.html
import pytest

from casino.edition import sentences
from casino.edition.glosses import glosses_for
from casino.language import using
from casino.lessons.examples import example_record
from casino.publishing.downloads.papers import papers_in, sheets
from casino.publishing.downloads.typesetting import PdfCompiler
from casino.publishing.teaching.exercises import Stack
from harness.catalogues import Disguising, rot13
from harness.papers import Printed
from harness.sites import CHECKOUT

GERMAN = dict(papers_in("de"))
ENGLISH_WORD = re.compile(
    r"\b(?:the|of|to|is|are|you|we|our|not|with|cards?|seat|page|sentence|stated|text and|cut)\b|"
    r"[♠♥♦♣][JQ]",
    re.IGNORECASE,
)
DEAL = [
    c for cards in Stack(example_record("prearranged-deal").setup).packets.values() for c in cards
]


@pytest.fixture
def printed(site):
    return lambda name: Printed((site / "downloads" / name).read_bytes())


def article(site, page):
    return lxml.html.parse(site / f"book/{page}.html").xpath("//main")[0]


@pytest.mark.parametrize("name", GERMAN)
def test_a_german_paper_has_no_english_and_says_who_wrote_it(name, printed, site):
    paper = printed(name)
    assert paper.language == "de"
    texts = [re.sub(r"[-\xad]\n|\S+\.(?:com|org)/\S*", "", paper.lines)]
    for file in GERMAN[name].files(name)[1:]:
        document = docx.Document(site / "downloads" / file)
        words = " ".join(document.element.xpath("//w:t/text()"))
        texts.append(words + document.sections[0].footer.paragraphs[0].text)
    for text in texts:
        assert ENGLISH_WORD.findall(text) == []
        assert "Kein Mensch hat es geprüft." in text


def test_german_is_hyphenated_but_pierers_spelling_is_not(printed):
    assert len(re.findall(r"[a-zäöü][-\xad]\n[a-zäöü]", printed("lesson-45-de.pdf").lines)) > 10
    unbroken = " ".join(printed("text-de.pdf").lines.split())
    assert all(sentences[id_].edited in unbroken for id_ in ("s10", "s12", "s13", "s16"))


def test_the_german_text_has_each_sentence_with_its_glosses_and_no_translation(printed):
    paper = printed("text-de.pdf")
    for id_, sentence in sentences.items():
        assert sentence.edited.replace("Augen, als", "Augen, |734 als") in paper
        assert sentence.english not in paper
        assert all(f"{gloss.words}: {gloss.meaning}" in paper for gloss in glosses_for(id_, "de"))


def test_the_german_evidence_sheet_comes_from_the_plan_without_its_answers(printed):
    evidence, plan = printed("evidence-de.pdf"), printed("lesson-45-de.pdf")
    assert "Julius Löbe" in evidence
    assert "keine Liste der Käufer" in plan
    assert "keine Liste der Käufer" not in evidence


@pytest.mark.parametrize(("name", "queen"), [("cards.pdf", "Q"), ("cards-de.pdf", "D")])
def test_the_cards_to_cut_out_are_the_twenty_of_the_deal(name, queen, printed):
    (page,) = printed(name).pages
    corners = "".join(re.findall(r"(?m)^[\dAKQD ]+$", page.extract_text()))
    plain = [card.sign[1:] for card in DEAL if not card.is_court]
    assert sorted(re.findall(r"10|[2-9A]", corners)) == sorted(plain * 2)
    assert set(re.findall("[KQD]", corners)) == {"K", queen}
    assert len(page.images) == 3


@pytest.mark.parametrize(
    ("page", "warning", "cards"),
    [
        *((f"teach/{p}", "lacks eight of", "cards") for p in ("deal", "lesson-45", "lesson-90")),
        *((f"de/{p}", "acht der zwanzig", "cards-de") for p in ("deal", "lesson-45")),
    ],
)
def test_teachers_are_told_what_a_skat_pack_lacks(page, warning, cards, site):
    assert sum(2 <= card.rank <= 6 for card in DEAL) == 8
    (paragraph,) = article(site, page).xpath(".//p[contains(., 'Skat')]")
    assert warning in " ".join(paragraph.text_content().split())
    assert paragraph.xpath("a/@href") == [f"../../downloads/{cards}.pdf"]


@pytest.mark.parametrize("page", ["lesson-45", "deal", "rules"])
def test_a_german_page_links_to_the_german_sentences(page, site):
    links = article(site, f"de/{page}").xpath(".//a/@href")
    to_sentences = [link for link in links if re.search(r"#s\d+$", link)]
    assert {link.partition("#")[0] for link in to_sentences} == {"text.html"}


def test_the_german_rule_sheet_cites_the_same_rules_as_the_english():
    german, english = (
        re.findall(r"\{rule\}`(.+?)`", (CHECKOUT / f"book/{at}/rules.md").read_text("utf-8"))
        for at in ("de", "teach")
    )
    assert german == english


def test_the_german_deal_shows_german_court_letters(site):
    assert "♥D, ♣6, ♠10, ♠8" in article(site, "de/deal").text_content()


def test_a_third_language_needs_only_its_catalogue_and_pages(tmp_path):
    class French(Disguising):
        def info(self):
            return {"language": "fr"}

    papers = dict(papers_in("fr"))
    assert papers["evidence-fr.pdf"].pages == ("book/fr/lesson-45",)
    with using(French(rot13)):
        data = {"book": {"title": "Casino", "author": ""}, "pages": [sheets.text()]}
        paper = Printed(PdfCompiler(tmp_path).pdf("a.pdf", papers["text-fr.pdf"].template, data))
    assert paper.language == "fr"
    assert rot13("We added the sentence numbers.") in paper
    assert sentences["s1"].english not in paper

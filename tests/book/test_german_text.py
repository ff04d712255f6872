"""The German text page, and the landing page that leads to it."""

import pytest
from lxml.html import parse

from casino.edition import sentences
from casino.edition.glosses import glosses_for


@pytest.fixture
def page(site):
    return parse(site / "book/de/text.html").getroot()


def texts(element, path):
    return [found.text_content() for found in element.xpath(path)]


def test_every_sentence_and_phrase_has_its_anchor_and_its_edited_words(page):
    for id_, sentence in sentences.items():
        assert texts(page, f"//*[@id='{id_}']/p") == [sentence.edited]
        for phrase in sentence.phrases:
            assert texts(page, f"//*[@id='{phrase.id}']") == [phrase.edited]


def test_each_gloss_stands_by_its_sentence_and_its_words_are_marked(page):
    for id_ in sentences:
        row, glosses = page.get_element_by_id(id_), glosses_for(id_)
        assert texts(row, "p//*[@class='casino-term']") == [gloss.words for gloss in glosses]
        entries = [texts(entry, "*")[:2] for entry in row.xpath("dl/div[dd[not(@class)]]")]
        assert entries == [[gloss.words, gloss.meaning] for gloss in glosses]


def test_every_emendation_is_marked_and_explained(page):
    for id_, sentence in sentences.items():
        row = page.get_element_by_id(id_)
        emended = [part for part in sentence.segments if part.kind == "emendation"]
        assert texts(row, "p//*[@class='casino-emendation']") == [part.edited for part in emended]
        notes = texts(row, "dl//dd[@class='casino-corrected']")
        for part, note in zip(emended, notes, strict=True):
            assert part.transmitted in note
            reasons = texts(page, "//*[@id='was-wir-verbessert-haben']//li")
            assert any(f"„{part.transmitted}“" in reason for reason in reasons)


def test_there_is_no_translation_no_conjecture_and_nothing_that_needs_a_script(page):
    (text,) = page.find_class("casino-glossed")
    words = text.text_content()
    assert not [one.id for one in sentences.values() if one.english in words]
    assert "Herumgeben" not in words
    assert "16" not in page.get_element_by_id("s8").text_content()
    assert not text.xpath(".//*[@hidden] | .//details | .//button")


def test_a_german_page_links_to_a_german_sentence_and_an_english_page_to_an_english_one(site):
    assert "text.html#s9" in parse(site / "book/de/play.html").xpath("//article//p/a/@href")
    assert "text.html#s8" in parse(site / "book/principles.html").xpath("//article//a/@href")


def test_the_landing_page_has_the_four_ways_in(site):
    landing = parse(site / "book/de/index.html")
    ways = landing.xpath("//ul[contains(@class, 'ways-in')]//a/@href")
    assert ways == ["text.html", "course.html", "play.html", "lesson-45.html"]
    assert landing.xpath("//link[contains(@href, 'front-page.css')]")

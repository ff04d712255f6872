"""Searching the entry."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect


def search(page, query, site=""):
    page.goto(f"{site}search.html?q={quote(query)}")
    expect(page.locator(".search-summary")).not_to_be_empty()
    titles = page.locator(".casino-passages a").all_inner_texts()
    return [int(title.split()[1]) for title in titles if title.startswith("Sentence")]


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("Aß", [8, 10, 12, 17]),
        ("Ass", [8, 10, 12, 17]),
        ("ace", [8, 10, 12, 17]),
        ("Blatt", [6, 17]),
        ("Wert", [8, 10]),
        ("markieren", [9, 16, 17]),
        ("heben", [6, 7, 10, 11, 13]),
        ("Karo", [8]),
        ("knave", [8]),
        ("Parne", [9]),
        ("Herumgeben", [6]),
        ("table nette", [7, 11, 13, 18]),
    ],
)
def test_a_word_finds_its_sentences(page, query, numbers):
    assert search(page, query) == numbers
    expect(page.locator("ul.search a[href*='text.html']").first).to_be_visible()


def test_a_spelling_on_no_page_is_found_without_being_told_otherwise(page):
    assert search(page, "Blaetter") == [6, 17]
    expect(page.get_by_text("did not match")).to_be_hidden()


def test_a_result_marks_the_old_spelling_and_leads_to_its_sentence(page, axe):
    search(page, "Nachteil")
    expect(page.locator(".casino-passages mark").first).to_have_text("Nachtheil")
    axe(page)
    page.get_by_role("link", name="Sentence 13", exact=True).click()
    expect(page.locator(":target")).to_have_id("s13")


@pytest.mark.parametrize("query", ["Skat", "<img src=x>", "(*"])
def test_other_words_find_no_sentence(page, query):
    assert search(page, query) == []


def test_it_works_from_disk(page, site):
    assert search(page, "Blatt", f"{site.as_uri()}/") == [6, 17]
    page.get_by_role("link", name="Sentence 17", exact=True).click()
    expect(page.locator(":target")).to_have_id("s17")

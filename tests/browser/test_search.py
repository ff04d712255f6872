"""One search, over sections, sentences, notes and glossary."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect


def search(page, query, site=""):
    page.goto(f"{site}search.html?q={quote(query)}")
    expect(page.locator(".search-summary")).not_to_be_empty()
    return page.locator(".search-results a")


def sentences_in(links):
    titles = (re.fullmatch(r"Sentence (\d+)", title) for title in links.all_inner_texts())
    return sorted(int(title[1]) for title in titles if title)


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("Aß", [8, 10, 12, 17]),
        ("Ass", [8, 10, 12, 17]),
        ("ace", [8, 10, 12, 17]),
        ("Blatt", [6, 17]),
        ("Blaetter", [6, 17]),
        ("Wert", [8, 10]),
        ("markieren", [9, 16, 17]),
        ("heben", [6, 7, 10, 11, 13]),
        ("Karo", [8]),
        ("knave", [8]),
        ("18", [8]),
        ("Parne", [9]),
        ("Herumgeben", [6]),
        ("table nette", [7, 11, 13, 18]),
    ],
)
def test_a_word_finds_its_sentences(page, query, numbers):
    assert sentences_in(search(page, query)) == numbers


@pytest.mark.parametrize(("query", "anchor"), [("s8", "s8"), ("Sentence 8", "s8"), ("s8d", "s8d")])
def test_a_sentence_or_phrase_is_found_by_its_name(page, query, anchor):
    search(page, query).first.click()
    expect(page.locator(":target")).to_have_id(anchor)


@pytest.mark.parametrize(
    ("query", "marked"),
    [
        ("1795", "1795"),
        ("Jane Austen", "Jane|Austen"),
        ("Duben", "Düben"),
        ("vorteilhaftesten", "vortheilhaftesten"),
        ("obvious", "obvious"),  # In a folded section.
    ],
)
def test_a_result_has_an_excerpt_and_lands_on_the_marked_words(page, axe, query, marked):
    link, words = search(page, query).first, re.compile(f"^({marked})$")
    expect(page.locator(".search-results mark").first).to_have_text(words)
    axe(page)
    link.click()
    page.wait_for_url("**/book/**")
    expect(page.locator("mark").first).to_be_in_viewport()
    assert all(map(words.match, page.locator("mark").all_text_contents()))


def test_notes_and_glossary_are_searched_too(page):
    addresses = search(page, "Talon").evaluate_all("all => all.map(a => a.pathname + a.hash)")
    assert any(address.endswith("glossary.html#talon") for address in addresses)
    search(page, "Parne").filter(has_text="Note on sentence 9").click()
    expect(page.locator("#s9-textual-partie")).to_have_attribute("open", "")


def test_a_transmitted_word_is_shown_as_it_was_found(page):
    link = search(page, "Parne").first
    expect(link).to_have_text("Sentence 9")
    expect(page.locator(".search-results [lang=de] mark").first).to_have_text("Parne")
    link.click()
    expect(page.locator("#s9a mark")).to_have_text("Parne")
    expect(page.locator("#s9a mark")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("query", "place"),
    [
        ("Jane Austen", "history/novels.html"),
        ("Austen's novels", "history/novels.html"),
        ("Dickens’s", "history/novels.html"),
        ("Kehraus", "history/"),
        ("Big Cassino", r"text.html|glossary.html\?.*#casino$"),
        ("eldest hand", r"text.html|glossary.html\?.*#vorhand$"),
        ("counting cards", r"text.html|glossary.html\?.*#honneurs$"),
        ("double builds", "learn/building.html"),
        ("Royal Cassino", "learn/building.html|history/"),
    ],
)
def test_the_first_result_is_where_a_reader_would_look(page, query, place):
    expect(search(page, query).first).to_have_attribute("href", re.compile(place))


def test_a_word_in_the_grid_of_rules_is_found_and_its_column_shown(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    search(page, "Kehraus").filter(has_text="Hombre, 1797").click()
    expect(page.locator(".casino-grid mark")).to_have_text("Kehraus")
    expect(page.locator(".casino-grid mark")).to_be_in_viewport()


def test_a_works_later_row_in_the_grid_is_found_at_its_own_address(page):
    search(page, "spade").filter(has_text="Foster’s Spade, 1914").click()
    expect(page.locator(":target > th")).to_have_text("Foster’s Spade, 1914")


def test_a_searched_word_stays_in_a_diagram(page):
    page.goto("book/history/rules.html?highlight=1795#which-books-copied-from-which")
    expect(page.locator("p mark").first).to_be_in_viewport()
    expect(page.locator("svg mark")).to_have_count(0)


def test_if_no_passage_has_every_word_those_with_most_are_shown(page):
    assert sentences_in(search(page, "Doppelkopf Carreau Zehn")) == [8]
    expect(page.locator(".search-summary")).to_contain_text("No passage has all the words")


@pytest.mark.parametrize("query", ["Doppelkopf", "<img src=x onerror=zz()>", "(*"])
def test_other_words_find_nothing_and_stay_text(page, query):
    expect(search(page, query)).to_have_count(0)
    expect(page.locator(".search-summary")).to_have_text(f"Nothing was found for “{query}”.")


def test_it_works_from_disk(page, site):
    assert sentences_in(search(page, "Blatt", f"{site.as_uri()}/")) == [6, 17]
    page.get_by_role("link", name="Sentence 17", exact=True).click()
    expect(page.locator(":target")).to_have_id("s17")

"""The parallel text, as a reader uses it."""

import gzip
import re

import pytest
import yaml
from playwright.sync_api import expect
from pybtex import format_from_string
from pybtex.database import parse_string

from casino.edition import load_notes, sentences
from harness.sites import CHECKOUT
from harness.tables import at_step
from harness.watching import sideways_scroll

TEXT = "book/text.html"
CITED = yaml.safe_load((CHECKOUT / "CITATION.cff").read_bytes())
YEAR = str(CITED["date-released"].year)
PHONE = {"width": 320, "height": 640}


def german(page):
    return page.locator(".casino-german").all_inner_texts()


def lit(page):
    return page.locator(".casino-lit").evaluate_all(
        "all => all.map(phrase => `${phrase.parentElement.lang} ${phrase.dataset.phrase}`)"
    )


def box(page, selector):
    return page.locator(selector).first.bounding_box()


@pytest.mark.parametrize("scripts", [True, False])
def test_the_switches_show_each_state_of_the_text(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto(TEXT)
    assert german(page) == [sentence.edited for sentence in sentences.values()]
    page.get_by_label("Expand abbreviations").check()
    assert german(page) == [sentence.expanded for sentence in sentences.values()]
    page.get_by_label("transmitted").check()
    assert german(page)[8].startswith("Die Parne wird auf 11 ausgespielt, und wer")
    page.get_by_label("Expand abbreviations").uncheck()
    assert german(page) == [sentence.transmitted for sentence in sentences.values()]


def test_each_german_sentence_is_level_with_its_english_and_notes_are_in_the_margin(page):
    page.goto(TEXT)
    notes = load_notes()
    for id_, sentence in sentences.items():
        expect(page.locator(f"#{id_} > [lang=en]")).to_have_text(sentence.english)
        de, en = (box(page, f"#{id_} [lang={language}]") for language in ("de", "en"))
        assert de["y"] == en["y"]
        assert de["x"] + de["width"] < en["x"]
        for note in notes[id_]:
            assert en["x"] + en["width"] < box(page, f"#{note.id}")["x"]


def test_a_phone_stacks_them(new_page):
    page = new_page(viewport=PHONE)
    page.goto(TEXT)
    de, en = box(page, "#s8 [lang=de]"), box(page, "#s8 [lang=en]")
    assert de["x"] == en["x"]
    assert de["y"] + de["height"] <= en["y"]


def test_a_mark_opens_and_closes_its_note_by_keyboard_and_lights_its_words(page):
    page.goto(TEXT)
    mark = page.get_by_role("link", name="Note b: 2 gleiche Karten")
    note = page.locator(".casino-note > p", has_text="two cards of the same rank, such as")
    expect(note).to_be_hidden()
    mark.press("Enter")
    expect(note).to_be_visible()
    expect(mark).to_have_attribute("aria-expanded", "true")
    expect(mark).to_be_focused()
    words = load_notes()["s4"][1]
    expect(page.locator(".casino-lemma-open")).to_have_text([words.lemma, words.english])
    mark.press("Enter")
    expect(note).to_be_hidden()
    expect(page.locator(".casino-lemma-open")).to_have_count(0)


@pytest.mark.parametrize("side", ["german", "english"])
def test_each_side_marks_every_note_and_doubt_and_the_terms(page, side):
    page.goto(TEXT)

    def anchors(kind):
        links = page.locator(f".casino-{side} .casino-{kind}")
        return links.evaluate_all("all => all.map(a => a.hash.slice(1))")

    assert sorted(anchors("mark")) == sorted(n.id for of in load_notes().values() for n in of)
    assert len(set(anchors("doubt"))) == 9
    assert {"talon", "vorhand", "table-nette"} <= set(anchors("term"))


def test_a_note_has_its_address_and_that_of_a_cut_note_leads_to_its_sentence(page):
    page.goto(f"{TEXT}#s9-textual-partie")
    expect(page.locator(".casino-note[open] summary")).to_contain_text("Partie ] Parne Z")
    page.goto(f"{TEXT}#s18-language-angelegt")
    expect(page.locator(":target")).to_have_id("s18")


def test_the_address_of_a_replaced_note_opens_the_note_that_took_it_in(page):
    page.goto(f"{TEXT}#s18-play-table-nette")
    note = page.locator("#s7 #s7-play-table-nette")
    expect(note).to_have_attribute("open", "")
    expect(note.locator("summary")).to_be_in_viewport()
    expect(note.locator("> p").first).to_be_in_viewport()


def test_pointing_at_or_focusing_a_phrase_lights_its_counterpart(page):
    page.goto(TEXT)
    page.locator("#s8e").hover()
    assert lit(page) == ["de s8e", "en s8e"]
    page.mouse.move(0, 0)
    page.locator(".casino-english [data-phrase=s10b]").focus()
    assert lit(page) == ["de s10b", "en s10b"]


def test_a_touched_phrase_leads_to_its_rule_and_to_the_step_where_it_acts(new_page, axe):
    page = new_page(viewport=PHONE, has_touch=True)
    page.goto(TEXT)
    page.locator("#s17b").tap()
    assert lit(page) == ["de s17b", "en s17b"]
    card = page.get_by_role("complementary", name="Phrase s17b")
    expect(card).to_be_in_viewport()
    expect(card).to_contain_text(re.compile(r"The Little Casino scores 1 point\.\s+stated"))
    page.evaluate("scrollTo(0, 0)")  # Axe takes what passes under the switches for a neighbour.
    axe(page)
    card.get_by_role("link", name="See it played").tap()
    page.wait_for_url("**/learn/**")
    table = page.locator(":target")
    at_step(table, int(re.search(r"step=(\d+)", page.url)[1]))
    expect(table.locator(".casino-live .casino-story")).to_contain_text("Little Casino")


def test_the_switches_stay_in_reach_and_survive_reload_and_back(page):
    page.goto(f"{TEXT}#s19")
    switch = page.get_by_label("transmitted")
    expect(switch).to_be_in_viewport()
    switch.check()
    page.reload()
    expect(switch).to_be_checked()
    page.goto("index.html")
    page.go_back()
    assert "Parne" in german(page)[8]


def test_without_style_sheets_as_in_reader_view_the_german_reads_as_edited(new_page):
    page = new_page(java_script_enabled=False)
    page.route("**/*.css*", lambda route: route.fulfill(body="", content_type="text/css"))
    page.goto(TEXT)
    assert german(page) == [sentence.edited for sentence in sentences.values()]


def test_the_page_weighs_less_than_250_kb(page):
    sizes = []
    page.on("response", lambda response: sizes.append(len(gzip.compress(response.body()))))
    page.goto(TEXT, wait_until="networkidle")
    assert 50_000 < sum(sizes) < 250_000


def test_it_tells_zotero_and_the_reader_who_made_it(page):
    page.goto(TEXT)
    for name, content in (
        ("inbook_title", CITED["title"]),
        ("publication_date", YEAR),
    ):
        tag = page.locator(f"meta[name=citation_{name}]")
        expect(tag).to_have_attribute("content", re.compile(re.escape(content)))
    for place in page.get_by_role("main"), page.get_by_role("contentinfo"):
        expect(place).to_contain_text("model-written, and not reviewed by a human scholar")


def test_notes_open_and_print_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(TEXT)
    page.locator("#s9 summary").first.click()
    expect(page.locator("p", has_text="is not a German word")).to_be_visible()
    closed = box(page, "#s8-textual-18")["height"]
    page.emulate_media(media="print")
    assert box(page, "#s8-textual-18")["height"] > 1.5 * closed


def test_a_word_leads_to_the_glossary_and_back(page):
    page.goto(TEXT)
    page.locator("#s6").get_by_role("link", name="Blätter", exact=True).click()
    expect(page.locator(":target")).to_contain_text("Blatt")
    page.locator(":target + dd").get_by_role("link", name="s17").click()
    expect(page.locator(":target")).to_have_id("s17")


def test_a_citation_is_copied_as_text_and_as_bibtex(new_page, site_url):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{TEXT}?from=elsewhere#s2")
    page.locator("#s8").get_by_text("Cite this sentence").click()

    def copied(name):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("status")).to_have_text(f"{name}: Copied")
        return page.evaluate("navigator.clipboard.readText()")

    plain = copied("Copy citation")
    assert "(Altenburg, 1857), pp. 733–734; sentence 8" in plain
    assert plain.startswith("“Die Carreau-Zehn, der große C., hat den Werth von 18")
    metadata = f"{CITED['authors'][0]['name']}, version {CITED['version']} ({YEAR})"
    assert f"{metadata}, {site_url}{TEXT}#s8 [This address is local" in plain
    bibtex = copied("Copy BibTeX")
    fields = parse_string(bibtex, "bibtex").entries["pierer1857-s8"].fields
    assert fields["url"] == f"{site_url}{TEXT}#s8"
    assert CITED["authors"][0]["name"] in format_from_string(bibtex, "plain", output_backend="text")


def test_without_a_clipboard_the_citation_is_selected(page):
    page.add_init_script("delete Navigator.prototype.clipboard")
    page.goto(TEXT)
    page.locator("#s2").get_by_text("Cite this sentence").click()
    page.get_by_role("button", name="Copy citation").click()
    assert "p. 733; sentence 2" in page.evaluate("getSelection().toString()")


@pytest.mark.parametrize(
    "options", [{"color_scheme": "dark"}, {"viewport": PHONE}], ids=["dark", "phone"]
)
def test_it_is_accessible_with_everything_open(new_page, axe, options):
    page = new_page(**options)
    page.goto(f"{TEXT}#s8")
    page.get_by_label("Open all notes").check()
    page.locator("#s8").get_by_text("Cite this sentence").click()
    expect(page.locator(".casino-note:not([open])")).to_have_count(0)
    assert sideways_scroll(page) == 0
    axe(page)

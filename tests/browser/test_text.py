"""The parallel text, as a reader uses it."""

import pytest
from playwright.sync_api import expect
from pybtex.database import parse_string

from casino.edition import load_notes, sentences
from harness.watching import sideways_scroll

TEXT = "book/text.html"
PHONE = {"width": 320, "height": 640}


def german(page):
    return page.locator(".casino-german").all_inner_texts()


def box(page, selector):
    return page.locator(selector).first.bounding_box()


@pytest.mark.parametrize("scripts", [True, False])
def test_the_switches_show_each_state_of_the_text(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto(TEXT)
    assert german(page) == [sentence.edited for sentence in sentences.values()]
    page.get_by_label("Expand abbreviations").check()
    assert german(page) == [sentence.expanded for sentence in sentences.values()]
    page.get_by_label("As transmitted").check()
    assert german(page)[8].startswith("Die Parne wird auf 11 ausgespielt, und wer")
    page.get_by_label("Expand abbreviations").uncheck()
    assert german(page) == [sentence.transmitted for sentence in sentences.values()]


def test_each_german_sentence_is_level_with_its_english_and_notes_are_in_the_margin(page):
    page.goto(TEXT)
    for id_, sentence in sentences.items():
        expect(page.locator(f"#{id_} [lang=en]")).to_have_text(sentence.english)
        de, en, note = (box(page, f"#{id_} {s}") for s in ("[lang=de]", "[lang=en]", "details"))
        assert de["y"] == en["y"]
        assert de["x"] + de["width"] < en["x"] < note["x"] - en["width"]


def test_a_phone_stacks_them(new_page):
    page = new_page(viewport=PHONE)
    page.goto(TEXT)
    de, en = box(page, "#s8 [lang=de]"), box(page, "#s8 [lang=en]")
    assert de["x"] == en["x"]
    assert de["y"] + de["height"] <= en["y"]


def test_a_mark_opens_and_closes_its_note_by_keyboard_and_lights_its_words(page):
    page.goto(TEXT)
    mark = page.get_by_role("link", name="Note b: 2 gleiche Karten")
    note = page.get_by_text("Alike in rank, not in suit.")
    expect(note).to_be_hidden()
    mark.press("Enter")
    expect(note).to_be_visible()
    expect(mark).to_have_attribute("aria-expanded", "true")
    expect(mark).to_be_focused()
    assert "".join(page.locator(".casino-lemma-open").all_text_contents()) == "2 gleiche Karten"
    mark.press("Enter")
    expect(note).to_be_hidden()
    expect(page.locator(".casino-lemma-open")).to_have_count(0)


def test_every_note_has_one_mark_and_its_own_address(page):
    page.goto(f"{TEXT}#s9-textual-partie")
    expect(page.locator("details[open] summary")).to_contain_text("Partie ] Parne Z")
    marks = page.locator(".casino-mark").evaluate_all("all => all.map(a => a.hash.slice(1))")
    notes = page.locator(".casino-note").evaluate_all("all => all.map(note => note.id)")
    assert marks == notes
    assert len(set(notes)) == sum(map(len, load_notes().values()))


def test_notes_open_and_print_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(TEXT)
    page.locator("#s9 summary").first.click()
    expect(page.get_by_text("is no word")).to_be_visible()
    closed = box(page, "#s8-textual-18")["height"]
    page.emulate_media(media="print")
    assert box(page, "#s8-textual-18")["height"] > 2 * closed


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
    assert plain.endswith(f"{site_url}{TEXT}#s8.")
    fields = parse_string(copied("Copy BibTeX"), "bibtex").entries["pierer1857-s8"].fields
    assert (fields["pages"], fields["url"]) == ("733--734", f"{site_url}{TEXT}#s8")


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

"""The theme, on a specimen that has every kind of text."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.books import cell, jupyter_book
from harness.sites import serving
from harness.watching import sideways_scroll

SPECIMEN = Path(__file__).with_name("specimen.md").read_text(encoding="utf-8")
WIDE = "---\nhtml_theme.sidebar_secondary.remove: true\n---\n"
PHONE = {"width": 320, "height": 640}


@pytest.fixture(scope="module")
def specimen_url(tmp_path_factory, small_book):
    pages = {
        "specimen.md": SPECIMEN,
        "wide.md": WIDE + SPECIMEN,
        "notebook.ipynb": [cell("print('six times seven is', 6 * 7)", "hide-input")],
    }
    root = small_book(tmp_path_factory.mktemp("specimen"), pages)
    done = jupyter_book(root)
    assert done.returncode == 0, done.stdout
    with serving(root / "_build" / "html", "/specimen/") as address:
        yield address


@pytest.fixture
def visit(new_page, specimen_url):
    def open_page(name, **options):
        page = new_page(base_url=specimen_url, **options)
        page.goto(name)
        return page

    return open_page


def paper(page):
    return page.evaluate("getComputedStyle(document.body).backgroundColor")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_kind_of_text_is_accessible_on_a_phone(visit, axe, scheme):
    page = visit("specimen.html", color_scheme=scheme, viewport=PHONE)
    axe(page)
    assert sideways_scroll(page) == 0


def test_a_plain_page_is_light_with_its_fonts(visit):
    page = visit("specimen.html")
    page.evaluate("document.fonts.ready")
    sizes = page.evaluate(
        "Object.fromEntries(performance.getEntries().map((e) => [e.name, e.transferSize ?? 0]))"
    )
    assert any(name.endswith("EBGaramond_400Regular.woff2") for name in sizes)
    assert 50_000 < sum(sizes.values()) < 200_000


def test_a_wide_page_has_room_but_its_prose_keeps_the_measure(visit):
    plain, wide = visit("specimen.html"), visit("wide.html")
    assert wide.locator("article").bounding_box()["width"] >= 60 * 16
    measures = [page.locator("p.lead").bounding_box()["width"] for page in (plain, wide)]
    assert measures[0] == measures[1] < 40 * 16


def test_the_contents_open_and_close_by_keyboard_on_a_phone(visit, axe):
    page = visit("specimen.html", viewport=PHONE)
    contents = page.get_by_role("navigation", name="Contents")
    button = page.get_by_role("button", name="Contents")
    expect(contents).to_be_hidden()
    button.press("Enter")
    expect(contents).to_be_visible()
    axe(page)
    page.keyboard.press("Escape")
    expect(contents).to_be_hidden()
    expect(button).to_be_focused()


def test_the_choice_of_a_dark_page_is_kept(visit):
    page = visit("specimen.html", color_scheme="light")
    light = paper(page)
    page.get_by_role("button", name="Dark page").click()
    page.goto("wide.html")
    assert paper(page) != light
    expect(page.get_by_role("button", name="Dark page")).to_have_attribute("aria-pressed", "true")


def test_dark_is_the_same_with_scripts_off(visit):
    def colours(page):
        return page.evaluate(
            """["paper", "surface", "ink", "muted", "line", "accent", "green"].map((name) =>
                getComputedStyle(document.body).getPropertyValue(`--casino-${name}`))"""
        )

    without = visit("specimen.html", color_scheme="dark", java_script_enabled=False)
    assert without.locator("html").get_attribute("data-theme") is None
    assert colours(without) == colours(visit("specimen.html", color_scheme="dark"))


def test_a_dark_page_prints_on_white_without_its_navigation(visit):
    page = visit("specimen.html", color_scheme="dark")
    page.emulate_media(media="print")
    assert paper(page) == "rgb(255, 255, 255)"
    expect(page.get_by_role("banner")).to_be_hidden()


def test_code_is_out_of_sight_until_asked_for(visit, axe):
    page = visit("notebook.html")
    expect(page.get_by_text("six times seven is 42")).to_be_visible()
    expect(page.locator(".cell_input")).to_be_hidden()
    page.get_by_text("Show the code").click()
    expect(page.locator(".cell_input")).to_be_visible()
    axe(page)


def test_the_search_box_finds_a_page(visit):
    page = visit("index.html")
    page.get_by_role("searchbox", name="Search the book").fill("quotation")
    page.keyboard.press("Enter")
    expect(page.locator("#search-results").get_by_role("link").first).to_contain_text("specimen")


def test_firefox_shows_the_contents_and_the_typeface(firefox, specimen_url):
    firefox.set_window_size(1280, 800)
    firefox.get(specimen_url)
    firefox.find_element("css selector", "#site-contents a[href='specimen.html']").click()
    assert firefox.title.startswith("A specimen")
    loaded = firefox.execute_script(
        """return document.fonts.ready.then((fonts) =>
            [...fonts].filter((font) => font.status === "loaded").map((font) => font.family))"""
    )
    assert any("EB Garamond" in family for family in loaded)

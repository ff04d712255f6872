"""The history's switches and sources, as a reader on a phone or at a desk meets them."""

import zipfile

import pytest
from playwright.sync_api import expect

from harness.watching import sideways_scroll

PHONE = {"width": 320, "height": 640}


def test_a_phone_with_no_scripts_switches_the_book_and_the_rule(new_page):
    page = new_page(viewport=PHONE, java_script_enabled=False)
    page.goto("book/history/rules.html")
    build = page.locator(".casino-books li:visible").last
    expect(build).to_have_attribute("data-allowed", "no")
    page.get_by_label("Foster 1914").check()
    expect(build).to_have_attribute("data-allowed", "yes")
    page.get_by_label("Great Casino", exact=True).check()
    expect(page.locator('[data-work="pierer1857"] td:visible')).to_contain_text("10 or 18")


def test_every_choice_shows_one_thing_and_fits_a_phone(new_page):
    page = new_page(viewport=PHONE)
    page.goto("book/history/rules.html")
    for switch, shown in (".casino-books", "> div"), (".casino-grid", "thead [data-choice]"):
        for number, choice in enumerate(page.locator(f"{switch} input").all()):
            choice.check()
            chosen = page.locator(f"{switch} {shown}:visible")
            expect(chosen).to_have_attribute("data-choice", str(number))
            assert not sideways_scroll(page)


def test_a_wide_page_shows_the_whole_grid(page):
    page.goto("book/history/rules.html")
    expect(page.locator('[data-work="pierer1857"] td:visible')).to_have_count(8)


def test_a_source_opens_from_its_mark_on_a_phone(new_page, axe):
    page = new_page(viewport=PHONE)
    page.goto("book/history/journey.html")
    note = page.locator("#source-1")
    expect(note).to_be_hidden()
    page.get_by_role("button", name="Source 1", exact=True).click()
    expect(note).to_be_in_viewport(ratio=1)
    expect(note).to_have_text("Pratesi 1995: opening only.")
    axe(page)


def test_sources_stand_in_the_margin_of_a_wide_page(page):
    for name in "journey", "rules":
        page.goto(f"book/history/{name}.html")
        prose, note = (page.locator(one).first.bounding_box() for one in (".lead", "#source-1"))
        assert note["x"] > prose["x"] + prose["width"]
        assert not sideways_scroll(page)


def test_the_three_games_open_where_they_part_unless_a_link_names_a_step(page):
    for address, step in ("", "2"), ("?step=0#example-same-deal-1857", "0"):
        page.goto(f"book/history/rules.html{address}")
        for year in 1810, 1857, 1894:
            expect(page.locator(f"#example-same-deal-{year}")).to_have_attribute("data-step", step)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("whist.html", "lexikon.html#what-the-appeal-to-whist-tells-us"),
        ("whist.html#what-we-have-borrowed", "lexikon.html#what-we-have-borrowed"),
        ("unknown.html#", "journey.html#what-is-still-unknown"),
        ("three-games.html?from=class", "rules.html?from=class#one-deal-three-games"),
    ],
)
def test_an_old_address_leads_to_its_passage_and_back_leaves_it(page, site_url, old, new):
    page.goto("index.html")
    page.goto(f"book/history/{old}")
    expect(page).to_have_url(f"{site_url}book/history/{new}")
    heading = page.locator("section:target, section:has(> span:target)").get_by_role("heading")
    expect(heading.first).to_be_in_viewport()
    page.go_back()
    expect(page).to_have_url(f"{site_url}index.html")


def test_an_old_address_leads_on_without_scripts(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto("book/history/unknown.html")
    expect(page).to_have_url(f"{site_url}book/history/journey.html#what-is-still-unknown")


def test_an_old_link_to_a_step_opens_it_in_the_offline_copy(new_page, site, tmp_path):
    with zipfile.ZipFile(site / "downloads/casino-offline.zip") as archive:
        archive.extractall(tmp_path / "a memory stick")
    folder = tmp_path / "a memory stick/casino-offline"
    page = new_page(base_url=f"{folder.as_uri()}/", offline=True)
    page.goto("book/history/three-games.html?step=1#example-same-deal-1857")
    table = page.locator("#example-same-deal-1857")
    expect(table).to_have_attribute("data-step", "1")
    expect(table).to_be_in_viewport()

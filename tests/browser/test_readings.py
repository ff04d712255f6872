import pytest
from playwright.sync_api import expect

from casino.engine.rulesets import READINGS
from harness.tables import press, python_becomes
from harness.watching import sideways_scroll

PAGE = "book/readings.html"


def pictures(tables):
    """Each different one, but for the values on its cards."""
    without_values = """svg => [...svg.querySelectorAll("[data-card], text")]
        .filter(part => !part.closest(".casino-value"))
        .map(part => part.dataset.card ?? part.textContent).join()"""
    return {svg.evaluate(without_values) for svg in tables.locator(".casino-svg").all()}


def test_the_tables_of_each_reading_step_together_and_part_where_the_page_says(page, axe):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(PAGE)
    for name, reading in READINGS.items():
        section = page.locator(f"#{name.replace('_', '-')}").locator(
            "xpath=ancestor-or-self::section[1]"
        )
        comparison = section.locator(".casino-comparison").first
        expect(comparison.locator(".casino-live")).to_have_count(0)
        section.get_by_role("heading").first.click(position={"x": 8, "y": 8})
        tables = comparison.locator(".casino-live")
        expect(tables.locator(".casino-title")).to_have_text(list(reading.options.values()))
        step = int(comparison.locator("[data-parting]").get_attribute("data-parting"))
        expect(comparison).to_contain_text(f"first differ at step {step + 1}.")
        for _ in range(step):
            assert len(pictures(tables)) == 1, name
            press(tables.last, "Next")
        assert len(pictures(tables)) == tables.count()
        for table in comparison.locator(".casino-table").all():
            expect(table).to_have_attribute("data-step", str(step))
    assert not [url for url in fetched if "pyodide" in url]
    axe(page)


@pytest.mark.parametrize(("sentence", "steps", "pack"), [("s20", 12, 60), ("s6", 4, 56)])
def test_the_reader_watches_the_pack_run_out(page, sentence, steps, pack):
    page.goto(f"{PAGE}#example-{sentence}-to-the-letter")
    table = page.locator(f"#example-{sentence}-to-the-letter .casino-live")
    for _ in range(steps):
        press(table, "Next")
    expect(table).to_contain_text(f"This reading needs {pack} cards, but a pack has only 52.")


def test_the_table_of_doubts_fits_a_phones_screen_and_opens_each_doubt(new_page):
    page = new_page(viewport={"width": 390, "height": 664})
    page.goto(PAGE)
    doubts = page.locator("table.doubts")
    expect(doubts.get_by_role("link")).to_have_count(len(READINGS))
    expect(doubts).to_be_in_viewport(ratio=0.99)
    doubts.get_by_role("link", name="Can an ace, ♦10 or ♠2 be part of a sum?").click()
    expect(page.locator(".fold[open] .casino-live")).to_have_count(2)


def test_doubtful_words_lead_to_their_section_on_a_narrow_phone(new_page):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto("book/text.html")
    page.locator('a[href="readings.html#leftovers"]').first.click()
    expect(page.get_by_role("heading", name="Do the leftovers score a point?")).to_be_in_viewport()
    assert not sideways_scroll(page)


def test_a_folded_heading_of_two_lines_keeps_clear_of_the_rules_around_it(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(PAGE)
    gaps = """heading => {
        const words = new Range();
        words.selectNodeContents(heading.firstChild);
        const lines = [...words.getClientRects()];
        const row = heading.closest("summary").getBoundingClientRect();
        return [lines.length, lines[0].top - row.top, row.bottom - lines.at(-1).bottom];
    }"""
    heading = page.get_by_role("heading", name="Can an honour on the table be part of a sum?")
    lines, above, below = heading.evaluate(gaps)
    assert lines == 2
    assert min(above, below) >= 6


def test_a_tables_heading_follows_its_reading(page):
    page.goto(f"{PAGE}#example-reading-great-casino-18")
    table = page.locator("#example-reading-great-casino-18 .casino-live")
    press(table, "Readings")
    table.get_by_label("The Great Casino counts 10 or 16").check()
    python_becomes(page, "ready")
    expect(table.locator(".casino-title")).to_have_text("The Great Casino counts 10 or 16")
    press(table, "Restore")
    expect(table.locator(".casino-title")).to_have_text("The Great Casino counts 10 or 18")

"""A reader's hands on a card table, in a Playwright page."""

import json

from playwright.sync_api import expect

from casino.records.links import write_link
from casino.records.reader import read_record

PYTHON_STARTS_WITHIN = 60_000
PARTIE_KEY = "casino-partie /some/sub-path/"


def python_becomes(page, state):
    expect(page.locator("html")).to_have_attribute(
        "data-python", state, timeout=PYTHON_STARTS_WITHIN
    )


def move_away(place):
    """A mouse that has not moved would make the next click the second half of a double click."""
    getattr(place, "page", place).mouse.move(0, 0)


def press(table, name):
    move_away(table)
    table.get_by_role("button", name=name, exact=True).click()


def pick(table, cards):
    for card in cards.split():
        table.locator(f'[data-pick][data-card="{card}"]').click(position={"x": 12, "y": 12})


def play(table, cards):
    pick(table, cards)
    press(table, "Play")


def at_step(table, step):
    expect(table).to_have_attribute("data-step", str(step), timeout=PYTHON_STARTS_WITHIN)


def story(table):
    return table.locator(".casino-live .casino-story")


def notice(table):
    return table.locator(".casino-controls .casino-notice")


def cards_in(table, place):
    """`place` is "table", "gathered", or a seat from 0."""
    where = f'[data-seat="{place}"]' if isinstance(place, int) else f'[data-place="{place}"]'
    cards = table.locator(f"{where} [data-card]")
    return sorted(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def partie(page, saved=None):
    if saved:
        page.goto("book/glossary.html")
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PARTIE_KEY, saved])
    page.goto("book/play.html")
    python_becomes(page, "ready")
    table = page.locator('[data-kind="partie"]')
    expect(table).not_to_have_attribute("data-opening", "")
    return table


def menu(table, tab="New Partie"):
    """Open a tab of a Partie's menu."""
    for name in "Menu", tab:
        if table.get_by_role("button", name=name, exact=True, expanded=False).count():
            press(table, name)


def saved_at(record, **more):
    link = write_link(read_record(record))
    return json.dumps({"format": 1, "link": link, "seat": 0, "opponent": "greedy", **more})


def answered(table, deed):
    """Do something at the table, and wait until Python's answer has been drawn."""
    table.evaluate(
        """table => {
            table.heard = false;
            table.addEventListener("casino-answered", () => (table.heard = true));
        }"""
    )
    deed()
    table.page.wait_for_function(
        "table => table.heard", arg=table.element_handle(), timeout=PYTHON_STARTS_WITHIN
    )


def choose(table, reading):
    if not table.get_by_label(reading).is_visible():
        press(table, "Readings")
    move_away(table)
    answered(table, table.get_by_label(reading).click)


def in_sight(*things):
    for thing in things:
        expect(thing).to_be_in_viewport(ratio=0.99)


def board(table):
    return table.locator(".casino-live .casino-felt")


def click_through(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def unfold(page):
    """Open every folded section, and wait for its tables."""
    page.evaluate("document.querySelectorAll('.fold').forEach((fold) => (fold.open = true))")
    # The form that opens a set wears a table’s frame, but never comes to life.
    tables = page.locator(".casino-table:not([hidden], .casino-entrance)")
    expect(page.locator(".casino-live")).to_have_count(tables.count())

"""A reader's hands on a card table, in a Playwright page."""

from playwright.sync_api import expect

PYTHON_STARTS_WITHIN = 60_000


def python_becomes(page, state):
    expect(page.locator("html")).to_have_attribute(
        "data-python", state, timeout=PYTHON_STARTS_WITHIN
    )


def press(table, name):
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

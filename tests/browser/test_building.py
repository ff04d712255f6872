"""Building by touch and by keyboard."""

from playwright.sync_api import expect

from harness.tables import (
    answered,
    at_step,
    choose,
    in_sight,
    menu,
    notice,
    partie,
    play,
    press,
    python_becomes,
    story,
)

CHAPTER = "book/learn/building.html"


def test_on_a_phone_a_build_is_picked_whole_and_a_refusal_teaches(new_page, axe):
    page = new_page(viewport={"width": 360, "height": 700}, reduced_motion="reduce")
    page.goto(f"{CHAPTER}#example-build-a-nine")
    python_becomes(page, "ready")
    table = page.locator("#example-build-a-nine")
    play(table, "2C 7H")
    at_step(table, 1)
    expect(table.locator("[data-build]")).to_have_text("Seat 1’s 9")
    play(table, "7D 7H")
    expect(notice(table)).to_contain_text("♥7 is now part of a build of 9")
    expect(table.locator('[data-build] [aria-pressed="true"]')).to_have_count(2)
    in_sight(notice(table))
    axe(page)


def test_by_keyboard_the_table_asks_what_is_meant(page):
    page.goto(f"{CHAPTER}#example-take-or-build")
    python_becomes(page, "ready")
    table = page.locator("#example-take-or-build")
    for name in "four of spades", "four of hearts", "Play":
        table.get_by_role("button", name=name, exact=True).press("Enter")
    expect(table.get_by_role("button", name="Take it")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(story(table)).to_contain_text("double")
    expect(table.locator("[data-build] [tabindex]")).to_have_count(1)


def test_a_partie_under_fosters_rules_outlasts_a_reload(page):
    table = partie(page)
    menu(table, "Readings")
    choose(table, "Foster’s Spade Cassino")
    press(table, "New Partie")
    answered(table, lambda: press(table, "Start a new Partie"))
    if table.get_by_role("button", name="Give it up and start").count():
        answered(table, lambda: press(table, "Give it up and start"))
    page.reload()
    python_becomes(page, "ready")
    expect(table.locator(".casino-live .casino-departs")).to_contain_text("Spade Cassino")

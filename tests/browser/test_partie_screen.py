"""The Partie's screen on a phone, and what follows a game."""

import json

import pytest
from playwright.sync_api import expect

from harness.sites import RELEASED
from harness.tables import (
    answered,
    cards_in,
    in_sight,
    menu,
    notice,
    partie,
    pick,
    play,
    press,
    python_becomes,
    saved_at,
    story,
)

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True}
# ♥A could take ♦A and win. After ♣3, the computer takes it and wins instead.
THROWN_AWAY = "players: 2\nhand 1: AH 3C 4C\nhand 2: AS KC QC\ntable: AD 9S\nscore: 9 9"
PLACES = """table => [".casino-svg", ".casino-last", ".casino-turn > :last-child"]
    .map((part) => table.querySelector(part).getBoundingClientRect().toJSON())"""


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)


def button(table, name):
    return table.get_by_role("button", name=name, exact=True)


def result(table):
    return table.get_by_role("group", name="The result")


def test_the_game_fills_a_phone_and_nothing_shifts(phone, axe):
    record = "players: 2\nhand 1: 2H 3H 4H\nhand 2: 9C QC KC\ntable: 7S JD 10D 10H 5S 5C"
    table = partie(phone, saved_at(record))
    in_sight(*(button(table, name) for name in ("Play", "Hint", "Undo", "Moves", "Menu", "Why?")))
    assert table.locator(".casino-live").bounding_box()["height"] > 0.9 * 664
    before = table.evaluate(PLACES)
    assert before[0]["width"] == 390
    for deed in (
        lambda: answered(table, lambda: press(table, "Hint")),
        lambda: pick(table, "3H JD"),
        lambda: answered(table, lambda: press(table, "Play")),  # It is refused.
        lambda: answered(table, lambda: play(table, "JD 2H")),
        lambda: expect(table.locator(".casino-last")).to_contain_text("Computer takes"),
        lambda: press(table, "Why?"),
    ):
        deed()
        assert table.evaluate(PLACES) == before
    in_sight(story(table).get_by_text("Computer captures"))
    axe(phone)
    phone.keyboard.press("Escape")
    expect(story(table)).to_be_hidden()


def test_the_game_waits_while_the_reader_reads_why_and_the_menu_stays_while_she_types(phone):
    table = partie(phone, saved_at("players: 2\nhand 1: 2H 3H\nhand 2: 9C QC\ntable: 2S JD"))
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 1"))
    answered(table, lambda: play(table, "2H 2S"))
    press(table, "Why?")
    phone.clock.run_for(10_000)
    expect(story(table)).to_contain_text("You capture")
    press(table, "Close")
    phone.clock.run_for(10_000)
    answered(table, lambda: press(table, "Hint"))
    menu(table)
    table.get_by_label("Your name").click()
    phone.keyboard.type("Ann")
    phone.keyboard.press("Tab")
    phone.keyboard.type("Mehmet")
    expect(table).not_to_have_attribute("data-waiting", "")
    expect(table.get_by_label("Friend 1")).to_be_focused()
    expect(table.get_by_label("Friend 1")).to_have_value("Mehmet")


def test_a_loss_its_review_the_tally_and_a_challenge(phone, new_page, axe):
    table = partie(phone, saved_at(THROWN_AWAY))
    play(table, "3C")
    expect(result(table)).to_contain_text("you have won 0 and lost 1")
    press(table, "Find 1 better move")
    expect(table.locator(".casino-last")).to_contain_text("Find a better move.")
    play(table, "AH AD")
    expect(notice(table)).to_contain_text("Solved.")
    axe(phone)
    press(table, "Back to the result")
    press(table, "Challenge a friend")
    link = table.get_by_label("The link").input_value()
    menu(table)
    press(table, "Start a new Partie")
    expect(table.locator('[data-pick="hand"]').first).to_be_visible()
    table = partie(phone)
    menu(table, "Your results")
    expect(table.get_by_role("row", name="Greedy").get_by_role("cell")).to_have_text(["0", "1"])

    friend = new_page(**PHONE, color_scheme="dark")
    table = partie(friend, saved_at("players: 2\nhand 1: 2H 3H\nhand 2: JC QC\nmoves:\n2H\nJC"))
    for choice in "Keep my Partie", "Play the challenge":
        friend.goto(link)
        in_sight(button(table, choice))
        assert cards_in(table, 0) == ["3H"]
        answered(table, button(table, choice).tap)
        expect(friend).to_have_url(link.partition("#")[0])
    assert (cards_in(table, 0), cards_in(table, 1)) == (["3C", "4C", "AH"], [])
    play(table, "AH AD")
    expect(result(table).get_by_role("cell")).to_have_text(["Won, 11 to 9", "Lost, 9 to 11"])
    expect(result(table)).to_have_css("opacity", "1")
    axe(friend)
    press(table, "Try “Expert”, a stronger player")
    expect(table).to_contain_text("You against “Expert”")


def test_a_challenge_and_results_as_first_released_still_open(phone):
    saved = json.loads((RELEASED / "partie.json").read_bytes())
    phone.goto("book/glossary.html")
    phone.evaluate(
        "text => localStorage.setItem('casino-results /some/sub-path/', text)",
        json.dumps(saved["results 1"]),
    )
    phone.goto(f"book/play.html#{saved['challenge 1']}")
    python_becomes(phone, "ready")
    table = phone.locator(".casino-table")
    play(table, "AH AD")
    expect(result(table)).to_contain_text("Your friendLost, 9 to 11")
    expect(result(table)).to_contain_text("you have won 2 and lost 1")


def test_a_wide_screen_shows_the_words_beside_large_cards(page):
    table = partie(page, saved_at(THROWN_AWAY))
    in_sight(story(table), button(table, "Play"))
    assert table.locator(".casino-svg").bounding_box()["height"] > 0.65 * 800

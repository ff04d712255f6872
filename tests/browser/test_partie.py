"""A Partie against the computer."""

import json

import pytest
from playwright.sync_api import expect

from casino.records.links import read_link
from harness.tables import (
    PARTIE_KEY,
    PYTHON_STARTS_WITHIN,
    answered,
    cards_in,
    menu,
    notice,
    partie,
    pick,
    play,
    press,
    saved_at,
    story,
)
from harness.watching import sideways_scroll


def my_turn(table):
    expect(table.locator('[data-pick="hand"]').first).to_be_visible(timeout=PYTHON_STARTS_WITHIN)


def test_four_draw_for_seats_play_by_hint_and_resume_after_a_reload(new_page, axe):
    page = new_page(
        viewport={"width": 320, "height": 640}, color_scheme="dark", reduced_motion="reduce"
    )
    table = partie(page)
    menu(table)
    table.get_by_label("Players").select_option("4")
    table.get_by_label("The computer plays as").select_option("expert")
    press(table, "Start a new Partie")
    my_turn(table)
    expect(table.locator("[data-seat]")).to_have_count(4)
    expect(table.locator(".casino-live [data-seat] [data-card]")).to_have_count(4)
    press(table, "Hint")
    press(table, "Pick these cards")
    axe(page)
    press(table, "Play")
    expect(table.locator('[data-pick="hand"]')).to_have_count(3, timeout=PYTHON_STARTS_WITHIN)
    press(table, "Why?")
    expect(story(table).locator("[data-quotation]")).to_be_visible()
    assert sideways_scroll(page) == 0
    before = cards_in(table, "table"), table.get_attribute("data-step")

    table = partie(page)
    assert (cards_in(table, "table"), table.get_attribute("data-step")) == before
    press(table, "Undo")
    expect(table.locator('[data-pick="hand"]')).to_have_count(4)


def test_a_warning_a_win_playing_on_and_a_link(page, axe):
    record = "players: 2\nseed: 5\nhand 1: 9H 5C 6D\nhand 2: KC QS JS\ntable: 5D\nscore: 10 0"
    table = partie(page, saved_at(record, warn=True))
    play(table, "9H")
    expect(notice(table)).to_contain_text("make 14, so an ace could take them")
    pick(table, "6D")
    expect(table.get_by_role("button", name="Play it anyway")).to_have_count(0)
    play(table, "5C 5D")
    expect(table.get_by_role("group", name="The result")).to_contain_text("You win.")
    axe(page)
    press(table, "Play on with these cards")
    expect(table.locator('[data-pick="hand"]')).to_have_count(2)
    menu(table, "Link and cite")
    shared = read_link(table.get_by_label("Link to this step").input_value()).record
    assert [str(turn.move) for turn in shared.turns] == ["5C takes 5D", "None", "JS"]


def test_the_tab_says_new_game_under_an_english_rule_set(page):
    table = partie(page, saved_at("rules: foster-1914\nplayers: 2\nhand 1: 2H 3H\nhand 2: 6C 7C"))
    press(table, "Menu")
    expect(table.get_by_role("button", name="New game", exact=True)).to_be_visible()
    expect(table.get_by_role("button", name="New Partie", exact=True)).to_have_count(0)


@pytest.mark.parametrize("saved", ["not json", '{"format": 1, "link": "v=1"}'])
def test_a_saved_partie_that_will_not_open_is_explained_and_kept(page, saved):
    table = partie(page, saved)
    my_turn(table)
    press(table, "Hint")
    expect(notice(table)).to_contain_text("Pick these cards")
    expect(table.get_by_role("alert").filter(has_text="cannot be opened")).to_be_visible()
    assert page.evaluate("key => localStorage.getItem(key)", PARTIE_KEY) == saved


def test_an_older_tab_follows_the_newer_one(page):
    record = "players: 2\nhand 1: 2H 3H 4H\nhand 2: JC QC KC"
    older = partie(page, saved_at(record))
    newer = partie(page.context.new_page())
    play(newer, "2H")
    expect(notice(older)).to_contain_text("another tab")
    press(older, "Hint")
    expect(notice(older)).to_contain_text("Pick these cards")
    assert cards_in(older, "table") == ["2H", "JC"]
    saved = json.loads(page.evaluate("key => localStorage.getItem(key)", PARTIE_KEY))
    assert len(read_link(saved["link"]).record.turns) == 2


def test_the_page_says_so_if_it_cannot_save(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    expect(partie(page).get_by_role("alert").filter(has_text="cannot save")).to_be_visible()


def test_two_friends_pass_a_phone_round(new_page, axe):
    page = new_page(viewport={"width": 390, "height": 664}, reduced_motion="reduce")
    table = partie(page)
    menu(table)
    table.get_by_label("Your name").fill("Anna")
    table.get_by_label("Friend 1").fill("<i>Ben</i>")
    press(table, "Start a new Partie")
    hands, passed_to = table.locator("[data-seat] [data-card]"), set()
    for _ in range(2):
        cover = table.get_by_role("button", name="Show my cards")
        expect(cover).to_be_in_viewport(timeout=30_000)
        expect(hands).to_have_count(0)
        passed_to.add(table.locator(".casino-playbar .casino-prompt > span").inner_text())
        axe(page)
        cover.click()
        expect(hands).to_have_count(4)
        hands.first.click()
        expect(table.locator(".casino-tally")).to_contain_text("counts")
        answered(table, lambda: press(table, "Play"))
    assert passed_to == {"Pass the device to Anna.", "Pass the device to <i>Ben</i>."}
    press(table, "Show my cards")
    page.reload()
    expect(cover).to_be_visible(timeout=60_000)
    expect(hands).to_have_count(0)

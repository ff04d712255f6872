"""On a phone the result of an action comes into sight, and the controls keep still."""

import pytest
from playwright.sync_api import expect

from harness.tables import (
    answered,
    at_step,
    board,
    cards_in,
    choose,
    in_sight,
    move_away,
    notice,
    partie,
    pick,
    press,
    python_becomes,
    saved_at,
    story,
)
from harness.watching import sideways_scroll

LONG_GAME = "players: 2\nhand 1: 2H 3H 4H\nhand 2: JC QC KC"


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 640}, reduced_motion="reduce")


def button(table, name):
    return table.get_by_role("button", name=name, exact=True)


def stall_python(page):
    """Once, the worker says nothing, as when its downloads hang."""
    page.context.route(
        "**/worker-*.js*", lambda route: route.fulfill(content_type="text/javascript"), times=1
    )


def press_at_the_edge(table, name):
    """The worst case: the reader has scrolled just far enough to reach the button."""
    button(table, name).evaluate("button => button.scrollIntoView({block: 'end'})")
    answered(table, button(table, name).click)


def test_a_refusal_the_captures_and_a_changed_reading_come_into_sight(phone):
    phone.goto("index.html")
    table = phone.locator(".casino-table")
    pick(table, "QS 9H")
    press_at_the_edge(table, "Play")
    expect(notice(table)).to_contain_text("♠Q counts 12")
    in_sight(notice(table), board(table))
    pick(table, "10D")
    press_at_the_edge(table, "What can it take?")
    in_sight(notice(table).get_by_role("listitem").first, board(table))
    notice(table).get_by_role("button").last.click()
    in_sight(button(table, "Play"))
    choose(table, "counts 10 or 16")
    in_sight(story(table).get_by_role("listitem").first)
    expect(board(table)).to_be_in_viewport(ratio=0.8)


def test_the_page_keeps_still_if_the_result_can_be_seen(phone):
    phone.goto("index.html")
    table = phone.locator(".casino-table")
    pick(table, "QS 9H")
    board(table).evaluate("felt => felt.scrollIntoView()")
    phone.evaluate("scrollBy(0, 50)")
    place = button(table, "Play").bounding_box()
    answered(table, button(table, "Play").click)
    assert button(table, "Play").bounding_box() == place


@pytest.mark.parametrize(("cards", "verdict"), [("9C 9H 4S 5D", "passed"), ("9C 9H", "failed")])
def test_a_verdict_comes_into_sight(phone, cards, verdict):
    phone.goto("book/teach/worksheet.html")
    table = phone.locator("#task-worksheet-groups")
    pick(table, cards)
    press_at_the_edge(table, "Play")
    in_sight(story(table).locator(f'[data-verdict="{verdict}"]'), board(table))


def test_what_is_unfolded_at_the_edge_of_the_screen_comes_into_sight(phone):
    phone.goto("book/teach/worksheet.html")
    table = phone.locator("#task-worksheet-groups")
    for opener, opened in ("Hint", "Split the cards on the table"), ("Readings", "Pierer, 1857"):
        control = table.locator(".casino-live").get_by_text(opener, exact=True)
        control.evaluate("control => control.scrollIntoView({block: 'end'})")
        move_away(table)
        control.click()
        in_sight(table.get_by_text(opened).locator("visible=true"))


def test_the_computers_win_is_in_sight(phone):
    table = partie(phone, saved_at("players: 2\nhand 1: 5H 2H\nhand 2: 5C KC\nscore: 0 10"))
    pick(table, "5H")
    press_at_the_edge(table, "Play")
    lost = table.get_by_role("group", name="The result").get_by_text("You lose.")
    lost.wait_for()
    in_sight(lost, button(table, "Play on with these cards"))


@pytest.mark.parametrize("width", [320, 360, 1280])
@pytest.mark.parametrize("address", ["index.html", "book/table.html", "book/play.html"])
def test_the_buttons_fit_and_keep_still_as_cards_are_picked(new_page, width, address):
    page = new_page(viewport={"width": width, "height": 640}, reduced_motion="reduce")
    if "play" in address:
        partie(page, saved_at(f"{LONG_GAME}\ntable: 9S"))
    else:
        stall_python(page)
        page.goto(address)
    table = page.locator(".casino-table")
    page.evaluate("document.fonts.ready")
    places = """controls => {
        const frame = controls.getBoundingClientRect();
        const shown = [...controls.querySelectorAll("button")].filter(one => one.offsetWidth);
        const boxes = shown.map(button => {
            const { left, right, top } = button.getBoundingClientRect();
            return [button.textContent, [left - frame.left, frame.right - right, top - frame.top]];
        });
        return Object.fromEntries(boxes);
    }"""
    before = table.locator(".casino-controls").evaluate(places)
    assert {"Play", "Hint" if "play" in address else "Back"} <= before.keys()
    for place in "hand", "table":
        table.locator(f'[data-pick="{place}"]').first.click()
        now = table.locator(".casino-controls").evaluate(places)
        assert {name: now[name] for name in before} == before
        assert min(min(room) for room in now.values()) >= 0
    assert sideways_scroll(page) == 0


def test_one_button_leads_back_to_the_present_turn(phone):
    table = partie(phone, saved_at(f"{LONG_GAME}\nmoves:\n2H\nJC\n3H\nQC"))
    expect(button(table, "Present turn")).to_be_hidden()
    for steps in 1, 3:
        press(table, "Moves")
        table.locator(".casino-moves button").nth(1).click()
        for _ in range(steps - 1):
            press(table, "Back")
        at_step(table, 4 - steps)
        expect(table.locator(".casino-picked")).to_be_hidden()
        press(table, "Present turn")
        at_step(table, 4)
        expect(table.locator(".casino-picked")).to_have_text("Your turn.")


def test_a_stalled_download_says_so_and_trying_again_finds_the_partie(phone):
    partie(phone, saved_at(f"{LONG_GAME}\nmoves:\n2H\nJC"))
    phone.clock.install()
    stall_python(phone)
    phone.reload()
    table = phone.locator(".casino-table")
    status = table.locator(".casino-status")
    expect(status).to_contain_text("is loading")
    assert phone.evaluate("scrollY") == 0
    in_sight(status)
    phone.clock.fast_forward("00:31")
    expect(status).to_contain_text("The download is slow, or it has stopped.")
    in_sight(status)
    press(table, "Reload and try again")
    python_becomes(phone, "ready")
    at_step(table, 2)
    assert cards_in(table, "table") == ["2H", "JC"]
    expect(status).to_be_empty()

"""The reader's own table: laying out, asking, links, records and captions."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import casino
from casino.classroom.sets import TaskSet, as_task
from casino.engine.cards import PACK
from casino.lessons.examples import example_files, example_record
from casino.records.links import read_link, write_link
from casino.records.reader import read_record
from harness.tables import at_step, cards_in, notice, pick, press, python_becomes, story
from harness.watching import sideways_scroll

MARKUP = '<img src=x onerror="document.title=1"></script><b>bold</b>'


def sandbox(page, record=None, step=0):
    page.goto("book/table.html" + (f"#{write_link(read_record(record), step)}" if record else ""))
    python_becomes(page, "ready")
    table = page.locator('[data-kind="sandbox"]')
    expect(table).not_to_have_attribute("data-opening", "")
    return table


def test_lay_out_ask_play_caption_and_hand_out_a_link(new_page, axe):
    page = new_page()
    table = sandbox(page)
    press(table, "Clear")
    expect(table.locator("[data-card]")).to_have_count(0)
    for name in "nine of hearts", "five of clubs", "four of spades":
        table.locator(".casino-picker").get_by_role("button", name=name).click()
    expect(table.locator('[data-place="table"] [data-card]')).to_have_count(3)
    table.get_by_role("textbox", name="Hand 1").fill("Coeur-Aß; great casino")
    table.get_by_role("textbox", name="Hand 2").fill("Pik-Könich")
    table.get_by_role("textbox", name="Hand 2").press("Enter")
    expect(table.get_by_role("alert")).to_contain_text("Hand 2")
    expect(table.get_by_role("textbox", name="Hand 2")).to_have_value("Pik-Könich")
    axe(page)
    table.get_by_role("textbox", name="Hand 2").fill("Pik-König")
    table.get_by_role("textbox", name="Hand 2").press("Enter")
    expect(table.locator('[data-card="KS"]')).to_be_visible()

    pick(table, "10D")
    press(table, "What can it take?")
    expect(notice(table)).to_contain_text("9 + 5 + 4 = 18")
    notice(table).get_by_role("button").first.click()
    press(table, "Play")
    at_step(table, 1)
    press(table, "Captions")
    table.get_by_label("Title", exact=True).fill(MARKUP)
    table.get_by_label("1. ♦10 takes").fill(MARKUP)
    expect(table.locator(".casino-live .casino-title")).to_have_text(MARKUP)
    press(table, "Link and cite")
    link = table.get_by_label("Link to this step").input_value()
    assert page.url == link
    assert link in table.get_by_label("Citation").input_value()

    pupil = new_page()
    pupil.goto(link)
    theirs = pupil.locator('[data-kind="sandbox"]')
    at_step(theirs, 1)
    expect(story(theirs).locator(".casino-caption")).to_have_text(MARKUP)
    expect(theirs.locator("img, b")).to_have_count(0)
    assert cards_in(theirs, "gathered") == ["10D", "4S", "5C", "9H"]


def test_records_go_up_and_down_and_a_bad_one_stays_in_the_box(page, tmp_path):
    table = sandbox(page)
    press(table, "Open a record")
    text = "Übung\r\nplayers: 2\r\nhand 1: Karo 10\r\nhand 2: KC\r\ntable: 9H 7C\r\nmoves:\r\n"
    file = tmp_path / "notepad.txt"
    file.write_bytes(f"{text}1. 10D takes 9H 7C\r\n".encode("utf-16"))
    table.get_by_label("Or upload").set_input_files(file)
    expect(table.get_by_role("alert")).to_contain_text("Line 7")
    box = table.get_by_label("A record, or a link")
    assert "Karo 10" in box.input_value()
    box.fill(box.input_value().replace("players", "rules: pierer-1857 great_casino=16\nplayers"))
    press(table, "Open")
    expect(table.get_by_role("alert")).to_have_text("Opened.")

    file.write_bytes(b"x" * 3_000_000)
    table.get_by_label("Or upload").set_input_files(file)
    expect(table.get_by_role("alert")).to_contain_text("1 MB")

    press(table, "Link and cite")
    with page.expect_download() as download:
        press(table, "Download the record")
    # Two for the Great Casino, and one for Table nette.
    assert casino.loads(Path(download.value.path()).read_bytes()).scores == (3, 0)


def test_a_link_cut_short_is_explained_and_left_in_the_address(page):
    fragment = write_link(read_record("players: 2\nseed: 1"))[:-15]
    page.goto(f"book/table.html#{fragment}")
    python_becomes(page, "ready")
    expect(notice(page.locator('[data-kind="sandbox"]'))).to_contain_text("cut short")
    assert page.url.endswith(fragment)


def test_a_table_of_51_cards_is_legible_and_offers_more_on_request(new_page):
    page = new_page(viewport={"width": 320, "height": 640})
    lying = " ".join(card for card in PACK if card != "10D")
    table = sandbox(page, f"players: 2\nhand 1: 10D\ntable: {lying}")
    boxes = [card.bounding_box() for card in table.locator('[data-pick="table"]').all()]
    assert len({(box["x"], box["y"]) for box in boxes}) == 51
    assert min(box["width"] for box in boxes) > 34
    assert sideways_scroll(page) == 0
    pick(table, "10D")
    press(table, "What can it take?")
    expect(notice(table).get_by_role("listitem")).to_have_count(5)
    press(table, "More captures")
    expect(notice(table).get_by_role("listitem")).to_have_count(10)
    notice(table).get_by_role("button").first.click()
    press(table, "Play")
    at_step(table, 1)


def test_a_seed_deals_the_same_game_in_the_browser(page):
    """The browser's Python is another version on another machine."""
    game = casino.new_game(players=3, seed=1857)
    while len(game.moves) < 50:  # Into the second pack, whose shuffle is a new one.
        game = game.play(game.hands[game.to_play][0])
    table = sandbox(page, casino.dumps(game), step=1000)
    assert cards_in(table, "table") == sorted(game.table)
    assert [cards_in(table, seat) for seat in range(3)] == [sorted(hand) for hand in game.hands]


def reload(page):
    page.reload()
    python_becomes(page, "ready")
    table = page.locator('[data-kind="sandbox"]')
    expect(table).not_to_have_attribute("data-opening", "")
    return table


def test_words_drafts_and_undo_outlast_an_anchor_and_a_reload(page):
    table = sandbox(page)
    press(table, "Captions")
    table.get_by_label("Title", exact=True).press_sequentially(" typed key by key", delay=5)
    expect(table.locator(".casino-live .casino-title")).to_contain_text("typed key by key")
    press(table, "Open a record")
    table.get_by_label("A record, or a link").fill("# a comment\nplayers: nine")
    press(table, "Open")
    expect(table.get_by_role("alert")).to_contain_text("Line 2")
    page.locator("h2 .headerlink").first.click()
    page.wait_for_url("**#v=1*")
    assert "typed key by key" in read_link(page.url).record.title

    table = reload(page)
    press(table, "Open a record")
    box = table.get_by_label("A record, or a link")
    expect(box).to_have_value("# a comment\nplayers: nine")
    press(table, "Undo")
    expect(box).to_have_value(re.compile("typed key by key"))


def test_what_is_typed_before_python_has_come_is_kept(page):
    page.goto("book/table.html")
    table = page.locator('[data-kind="sandbox"]')
    press(table, "Captions")
    table.get_by_label("Title", exact=True).fill("Early")
    expect(page.locator("html")).to_have_attribute("data-python", "loading")
    table = reload(page)
    press(table, "Link and cite")
    assert read_link(table.get_by_label("Link to this step").input_value()).record.title == "Early"


def test_a_move_corrected_while_python_loads_is_the_one_played(page):
    page.goto("book/table.html")
    table = page.locator('[data-kind="sandbox"]')
    first, second = (
        card.get_attribute("data-card") for card in table.locator('[data-pick="hand"]').all()[:2]
    )
    for card in first, second:
        pick(table, card)
        press(table, "Play")
    expect(page.locator("html")).to_have_attribute("data-python", "loading")
    python_becomes(page, "ready")
    expect(table.locator(f'[data-place="table"] [data-card="{second}"]')).to_be_visible()
    assert first in cards_in(table, 0)


TASK = "players: 2\nhand 1: 9S\nhand 2: KC\ntable: 9H\ngoal: clear the table"


def expect_classroom_tabs(page, *labels):
    tabs = page.locator(".casino-toolbar").get_by_role("button")
    expect(tabs).to_have_count(8 + len(labels))
    expect(tabs.filter(has_text=re.compile("Set a task|Hand in"))).to_have_text(list(labels))


def test_the_plain_address_has_a_link_to_each_classroom_tool(new_page, axe):
    page = new_page(viewport={"width": 360, "height": 700})
    table = sandbox(page)
    expect_classroom_tabs(page)
    homework = page.get_by_role("link", name="Go to the form for handing it in")
    expect(homework).to_be_in_viewport()
    homework.click()
    expect_classroom_tabs(page, "Hand in")
    expect(table.get_by_role("button", name="Hand in")).to_be_focused()
    expect(table.get_by_label("Your name")).to_be_in_viewport()
    page.get_by_role("link", name="Go to the teacher’s tools").click()
    expect(table.get_by_role("combobox", name="Goal")).to_be_in_viewport()
    assert sideways_scroll(page) == 0
    axe(page)
    reload(page)
    expect_classroom_tabs(page, "Set a task", "Hand in")


@pytest.mark.parametrize(
    ("fragment", "label"),
    [
        ("teacher-tools", "Set a task"),
        ("homework-tools", "Hand in"),
        ("handing-out-an-example", "Set a task"),
        (TaskSet("", (as_task(read_record(TASK)),)).link, "Set a task"),
        (write_link(read_record(TASK)), "Set a task"),
    ],
    ids=["teacher", "homework", "older anchor", "set", "bookmarked task"],
)
def test_an_address_asks_for_a_tool_which_then_stays_in_that_tab(page, fragment, label):
    page.goto(f"book/table.html#{fragment}")
    python_becomes(page, "ready")
    expect_classroom_tabs(page, label)
    table = page.locator('[data-kind="sandbox"]')
    expect(table).not_to_have_attribute("data-opening", "")
    press(table, "Captions")
    table.get_by_role("group", name="Captions").get_by_label("Title").fill("Changed")
    page.wait_for_url("**#v=1*")
    page.reload()
    expect_classroom_tabs(page, label)
    page.goto("book/table.html")
    expect_classroom_tabs(page, label)


@pytest.mark.parametrize(
    ("anchor", "label", "box"),
    [("teacher-tools", "Set a task", "Title of the set"), ("homework-tools", "Hand in", "essay")],
)
def test_saved_work_shows_its_tool_in_a_new_tab(page, anchor, label, box):
    page.goto(f"book/table.html#{anchor}")
    table = page.locator('[data-kind="sandbox"]')
    expect(table.locator(".casino-felt").first).to_be_in_viewport()
    press(table, label)
    table.get_by_label(box).fill("Begun")
    later = page.context.new_page()
    later.goto("book/table.html")
    expect_classroom_tabs(later, label)
    press(later.locator('[data-kind="sandbox"]'), label)
    expect(later.get_by_label(box)).to_have_value("Begun")


def test_a_task_from_a_chapter_does_not_bring_the_teachers_tools(page):
    task = next(one for one in map(example_record, example_files()) if one.goal)
    page.goto(f"book/table.html#{write_link(task)}")
    python_becomes(page, "ready")
    expect(page.locator('[data-kind="sandbox"]')).to_contain_text(task.title)
    expect_classroom_tabs(page)

"""Faults that a class in a hurry has met, each of which needs a particular position."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

import casino
from casino.classroom.homework import read_essays
from casino.classroom.sets import TaskSet
from casino.records.links import write_link
from casino.records.reader import read_record
from harness.careless import PHONE, Finger, SlowLine, at_the_bottom_edge, settle
from harness.classes import SET, TEN, task
from harness.tables import (
    answered,
    at_step,
    in_sight,
    partie,
    pick,
    play,
    press,
    python_becomes,
    saved_at,
)

# Worker messages are held until the test calls letThrough(), as on a slow phone.
SLOW_REPLIES = """
const held = [], { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
let slow = true;
window.letThrough = () => {
    slow = false;
    for (const deliver of held) deliver();
};
Object.defineProperty(Worker.prototype, "onmessage", { set(listener) {
    set.call(this, (event) => {
        if (event.data.ready || !slow) listener(event);
        else held.push(() => listener(event));
    });
}});
"""
PASTE_AND_DOWNLOAD = """(box, text) => {
    box.select();
    document.execCommand("insertText", false, text);
    box.form.querySelector("[data-hand=file]").click();
}"""


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)


def button(place, name):
    return place.get_by_role("button", name=name, exact=True)


def test_a_student_sees_the_whole_task_before_python_and_keeps_her_work_when_it_is_mended(phone):
    rules = "rules: pierer-1857 great_casino=16\nscore: 9 7\nplayers:"
    sixteen = task(TEN.replace("players:", rules))
    (line := SlowLine(phone.context)).hold()
    phone.goto(f"book/tasks.html#{TaskSet('', (sixteen, SET.tasks[1])).link}")
    screen = phone.locator(".casino-screen")
    for words in "Bring the ten home", "counts 10 or 16", "You: 9", "Seat 2: 7":
        expect(screen).to_contain_text(words)
    play(screen, "5H")
    phone.get_by_role("link", name="Hand in").click()
    missing = screen.get_by_role("listitem")
    no_move = "not made a move in “Sweep”"
    expect(missing).to_contain_text(["not answered the question in “Bring the ten home”", no_move])
    expect(missing.first).to_contain_text(
        "“Bring the ten home” is saved, but it has not been checked"
    )
    line.release()
    settle(phone)

    phone.goto("book/glossary.html")
    mended = TaskSet("Week 3", (replace(sixteen, title="Ten", hint="Add."), SET.tasks[1]))
    phone.goto(f"book/tasks.html#{mended.link}")
    expect(missing).to_contain_text(["not solved “Ten” yet", "question in “Ten”", no_move])


def test_typing_goes_on_while_a_link_opens_and_cannot_replace_the_links_own_text(phone):
    (line := SlowLine(phone.context)).hold()
    phone.goto(f"book/table.html#{write_link(read_record(TEN))}")
    table = phone.locator(".casino-table")
    cards = table.get_by_role("textbox", name="Table", exact=True)
    expect(cards).not_to_be_editable()
    phone.get_by_role("link", name="Go to the form for handing it in").tap()
    (essay := table.get_by_label("Your essay")).tap()
    phone.keyboard.type("one two")
    expect(table).to_contain_text("Your essay (2 words)")
    line.release()
    settle(phone)
    phone.keyboard.type(" three")
    expect(essay).to_have_value("one two three")
    table.get_by_label("Your name").press_sequentially("Mia")
    expect(button(table, "Download the file")).to_be_visible()
    with phone.expect_download() as download:
        # In one go, so that Python cannot answer between the pasting and the press.
        essay.evaluate(PASTE_AND_DOWNLOAD, "The final essay.")
    (handed_in,) = read_essays([("file", download.value.path().read_bytes())]).students
    assert (handed_in.name, handed_in.written) == ("Mia", "The final essay.")
    press(table, "Lay out")
    expect(cards).to_have_value("9H 7C 4S 2D")
    expect(cards).to_be_editable()


def test_friends_see_no_other_hand_after_a_double_tap_and_can_go_on_after_a_slow_reload(phone):
    record = "players: 2\nhand 1: 2H 3H 4H\nhand 2: JC QC KC\nmoves:\n2H\nJC\n3H"
    table = partie(phone, saved_at(record, format=2, people=[[0, "Anna"], [1, "Ben"]]))
    hands, finger = table.locator("[data-seat] [data-card]"), Finger(phone)
    press(table, "Show my cards")
    pick(table, "QC")
    point = at_the_bottom_edge(button(table, "Play"))
    finger.tap(point)
    expect(button(table, "Show my cards")).to_be_visible()
    finger.tap(point, after=0.5)
    settle(phone)
    expect(hands).to_have_count(0)

    phone.add_init_script(SLOW_REPLIES)
    phone.clock.install()
    phone.reload()
    python_becomes(phone, "ready")
    phone.clock.run_for(4000)
    phone.evaluate("letThrough()")
    press(table, "Show my cards")
    expect(hands).to_have_count(1)


def test_back_keeps_its_place_through_a_whole_shared_game(phone):
    game = casino.new_game(players=2, seed=1857)
    while len(game.moves) < 24:  # Nobody captures, so the table gains row after row.
        game = game.play(game.hands[game.to_play][0])
    phone.goto(f"book/table.html#{write_link(read_record(casino.dumps(game)), 1000)}")
    settle(phone)
    table, finger = phone.locator(".casino-table"), Finger(phone)
    point, last = at_the_bottom_edge(button(table, "Back")), int(table.get_attribute("data-step"))
    assert last > 24
    for step in reversed(range(last)):
        finger.tap(point, after=0.3)
        at_step(table, step)

    press(table, "Lay out")
    finger.tap(at_the_bottom_edge(table.locator("[type=submit]:visible")))
    expect(table.locator(".casino-live .casino-felt")).to_be_in_viewport(ratio=0.7)


def test_a_menu_stays_under_the_finger_when_the_table_above_it_changes(phone):
    phone.goto("book/table.html#teacher-tools")
    table = phone.locator(".casino-table")
    press(table, "Set a task")
    (goal := table.get_by_role("combobox", name="Goal")).focus()
    before = goal.bounding_box()["y"]
    answered(table, lambda: phone.keyboard.press("ArrowDown"))
    settle(phone)
    assert goal.bounding_box()["y"] == pytest.approx(before, abs=1)


def test_every_choice_and_the_reason_for_a_point_come_onto_the_screen(phone):
    phone.goto("book/learn/building.html")
    table = phone.locator('[data-title="One pick, three moves"]')
    pick(table, "4S 4H")
    answered(table, lambda: Finger(phone).tap(at_the_bottom_edge(button(table, "Play"))))
    choices = table.locator(".casino-which button")
    expect(choices).to_have_count(3)
    in_sight(*choices.all())

    record = "players: 2\nhand 1: 10D 2H\nhand 2: JC QC\ntable: 9H 9C 4S"
    table = partie(phone, saved_at(record))
    phone.clock.install()
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 1"))
    pick(table, "10D 9H 9C")
    Finger(phone).tap(at_the_bottom_edge(button(table, "Play")))
    in_sight(table.locator(".casino-last").filter(has_text="with ♦10. +2 points"))

"""Changing, running and stopping a notebook's cells in the page."""

import json
import re

import nbformat
import pytest
from playwright.sync_api import expect

from harness.careless import Finger, SlowLine, at_the_bottom_edge
from harness.cells import SLOWLY, box, cell, code_in, finished, output, run, type_over
from harness.sites import RELEASED
from harness.tables import at_step, cards_in, in_sight, pick, play, press, story
from harness.watching import sideways_scroll

LAB, CHAPTER = "book/labs/own-player.html", "book/learn/capture.html"
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
MARKUP = "<img src=x onerror=alert(1)>"
KEY = "casino-cells /some/sub-path/ book/labs/own-player"


@pytest.fixture
def lab(page):
    page.goto(LAB)
    return page


def watch_requests(page):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    return lambda: set(re.findall(r"/python/([a-z]+)-", " ".join(asked)))


def test_nothing_is_fetched_or_run_until_the_reader_asks(page):
    fetched = watch_requests(page)
    page.goto(LAB)
    first = cell(page, "code-1")
    expect(output(first)).to_contain_text("Hand: ")
    assert fetched() == set()
    type_over(first, "print('mine')")
    assert fetched() == {"editor"}

    page.goto(f"{LAB}?run=code-1#code-1")
    assert code_in(first) == "print('mine')"
    expect(first).to_contain_text("Press Run to see the result of your change.")
    expect(output(first)).to_contain_text("Hand: ")
    assert fetched() == {"editor"}


def test_a_lab_reads_without_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(LAB)
    first = page.locator('[data-cell="code-1"]')
    expect(first).to_contain_text(re.compile("import casino.*Hand: ", re.DOTALL))
    expect(first.get_by_role("button")).to_have_count(0)


def test_cells_share_variables_and_run_the_cells_that_they_need(lab):
    first, second, third = (cell(lab, name) for name in ("code-1", "code-3", "code-5"))
    type_over(first, "cards = ['10D']\nprint('first')")
    type_over(second, "1 / 0")
    type_over(third, "cards.append('2S')\nlen(cards)")
    lab.keyboard.press("Shift+Enter")
    expect(finished(third)).to_have_text("2")
    expect(output(first)).to_have_text("first")
    expect(output(second)).to_contain_text("glutton against random")
    expect(run(third)).to_have_text("3")

    run(first, "cards = []")
    expect(third).to_contain_text("A cell above has changed.")
    type_over(first, "cards = nothing")
    expect(run(third)).to_contain_text("an earlier cell that it needs has an error")
    press(third, "Line 1 of another cell")
    expect(box(first)).to_be_focused()


def test_each_kind_of_result_and_of_mistake(lab, axe):
    first = cell(lab, "code-1")
    result = run(first, "import casino\ncasino.new_game(players=2, seed=1)")
    assert result.locator("img").evaluate("image => image.decode().then(() => image.width)") > 200

    expect(run(first, f"print({MARKUP!r})\n{MARKUP!r}")).to_have_text(f"{MARKUP}\n{MARKUP!r}")
    expect(result.locator("img")).to_have_count(0)
    active = "<b onclick=alert(1)>bold</b><script>alert(1)</script><img src=x><style>*{}</style>"
    run(first, f"from IPython.display import HTML\nHTML({active!r})")
    assert result.locator(".cell-html").inner_html() == "<b>bold</b>"

    run(first, "x = 1\ncasino.new_game(players=9)")
    expect(result).to_contain_text("Line 2casino.new_game(players=9)")
    expect(result).not_to_contain_text(re.compile(r"\.py|Traceback|pyodide"))
    axe(lab)
    for code, message in [
        ("print('a'", "SyntaxError"),
        ("input()", "cannot ask you for input"),
        ("import pandas", "“pandas” is not available in this page"),
        ("%pip install pandas", "work only in Jupyter"),
        ("raise SystemExit", "SystemExit"),
        ("def f(): f()\nf()", "RecursionError"),
    ]:
        expect(run(first, code).get_by_role("alert")).to_contain_text(message)
    expect(run(first, "x")).to_have_text("1")


def test_stop_ends_endless_printing_and_leaves_the_books_tables(page):
    page.goto(CHAPTER)
    table = page.locator("#example-capture-a-pair")
    play(table, "4C")
    at_step(table, 1)
    first, second = cell(page, "answer-1"), cell(page, "answer-2")
    run(second, "kept = 1")
    type_over(first, "while True: print('again')")
    press(first, "Run")
    expect(output(first)).to_contain_text("printed too much", **SLOWLY)
    assert output(first).inner_text().count("again") == 1000
    (worker,) = (one for one in page.workers if "archive=cells" in one.url)
    with worker.expect_event("close"):
        press(first, "Stop")
        expect(output(first)).to_contain_text("All the variables are gone")
    play(table, "8D")
    at_step(table, 2)
    expect(run(first, "kept")).to_contain_text("NameError")


def test_a_changed_position_changes_the_table_and_reset_brings_back_the_books(new_page, axe):
    page = new_page(**PHONE, color_scheme="dark")
    page.goto(CHAPTER)
    example = cell(page, "show-capture-a-pair")
    original = code_in(example)
    table = page.locator("#example-capture-a-pair")
    example.get_by_text("table: 7C 9D 5S").evaluate("line => line.scrollIntoView()")
    line = example.get_by_text("table: 7C 9D 5S").bounding_box()
    page.touchscreen.tap(line["x"] + line["width"] + 30, line["y"] + line["height"] / 2)
    expect(example.locator(".cm-content")).to_be_focused()
    page.keyboard.type(" 4H")
    run(example)
    assert cards_in(table.locator(".casino-live"), "table") == ["4H", "5S", "7C", "9D"]
    expect(table.locator(".casino-felt")).to_be_in_viewport()
    play(table, "4C 4H")
    expect(story(table)).to_contain_text("♣4 counts 4 and takes ♥4")
    assert not sideways_scroll(page)
    axe(page)

    press(example, "Reset code")
    assert code_in(example) == original
    assert cards_in(table.locator(".casino-live"), "table") == ["5S", "7C", "9D"]
    in_sight(example.get_by_role("button", name="Undo reset"))
    press(example, "Undo reset")
    assert code_in(example) == original.replace("9D 5S", "9D 5S 4H")


def test_a_double_tap_on_reset_does_not_undo_it(new_page):
    page = new_page(**PHONE)
    page.goto(LAB)
    first, finger = cell(page, "code-1"), Finger(page)
    original = code_in(first)
    type_over(first, "1")
    point = at_the_bottom_edge(first.get_by_role("button", name="Reset code").element_handle())
    finger.tap(point)
    finger.tap(point, after=0.3)
    assert code_in(first) == original


def test_a_reader_plays_against_her_own_player_and_watches_a_comparison(lab):
    player, game = cell(lab, "code-7"), cell(lab, "play-against-it")
    type_over(player, "def connoisseur(view):\nprint('my turn')\nreturn casino.Move(view.hand[0])")
    table = run(game).locator(".casino-table")
    held = table.locator("[data-seat] [data-pick]").first
    pick(table, held.get_attribute("data-card", **SLOWLY))
    press(table, "Play")
    expect(output(game).locator(".stream").last).to_contain_text("my turn")

    run(player, "def connoisseur(view):\nreturn view.hand[9]")
    run(game)
    pick(table, held.get_attribute("data-card", **SLOWLY))
    press(table, "Play")
    expect(output(game).locator(".cell-error")).to_contain_text("return view.hand[9]")

    long = cell(lab, "code-5")
    type_over(long, "casino.compare('greedy', 'random', deals=20_000)")
    press(long, "Run")
    expect(long.get_by_role("progressbar")).to_have_js_property("max", 20_000)
    press(long, "Stop")
    expect(long.get_by_role("progressbar")).to_be_hidden()
    expect(table).to_contain_text("To play at this table, run its cell again.")


def test_typing_before_the_editor_and_running_before_python(lab):
    held = []
    lab.context.route("**/editor-*", lambda route: held.append(route))  # noqa: PLW0108
    (line := SlowLine(lab.context)).hold()
    first = cell(lab, "code-1")
    box(first).click()
    lab.keyboard.press("ControlOrMeta+a")
    lab.keyboard.type("6 * ")
    held.pop().continue_()
    lab.keyboard.type("7 + 1", delay=30)
    expect(first.locator(".cm-content")).to_be_focused()
    lab.keyboard.press("Shift+Enter")
    expect(first.get_by_role("status")).to_contain_text("Python, which runs the game, is loading")
    press(first, "Stop")
    expect(output(first)).to_contain_text("Hand: ")
    press(first, "Run")
    line.release()
    expect(finished(first)).to_have_text("43")


def test_a_python_that_cannot_load_says_so_and_can_be_tried_again(lab):
    lab.context.route(
        "**/worker-*", lambda route: route.fulfill(body="throw 1", content_type="text/javascript")
    )
    first = cell(lab, "code-1")
    expect(run(first, "1 + 1")).to_contain_text("Python could not be loaded.")
    lab.context.unroute("**/worker-*")
    expect(run(first)).to_have_text("2")


def test_tab_leaves_the_editor_in_both_directions(lab):
    first = cell(lab, "code-1")
    type_over(first, "1")
    lab.keyboard.press("Tab")
    expect(first.get_by_role("button", name="Run")).to_be_focused()
    lab.keyboard.press("Shift+Tab")
    expect(box(first)).to_be_focused()
    lab.keyboard.press("Shift+Tab")
    expect(first.locator(":focus")).to_have_count(0)


def test_two_tabs_keep_each_others_changes_and_the_download_has_both(lab, tmp_path):
    other = lab.context.new_page()
    other.goto(LAB)
    type_over(cell(lab, "code-1"), 'print("Müller \\\\ ♦")')
    type_over(cell(other, "exercise-1"), "two = 2")
    expect(box(cell(lab, "exercise-1"))).to_have_value("two = 2")
    with lab.expect_download() as download:
        lab.get_by_role("link", name="this notebook").click()
    assert download.value.suggested_filename == "own-player.ipynb"
    notebook = nbformat.read(download.value.path(), nbformat.NO_CONVERT)
    nbformat.validate(notebook)
    sources = {one.id: one.source for one in notebook.cells}
    assert (sources["code-1"], sources["exercise-1"]) == ('print("Müller \\\\ ♦")', "two = 2")
    assert sources["code-3"] == code_in(cell(lab, "code-3"))

    for page, name in (lab, "code-1"), (other, "exercise-1"):
        press(cell(page, name), "Reset code")
    assert json.loads(other.evaluate("key => localStorage.getItem(key)", KEY))["cells"] == {}


def save_before_loading(page, text):
    page.goto("book/glossary.html")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, text])
    page.goto(LAB)


def test_changes_as_first_released_still_open(page):
    saved = json.loads((RELEASED / "cells.json").read_bytes())["version 1"]
    save_before_loading(page, json.dumps(saved))
    for name, code in saved["cells"].items():
        assert code_in(cell(page, name)) == code


def test_changes_that_cannot_be_opened_are_not_overwritten(page):
    save_before_loading(page, newer := '{"format": 2}')
    type_over(first := cell(page, "code-1"), "1")
    expect(first.get_by_role("alert")).to_contain_text("saved by a newer edition")
    assert page.evaluate("key => localStorage.getItem(key)", KEY) == newer

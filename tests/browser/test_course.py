"""The course, as a newcomer takes it on a phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from harness.tables import in_sight, pick, play, press
from harness.watching import sideways_scroll

WAYS = {"Read": "text", "Learn": "course", "Play": "play", "Teach": "teach/index"}
COURSE = "book/course.html"
PHONE = {"viewport": {"width": 390, "height": 664}, "reduced_motion": "reduce"}
KEY = "casino-course /some/sub-path/"
# Each task: a wrong move, and then the moves that solve it.
TASKS = {
    "pair": ["4S 9D 7C 3S", "7H 7C"],
    "sum": ["9C 5H 8D 4S", "9C 5H 4S"],
    "groups": ["10H 10S", "8S 8H 5C 3D"],
    "ace": ["JD", "AS QD 2H"],
    "little-casino": ["2S 9C 5H 6D", "2S 9C 6D"],
    "great-casino": ["10D 9H 7S 9C", "10D 9H 9C"],
    "table-nette": ["KD 6H 7S", "10C 6H 7S 4D 3C"],
    "honours": ["KC 10D 3S", "KC 10D 3S JH 2S"],
    "safe-trail": ["6S", "9D"],
    "prepare": ["10D", "6H", "10D QS 6H"],
    "leftovers": ["QS 7C 5D", "3H", "QS 7C 5D"],
    "partie": ["10D", "AH 8H 3H 3D", "5S", "10D KD 5S"],
    "build": ["9S 7H", "2C 7H", "9S 7H 2C"],
    "raise": ["5D", "AH 7C", "10C AH"],
    "double": ["AS 6D", "AS 6D 5H 2C", "7S AS"],
}
TWELVE = list(TASKS)[:12]
FIRST_PARTIE, BUILDING = "Play your first Partie", "three more tasks on building"


def task_on(page, name):
    task = page.locator("[data-task]")
    expect(task).to_have_attribute("data-task", name)
    return task


def says(task):
    return task.locator(".casino-says")


def fits_the_screen(task):
    assert task.page.evaluate("scrollY") == 0
    in_sight(task.locator(".casino-goal"), says(task), task.locator("[data-quotation]"))


def with_solved(page, names):
    page.goto("book/glossary.html")
    saved = json.dumps({"format": 1, "solved": names})
    page.evaluate("([key, saved]) => localStorage.setItem(key, saved)", [KEY, saved])


def shows_progress(page, count, on_the_map):
    expect(page.get_by_role("img", name=f"{count} tasks solved", exact=True)).to_be_visible()
    links = page.get_by_role("navigation", name="Map of the course").get_by_role("link")
    expect(links).to_have_count(on_the_map)


def test_the_whole_course_from_disk_each_task_on_one_screen(new_page, site):
    page = new_page(base_url=f"{site.as_uri()}/", offline=True, **PHONE)
    page.goto(COURSE)
    for name, (wrong, *moves) in TASKS.items():
        task = task_on(page, name)
        assert all(card.bounding_box()["width"] >= 64 for card in task.locator("[data-pick]").all())
        place = task.get_by_role("button", name="Play").bounding_box()
        play(task, wrong)
        expect(says(task)).to_contain_text("Not yet.")
        fits_the_screen(task)
        for move in moves:
            expect(task).not_to_have_attribute("data-solved", "")
            play(task, move)
        expect(task).to_have_attribute("data-solved", "")
        fits_the_screen(task)
        assert task.get_by_role("button", name="Continue").bounding_box() == place
        press(task, "Continue")
        if name == TWELVE[-1]:
            expect(page.get_by_role("heading", name="Now for a whole Partie")).to_be_focused()
            in_sight(page.get_by_role("link", name=FIRST_PARTIE))
            shows_progress(page, "12 of 12", on_the_map=15)
            page.get_by_role("link", name=BUILDING).click()
    expect(page.locator("#finish")).to_be_visible()
    shows_progress(page, "15 of 15", on_the_map=15)
    expect(page.get_by_role("link", name=BUILDING)).to_have_count(0)
    page.get_by_role("link", name=FIRST_PARTIE).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Play a Partie")


def test_building_is_not_offered_before_the_twelve_tasks_are_done(page):
    with_solved(page, TWELVE[:-1])
    page.goto(COURSE)
    task_on(page, TWELVE[-1])
    shows_progress(page, "11 of 12", on_the_map=12)
    links = page.locator("article").get_by_role("link", name=re.compile("build", re.IGNORECASE))
    expect(links).to_have_count(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_learner_who_comes_back_after_the_twelve_is_led_to_a_partie(new_page, axe, scheme):
    page = new_page(color_scheme=scheme, **PHONE)
    with_solved(page, TWELVE)
    page.goto(COURSE)
    button = page.locator("#finish").get_by_role("link", name=FIRST_PARTIE)
    in_sight(button)
    assert page.get_by_role("link", name=BUILDING).bounding_box()["y"] > button.bounding_box()["y"]
    axe(page)


def test_the_address_of_a_building_task_opens_it_at_any_time(page):
    page.goto(f"{COURSE}#task-raise")
    task_on(page, "raise")
    shows_progress(page, "0 of 15", on_the_map=15)
    page.get_by_role("link", name="A pair").click()
    task_on(page, "pair")
    shows_progress(page, "0 of 12", on_the_map=12)


def test_a_building_task_that_was_solved_early_stays_on_the_map(page):
    with_solved(page, ["build"])
    page.goto(COURSE)
    task_on(page, "pair")
    shows_progress(page, "1 of 15", on_the_map=15)
    expect(page.get_by_role("link", name="Make a build")).to_have_attribute("data-done", "")
    page.goto(f"{COURSE}#finish")
    page.get_by_role("link", name=BUILDING).click()
    task_on(page, "raise")


def test_all_that_it_can_fetch_is_under_500_kb_even_uncompressed(page):
    sizes = {}
    page.on("response", lambda response: sizes.update({response.url: len(response.body())}))
    for name in TASKS:
        page.goto(f"{COURSE}#task-{name}")
        task_on(page, name)
        page.wait_for_load_state("networkidle")
    page.wait_for_timeout(300)
    assert any(url.endswith("spade_queen.webp") for url in sizes)
    assert sum(sizes.values()) < 500_000


def test_a_wrong_move_gets_the_reason_then_a_hint_then_the_solution(page):
    page.goto(f"{COURSE}#task-sum")
    task = task_on(page, "sum")
    pick(task, "5H 8D")
    expect(task.locator(".casino-tally")).to_have_text("8 + 5 = 13")
    play(task, "4S 9C")
    expect(says(task)).to_contain_text("8 + 5 + 4 = 17. Not every card fits into a group")
    press(task, "Hint")
    expect(says(task)).to_have_text("Which two cards on the table make nine?")
    press(task, "Solution")
    expect(task.locator(".casino-tally")).to_have_text("9 takes 5 + 4 = 9")
    press(task, "Play")
    expect(task).to_have_attribute("data-solved", "")


def test_each_move_has_its_own_hint_before_its_solution(page):
    page.goto(f"{COURSE}#task-partie")
    task = task_on(page, "partie")
    for hint in "Begin by clearing", "Now prepare the capture", "Which two cards make 18?":
        expect(task.locator("[data-pick=hand]").first).to_be_visible()
        press(task, "Hint")
        expect(says(task)).to_contain_text(hint)
        press(task, "Solution")
        press(task, "Play")
    expect(task).to_have_attribute("data-solved", "")


def test_the_learner_decides_between_18_and_16(page):
    page.goto(f"{COURSE}#task-great-casino")
    task = task_on(page, "great-casino")
    press(task, "16")
    expect(task.locator("[lang=de] ins")).to_have_text("16")
    play(task, "10D 9H 9C")
    expect(says(task)).to_contain_text("(s8) supplied")
    play(task, "10D 9H 7S")
    expect(task).to_have_attribute("data-solved", "")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_by_keyboard_and_accessibly_with_progress_kept(new_page, axe, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 320, "height": 640})
    page.goto(COURSE)
    task = task_on(page, "pair")
    task.get_by_role("button", name="seven of hearts").press("Enter")
    task.get_by_role("button", name="seven of clubs").press("Space")
    axe(page)
    task.get_by_role("button", name="Play").press("Enter")
    expect(task.get_by_role("button", name="Continue")).to_be_focused()
    axe(page)
    page.keyboard.press("Enter")
    expect(task_on(page, "sum").get_by_role("heading")).to_be_focused()
    assert not sideways_scroll(page)
    page.goto("index.html")
    page.goto(COURSE)
    task_on(page, "sum")
    expect(page.get_by_role("img", name="1 of 12 tasks solved")).to_be_visible()


def test_saved_progress_that_cannot_be_read_is_replaced_only_on_request(page):
    page.goto("book/glossary.html")
    page.evaluate("key => localStorage.setItem(key, 'damaged')", KEY)
    page.goto(COURSE)
    play(task_on(page, "pair"), "7H 7C")
    expect(page.get_by_role("alert")).to_contain_text("cannot be opened")
    assert page.evaluate("key => localStorage.getItem(key)", KEY) == "damaged"
    press(page, "Save this one in its place")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert json.loads(page.evaluate("key => localStorage.getItem(key)", KEY))["solved"] == ["pair"]


def test_a_chapters_task_is_judged_from_disk(new_page, site):
    page = new_page(base_url=f"{site.as_uri()}/", offline=True, **PHONE)
    page.goto("book/learn/capture.html#task-take-two")
    task = page.locator("#task-take-two .casino-live")
    play(task, "9C 6D 4S")
    expect(task.locator(".casino-notice")).to_contain_text("6 + 4 = 10")
    play(task, "6D 5H")
    expect(task.locator(".casino-verdict")).to_contain_text("Solved.")
    expect(task).not_to_contain_text("Python")
    press(task, "Try again")
    press(task, "Readings")
    task.get_by_label("counts 10 or 16").click()
    expect(task).to_contain_text("Python could not be loaded")
    play(task, "6H 6D")
    expect(task.locator(".casino-verdict")).to_contain_text("Not yet.")


def test_the_front_page_flips_18_to_16_on_one_screen_without_scripts(new_page):
    page = new_page(java_script_enabled=False, **PHONE)
    page.goto("index.html")
    page.locator(".casino-flip").evaluate("flip => flip.scrollIntoView({behavior: 'instant'})")
    top = page.evaluate("scrollY")
    for option, outcome in (
        ("18", "♠J, ♥9, ♣9 and ♥7. You score 3 points."),
        ("16", "♥7. You score 2 points."),
    ):
        page.get_by_role("radio", name=option).check()
        shown = page.locator(".casino-flip-outcome:visible")
        expect(shown).to_contain_text(outcome)
        in_sight(shown, page.locator(".casino-flip [lang=de]:visible"))
    assert page.evaluate("scrollY") == top


@pytest.mark.parametrize("width", [360, 390])
def test_the_front_pages_first_screen_says_what_it_is_and_offers_four_ways_in(new_page, width):
    page = new_page(**PHONE | {"viewport": {"width": width, "height": 640}}, has_touch=True)
    page.goto("index.html")
    ways = page.locator(".ways-in > li")
    expect(ways.get_by_role("link")).to_have_text([re.compile(way) for way in WAYS])
    in_sight(page.get_by_text("Casino is a card game."), *ways.all())
    for place, address in enumerate(WAYS.values()):
        page.goto("index.html")
        ways.nth(place).tap()
        page.wait_for_url(f"**/book/{address}.html")


def test_the_sidebar_opens_only_the_current_part(page):
    page.goto(COURSE)
    expect(page.locator("#site-contents details[open] > summary")).to_have_text(["Learn the game"])

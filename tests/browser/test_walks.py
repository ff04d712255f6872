"""The lesson plans and the homework sheet, followed to the letter."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from harness.tables import (
    answered,
    at_step,
    board,
    cards_in,
    choose,
    click_through,
    in_sight,
    notice,
    pick,
    press,
    python_becomes,
    story,
)

PROJECTOR = {"viewport": {"width": 1024, "height": 768}, "reduced_motion": "reduce"}
PHONE = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
SEVERAL, ONE = "A card may take several groups", "A card can take only one group"


def follow(page, words):
    page.locator("main").get_by_role("link", name=words, exact=True).first.click()
    page.wait_for_load_state()


def paper(page, words):
    link = page.locator("main").get_by_role("link", name=words, exact=True).first
    pdf = page.request.get(link.evaluate("link => link.href")).body()
    return " ".join(" ".join(p.extract_text() for p in PdfReader(BytesIO(pdf)).pages).split())


def move(table, cards):
    pick(table, cards)
    answered(table, lambda: press(table, "Play"))


def test_the_lesson_of_45_minutes(new_page):
    page = new_page(**PROJECTOR)
    page.goto("book/teach/lesson-45.html")
    assert "Each student completes this sentence" in paper(page, "Print this plan")
    assert "Vorhand" in paper(page, "the text")
    assert "these twenty cards" in paper(page, "decision sheet")

    follow(page, "the deal")
    table = page.locator("#example-prearranged-deal")
    press(table, "Projector")
    click_through(page, "PageDown", "PageDown")
    assert cards_in(table, "gathered") == ["10D", "10S", "6C", "8S", "QH"]
    choose(table, "counts 10 or 16")
    in_sight(story(table).get_by_text("The table stops here"), story(table).locator("li").first)
    click_through(page, "PageUp")
    move(table, "10D 10S 6C")
    click_through(page, "PageDown")
    in_sight(story(table).get_by_text("counts 16 here"), board(table))
    assert cards_in(table, "table") == ["8S", "QH"]
    click_through(page, "Escape")
    in_sight(board(table))

    page.go_back()
    follow(page, "What the text leaves open")
    heading = page.get_by_role("heading", name="Is the Great Casino worth 18 or 16?")
    in_sight(heading, page.get_by_text("The case for 18."))


def test_the_lesson_of_90_minutes_at_the_projector(new_page):
    page = new_page(**PROJECTOR)
    page.goto("book/teach/lesson-90.html")
    assert "Peel" in paper(page, "source sheet")
    assert "Each task takes one move" in paper(page, "worksheet")
    assert "11 + 7 = 18" in paper(page, "answers to the worksheet")

    follow(page, "how we play the deal")
    table = page.locator("#example-prearranged-deal")
    press(table, "Projector")
    told = []
    for _ in range(20):
        click_through(page, "PageDown", "PageDown")
        told.append(story(table).inner_text())
    expect(table.get_by_role("button", name="Next")).to_be_disabled()
    assert [id_ for id_ in ("s7", "s10", "s11") if id_ not in " ".join(told)] == []
    click_through(page, "Escape")

    page.go_back()
    follow(page, "the first task")
    table = page.locator("#task-worksheet-groups")
    press(table, "Projector")
    click_through(page, "PageDown", "PageDown")
    at_step(table, 1)
    in_sight(story(table).get_by_text("Solved."))
    choose(table, ONE)
    in_sight(story(table).get_by_text("The table stops here"))
    click_through(page, "PageUp", "PageDown")
    in_sight(story(table).get_by_text("no longer works"))


@pytest.mark.parametrize(
    ("link", "name", "cards", "reading", "then", "verdict"),
    [
        # 11 + 7 = 18, and 7 + 9 = 16.
        ("the second", "eighteen", "10D JS 7H", "counts 10 or 16", "10D 7H 9C", "passed"),
        # 7 + 5 = 12. The leftovers make the eleventh point, if they are a Table nette.
        ("the fifth", "leftovers", "QH 7C 5D", "does not count as", "QH 7C 5D", "failed"),
    ],
)
def test_the_lesson_of_90_minutes_on_a_phone(new_page, link, name, cards, reading, then, verdict):
    page = new_page(**PHONE)
    page.goto("book/teach/lesson-90.html")
    follow(page, link)
    table = page.locator(f"#task-worksheet-{name}")
    in_sight(board(table))
    move(table, cards)
    in_sight(story(table).get_by_text("Solved."))
    choose(table, reading)
    if table.get_by_role("button", name="Try again").is_visible():  # Not after a refusal.
        press(table, "Try again")
    move(table, then)
    in_sight(story(table).locator(f'[data-verdict="{verdict}"]'))


def test_the_homework_is_made_on_a_phone_and_checked_by_its_link(new_page):
    title, caption = "One group, or several?", "Several: the nine takes all. One: it is refused."
    page = new_page(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    page.goto("book/teach/homework.html")
    follow(page, "Your own table")
    python_becomes(page, "ready")
    table = page.locator(".casino-table")
    answered(table, lambda: press(table, "Clear"))
    for place, cards in ("Hand 1", "9S"), ("Hand 2", "KD"), ("Table", "2H 7C 3D 6H"):
        table.get_by_role("textbox", name=place, exact=True).fill(cards)
    expect(table.locator("[data-card]")).to_have_count(6)
    move(table, "9S 2H 7C 3D 6H")
    expect(notice(table)).to_be_empty()

    choose(table, ONE)
    in_sight(story(table).locator("li").first)
    expect(story(table)).to_contain_text("The table stops here")
    choose(table, SEVERAL)
    expect(story(table)).to_contain_text("Table nette")

    press(table, "Captions")
    table.get_by_label("Title", exact=True).fill(title)
    table.get_by_label("Caption for the first position").fill(caption)
    at_step(table, 1)
    press(table, "Link and cite")
    press(table, "Copy the link")
    in_sight(table.get_by_text("Copied."))

    teacher = new_page()
    teacher.goto(page.evaluate("navigator.clipboard.readText()"))
    table = teacher.locator(".casino-table")
    at_step(table, 1)
    expect(table.locator(".casino-live .casino-title")).to_have_text(title)
    assert cards_in(table, "gathered") == ["2H", "3D", "6H", "7C", "9S"]
    choose(table, ONE)
    expect(story(table)).to_contain_text("The table stops here")
    in_sight(story(table).locator("li").first)
    press(table, "Back")
    expect(story(table)).to_contain_text(caption)


def test_the_homeworks_sample_separates_as_its_caption_says(page):
    page.goto("book/teach/homework.html")
    table = page.locator("#example-homework-sample")
    press(table, "Next")
    assert cards_in(table, "table") == []
    choose(table, ONE)
    expect(story(table)).to_contain_text("The table stops here")

"""A German student's way through the book."""

import re

import pytest
from playwright.sync_api import expect

from casino.language import FOLDER, compiling
from casino.language.pages import PATH
from harness.classes import SET
from harness.tables import (
    PYTHON_STARTS_WITHIN,
    answered,
    cards_in,
    in_sight,
    partie,
    pick,
    press,
    python_becomes,
    saved_at,
)

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "reduced_motion": "reduce"}
# All that a reader sees or hears, less what is marked as English or is the name of a book.
WORDS = """() => {
    const page = document.body.cloneNode(true);
    for (const one of page.querySelectorAll("script, noscript, [lang=en], cite, .casino-authority"))
        one.remove();
    const names = ["aria-label", "title", "placeholder"];
    const spoken = [...page.querySelectorAll("*")].flatMap(
        (one) => names.map((name) => one.getAttribute(name) ?? ""));
    const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT), seen = [document.title];
    while (texts.nextNode()) seen.push(texts.currentNode.data);
    return [...seen, ...spoken].map((text) => text.trim());
}"""
ENGLISH_WORD = re.compile(
    r"\b(the|and|you|your|with|of|is|cards?|points?)\b|[♠♥♦♣][JQ]\b", re.IGNORECASE
)
ENGLISH_MESSAGES = {
    one.id
    for one in compiling.read(FOLDER / "de.po")
    if not one.pluralizable and one.id != one.string
} - {""}


@pytest.fixture
def phone(new_page):
    return new_page(**PHONE)


def is_german(page):
    texts = page.evaluate(WORDS)
    assert [one for one in texts if one in ENGLISH_MESSAGES or ENGLISH_WORD.search(one)] == []


def test_each_page_is_german_and_says_so_before_a_link_to_english(phone, site_url, subtests):
    phone.route("**/worker-*", lambda route: route.fulfill(content_type="text/javascript"))
    for name in PATH:
        with subtests.test(name):
            phone.goto(f"book/de/{name}.html")
            expect(phone.locator("html")).to_have_attribute("lang", "de")
            is_german(phone)
            links = phone.locator("a[href]:not(.language-switch)").evaluate_all(
                """links => links.map((a) => [a.href, [a, a.nextSibling, a.nextElementSibling]
                    .map((one) => one?.textContent).join()])"""
            )
            english = [one for one in links if re.match(rf"{site_url}(?!book/de/|.*-de\.)", one[0])]
            assert [one for one in english if "auf Englisch" not in one[1]] == []


def test_an_english_page_loads_no_german(page):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    partie(page)
    assert [one for one in asked if re.search(r"language-|\bde-[0-9a-f]", one)] == []


def test_the_whole_course_fits_a_phone_and_the_switch_keeps_the_progress(phone):
    phone.clock.install()
    phone.goto("book/de/course.html")
    task = phone.locator("[data-task]")
    for name in phone.locator(".casino-map a").evaluate_all("all => all.map((a) => a.hash)"):
        phone.evaluate("name => { location.hash = name; scrollTo(0, 0); }", name)
        expect(task).to_have_attribute("data-task", name.removeprefix("#task-"))
        while task.get_attribute("data-solved") is None:
            press(task, "Tipp")
            press(task, "Lösung")
            is_german(phone)
            press(task, "Spielen")
            phone.clock.run_for(10_000)  # The opponent answers, and the cards are put away.
        assert phone.evaluate("scrollY") == 0, name
        in_sight(
            *(task.locator(part) for part in (".casino-goal", ".casino-says", "[data-quotation]"))
        )
        is_german(phone)
    phone.evaluate("location.hash = 'task-pair'")
    phone.get_by_role("link", name="English").click()
    expect(phone.get_by_role("img", name="15 of 15 tasks solved")).to_be_visible()


def test_a_partie_goes_on_in_german_to_its_end_and_its_review(phone, axe):
    record = "players: 2\nhand 1: AH 3C QC 4C\nhand 2: AS KC JC 2C\ntable: AD 9S\nscore: 9 9"
    partie(phone, saved_at(record))
    phone.get_by_role("link", name="Deutsch").click()
    phone.wait_for_url("**/de/play.html")
    python_becomes(phone, "ready")
    table = phone.locator(".casino-table")
    expect(table).not_to_have_attribute("data-opening", "")
    assert cards_in(table, 0) == ["3C", "4C", "AH", "QC"]
    expect(phone.locator("#casino-face-QC text").last).to_have_text("D")
    pick(table, "QC 9S")
    answered(table, lambda: press(table, "Spielen"))
    expect(table.locator(".casino-controls")).to_contain_text("♣D zählt 12")
    pick(table, "9S")
    press(table, "Spielen")
    table.locator('[data-action="review"]').click()
    expect(table.locator("[data-review]")).to_be_visible()
    is_german(phone)
    press(table, "Menü")
    for tab in table.locator(".casino-toolbar [aria-expanded=false]").element_handles():
        tab.press("Enter")
        is_german(phone)
    expect(table.locator(".casino-handout input")).to_have_value(re.compile("/de/play.html#"))
    axe(phone)


def test_a_teachers_link_opens_in_either_language_with_the_same_work(phone):
    phone.goto(f"book/tasks.html#{SET.link}")
    screen = phone.locator(".casino-screen")
    pick(screen, "5H")
    press(screen, "Play")
    expect(screen).to_contain_text("Not yet", timeout=PYTHON_STARTS_WITHIN)
    phone.get_by_role("link", name="Deutsch").click()
    expect(screen).to_contain_text(
        "„Bring the ten home“ noch nicht gelöst", timeout=PYTHON_STARTS_WITHIN
    )

"""A teacher sets tasks, a class answers them, and she collects the answers."""

import csv
import io
import json
import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from casino.classroom.sets import TaskSet
from casino.records.links import write_link
from casino.records.reader import read_record
from harness.classes import SET, TEN, TEN_RIGHT, sent, task
from harness.tables import PYTHON_STARTS_WITHIN, answered, at_step, play, press, python_becomes
from harness.watching import sideways_scroll

RELEASED = Path(__file__).parents[1] / "released"
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True}
MARKUP = "<img src=x onerror=alert(1)>"
HANDED_IN = "The link to hand in"
SLOWLY = {"timeout": PYTHON_STARTS_WITHIN}


def own_table(page, tool, link=""):
    page.goto(f"book/table.html#{link}".rstrip("#"))
    python_becomes(page, "ready")
    table = page.locator('[data-kind="sandbox"]')
    expect(table).not_to_have_attribute("data-opening", "")
    if tool:
        press(table, tool)
    return table


def enter(table, label, text):
    answered(table, lambda: table.get_by_role("textbox", name=label, exact=True).fill(text))


def select(table, name, option):
    answered(table, lambda: table.get_by_role("combobox", name=name).select_option(label=option))


def downloaded(place, button, folder):
    page = getattr(place, "page", place)
    with page.expect_download() as download:
        press(place, button)
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def printed(table, button):
    answered(table, lambda: press(table, button))
    pages = PdfReader(io.BytesIO(table.page.pdf())).pages
    press(table.page, "Close")
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def verdict(screen, words):
    expect(screen.get_by_role("status").filter(has_text=words)).to_be_visible(**SLOWLY)


def test_from_setting_to_csv(new_page, axe, tmp_path):
    teacher = new_page()
    table = own_table(teacher, "Set a task", "teacher-tools")
    # The table that the page opens with: ♦10, ♥5 and ♠Q against ♥9, ♣7, ♠4 and ♦2.
    select(table, "Goal", "Clear the table.")
    expect(table.get_by_text("The task cannot be solved")).to_be_visible()
    select(table, "Goal", "Win certain cards.")
    expect(table.get_by_text("The task can be solved in 1 way")).to_be_visible()
    enter(table, "Title", "Bring the ten home")
    enter(table, "Hint", "It need not count ten.")
    enter(table, "Question for a written answer (optional)", f"Why {MARKUP}?")
    answered(table, lambda: press(table, "Add to the set"))
    select(table, "Add a task from the book", "Eighteen or sixteen?")
    enter(table, "Title of the set", "Week 3")
    axe(teacher)
    link = table.get_by_label("Link for the class").input_value()
    set_file = downloaded(table, "Download the file", tmp_path)
    worksheet, key = printed(table, "Worksheet"), printed(table, "Key")
    assert MARKUP in worksheet
    assert ("takes" in worksheet, "takes" in key, "Lay out" in key) == (False, True, False)

    pupil = new_page(**PHONE)
    pupil.goto(link)
    screen = pupil.locator(".casino-screen")
    play(screen, "5H")
    verdict(screen, "Not yet")
    expect(pupil.get_by_role("button", name=re.compile("Next|Solution|Lay out"))).to_have_count(0)
    press(screen, "Hint")
    verdict(screen, "It need not count ten.")
    screen.get_by_label(f"Why {MARKUP}?").fill("=9+7+2")
    pupil.reload()
    expect(screen.get_by_label(f"Why {MARKUP}?")).to_have_value("=9+7+2", **SLOWLY)
    play(screen, "10D 9H 7C 2D")
    verdict(screen, "Solved")
    axe(pupil)
    assert sideways_scroll(pupil) == 0
    press(screen, "Continue")
    play(screen, "10D 9H 7S")
    verdict(screen, "Not yet")
    press(screen, "Skip")
    screen.get_by_label("Your name").fill(f"Zoë {MARKUP}")
    axe(pupil)
    zoe = downloaded(screen, "Download the file", tmp_path)

    other = new_page()
    other.goto("book/tasks.html")
    expect(other.locator(".casino-course > form")).to_have_css("background-image", "none")
    other.get_by_label("Or open the file").set_input_files(set_file)
    screen = other.locator(".casino-screen")
    for cards in "5H", "10D 9H 9C":
        play(screen, cards)
        verdict(screen, re.compile("Not yet|Solved"))
        press(screen, "Skip" if cards == "5H" else "Continue")
    screen.get_by_label("Your name").fill("Ada")
    ada = screen.get_by_label(HANDED_IN).input_value()

    table.get_by_role("link", name="Collect the answers").click()
    teacher.get_by_label("The answers (you can paste").fill(f"Hi! {ada}\n{ada}\n{sent('Ben')}")
    teacher.get_by_label("Or their files").set_input_files(zoe)
    collected = teacher.locator(".casino-collected")
    expect(collected).to_contain_text("Week 3: 2 answers", **SLOWLY)
    expect(collected.locator(".casino-troubles li")).to_have_text(
        [re.compile("Ada .* duplicate"), re.compile("Ben: .* another set")]
    )
    expect(collected.locator("img")).to_have_count(0)
    axe(teacher)
    sheet = downloaded(collected, "Download the CSV", tmp_path).read_text(encoding="utf-8-sig")
    assert [row[:9] for row in csv.reader(io.StringIO(sheet))][1:] == [
        ["Ada", "1", "not solved", "5H", "5H", "", "first try", *["10D takes 9H 9C"] * 2],
        [f"Zoë {MARKUP}", "1", "solved", "5H", TEN_RIGHT, "'=9+7+2", "not solved"]
        + ["10D takes 9H 7S"] * 2,
    ]

    with teacher.context.expect_page() as opened:
        collected.locator("li", has_text="2 students").get_by_role("link").click()
    shown = opened.value.locator('[data-kind="sandbox"]')
    at_step(shown, 1)
    expect(shown).to_have_class(re.compile("casino-projecting"))
    expect(shown.locator('[data-place="table"] [data-card="5H"]')).to_be_visible()


def test_the_cards_show_and_a_first_try_is_kept_before_python_has_come(page):
    page.context.route(
        "**/*worker*", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    page.goto(f"book/tasks.html#{SET.link}")
    screen = page.locator(".casino-screen")
    play(screen, "5H")
    verdict(screen, "Your move is saved. It will be checked")
    page.context.unroute("**/*worker*")
    page.reload()
    verdict(screen, "Not yet")
    play(screen, "10D 9H 7C 2D")
    verdict(screen, "Solved")
    page.get_by_role("link", name="Hand in").click()
    screen.get_by_label("Your name").fill("Ada")
    expected = sent("Ada", ten=("5H", TEN_RIGHT), sweep=("", ""))
    assert screen.get_by_label(HANDED_IN).input_value().endswith(urlsplit(expected).fragment)


def test_a_build_can_be_the_answer(page):
    text = "goal: give away no Table nette\nrules: foster-1914\nplayers: 2\n"
    text += "hand 1: 4S 8H\nhand 2: 4D\ntable: 4H"
    page.goto(f"book/tasks.html#{TaskSet('', (task(text),)).link}")
    screen = page.locator(".casino-screen")
    play(screen, "4S 4H")
    screen.get_by_role("button", name=re.compile("uild")).click(**SLOWLY)
    verdict(screen, "Solved")


def test_a_set_that_was_cut_short_says_so(page):
    page.goto(f"book/tasks.html#{SET.link[:-40]}")
    expect(page.get_by_role("alert")).to_contain_text("cut short", **SLOWLY)


def test_a_set_is_edited_again_as_the_lesson_plan_says_and_outlasts_a_reload(page, tmp_path):
    (file := tmp_path / "casino-tasks.txt").write_text(SET.link, encoding="utf-16")
    table = own_table(page, "Set a task", "teacher-tools")
    answered(table, lambda: table.get_by_label("Open a set’s file").set_input_files(file))
    answered(table, lambda: press(table, "Edit: Sweep"))
    enter(table, "Question for a written answer (optional)", "How sure are you?")
    answered(table, lambda: press(table, "Replace task 2"))
    table = own_table(page.context.new_page(), "Set a task")
    ten, sweep = SET.tasks
    edited = TaskSet("Week 3", (ten, replace(sweep, question="How sure are you?")))
    expect(table.get_by_label("Link for the class")).to_have_value(
        re.compile(f"{edited.link[-8:]}$")
    )
    press(table, "QR code")
    expect(table.page.get_by_role("dialog")).to_contain_text("This address is local")
    assert downloaded(table.page.get_by_role("dialog"), "Download the file", tmp_path).is_file()


def test_the_homework_is_typed_key_by_key_handed_in_and_collected(new_page):
    pupil = new_page(**PHONE)
    table = own_table(pupil, None, write_link(read_record(TEN)))
    pupil.get_by_role("link", name="Go to the form for handing it in").click()
    for label, text in ("Your name", "Mia Lang"), ("Your essay", "Eighteen, I think."):
        box = table.get_by_label(label)
        box.click()
        for key in text:
            answered(table, partial(pupil.keyboard.type, key))
            expect(box).to_be_focused()
        expect(box).to_have_value(text)
    expect(table.get_by_text("Your table separates")).to_contain_text("Great Casino")
    teacher = new_page()
    teacher.goto(table.get_by_label(HANDED_IN).input_value())
    expect(teacher.locator(".casino-marks")).to_contain_text("great_casino", **SLOWLY)
    expect(teacher.locator(".casino-written")).to_contain_text("Eighteen, I think.")


@pytest.fixture
def published(new_page, site):
    """The book under a public name. Every request is answered from its folder."""
    page = new_page(base_url="https://casino.test/")
    page.context.route(
        "**/*", lambda route: route.fulfill(path=site / urlsplit(route.request.url).path[1:])
    )
    return page


def scanned(page):
    expect(page.get_by_role("dialog").locator("svg")).to_be_in_viewport(ratio=1, **SLOWLY)
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    press(page, "Close")
    return code.text


def test_a_table_and_a_set_can_be_scanned_unless_it_is_too_long(published):
    table = own_table(published, None, SET.link)
    press(table, "QR code")
    assert scanned(published).startswith("https://casino.test/book/tasks.html#tasks.v1.")
    dice = Random(1)
    for _ in range(2):
        enter(table, "Question for a written answer (optional)", dice.randbytes(500).hex())
        answered(table, lambda: press(table, "Add to the set"))
    press(table, "QR code")
    expect(published.get_by_role("dialog")).to_contain_text("too long to scan")
    press(published, "Close")
    press(table, "Link and cite")
    press(table, "QR code")
    assert scanned(published) == table.get_by_label("Link to this step").input_value()


def test_a_students_work_as_first_released_still_opens(page, site_url):
    saved = json.loads((RELEASED / "classroom.json").read_text(encoding="utf-8"))
    key = f"casino-answers {urlsplit(site_url).path} {saved['set'][-8:]}"
    work = json.dumps(saved["work"])
    page.add_init_script(f"localStorage.setItem({json.dumps(key)}, {json.dumps(work)})")
    page.goto(f"book/tasks.html#{saved['set']}")
    link = re.compile(f"{re.escape(saved['answer'])}$")
    expect(page.get_by_label(HANDED_IN)).to_have_value(link, **SLOWLY)

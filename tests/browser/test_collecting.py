"""The collecting page adds answers up, keeps nothing else, and hands the marks over."""

import base64
import io
import json
import re
import time
import zipfile
from email.message import EmailMessage

import openpyxl
import pytest
from playwright.sync_api import expect

from casino.classroom.sets import TaskSet
from harness.classes import SET, SITE, sent
from harness.tables import PYTHON_STARTS_WITHIN, press

PAGE = "book/teach/tasks.html"
FORM, COLLECTION = "casino-collect /some/sub-path/", "casino-collection /some/sub-path/"
OTHER_SET = TaskSet("Week 4", SET.tasks[::-1])


def says(page, words):
    expect(page.locator(".casino-collected")).to_contain_text(words, timeout=PYTHON_STARTS_WITHIN)


def names(page):
    return page.locator(".casino-marks tbody th")


def warnings(page):
    return page.locator(".casino-troubles li")


def paste_box(page):
    return page.get_by_label("The answers (you can paste")


def add_files(page, files):
    given = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
    page.get_by_label("Or their files").set_input_files(given)


def stored(page):
    return page.evaluate("({...sessionStorage, ...localStorage})")


def store(page, storage, key, text):
    page.goto("book/glossary.html")
    page.evaluate(f"([key, text]) => {storage}.setItem(key, text)", [key, text])


def without_python(page):
    page.context.route(
        "**/*worker*", lambda route: route.fulfill(body="", content_type="text/javascript")
    )


def test_tabs_add_up_and_a_new_set_replaces_the_old(page):
    other = page.context.new_page()
    page.goto(sent("Ada").removeprefix(SITE))
    other.goto(sent("Ben").removeprefix(SITE))
    for tab in page, other:
        says(tab, "To mark 2 answers to your set, give the set’s link or file above.")
        expect(warnings(tab)).to_have_count(0)

    page.get_by_label("Your set’s link").fill(SET.link)
    press(page, "Collect")
    for tab in page, other:
        expect(names(tab)).to_have_text(["Ada", "Ben"])

    page.goto("book/glossary.html")
    page.goto(f"{PAGE}#{OTHER_SET.link}")
    paste_box(page).fill(sent("Cem", to=OTHER_SET))
    press(page, "Collect")
    says(page, "Week 4: 1 answer")
    expect(warnings(page)).to_have_count(0)
    says(other, "1 answer to another set or to the homework is kept, but not shown.")
    expect(names(other)).to_have_text(["Ada", "Ben"])

    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Clear the answers")
    for tab in page, other:
        expect(tab.locator(".casino-collected")).to_be_empty()
        assert "answer." not in json.dumps(stored(tab))


def test_files_outlast_a_reload_as_their_answers_and_a_late_one_is_in_the_workbook(page, axe):
    mail = EmailMessage()
    mail["From"] = "private@example.org"
    mail.set_content(f"A private matter. {sent('Ärne')}", cte="base64")
    mail.add_attachment(bytes(3_000_000), "image", "png", filename="photo.png")
    with zipfile.ZipFile(moodle := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("Ben/onlinetext.html", f"<p>{sent('Ben')}</p>")
    files = {
        "class.mbox": mail.as_bytes(unixfrom=True),
        "film.mov": bytes(10_000_001),
        "moodle.zip": moodle.getvalue(),
    }
    page.goto(f"{PAGE}#{SET.link}")
    paste_box(page).fill(f"A private word. {sent('Cem')}\n{sent('Dan')[:-12]}")
    add_files(page, files)
    says(page, "Week 3: 3 answers")
    expect(warnings(page)).to_have_text([re.compile("Dan .* cut short"), re.compile("film.mov")])
    axe(page)
    saved = stored(page)
    form = json.loads(saved[FORM])
    assert (form["heap"], form["files"]) == ("", [])
    assert "private" not in json.dumps(saved)

    page.reload()
    says(page, "Week 3: 3 answers")
    essay = "Gründe:\n- neun; =sieben"
    paste_box(page).fill(sent("Zoë", why=essay))
    with page.expect_download(timeout=PYTHON_STARTS_WITHIN) as download:
        press(page, "Download the workbook")
    assert download.value.suggested_filename == "casino-marks.xlsx"
    sheet = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes())).active
    assert [cell.value for cell in sheet["A"]] == ["name", "Ärne", "Ben", "Cem", "Zoë"]
    assert (sheet["B5"].value, sheet["F5"].value) == (2, essay)
    expect(names(page)).to_have_count(4)


def test_what_python_has_not_read_outlasts_a_reload_from_the_first_release_on(page):
    files = [["ben.txt", base64.b64encode(sent("Ben").encode()).decode()]]
    released = {"format": 1, "set": SET.link, "heap": sent("Ada"), "files": files}
    store(page, "sessionStorage", FORM, json.dumps(released))
    without_python(page)
    page.goto(PAGE)
    paste_box(page).press("Control+End")
    paste_box(page).press_sequentially(f" {sent('Cem').partition('#')[2]}")
    add_files(page, {"dan.txt": sent("Dan").encode(), "large.mbox": bytes(4_000_000)})
    expect(page.locator(".casino-collect output")).to_have_text("3 files to read")
    page.context.unroute("**/*worker*")
    page.reload()
    says(page, "Week 3: 4 answers")
    expect(warnings(page)).to_have_text([re.compile("large.mbox: .* Add the file again")])
    expect(paste_box(page)).to_have_value("")


def test_any_page_discards_answers_that_are_past_their_twelve_hours(page):
    for hours, is_kept in (11.9, True), (12.1, False):
        used = (time.time() - hours * 3600) * 1000
        kept = {"format": 1, "answers": [sent("Ada")], "used": used}
        store(page, "localStorage", COLLECTION, json.dumps(kept))
        page.reload()
        assert (COLLECTION in stored(page)) == is_kept


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format":1}', "damaged"), ('{"format":9}', "newer edition")]
)
def test_what_cannot_be_opened_draws_a_warning_and_is_left_alone(page, text, cause):
    store(page, "sessionStorage", FORM, text)
    store(page, "localStorage", COLLECTION, text)
    without_python(page)
    page.goto(f"{PAGE}#{SET.link}")
    paste_box(page).press_sequentially("Dear")
    press(page, "Collect")
    expect(page.get_by_role("alert").filter(has_text=cause)).to_have_count(2)
    assert stored(page) == {FORM: text, COLLECTION: text}

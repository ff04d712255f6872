"""One part of a page, alone in a frame on a website of another origin."""

import threading
from contextlib import contextmanager
from html import escape

import pytest
from playwright.sync_api import expect

from casino.records.links import write_link
from casino.records.reader import read_record
from casino.site.serving import ANY_PORT, LOOPBACK, SiteHandler, SiteServer
from harness.classes import SET, SWEEP
from harness.sites import serving
from harness.tables import PYTHON_STARTS_WITHIN, answered, at_step, menu, move_away, play, press
from harness.watching import sideways_scroll, watch

SLOWLY = {"timeout": PYTHON_STARTS_WITHIN}
CODE = "Embed code, for a website such as Moodle"
AROUND = (
    ".masthead, .colophon, .page-contents, .fold, [data-cell], .body > section:not(.casino-table)"
)
BLOCK_STORAGE = """
    const get = () => { throw new DOMException("Blocked", "SecurityError"); };
    const refuse = { get, configurable: true };
    Object.defineProperties(window, { localStorage: refuse, sessionStorage: refuse });
    Object.defineProperty(navigator, "serviceWorker", refuse);
"""


class OpenHandler(SiteHandler):
    """A host that lets any origin read its files."""

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


@contextmanager
def open_host(site):
    with SiteServer((LOOPBACK, ANY_PORT), OpenHandler) as server:
        server.site, server.prefix = site, "/"
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield server.address
        finally:
            server.shutdown()


@pytest.fixture
def school(browser, problems, tmp_path):
    """`school(code)` pastes the code into a page on another port, and returns its frame."""
    context = browser.new_context(viewport={"width": 800, "height": 760}, service_workers="block")
    context.add_init_script(BLOCK_STORAGE)
    watch(context, f"http://{LOOPBACK}:", problems)

    def paste(code):
        html = f'<!DOCTYPE html><meta charset="utf-8"><link rel="icon" href="data:,">{code}'
        (tmp_path / "index.html").write_text(html, encoding="utf-8")
        page = context.new_page()
        page.goto(address)
        frame = page.locator("iframe").element_handle().content_frame()
        expect(frame.locator("main")).to_be_visible()
        expect(frame.locator(AROUND)).to_have_count(0)
        return frame

    with serving(tmp_path) as address:
        yield paste
        context.close()


def iframe(address, more=""):
    return f'<iframe src="{escape(address)}" width="100%" height="680" {more}></iframe>'


def code_of(table):
    if not table.get_by_label(CODE).is_visible():
        press(table, "Link and cite")
    return table.get_by_label(CODE).input_value()


def opened(place, kind):
    table = place.locator(f'[data-kind="{kind}"]')
    expect(place.locator("html")).to_have_attribute("data-python", "ready", **SLOWLY)
    expect(table).not_to_have_attribute("data-opening", "", **SLOWLY)
    return table


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("readings", "reading-after-win-carry"),  # In a group, in a fold.
        ("learn/advice", "decline-a-capture"),  # In a notebook's cell.
    ],
)
def test_an_example_stands_alone_at_its_step(school, site_url, path, name):
    frame = school(iframe(f"{site_url}book/{path}.html?embed={name}&step=1"))
    table = frame.locator(".casino-table")
    expect(table).to_have_attribute("data-example", name)
    at_step(table, 1)
    assert frame.locator("body").inner_text().strip() == table.inner_text().strip()
    press(table, "Back")
    at_step(table, 0)


def test_nothing_shows_until_the_rest_of_the_page_is_gone(page):
    page.route("**/casino-embed.js", lambda route: route.fulfill(body=""))
    page.goto("book/teach/worksheet.html?embed=worksheet-ace")
    expect(page.locator("h1")).to_be_attached()
    assert not page.locator("body").inner_text().strip()


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("teach/worksheet.html?embed=<b>x", "no example or task called “<b>x”"),
        ("course.html?embed=none", "no example or task called “none”"),
        ("learn/capture.html?embed", "does not say which example or task"),
    ],
)
def test_an_unknown_name_gets_only_a_message(school, site_url, address, words):
    frame = school(iframe(f"{site_url}book/{address}"))
    message = frame.get_by_role("alert")
    expect(message).to_contain_text(words)
    assert frame.locator("body").inner_text().strip() == message.inner_text()
    assert frame.locator("html").get_attribute("data-python") is None


def test_the_code_of_an_example_opens_its_step_and_links_leave_the_frame(page, school, site_url):
    page.goto("book/teach/deal.html?highlight=deal#example-prearranged-deal")
    table = page.locator("#example-prearranged-deal")
    press(table, "Next")
    frame = school(code_of(table))
    assert frame.url == f"{site_url}book/teach/deal.html?embed=prearranged-deal&step=1"
    at_step(frame.locator(".casino-table"), 1)
    with frame.page.context.expect_page() as tab:
        frame.locator('.casino-live a[href*="text.html"]:visible').first.click()
    expect(tab.value.locator(".masthead")).to_be_visible()
    assert "?embed=" in frame.url


def test_the_code_of_a_solved_task_gives_it_unsolved(page, school, site_url):
    page.goto("book/teach/worksheet.html")
    task = page.locator("#task-worksheet-ace")
    answered(task, lambda: task.locator('[data-action="solve"]').first.dispatch_event("click"))
    expect(task).not_to_have_attribute("data-step", "0")
    frame = school(code_of(task))
    assert frame.url == f"{site_url}book/teach/worksheet.html?embed=worksheet-ace"
    at_step(frame.locator(".casino-table"), 0)


def test_the_course_goes_on_in_its_frame(page, school, site_url):
    page.goto("book/course.html#task-sum")
    page.get_by_text("Embed the course").click()
    frame = school(page.get_by_label(CODE).input_value())
    screen = frame.locator(".casino-screen")
    play(screen, "7H 7C")
    expect(frame.get_by_text("cannot save your progress")).to_be_visible()
    press(screen, "Continue")
    expect(screen).to_have_attribute("data-task", "sum")
    assert frame.url == f"{site_url}book/course.html?embed#task-sum"
    expect(frame.get_by_text("Now for a whole Partie")).to_have_count(0)
    frame.evaluate("location.hash = 'finish'")
    expect(frame.get_by_text("Now for a whole Partie")).to_be_visible()


def test_one_task_of_the_course_leads_to_no_other(page, axe):
    page.set_viewport_size({"width": 360, "height": 680})
    page.goto("book/course.html?embed=sum")
    screen = page.locator(".casino-screen")
    play(screen, "9C 5H 4S")
    expect(screen).to_have_attribute("data-solved", "")
    expect(page.get_by_role("button", name="Continue")).to_have_count(0)
    expect(page.get_by_role("navigation")).to_have_count(0)
    assert not sideways_scroll(page)
    axe(page)


def test_a_shared_table_stays_embedded_as_its_address_changes(school, site_url):
    title = 'Tom & "Jerry"><script>'
    link = write_link(read_record(SWEEP.replace("Sweep", title)))
    frame = school(iframe(f"{site_url}book/table.html?embed#{link}"))
    table = opened(frame, "sandbox")
    expect(table.get_by_role("button", name="Set a task")).to_have_count(0)
    before = frame.evaluate("location.href")
    play(table, "9C 5D 4C")
    frame.wait_for_function("before => location.href !== before", arg=before)
    address = frame.evaluate("location.href")
    assert address.startswith(f"{site_url}book/table.html?embed#")
    pasted = frame.evaluate(
        "code => [...new DOMParser().parseFromString(code, 'text/html').body.children]"
        ".map(({ title, src }) => [title, src])",
        code_of(table),
    )
    assert pasted == [[title, address]]


def test_a_teachers_set_can_be_answered_in_a_frame(page, school):
    page.goto(f"book/table.html#{SET.link}")
    table = opened(page, "sandbox")
    press(table, "Copy the embed code")
    code = table.get_by_role("group", name="Set a task").get_by_label(CODE).input_value()
    assert 'title="Week 3"' in code
    frame = school(code)
    expect(frame.locator("h1")).to_contain_text("Week 3")
    screen = frame.locator(".casino-screen")
    play(screen, "10D 9H 7C 2D")
    expect(frame.get_by_text("cannot save your work")).to_be_visible()
    move_away(screen)
    frame.get_by_role("link", name="Hand in").click()
    expect(screen.get_by_role("textbox").first).to_be_visible()
    assert len(frame.page.context.pages) == 1


def test_a_challenge_fills_a_sandboxed_frame(page, school, site, site_url):
    page.goto("book/play.html")
    table = opened(page, "partie")
    menu(table, "Link and cite")
    assert f'src="{site_url}book/play.html?embed"' in code_of(table)
    press(table, "Challenge a friend")
    press(table, "Copy the embed code")
    code = table.get_by_role("group", name="Challenge a friend").get_by_label(CODE).input_value()
    assert "play.html?embed#challenge." in code

    with open_host(site) as address:
        frame = school(code.replace(site_url, address).replace(" ", ' sandbox="allow-scripts" ', 1))
        embedded = opened(frame, "partie")
        frame.wait_for_function("!location.hash")
    assert frame.evaluate("location.search") == "?embed"
    expect(frame.get_by_text("cannot save your Partie")).to_be_visible()
    box = embedded.locator(".casino-live").bounding_box()
    assert box == frame.page.locator("iframe").bounding_box()

"""The main path: step an example, take over, change a reading. The front page's table is used."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from harness.tables import (
    at_step,
    cards_in,
    notice,
    pick,
    play,
    press,
    python_becomes,
    story,
    unfold,
)
from harness.watching import sideways_scroll


def front_table(page):
    page.goto("index.html")
    return page.locator('[data-example="front-page"]')


def test_stepping_needs_no_python_and_a_touch_fetches_it(page):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    table = front_table(page)
    press(table, "Next")
    at_step(table, 1)
    assert cards_in(table, "gathered") == ["10D", "4D", "9C", "9H", "AS"]
    expect(table.locator(".casino-live .casino-svg")).to_contain_text("9 + 9 = 18")
    expect(story(table).locator("[lang=de]")).to_contain_text("Werth von 18 od. 10 Augen")
    page.keyboard.press("ArrowRight")
    at_step(table, 2)
    page.keyboard.press("ArrowLeft")
    at_step(table, 1)
    press(table, "Reset")
    at_step(table, 0)
    assert not [url for url in fetched if "/python/" in url]
    pick(table, "10D")
    python_becomes(page, "ready")


def test_take_over_be_refused_play_and_undo(page, axe):
    table = front_table(page)
    play(table, "QS 9H 4D")
    python_becomes(page, "ready")
    expect(notice(table)).to_contain_text("9 + 4 = 13")
    expect(table.locator('[data-card="QS"]')).to_have_attribute("aria-pressed", "true")
    axe(page)

    play(table, "10D 4D 9C")  # The queen and the four go back; the nine stays picked.
    at_step(table, 1)
    expect(story(table)).to_contain_text("♦10 counts 18 here and takes ♥9 and ♣9 (s8)")
    assert cards_in(table, "table") == ["4D", "AS"]
    press(table, "Back")
    at_step(table, 0)
    expect(table.locator(".casino-counter")).to_have_text("1 of 3")
    press(table, "Next")
    expect(story(table)).to_contain_text("Table nette")


def test_the_reader_keeps_their_place_and_picks_while_python_loads(page):
    held = []
    page.context.route("**/packages-*.zip", lambda route, _request: held.append(route))
    table = front_table(page)
    pick(table, "5H")
    python_becomes(page, "loading")
    press(table, "Next")
    pick(table, "3S")
    expect(table.locator(".casino-status")).to_contain_text("is loading")
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    python_becomes(page, "ready")
    at_step(table, 1)
    press(table, "Play")
    at_step(table, 2)
    assert cards_in(table, "table") == ["3S"]


@pytest.mark.parametrize(
    "missing", ["*.wasm", "pyodide.js", "pyodide.asm.js", "packages-*.zip", "python_stdlib.zip"]
)
def test_without_python_the_page_says_so_and_still_steps(page, problems, missing):
    page.context.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    table = front_table(page)
    pick(table, "10D")
    python_becomes(page, "failed")
    expect(table.locator(".casino-status")).to_contain_text("could not be loaded")
    press(table, "Next")
    at_step(table, 1)
    assert not [problem for problem in problems if problem.startswith("outside")]
    problems.clear()


def test_python_starts_on_a_host_with_the_wrong_type_for_webassembly(page, site):
    (wasm,) = site.glob("_static/python/*/*.wasm")
    page.context.route(
        "**/*.wasm", lambda route: route.fulfill(path=wasm, content_type="text/plain")
    )
    table = front_table(page)
    play(table, "5H")
    at_step(table, 1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_reading_replays_the_example_and_stops_it(new_page, axe, scheme):
    page = new_page(color_scheme=scheme, viewport={"width": 320, "height": 640})
    table = front_table(page)
    press(table, "Readings")
    table.get_by_label("The Great Casino counts 10 or 16").check()
    at_step(table, 1)
    expect(story(table)).to_contain_text("The table stops here")
    expect(story(table)).to_contain_text("♦10 counts 16 or 10")
    expect(table.locator(".casino-live .casino-departs")).to_contain_text("10 or 16")
    expect(table.get_by_label("The Great Casino counts 10 or 16")).to_be_focused()
    axe(page)
    assert sideways_scroll(page) == 0
    press(table, "Restore")
    expect(story(table)).to_contain_text("counts 18 here")
    expect(table.locator(".casino-live .casino-departs")).to_have_count(0)


def test_by_keyboard_alone_with_focus_kept_and_each_step_spoken(page):
    table = front_table(page)
    for name in "ten of diamonds", "ace of spades", "four of diamonds", "Play":
        wanted = table.get_by_role("button", name=name, exact=True)
        for _ in range(80):
            page.keyboard.press("Tab")
            if wanted.evaluate("button => button === document.activeElement"):
                break
        page.keyboard.press("Enter")
    at_step(table, 1)
    assert table.evaluate("table => table.contains(document.activeElement)")
    spoken = "ten of diamonds counts 18 here and takes ace of spades and four of diamonds"
    expect(table.locator(".casino-voice")).to_contain_text(spoken)


def test_cards_glide_unless_the_reader_prefers_stillness(new_page):
    step_and_count = """table => {
        table.querySelector(".casino-stepper > .casino-primary").click();
        return table.querySelector(".casino-board").getAnimations({subtree: true}).length;
    }"""
    assert front_table(new_page()).evaluate(step_and_count) > 0
    assert front_table(new_page(reduced_motion="reduce")).evaluate(step_and_count) == 0


def test_with_no_script_or_on_paper_every_step_is_there(new_page):
    unscripted = new_page(java_script_enabled=False)
    printed = new_page()
    printed.emulate_media(media="print")
    for page in unscripted, printed:
        table = front_table(page)
        expect(table.locator(".casino-svg").locator("visible=true")).to_have_count(3)
        assert table.inner_text().count("The table is clear") == 1
        expect(table.get_by_role("button")).to_have_count(0)


def test_printing_a_page_that_was_opened_on_screen_gives_every_step(page):
    front_table(page)
    paper = PdfReader(BytesIO(page.pdf()))
    assert "There is nothing to capture" in " ".join(
        " ".join(p.extract_text() for p in paper.pages).split()
    )


def test_every_example_in_the_book_steps_to_its_end(new_page, site, site_pages):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(
        "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
    )
    walk = """tables => tables.map(table => {
        const next = table.querySelector(".casino-stepper > .casino-primary");
        const last = table.querySelectorAll(".casino-transcript > ol > li").length - 1;
        for (let step = 0; step < last; step++) next.click();
        return [table.dataset.example, last, Number(table.dataset.step)];
    })"""
    walked = []
    for path in site_pages:
        if "data-example=" in (site / path).read_text(encoding="utf-8"):
            page.goto(path)
            unfold(page)
            walked += page.locator("[data-example]").evaluate_all(walk)
    assert len(walked) >= 20
    assert [name for name, last, reached in walked if not 0 < last == reached] == []


def test_a_task_in_a_notebook_is_judged_by_the_engine(page, site, axe):
    chapter = next(
        p for p in sorted(site.glob("book/learn/*.html")) if b"data-task" in p.read_bytes()
    )
    page.goto(chapter.relative_to(site).as_posix())
    python_becomes(page, "ready")
    task = page.locator("[data-task]").first
    solution = story(task).locator("[data-solution]")
    expect(solution.locator(".casino-said")).to_be_hidden()
    play(task, solution.get_attribute("data-solution"))
    expect(story(task).locator("[data-verdict]")).to_have_attribute("data-verdict", "passed")
    expect(task.locator(".casino-voice")).to_contain_text("Solved")
    axe(page)


def test_python_is_downloaded_once_for_the_whole_book(page, monkeypatch):
    from casino.site.serving import SiteHandler

    sent = []
    monkeypatch.setattr(
        SiteHandler, "log_request", lambda self, code: sent.append((self.path, code))
    )
    pick(front_table(page), "10D")
    python_becomes(page, "ready")
    first_visit = len(sent)
    for path in "book/table.html", "book/play.html":
        page.goto(path)
        python_becomes(page, "ready")
    # A profile that lives in memory, as here, keeps no file as large as the WebAssembly.
    again = [path for path, code in sent[first_visit:] if "/python/" in path and code == 200]
    assert [path for path in again if not path.endswith(".wasm")] == []
    assert len({path for path, _ in sent if path.endswith(".wasm")}) == 1

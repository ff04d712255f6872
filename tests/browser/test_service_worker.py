"""The book with its server stopped, and across two builds."""

import json
import shutil
import time
import zipfile
from collections import Counter

import pytest
from playwright.sync_api import expect

from harness import cells
from harness.hosts import Host, next_edition
from harness.tables import at_step, play, python_becomes

PATIENCE = 30
GLOSSARY, PRINCIPLES = "book/glossary.html", "book/principles.html"
FIRST, SECOND = ["", "", False], ["second", "second", True]
NOT_KEPT = "This page is not on your device"


@pytest.fixture(scope="module")
def second(site, tmp_path_factory):
    return next_edition(site, tmp_path_factory.mktemp("second") / "site")


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def page(new_page, host, problems):
    yield new_page(base_url=host.address, service_workers="allow", reduced_motion="reduce")
    # Requests are meant to fail here, but scripts are not.
    problems[:] = [one for one in problems if one.startswith(("script error", "outside"))]


def until(page, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        page.wait_for_timeout(100)


def kept(page):
    return page.evaluate(
        """async () => {
            const names = (await caches.keys()).filter((name) => name.startsWith("casino-files"));
            const keys = await Promise.all(names.map(async (n) => (await caches.open(n)).keys()));
            return keys.flat().map(({ url }) => url);
        }"""
    )


def until_kept(page, *names):
    until(page, lambda: all(name in " ".join(kept(page)) for name in names))


def listing(site):
    return json.loads((site / "files.json").read_bytes())


def until_current(page, host, site):
    read = """async (book) => {
        const saved = await caches.match(book, { cacheName: `casino-state-1 ${book}` });
        return (await saved.json()).current;
    }"""
    until(page, lambda: page.evaluate(read, host.address) == listing(site)["id"])


def button(page):
    return page.locator(".keep-book button")


def read(page, address):
    page.goto(address)
    expect(button(page)).to_be_attached(timeout=PATIENCE * 1000)


def says(page, words):
    expect(page.locator(".keep-book")).to_contain_text(words, timeout=PATIENCE * 1000)


def empty_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def go_offline(page, host):
    host.stop()
    empty_http_cache(page)


def edition_of(page):
    """Which edition the script, the styles and the page itself are from."""
    return page.evaluate(
        """[
            window.edition ?? "",
            getComputedStyle(document.documentElement).getPropertyValue("--edition"),
            !!document.querySelector('link[href$="new.css"]'),
        ]"""
    )


def fetched(page, address):
    return page.evaluate("(url) => fetch(url).then((got) => got.text(), () => null)", address)


def plays_a_move(page):
    table = page.locator('[data-example="front-page"]')
    play(table, "10D 9H 9C")
    at_step(table, 1)


def test_the_first_page_and_its_python_are_downloaded_once_and_work_offline(page, host, site):
    page.add_init_script(  # So that Python certainly arrives before the service worker.
        """const { serviceWorker } = navigator, register = serviceWorker.register;
        serviceWorker.register = async (url) => {
            const { dataset } = document.documentElement;
            while (!serviceWorker.controller && dataset.python !== "ready")
                await new Promise((later) => setTimeout(later, 50));
            return register.call(serviceWorker, url);
        };"""
    )
    page.goto("book/play.html")
    until_kept(page, "play.html", "asm.wasm", "asm.js", "stdlib", "lock", "packages-", "worker-")
    assert [name for name, times in Counter(host.sent).items() if times > 1] == []
    go_offline(page, host)
    page.goto("book/play.html?from=a-friend#top")
    python_becomes(page, "ready")
    host.serve(site)
    read(page, GLOSSARY)
    until(page, lambda: sum(".webp" in key for key in kept(page)) == 12)


def test_pages_that_were_read_open_at_any_address_and_others_say_why_not(page, host, axe):
    host.drops_html = True
    for address in "index.html", "book/teach/index.html", f"{GLOSSARY}?highlight=Talon":
        read(page, address)
    assert page.url == f"{host.address}book/glossary.html?highlight=Talon"
    go_offline(page, host)
    for address, heading in {
        "./": "an edition you can play",
        "index.html?step=1#example-front-page": "an edition you can play",
        "book/teach/": "Teach",
        "book/teach": "Teach",
        "book/glossary": "Glossary",
        "book/history/novels.html": NOT_KEPT,
    }.items():
        read(page, address)
        expect(page.locator("h1")).to_contain_text(heading, ignore_case=True)
    axe(page)
    links = page.locator("#kept-pages a")
    expect(links).to_have_count(3)
    links.filter(has_text="Glossary").click()
    expect(page).to_have_url(host.address + GLOSSARY)


def test_keeping_resumes_and_the_whole_book_survives_an_update(page, host, site, second):
    read(page, GLOSSARY)
    says(page, "MB on this device")
    host.broken = "book/text.html"
    button(page).click()
    says(page, "The download has stopped")
    host.broken = ""
    host.sent.clear()
    empty_http_cache(page)
    page.mouse.move(0, 0)
    button(page).click()
    says(page, "The whole book is kept")
    assert "book/text.html" in host.sent
    assert [name for name in host.sent if "python/" in name or name.endswith("offline.zip")] == []

    host.serve(second)
    empty_http_cache(page)
    read(page, PRINCIPLES)
    until_current(page, host, second)
    old, new = listing(site)["files"], listing(second)["files"]
    assert set(host.sent) - {"files.json", "service-worker.js"} == {
        name for name in new if new[name] != old.get(name)
    }
    go_offline(page, host)
    read(page, "book/labs/own-player.html")
    assert edition_of(page) == SECOND
    says(page, "The whole book is kept")
    assert "window.edition" in fetched(page, "../../downloads/notes.csv")
    expect(cells.run(cells.cell(page, "exercise-1"), "6 * 7")).to_contain_text("42")


def test_a_new_edition_arrives_whole_and_an_open_tab_keeps_its_own(page, host, second):
    read(page, "index.html")
    plays_a_move(page)
    text = fetched(page, "downloads/casino.txt")
    assert "Pierer" in text
    host.serve(second)
    host.broken = "packages-"
    other = page.context.new_page()
    read(other, "index.html")
    until(other, lambda: host.refusals)
    read(other, "index.html")
    assert edition_of(other) == FIRST

    host.broken = ""
    read(other, "index.html")
    until_current(other, host, second)
    assert [name for name in host.sent if "pyodide" in name] == []
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")  # As the browser does when one is idle.
    assert fetched(page, "downloads/casino.txt") == text
    assert fetched(page, "downloads/notes.csv") is None  # The server has only the second's.
    at_step(page.locator('[data-example="front-page"]'), 1)

    go_offline(page, host)
    read(other, "index.html")
    assert edition_of(other) == SECOND
    plays_a_move(other)


def test_a_page_never_read_comes_whole_from_the_servers_new_edition(page, host, second):
    read(page, GLOSSARY)
    host.serve(second)
    host.broken = GLOSSARY  # So the update cannot finish.
    read(page, PRINCIPLES)
    assert edition_of(page) == SECOND
    read(page, GLOSSARY)
    assert edition_of(page) == FIRST


def test_casino_serve_shows_a_new_build_at_once(page, host, site, second):
    host.serve(site, is_preview=True)
    read(page, GLOSSARY)
    host.serve(second, is_preview=True)
    page.reload()
    assert edition_of(page) == SECOND


def test_an_old_edition_is_discarded_once_its_tabs_are_long_closed(page, host, site, second):
    read(page, GLOSSARY)
    host.serve(second)
    read(page, GLOSSARY)
    until_current(page, host, second)
    old_page = f"{host.address}{GLOSSARY}?{listing(site)['files'][GLOSSARY][0]}"
    assert old_page in kept(page)
    (worker,) = page.context.service_workers
    worker.evaluate("() => { const later = Date.now() + 2 * 3_600_000; Date.now = () => later; }")
    for _ in range(2):  # The old tab is still open while the first of these loads.
        read(page, GLOSSARY)
    until(page, lambda: old_page not in kept(page))


def test_the_book_works_online_if_its_storage_is_taken_away(page):
    read(page, GLOSSARY)
    (worker,) = page.context.service_workers
    worker.evaluate("() => { caches.open = caches.match = () => Promise.reject(new Error()); }")
    page.goto(PRINCIPLES, wait_until="networkidle")
    expect(page.locator(".dark-switch")).to_be_visible()
    expect(button(page)).to_have_count(0)


def test_a_full_device_says_so_and_still_gets_the_new_edition(page, host, second):
    read(page, GLOSSARY)
    origin = page.evaluate("location.origin")
    session = page.context.new_cdp_session(page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    button(page).click()
    says(page, "There is no room")
    host.serve(second)
    read(page, GLOSSARY)
    says(page, "There is no room")
    read(page, GLOSSARY)
    assert edition_of(page) == SECOND


def test_a_book_inside_another_books_folder_keeps_to_itself(page, host, site, second, tmp_path):
    shutil.copytree(site, tmp_path / "site")
    (tmp_path / "site/next").symlink_to(second)
    host.serve(tmp_path / "site")
    for address in GLOSSARY, f"next/{GLOSSARY}", GLOSSARY:
        read(page, address)
    go_offline(page, host)
    for address, edition in (f"next/{GLOSSARY}", SECOND), (GLOSSARY, FIRST):
        read(page, address)
        expect(page.locator("h1")).to_contain_text("Glossary")
        assert edition_of(page) == edition


def test_the_offline_copy_keeps_its_own_pages(page, host, site, tmp_path):
    with zipfile.ZipFile(site / "downloads/casino-offline.zip") as archive:
        archive.extractall(tmp_path)
    host.serve(tmp_path / "casino-offline", is_preview=True)
    read(page, "book/teach/index.html")  # It differs from the website's, in its link to the zip.
    go_offline(page, host)
    page.reload()
    expect(page.locator("#without-a-network")).to_be_visible()


def test_there_is_no_button_where_no_service_worker_can_run(new_page, site):
    for page in new_page(), new_page(base_url=f"{site.as_uri()}/", service_workers="allow"):
        page.goto(GLOSSARY, wait_until="networkidle")
        expect(page.locator(".dark-switch")).to_be_visible()
        expect(button(page)).to_have_count(0)


def test_a_book_that_has_left_the_server_gives_way_to_what_is_there_now(page, host, tmp_path):
    page.goto("index.html")
    until_kept(page, "index.html", "offline.html")
    (tmp_path / "index.html").write_text("<title>We have moved</title>")
    host.serve(tmp_path)
    until(page, lambda: page.reload() and page.title() == "We have moved")

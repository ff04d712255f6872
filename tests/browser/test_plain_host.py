"""The site on a host that knows few types, names no charset and compresses nothing."""

import codecs
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.tables import at_step, play, story


class PlainHost(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        return {
            ".css": "text/css",
            ".html": "text/html",
            ".js": "application/javascript",
            ".svg": "image/svg+xml",
            ".txt": "text/plain",
        }.get(Path(path).suffix, "application/octet-stream")

    def send_error(self, code, *details):
        # A browser asks for this by itself, beside any file that is no page.
        super().send_error(204 if self.path == "/favicon.ico" else code, *details)

    def log_message(self, *_):
        pass


@pytest.fixture
def page(new_page, site):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHost, directory=site)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield new_page(base_url=f"http://127.0.0.1:{server.server_port}/")
        finally:
            server.shutdown()


def test_free_play(page):
    page.goto("index.html")
    table = page.locator('[data-example="front-page"]')
    play(table, "10D 9H 9C")
    at_step(table, 1)
    expect(story(table)).to_contain_text("takes ♥9 and ♣9")


def test_the_plain_text_is_readable(page):
    page.goto("downloads/casino.txt")
    expect(page.locator("body")).to_contain_text("“Casino”, in Pierer’s Universal-Lexikon")
    expect(page.locator("body")).to_contain_text("Blätter")


def test_the_witness_is_saved_and_not_shown_in_a_guessed_encoding(page):
    page.goto("book/text.html")
    with page.expect_download() as saved:
        page.get_by_role("link", name="our copy of the German text", exact=True).last.click()
    assert "Blätter" in Path(saved.value.path()).read_text(encoding="utf-8")


def test_no_text_file_leaves_its_encoding_to_a_guess(site):
    """XML and JSON say theirs, and a browser saves a .bib or a .cff without reading it."""
    texts = {file.name: file.read_bytes() for file in site.rglob("*.txt")}
    assert "casino.txt" in texts
    del texts["pierer-1857-casino.txt"]
    for name, data in texts.items():
        assert data.isascii() or data.startswith(codecs.BOM_UTF8), name


def test_github_pages_is_told_to_keep_the_static_folder(site):
    assert (site / ".nojekyll").is_file()

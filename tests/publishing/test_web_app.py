"""What a browser needs to keep and install the book, and a chat needs to preview a link."""

import json
from urllib.parse import urljoin

import lxml.html
from PIL import Image


def test_the_list_has_every_page_and_download_but_not_the_archive(site, site_pages):
    listed = json.loads((site / "files.json").read_bytes())["files"]
    downloads = {f"downloads/{file.name}" for file in (site / "downloads").iterdir()}
    assert {*site_pages, *downloads} - listed.keys() == {"downloads/casino-offline.zip"}


def test_the_manifest_stays_under_the_books_path_and_its_icons_have_their_sizes(site):
    book = "https://example.org/class/casino/"
    (link,) = lxml.html.parse(site / "book/play.html").xpath("//link[@rel='manifest']/@href")
    address = urljoin(f"{book}book/play.html", link)
    manifest = json.loads((site / address.removeprefix(book)).read_bytes())
    assert urljoin(address, manifest["scope"]) == urljoin(address, manifest["start_url"]) == book
    pictures = {one["sizes"]: one["src"] for one in manifest["icons"] if one["type"] == "image/png"}
    for size in 192, 512:
        with Image.open(site / pictures[f"{size}x{size}"]) as picture:
            assert picture.size == (size, size)


def test_every_page_describes_itself_in_plain_words(site, site_pages):
    for name in site_pages:
        page = lxml.html.parse(site / name)
        (words,) = page.xpath("//meta[@property='og:description']/@content")
        assert 40 < len(words) <= 200, name
        assert "<" not in words, name
        if name == "index.html":
            assert words.startswith("Casino is a card game. In 1857")

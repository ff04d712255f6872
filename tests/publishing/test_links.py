"""Every link of the built site leads to a file in it, and to an anchor in that file."""

from collections import Counter
from functools import cache
from urllib.parse import unquote, urlsplit

import lxml.html

ADDRESSES = "//@href | //@src | //form/@action"


@cache
def parse(page):
    return lxml.html.fromstring(page.read_bytes())


@cache
def anchors(page):
    return Counter(parse(page).xpath("//@id"))


def broken_links(site, name):
    page = site / name
    for address in parse(page).xpath(ADDRESSES):
        url = urlsplit(address)
        if url.scheme or url.netloc:
            continue
        target = (page.parent / unquote(url.path)).resolve() if url.path else page
        # A fragment with "=" carries a game for a script to read; it names no element.
        anchor = "" if "=" in url.fragment else unquote(url.fragment)
        if not (target.is_relative_to(site) and target.is_file()) or (
            anchor and target.suffix == ".html" and anchor not in anchors(target)
        ):
            yield str(address)


def test_no_link_or_anchor_is_broken(site, site_pages):
    assert "index.html" in site_pages
    assert [(name, link) for name in site_pages for link in broken_links(site, name)] == []


def test_no_anchor_is_ambiguous(site, site_pages):
    counts = ((name, *count) for name in site_pages for count in anchors(site / name).items())
    assert [(name, anchor) for name, anchor, count in counts if count > 1] == []


def test_the_front_page_is_no_redirect(site):
    assert parse(site / "index.html").xpath("//h1")


def test_broken_links_are_found(tmp_path):
    good = ["#here", "a.html#here", "a.html?q=1", "#v=1&game=x", "https://example.org/"]
    bad = ["#nowhere", "b.html", "/a.html", "../a.html"]
    links = "".join(f'<a href="{link}">link</a>' for link in good + bad)
    (tmp_path / "a.html").write_text(f'<p id="here">{links}</p>')
    assert list(broken_links(tmp_path, "a.html")) == bad


def test_a_translator_is_told_to_leave_the_german_alone(site, site_pages):
    pages = [lxml.html.fromstring((site / page).read_bytes()) for page in site_pages]
    german = [element for page in pages for element in page.xpath("//body//*[@lang='de']")]
    assert german
    assert [element.text for element in german if element.get("translate") != "no"] == []

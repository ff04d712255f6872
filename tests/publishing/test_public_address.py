"""The book as it is published: built with an address, which its codes and citations carry."""

import re
from urllib.parse import unquote, urlsplit

import lxml.html
import pypdfium2
import pytest
import yaml
import zxingcpp
from PIL import Image
from pypdf import PdfReader

from casino.publishing.downloads.papers import PAPERS
from harness.books import jupyter_book
from harness.sites import CHECKOUT, build_site

ADDRESS = "https://example.org/~editor/casino/"


@pytest.fixture(scope="module")
def public_site(tmp_path_factory):
    # Without the last slash, as GitHub Pages gives it.
    return build_site(tmp_path_factory.mktemp("public"), "public-cache", ADDRESS.rstrip("/"))


def parse(page):
    return lxml.html.fromstring(page.read_bytes())


def follow(site, link):
    """The element that a link leads to, or for a link without an anchor, the file."""
    assert link.startswith(ADDRESS)
    url = urlsplit(link.removeprefix(ADDRESS))
    file = site / unquote(url.path or "index.html")
    assert file.is_file(), link
    anchor = "" if "=" in url.fragment else unquote(url.fragment)
    return parse(file).get_element_by_id(anchor) if anchor else file


def scan(pdf):
    """What a phone finds on the printed sheets, at 144 dots to the inch."""
    with pypdfium2.PdfDocument(pdf) as paper:
        for page in paper:
            picture = page.render(scale=2, grayscale=True)
            dots = memoryview(bytes(picture.buffer)).cast("B", (picture.height, picture.stride))
            codes = zxingcpp.read_barcodes(dots, formats=zxingcpp.BarcodeFormat.QRCode)
            yield from (code.text for code in sorted(codes, key=lambda c: c.position.top_left.y))


def test_the_qr_codes_open_the_worksheets_tasks_in_their_order(public_site):
    codes = [code for name in PAPERS for code in scan(public_site / "downloads" / name)]
    page = (CHECKOUT / "book/teach/worksheet.md").read_text(encoding="utf-8")
    tasks = re.findall(r"\{exercise\} (\S+)", page)
    assert len(tasks) == 6
    assert [follow(public_site, code).get("data-task") for code in codes] == tasks


def test_every_link_from_a_paper_to_the_book_arrives(public_site):
    linking = set()
    for name in PAPERS:
        pages = PdfReader(public_site / "downloads" / name).pages
        notes = (note.get_object() for page in pages for note in page.get("/Annots", []))
        for link in (note["/A"]["/URI"] for note in notes if "/URI" in note.get("/A", {})):
            assert urlsplit(link).hostname not in (None, "127.0.0.1"), link
            if urlsplit(link).hostname == "example.org":
                follow(public_site, link)
                linking.add(name)
    assert {"casino.pdf", "homework.pdf", "lesson-45.pdf", "worksheet.pdf"} <= linking


def test_each_sentence_is_cited_by_its_address_in_prose_and_in_bibtex(public_site):
    page = parse(public_site / "book/text.html")
    for number in range(1, 21):
        link = f"{ADDRESS}book/text.html#s{number}"
        words = page.get_element_by_id(f"s{number}").text_content()
        assert f" {link}." in words
        assert f"url = {{{link}}}" in words


def test_the_downloads_say_where_the_edition_is(public_site):
    downloads = public_site / "downloads"
    assert ADDRESS in (downloads / "casino.txt").read_text(encoding="utf-8-sig").split()
    assert ADDRESS in PdfReader(downloads / "casino.pdf").pages[0].extract_text()
    source = yaml.safe_load((CHECKOUT / "CITATION.cff").read_bytes())
    assert yaml.safe_load((downloads / "CITATION.cff").read_bytes()) == {"url": ADDRESS, **source}


def test_a_links_preview_has_a_title_and_a_picture_at_a_full_address(public_site):
    tags = parse(public_site / "book/play.html").xpath("//meta[@property]")
    preview = {tag.get("property"): tag.get("content") for tag in tags}
    assert preview["og:title"] == "Play a Partie"
    assert preview["og:url"] == f"{ADDRESS}book/play.html"
    with Image.open(follow(public_site, preview["og:image"])) as picture:
        assert picture.size == (int(preview["og:image:width"]), int(preview["og:image:height"]))


def test_an_address_that_no_phone_would_open_fails_the_build(tmp_path, small_book):
    done = jupyter_book(small_book(tmp_path, {}), CASINO_SITE_URL="example.org/casino")
    assert done.returncode
    assert "must be like https://example.org/casino: example.org/casino" in done.stdout

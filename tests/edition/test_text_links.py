"""Links into and out of the parallel text, in a small book that is changed and built again."""

import io
import json
import shutil

import lxml.html
import pytest
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.docutils import docutils_namespace

from casino.paths import project_root

CONFIGURATION = """
extensions = ["myst_nb", "casino.publishing.edition"]
nb_execution_mode = "off"
html_baseurl = "https://example.org/casino/"
"""


def table(id_, sentences, kind="example", title="A table"):
    return (
        f'<section data-title="{title}" data-kind="{kind}" data-sentences="{sentences}"\n'
        f' id="example-{id_}" class="wide casino-table"></section>\n\n'
    )


class Book:
    def __init__(self, folder):
        self.source = folder / "source"
        self.site = folder / "site"
        self.pages = []
        (self.source / "book/learn").mkdir(parents=True)
        (self.source / "conf.py").write_text(CONFIGURATION)
        shutil.copy(project_root() / "book/references.bib", self.source / "book")
        self.write("book/text.md", "```{parallel-text}\n```")
        self.write("book/glossary.md", "```{edition-glossary}\n```")
        self.write("book/bibliography.md", "```{bibliography}\n:all:\n```")

    def write(self, name, text):
        heading = "# Page\n\n" if name.endswith(".md") else ""
        (self.source / name).write_text(heading + text, encoding="utf-8")
        if name not in self.pages:
            self.pages.append(name)
            contents = "\n".join(self.pages)
            (self.source / "index.md").write_text(f"# Book\n\n```{{toctree}}\n{contents}\n```")

    def build(self, page="book/text"):
        warnings = io.StringIO()
        with docutils_namespace():
            folders = (self.source, self.source, self.site, self.site / ".doctrees")
            Sphinx(*folders, "html", status=None, warning=warnings).build()
        assert not warnings.getvalue()
        return lxml.html.fromstring((self.site / f"{page}.html").read_text(encoding="utf-8"))


@pytest.fixture
def book(tmp_path):
    return Book(tmp_path)


def examples(text, sentence):
    return text.xpath(f"//*[@id='{sentence}']//*[@class='casino-examples']/a/@href")


def test_a_sentence_links_to_three_examples_in_book_order_preferring_the_tutorial(book):
    book.write("book/other.md", table("other", "s1 s8"))
    book.write("book/learn/z.md", table("task", "s2 s8", "task") + table("a", "s8"))
    book.write("book/learn/a.md", table("b", "s8") + table("c", "s8") + table("d", "s8"))
    text = book.build()
    assert examples(text, "s8") == [
        "learn/z.html#example-a",
        "learn/a.html#example-b",
        "learn/a.html#example-c",
    ]
    assert examples(text, "s1") == ["other.html#example-other"]
    assert examples(text, "s2") == []


def test_a_notebooks_output_counts_and_its_title_stays_text(book):
    html = table("n", "s4", title="Aces &amp; &lt;b> knaves")
    output = {"output_type": "display_data", "metadata": {}, "data": {"text/html": html}}
    code = {"cell_type": "code", "source": "table", "execution_count": 1, "outputs": [output]}
    cells = [{"cell_type": "markdown", "source": "# Page"}, code]
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 4,
        "metadata": {"language_info": {"name": "python"}},
        "cells": [{**cell, "metadata": {}} for cell in cells],
    }
    book.write("book/learn/n.ipynb", json.dumps(notebook))
    titles = book.build().xpath("//a[@href='learn/n.html#example-n']/text()")
    assert titles == ["Aces & <b> knaves"]


def test_the_text_follows_a_change_in_another_page(book):
    book.write("book/learn/a.md", table("a", "s3"))
    assert examples(book.build(), "s3") == ["learn/a.html#example-a"]
    book.write("book/learn/a.md", table("a", "s5"))
    text = book.build()
    assert (examples(text, "s3"), examples(text, "s5")) == ([], ["learn/a.html#example-a"])


def test_doubtful_words_lead_to_the_readings_only_if_the_book_has_them(book):
    links = "//*[@id='s7']//a[. = 'Table nette']/@href"
    assert book.build().xpath(links) == ["glossary.html#table-nette"]
    book.write("book/readings.md", "")
    assert book.build().xpath(links) == ["readings.html#leftovers"]


def test_a_citation_uses_the_configured_address(book):
    addresses = book.build().xpath("//*[@id='s8']//*[@class='casino-address']/text()")
    assert addresses == ["https://example.org/casino/book/text.html#s8"] * 2


def test_any_page_can_cite_a_work_or_a_sentence(book):
    prose = "{cite:t}`enquire1894` {cite}`long1792{p. 11},peel1897` {ref}`s8` [](../text.md#s9)"
    book.write("book/learn/a.md", prose)
    [paragraph] = book.build("book/learn/a").xpath("//section/p")
    assert paragraph.text_content() == "Enquire Within 1894 (Long 1792, p. 11; Peel 1897) s8 s9"
    assert paragraph.xpath(".//a/@href") == [
        "../bibliography.html#enquire1894",
        "../bibliography.html#long1792",
        "../bibliography.html#peel1897",
        "../text.html#s8",
        "../text.html#s9",
    ]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("{long1792,", "{long,", "“long1792” is cited as a source, but is not in"),
        ("Evidence: reported.", "Evidence: hearsay.", "long1792: an entry needs"),
    ],
)
def test_a_slip_in_the_bibliography_is_named(book, right, wrong, message):
    path = book.source / "book/references.bib"
    path.write_text(path.read_text(encoding="utf-8").replace(right, wrong), encoding="utf-8")
    with pytest.raises(SphinxError, match=message):
        book.build()

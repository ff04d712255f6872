"""Links into and out of the parallel text, in a small book that is changed and built again."""

import io
import shutil

import lxml.html
import pytest
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.util.docutils import docutils_namespace

from casino.edition import sentences
from casino.paths import project_root

CONFIGURATION = """
extensions = ["myst_nb", "casino.publishing.edition", "casino.publishing.tables"]
nb_execution_mode = "off"
html_baseurl = "https://example.org/casino/"
"""


def table(name):
    return f"```{{example}} {name}\n```\n"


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


def examples(text, phrase):
    return text.xpath(f"//*[@data-of='{phrase}']//a[@class='casino-played']/@href")


def test_a_phrase_leads_to_the_step_of_an_example_preferring_the_tutorial(book):
    book.write("book/other.md", table("capture-a-pair"))
    assert examples(book.build(), "s10e") == ["other.html?step=1#example-capture-a-pair"]
    book.write("book/learn/a.md", table("capture-a-pair"))
    assert examples(book.build(), "s10e") == ["learn/a.html?step=1#example-capture-a-pair"]
    assert examples(book.build(), "s2a") == []


def test_doubtful_words_lead_to_the_readings_in_both_languages(book):
    links = "//*[@data-phrase='s7b']/a[@class='casino-doubt']/@href"
    assert book.build().xpath(links) == ["readings.html#leftovers"] * 2


def test_a_note_on_doubtful_words_leads_to_their_reading(book):
    text = book.build()

    def readings(within):
        links = f"//*[@id='{within}']/descendant-or-self::*[@class='casino-note']/p/a/@href"
        return {link.partition("#")[2] for link in text.xpath(links) if "readings.html" in link}

    assert readings("s8-textual-18") == {"great-casino"}
    assert readings("s8-language-10-augen") == set()
    for id_, sentence in sentences.items():
        noted_at = "s7" if id_ == "s18" else id_
        assert readings(noted_at) == {part.doubt.id for part in sentence.segments if part.doubt}


def test_the_address_of_a_replaced_note_is_inside_the_note_that_took_it_in(book):
    notes = "//*[@id='s18-play-table-nette']/ancestor::details/@id"
    assert book.build().xpath(notes) == ["s7-play-table-nette"]


def test_a_citation_uses_the_configured_address(book):
    addresses = book.build().xpath("//*[@data-anchor='s8']/text()")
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

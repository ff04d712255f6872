"""Writes the site's downloads/ folder, and adds the ``{paper}`` role that links to a file in it."""

import shutil
from functools import partial
from pathlib import Path

import yaml
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.nodes import split_explicit_title
from sphinx.util.osutil import relative_uri

from casino.engine.errors import one_of
from casino.language import catalogue_of, using
from casino.publishing.downloads import data_tables, offline, papers, word
from casino.publishing.downloads.contents import Contents
from casino.publishing.downloads.notebooks import FOLDER, offer_download, write_notebooks
from casino.publishing.downloads.papers import PAPERS, word_file
from casino.publishing.downloads.plain_text import plain_text
from casino.publishing.downloads.tei import tei_document
from casino.publishing.downloads.typesetting import PdfCompiler
from casino.publishing.teaching.quoting import CheckedRole
from casino.rendering.markup import tag

PLAIN_TEXT = "casino.txt"
TEI = "casino.tei.xml"
WITNESS = "pierer-1857-casino.txt"
COPIES = {WITNESS: f"source_texts/{WITNESS}", "CITATION.cff": "CITATION.cff"}
NAMES = (*papers.FILES, *COPIES, TEI, PLAIN_TEXT, offline.ARCHIVE, *data_tables.FILES)


class PaperRole(CheckedRole):
    """``{paper}`the worksheet <worksheet.pdf>``` links to a download from any page."""

    def node(self) -> nodes.Node:
        _, words, name = split_explicit_title(self.text)
        target = f"{FOLDER}/{one_of(NAMES, name, 'a download')}"
        address = relative_uri(self.env.docname, target)
        # A PDF is for reading at once. An archive is saved anyway, and in the offline copy its
        # link leads to a note. Anything else a browser might show raw, so it is told to save it.
        if name in (*PAPERS, offline.ARCHIVE):
            return nodes.reference("", words, refuri=address)
        start = tag("a", href=address, download=True).removesuffix("</a>")
        raw = partial(nodes.raw, "", format="html")
        return nodes.inline("", "", raw(start), nodes.Text(words), raw("</a>"))


def add_address(citation: Path, address: str) -> None:
    text = citation.read_text(encoding="utf-8")
    if address and "url" not in yaml.safe_load(text):
        citation.write_text(
            f"{text.rstrip()}\n{yaml.safe_dump({'url': address})}", encoding="utf-8"
        )


def write_papers(app: Sphinx, contents: Contents, folder: Path) -> None:
    compiler = PdfCompiler(Path(app.doctreedir, "papers"))
    for name, paper in PAPERS.items():
        if app.env.found_docs.issuperset(paper.pages):
            with using(catalogue_of(paper.language)):
                data = paper.data(contents)
                (folder / name).write_bytes(compiler.pdf(name, paper.template, data))
                if paper.editable:
                    (folder / word_file(name)).write_bytes(word.docx(data))


def write_downloads(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    folder = Path(app.outdir, FOLDER)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, source in COPIES.items():
        shutil.copyfile(Path(app.srcdir, source), folder / name)
    contents = Contents(app)
    (folder / TEI).write_bytes(tei_document(contents))
    # Where the host names no charset, the byte order mark tells the browser.
    (folder / PLAIN_TEXT).write_text(plain_text(contents), encoding="utf-8-sig")
    data_tables.write(folder)
    add_address(folder / "CITATION.cff", app.config.html_baseurl)
    write_papers(app, contents, folder)
    write_notebooks(app, folder)


def write_archive(app: Sphinx, error: Exception | None) -> None:
    if not error and app.builder.format == "html":
        offline.pack(Path(app.outdir), Path(app.outdir, FOLDER, offline.ARCHIVE))


def setup(app: Sphinx) -> None:
    app.setup_extension("casino.publishing.teaching")
    app.add_role("paper", PaperRole())
    app.add_directive("data-tables", data_tables.DataTablesDirective)
    app.connect("doctree-resolved", offer_download)
    app.connect("build-finished", write_downloads, priority=900)
    # Late, because the archive must hold whatever else is written at the end of a build.
    app.connect("build-finished", write_archive, priority=920)

"""The downloads that are not PDFs, and the offline copy's server."""

import ast
import re
import runpy
import socket
import subprocess
import sys
import zipfile
from importlib.metadata import version
from urllib.parse import unquote, urlsplit

import lxml.html
import pytest
import yaml

from casino.edition import sentences
from casino.publishing.downloads import NAMES, offline
from harness.sites import CHECKOUT


def targets(page):
    """The files that a page links to or loads."""
    addresses = map(urlsplit, lxml.html.fromstring(page.read_bytes()).xpath("//@href | //@src"))
    paths = (url.path for url in addresses if url.path and not (url.scheme or url.netloc))
    return {(page.parent / unquote(path)).resolve() for path in paths}


@pytest.fixture(scope="module")
def unpacked(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("offline").resolve()
    with zipfile.ZipFile(site / "downloads/casino-offline.zip") as archive:
        archive.extractall(folder)
    (book,) = folder.iterdir()
    return book


def test_every_download_is_offered_to_teachers_or_in_the_labs(site):
    on_their_own_pages = ".ipynb", ".whl"
    files = {f for f in (site / "downloads").iterdir() if f.suffix not in on_their_own_pages}
    assert {file.name for file in files} == set(NAMES)
    assert {"casino.tei.xml", "casino.txt", "casino.pdf", "casino-offline.zip"} <= set(NAMES)
    data = {file for file in files if file.suffix == ".csv"}
    assert data <= targets(site / "book/labs/index.html")
    assert files - data <= targets(site / "book/teach/index.html")


@pytest.mark.parametrize("source", ["source_texts/pierer-1857-casino.txt", "CITATION.cff"])
def test_sources_are_offered_byte_for_byte(source, site):
    file = CHECKOUT / source
    assert (site / "downloads" / file.name).read_bytes() == file.read_bytes()


@pytest.mark.parametrize("name", ["casino.txt", "casino.tei.xml", "CITATION.cff", "../READ-ME.txt"])
def test_a_download_says_who_wrote_the_translation(name, unpacked):
    words = " ".join((unpacked / "downloads" / name).read_text(encoding="utf-8").split())
    assert "model-written, and not reviewed by a human scholar" in words


def test_the_plain_text_has_each_sentence_on_a_line_and_the_apparatus(site):
    lines = (site / "downloads/casino.txt").read_text(encoding="utf-8-sig").splitlines()
    for id_, sentence in sentences.items():
        assert {f"[{id_}] {sentence.edited}", f"[{id_}] {sentence.english}"} <= set(lines)
    assert {"[s9] Partie] Parne Z", "[s8] 18] perhaps 16"} <= set(lines)


def test_the_citation_agrees_with_the_book_and_the_package():
    citation = yaml.safe_load((CHECKOUT / "CITATION.cff").read_bytes())
    book = yaml.safe_load((CHECKOUT / "_config.yml").read_bytes())
    assert {"cff-version", "message"} <= set(citation)
    assert citation["title"] == book["title"]
    assert citation["authors"] == [{"name": book["author"]}]
    assert citation["version"] == version("pierer-casino")


def test_the_citation_has_the_one_licence_that_zenodo_accepts_and_names_the_other():
    citation = yaml.safe_load((CHECKOUT / "CITATION.cff").read_bytes())
    assert citation["license"] == "CC-BY-4.0"
    assert "code is under the MIT licence, and the prose under CC BY 4.0" in citation["abstract"]


def test_zotero_is_told_that_the_front_page_is_a_book_and_the_others_its_sections(site, site_pages):
    """Zotero takes a page with only a citation_title for a journal article."""
    for name in site_pages:
        tags = lxml.html.parse(site / name).xpath("/html/head/meta[@name]")
        meta = {tag.get("name"): tag.get("content") for tag in tags}
        kind = meta.get("DC.type"), "citation_inbook_title" in meta
        assert kind == (("book", False) if name == "index.html" else (None, True)), name


def test_a_link_to_a_download_saves_it_unless_it_is_a_pdf_or_an_archive(site, site_pages):
    pages = (lxml.html.parse(site / name) for name in site_pages)
    links = [link for page in pages for link in page.xpath("//a[contains(@href, 'downloads/')]")]
    shown = {link.get("href").rpartition(".")[2] for link in links if "download" not in link.attrib}
    assert shown == {"pdf", "zip"}
    assert "TEI" in [link.text_content() for link in links]


@pytest.mark.parametrize("name", ["course", "play", "table", "tasks", "teach/index", "teach/tasks"])
def test_a_page_that_relies_on_saved_work_warns_of_safari_after_its_table(name, site):
    main = lxml.html.parse(site / f"book/{name}.html").find(".//main")
    (warning,) = main.xpath(".//p[contains(., 'Safari')]")
    when = r"seven days without a visit|do not (come back|visit).* for seven days"
    assert re.search(when, " ".join(warning.text_content().split()))
    assert not warning.xpath("following::*[@data-card]")


def test_the_offline_copy_has_every_page_and_paper_and_no_broken_link(unpacked, site_pages):
    wanted = {unpacked / "downloads" / name for name in NAMES if name != offline.ARCHIVE}
    linked = set().union(*(targets(unpacked / page) for page in site_pages))
    assert wanted | {unpacked / "READ-ME.txt"} <= linked
    assert [file for file in linked if not (file.is_file() and unpacked in file.parents)] == []


def test_packing_again_leaves_out_the_earlier_archive_and_hidden_files(tmp_path):
    for name in "index.html", ".buildinfo", "book.zip":
        (tmp_path / name).write_text("something")
    offline.pack(tmp_path, tmp_path / "book.zip")
    with zipfile.ZipFile(tmp_path / "book.zip") as archive:
        assert archive.namelist() == ["book/READ-ME.txt", "book/index.html", "book/serve.py"]


@pytest.fixture
def script(tmp_path):
    (tmp_path / "index.html").write_text("the front page")
    (tmp_path / "serve.py").write_bytes(offline.server_script())
    return tmp_path / "serve.py"


def test_the_server_is_written_in_the_syntax_of_python_3_8():
    assert ast.parse(offline.server_script(), feature_version=(3, 8)).body


@pytest.mark.parametrize(
    ("options", "numbers", "host", "for_phones"),
    [
        ([], ["192.0.2.7"], "127.0.0.1", []),
        (["--classroom"], ["127.0.1.1", "192.0.2.7"], "0.0.0.0", ["http://192.0.2.7:8157/"]),
        (["--classroom"], ["127.0.1.1"], "0.0.0.0", ["http://laptop.local:8157/"]),
    ],
)
def test_the_class_is_let_in_only_on_request(
    options, numbers, host, for_phones, script, monkeypatch, capsys
):
    asked = []
    monkeypatch.setattr(
        "socketserver.TCPServer.server_bind", lambda s: asked.append(s.server_address)
    )
    for method in "server_activate", "serve_forever":  # So nothing is bound, and nothing listens.
        monkeypatch.setattr(f"socketserver.TCPServer.{method}", lambda _: None)
    monkeypatch.setattr(socket, "gethostname", lambda: "laptop")
    monkeypatch.setattr(socket, "gethostbyname_ex", lambda name: (name, [], numbers))
    monkeypatch.setattr(sys, "argv", ["serve.py", "--no-open", *options])
    runpy.run_path(str(script), run_name="__main__")
    assert asked == [(host, 8157)]
    said = capsys.readouterr().out.splitlines()
    assert [line.split()[-1] for line in said if "phones" in line] == for_phones


def complaint(script, *options):
    command = [sys.executable, "-I", "-S", script, "--no-open", *options]
    done = subprocess.run(command, capture_output=True, text=True, check=False, timeout=60)
    assert done.returncode
    assert "Traceback" not in done.stderr
    return done.stderr


def test_the_server_explains_a_busy_port_and_a_missing_book(script):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        assert "Choose another with --port" in complaint(script, "--port", port)
    assert "Choose another with --port" in complaint(script, "--port", "70000")
    script.with_name("index.html").unlink()
    assert "Unpack the whole archive" in complaint(script)

import gzip
import mimetypes
import zipfile
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from casino.site.serving import TYPES
from harness.sites import serving


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "site").mkdir()
    for name in ["index.html", "python.wasm", "worker.mjs", "view.js", "Blätter.txt"]:
        (tmp_path / "site" / name).write_text("content " * 100)
    (tmp_path / "private.txt").write_text("not in the site")
    return tmp_path / "site"


@pytest.fixture
def get(folder):
    with serving(folder) as address, closing(HTTPConnection(urlsplit(address).netloc)) as server:

        def request(path, headers=None):
            server.request("GET", path, headers=headers or {})
            response = server.getresponse()
            return response.status, response.headers, response.read()

        yield request


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/", "text/html"),
        ("/python.wasm", "application/wasm"),
        ("/worker.mjs", "text/javascript"),
        ("/view.js?v=1", "text/javascript"),
        ("/Bl%C3%A4tter.txt", "text/plain"),
    ],
)
def test_files_have_their_types(get, path, media_type):
    status, headers, body = get(path)
    assert (status, headers.get_content_type(), body) == (200, media_type, b"content " * 100)


def test_a_browser_gets_compressed_files(get):
    _, headers, body = get("/python.wasm", {"Accept-Encoding": "gzip, br"})
    assert headers["Content-Encoding"] == "gzip"
    assert gzip.decompress(body) == b"content " * 100


def test_a_file_is_sent_again_only_if_its_bytes_change(get, folder):
    held = {"If-None-Match": get("/python.wasm")[1]["ETag"]}
    (folder / "python.wasm").write_text("content " * 100)
    assert get("/python.wasm", held)[::2] == (304, b"")
    (folder / "python.wasm").write_text("newer")
    assert get("/python.wasm", held)[::2] == (200, b"newer")


@pytest.mark.parametrize("path", ["/missing.html", "/../private.txt", "/" + "x" * 5000])
def test_only_the_site_is_served(get, path):
    assert get(path)[0] == 404


def test_a_folder_typed_without_its_slash_leads_to_its_page(get, folder):
    (folder / "teach").mkdir()
    assert get("/teach")[0] == 404
    (folder / "teach/index.html").write_text("Teach")
    status, headers, _ = get("/teach")
    assert (status, headers["Location"]) == (301, "teach/")


def test_every_file_of_the_offline_copy_has_our_type_whatever_the_system_says(
    site, folder, get, monkeypatch
):
    for asking in "guess_type", "guess_file_type":  # On Windows these ask the registry.
        monkeypatch.setattr(mimetypes, asking, lambda *_, **__: ("x/wrong", None), raising=False)
    with zipfile.ZipFile(site / "downloads/casino-offline.zip") as archive:
        suffixes = {Path(name).suffix for name in archive.namelist()}
    assert {".css", ".html", ".js", ".pdf", ".wasm", ".woff2"} <= suffixes <= set(TYPES)
    for suffix in suffixes:
        (folder / f"file{suffix}").touch()
        assert get(f"/file{suffix}")[1]["Content-Type"] == TYPES[suffix]

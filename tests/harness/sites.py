"""The built book, for any test. pyproject.toml loads this module as a plugin."""

import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]
RELEASED = CHECKOUT / "tests" / "released"
SLOW_FIXTURES = {"site", "public_site", "small_book", "book", "browser", "firefox", "driver"}
# One process builds the site while the others test the engine. The long files follow, so that the
# short ones are left to fill every process to the end.
FIRST = ("tests/released", "tests/engine", "tests/players", "tests/publishing", "tests/browser")


@pytest.hookimpl(tryfirst=True)  # Before -m chooses.
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(getattr(item, "fixturenames", ())):
            item.add_marker("slow")
    items.sort(key=turn_of)


def turn_of(item):
    path = item.path.relative_to(item.config.rootpath).as_posix()
    return next((turn for turn, start in enumerate(FIRST) if path.startswith(start)), len(FIRST))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site: CASINO_SITE, or else what `casino build` writes."""
    if given := os.environ.get("CASINO_SITE"):
        assert Path(given, "index.html").is_file(), f"CASINO_SITE={given} has no index.html"
        return Path(given).resolve()
    return build_site(tmp_path_factory.mktemp("site"), cache="cache", address="")


def copy_project(root, *folders):
    """Copy these folders, to be changed, and link to what the widgets' bundles are made from."""
    unwanted = shutil.ignore_patterns("_vendor", "__pycache__", ".ipynb_checkpoints")
    for folder in folders:
        shutil.copytree(CHECKOUT / folder, root / folder, ignore=unwanted)
    for name in {"web", "node_modules", "package-lock.json"} - set(folders):
        (root / name).symlink_to(CHECKOUT / name)


def build_site(out, cache, address):
    settings = {"CASINO_CACHE": str(CHECKOUT / "_build" / cache), "CASINO_SITE_URL": address}
    done = subprocess.run(
        [sys.executable, "-m", "casino", "build", "--out", out],
        env={**os.environ, **settings},
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        pytest.fail(done.stderr, pytrace=False)
    return out


def redirect_in(page):
    """The address to which a page sends its reader on, or None."""
    found = re.search(rb'<meta http-equiv="refresh" content="0; url=([^"]+)"', page.read_bytes())
    return found and found[1].decode()


@pytest.fixture(scope="session")
def site_pages(site):
    """Every page's path within the site, such as "book/text.html". A redirect is no page."""
    pages = (page.relative_to(site) for page in site.rglob("*.html") if not redirect_in(page))
    return sorted(page.as_posix() for page in pages if page.parts[0] != "_static")


@pytest.fixture(scope="session")
def site_url(site):
    """The site's address, ending in a slash. A sub-path shows up any link from the root."""
    with serving(site, "/some/sub-path/") as address:
        yield address


@contextmanager
def serving(folder, prefix="/"):
    from casino.site.serving import ANY_PORT, listen

    with listen(ANY_PORT, ANY_PORT) as server:
        server.site, server.prefix = folder, prefix
        thread = threading.Thread(target=server.serve_forever, args=[0.05])
        thread.start()
        try:
            yield server.address
        finally:
            server.shutdown()
            thread.join()

"""Writes what the site needs to work offline and to be installed. See docs/offline.md."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from casino.browser.bundles import bundle_folder
from casino.publishing.offline import file_list, web_app

PAGE = "offline"


def write_page(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    """Write the page that stands in for any page that has not been kept."""
    titles = {page: app.env.titles[page].astext() for page in app.env.collect_relations()}
    yield PAGE, {"title": "This page is not on your device", "titles": titles}, "offline.html"


def add_to_page(
    app: Sphinx, _page: str, _template: str, context: dict[str, Any], _doctree: Any
) -> None:
    context["web_app"] = {"manifest": web_app.MANIFEST, "icon": web_app.icon_name(192)}
    app.add_js_file("casino-offline.js", loading_method="defer")


def write_worker(app: Sphinx) -> None:
    # A service worker controls only the folder that it lies in.
    shutil.copyfile(bundle_folder() / file_list.WORKER, Path(app.outdir, file_list.WORKER))
    web_app.write(Path(app.outdir), app.config.html_title)


def write_file_list(app: Sphinx, error: Exception | None) -> None:
    if not error and app.builder.format == "html":
        file_list.write(Path(app.outdir))


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", write_worker)
    app.connect("html-collect-pages", write_page)
    app.connect("html-page-context", add_to_page)
    # After the downloads (900), and before the archive of the whole site is packed (920).
    app.connect("build-finished", write_file_list, priority=910)

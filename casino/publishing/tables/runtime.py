"""Write what a page needs to run the widgets: Pyodide, our Python, and the courts' pictures."""

import hashlib
import io
import shutil
import zipfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from sphinx.application import Sphinx

from casino.browser.archives import PACKAGES, STANDARD_LIBRARY, archive_folder
from casino.browser.bundles import bundle_folder
from casino.browser.cell_archive import cell_archive, language_archive
from casino.classroom import book_tasks
from casino.language import ENGLISH, current_language, languages
from casino.paths import project_root, vendor

SCRIPT, STYLES, FOLDER, COURTS = "casino-table.js", "casino-table.css", "python", "courts"
PLAY_SCRIPT, PARTIE_STYLES = "casino-play.js", "casino-partie.css"


@cache
def archive() -> bytes:
    """The compiled packages, with the text that they quote and the book's tasks as they are now."""
    packed = io.BytesIO((archive_folder() / PACKAGES).read_bytes())
    with zipfile.ZipFile(packed, "a") as out:
        for name, data in data_files():
            out.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def data_files() -> Iterator[tuple[str, bytes]]:
    for name in "casino.tei.xml", "translation.toml":
        yield f"source_texts/{name}", (project_root() / "source_texts" / name).read_bytes()
    yield book_tasks.GATHERED, book_tasks.gather().encode()


def pyodide_files() -> dict[str, bytes]:
    """Pyodide as released, but with our standard library, by the names that the site gives them."""
    files = *sorted((vendor() / "pyodide").iterdir()), archive_folder() / STANDARD_LIBRARY
    # Stock nginx has no type for .mjs, and a browser runs no module that comes without one.
    return {file.name.replace(".mjs", ".js"): file.read_bytes() for file in files}


@cache
def files() -> dict[str, bytes]:
    """Our own files for Python and the cells, by their names before these are stamped."""
    (workbook,) = (vendor() / "workbook").glob("*.whl")
    bundles = "worker.js", "editor.js", "runner.js"
    return {
        "packages.zip": archive(),
        "workbook.zip": workbook.read_bytes(),
        "cells.zip": cell_archive(),
        **{f"{language}.zip": language_archive(language) for language in languages()[1:]},
        **{name: (bundle_folder() / name).read_bytes() for name in bundles},
    }


def stamp(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


@cache
def names() -> dict[str, str]:
    """Name each file after its contents, so that a browser may keep it and never mixes two."""
    named = {"pyodide": f"pyodide-{stamp(b''.join(pyodide_files().values()))}"}
    for file, data in files().items():
        stem, suffix = file.split(".")
        named[stem] = f"{stem}-{stamp(data)}.{suffix}"
    return named


def worker_address(*more_archives: str) -> str:
    """The worker's address, relative to _static/. It names each archive that is to be unpacked."""
    archives = "".join(f"&archive={names()[one]}" for one in ("packages", *more_archives))
    if (language := current_language()) != ENGLISH:
        archives += f"&archive={names()[language]}&language={language}"
    return f"{FOLDER}/{names()['worker']}?pyodide={names()['pyodide']}{archives}"


def cell_addresses() -> dict[str, str]:
    """What a page fetches once a reader edits or runs a cell, relative to _static/."""
    scripts = {name: f"{FOLDER}/{names()[name]}" for name in ("editor", "runner")}
    return scripts | {"worker": worker_address("cells")}


def write_runtime(app: Sphinx) -> None:
    static = Path(app.outdir, "_static")
    folder = static / FOLDER
    shutil.rmtree(folder, ignore_errors=True)
    pyodide = folder / names()["pyodide"]
    pyodide.mkdir(parents=True)
    for name, data in pyodide_files().items():
        (pyodide / name).write_bytes(data)
    for name, data in files().items():
        (folder / names()[Path(name).stem]).write_bytes(data)
    (static / COURTS).mkdir(exist_ok=True)
    for file in (vendor() / COURTS).iterdir():
        if file.suffix != ".png":
            shutil.copyfile(
                file, static / COURTS / (file.name if file.suffix else f"{file.name}.txt")
            )


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", write_runtime)

"""The library as a small wheel: all that a notebook needs, and nothing that builds the book."""

import hashlib
import zipfile
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from pathlib import Path

from casino.browser.bundles import bundle_folder
from casino.browser.generated import source_files
from casino.experiments.chapter import deals
from casino.lessons.examples import chapters
from casino.paths import PACKAGE, project_root, vendor
from casino.publishing.freshness import PAGE_SUFFIXES
from casino.third_party import CREDITS_FILE, Credit, credits_text, load_credits

LEFT_OUT = (
    *("cli", "site", "publishing", "cells", "__main__.py", "third_party.py"),
    *("browser/archives.py", "browser/bridge.py", "browser/bytecode.py", "browser/bytecode.mjs"),
    *("browser/cell_archive.py", "language/extracting.py", "language/compiling.py"),
    "language/casino.pot",
)
BUNDLES = "widget.js", "widget.css"
COURTS = "courts"
# tests/publishing/test_library.py compares these with what the wheel's modules import.
NEEDS = (
    "anywidget>=0.11,<0.12",
    "ipywidgets>=8.1,<9",
    "loky>=3.4",
    "segno>=1.6",
    "tqdm>=4.66",
    "traitlets>=5.14",
    "xlsxwriter>=3.3.7",
)
ANALYSIS = ("matplotlib>=3.8", "pandas>=2.1", "pygal>=3.1", "tabulate>=0.10")
EXTRAS = {"analysis": ANALYSIS, "lab": ("jupyterlab>=4.2", *ANALYSIS)}
TAG = "py3-none-any"


def wheel_name(version: str) -> str:
    return f"pierer_casino-{version}-{TAG}.whl"


def _files() -> Iterator[tuple[str, Path]]:
    for file in source_files(PACKAGE):
        if file.suffix != ".po" and not any(
            file.is_relative_to(PACKAGE / part) for part in LEFT_OUT
        ):
            yield file.relative_to(PACKAGE.parent).as_posix(), file
    for file in (bundle_folder() / name for name in BUNDLES):
        yield file.relative_to(PACKAGE.parent).as_posix(), file
    for file in source_files(vendor() / COURTS):
        if file.suffix != ".png":  # Those are for paper.
            yield f"casino/_vendor/{COURTS}/{file.name}", file
    root = project_root()
    data = (
        file
        for file in source_files(root / "book")
        if file.suffix not in PAGE_SUFFIXES and file.parent != root / deals.FOLDER
    )
    texts = source_files(root / "source_texts")
    for file in *data, *chapters(root), *texts, root / "CITATION.cff":
        yield f"casino/_project/{file.relative_to(root).as_posix()}", file


def _metadata(version: str, credited: list[Credit]) -> str:
    licences = dict.fromkeys(["MIT", "CC-BY-4.0", *(one.licence for one in credited)])
    lines = [
        "Metadata-Version: 2.1",
        "Name: pierer-casino",
        f"Version: {version}",
        "Summary: The engine, players, tables and data of Casino: an edition you can play",
        f"License: {' AND '.join(licences)}",
        "Requires-Python: >=3.11",
        *(f"Requires-Dist: {need}" for need in NEEDS),
    ]
    for extra, needs in EXTRAS.items():
        lines.append(f"Provides-Extra: {extra}")
        lines += (f'Requires-Dist: {need}; extra == "{extra}"' for need in needs)
    return "\n".join(lines) + "\n"


def _receipt(name: str, data: bytes) -> str:
    digest = urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return f'"{name}",sha256={digest},{len(data)}\n'


def write_wheel(folder: Path, version: str) -> Path:
    """By hand, since a build has neither the network nor a build backend."""
    info = f"pierer_casino-{version}.dist-info"
    files = {name: file.read_bytes() for name, file in _files()}
    for licence in "LICENSE", "LICENSE-TEXT":
        files[f"{info}/{licence}"] = (project_root() / licence).read_bytes()
    credited = [one for one in load_credits() if {COURTS, *BUNDLES}.intersection(one.found_in)]
    files[f"casino/{CREDITS_FILE}"] = credits_text(credited).encode()
    files[f"{info}/METADATA"] = _metadata(version, credited).encode()
    files[f"{info}/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: casino\nRoot-Is-Purelib: true\nTag: {TAG}\n".encode()
    )
    receipts = "".join(_receipt(name, data) for name, data in files.items())
    files[f"{info}/RECORD"] = f"{receipts}{info}/RECORD,,\n".encode()
    wheel = folder / wheel_name(version)
    with zipfile.ZipFile(wheel, "w") as out:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # A plain file that anyone may read.
            out.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return wheel

"""The two archives of Python that a page downloads: our packages, and the standard library."""

import zipfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from casino.browser.generated import generated_folder, run_node, source_files
from casino.paths import PACKAGE, vendor

HERE = PACKAGE / "browser"
PACKAGES, STANDARD_LIBRARY = "packages.zip", "python_stdlib.zip"
IN_THE_BROWSER = (
    *("__init__.py", "paths.py", "actions.py", "actions.json", "game.py", "engine", "explain"),
    *("records", "players", "edition", "lessons", "classroom", "rendering", "widgets"),
    *("language/__init__.py", "language/pages.py"),
    *("browser/__init__.py", "browser/bridge.py", "browser/bytecode.py"),
)
ONLY_FOR_THE_BUILD = PACKAGE / "edition" / "glosses.py"
# Sliders, boxes and the like are never used here, and importing them takes a sixth of our start.
NO_CONTROLS = {
    "ipywidgets/widgets/__init__.py": (
        b"from .widget import Widget, widget_serialization\nfrom .domwidget import DOMWidget\n"
    )
}


def archive_folder() -> Path:
    """Return the folder of both archives. In a checkout they are remade if a source has changed."""
    fetched = (source_files(vendor() / name) for name in ("pyodide", "wheels"))
    return generated_folder("python", chain(_own_files(), source_files(HERE), *fetched), _compile)


def _own_files() -> Iterator[Path]:
    for part in IN_THE_BROWSER:
        yield from (file for file in source_files(PACKAGE / part) if file != ONLY_FOR_THE_BUILD)


def _packages() -> Iterator[tuple[str, bytes]]:
    """The widget libraries and our own packages up to the widgets, as source."""
    for wheel in (vendor() / "wheels").glob("*.whl"):
        with zipfile.ZipFile(wheel) as contents:
            for name in contents.namelist():
                for_jupyter = ".data/" in name or "/tests/" in name or "/nbextension/" in name
                if not for_jupyter and "/labextension/" not in name and not name.endswith("/"):
                    yield name, NO_CONTROLS.get(name) or contents.read(name)
    for file in _own_files():
        if file == HERE / "bridge.py":
            yield "casino_bridge.py", file.read_bytes()
        else:
            yield file.relative_to(PACKAGE.parent).as_posix(), file.read_bytes()


def _compile(folder: Path) -> None:
    with zipfile.ZipFile(folder / PACKAGES, "w") as out:
        for name, data in _packages():
            out.writestr(name, data)
    run_node(
        HERE / "bytecode.mjs",
        vendor() / "pyodide",
        folder / PACKAGES,
        folder / STANDARD_LIBRARY,
        failure="the browser's Python could not be compiled",
    )

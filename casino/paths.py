"""Where the book, its sources and the fetched third-party files are, however we were installed."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# Always the same port if possible: a browser keeps its cache and saved games by address.
USUAL_PORT = 8157


def project_root() -> Path:
    """Return the folder that holds _config.yml, _toc.yml, index.md, book/ and source_texts/.

    A wheel carries a copy of them inside the package; a checkout, installed
    editable or not at all, has them beside it.
    """
    packaged = PACKAGE / "_project"
    return packaged if packaged.is_dir() else PACKAGE.parent


def vendor() -> Path:
    """Return the folder of the files that vendor.toml pins, fetched at install."""
    folder = PACKAGE / "_vendor"
    needed = "pyodide", "wheels", "workbook", "cells", "fonts", "courts", "licences"
    missing = [name for name in needed if not (folder / name).is_dir()]
    if missing:
        raise FileNotFoundError(
            f"{folder} lacks {', '.join(missing)}, which installing fetches.\n"
            f"Run 'python -m pip install -e .' in the project's folder."
        )
    return folder

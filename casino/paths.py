"""Where the book's sources and the fetched third-party files are, however we were installed."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def project_root() -> Path:
    """Return the folder that holds _config.yml, _toc.yml, index.md, book/ and source_texts/.

    A wheel carries a copy of them inside the package; a checkout, installed
    editable or not at all, has them beside it.
    """
    packaged = _PACKAGE / "_project"
    return packaged if packaged.is_dir() else _PACKAGE.parent


def vendor() -> Path:
    """Return the folder of Pyodide, the browser's wheels and the fonts, fetched at install."""
    folder = _PACKAGE / "_vendor"
    missing = [name for name in ("pyodide", "wheels", "fonts") if not (folder / name).is_dir()]
    if missing:
        raise FileNotFoundError(
            f"{folder} lacks {', '.join(missing)}, which installing fetches.\n"
            f"Run 'python -m pip install -e .' in the project's folder."
        )
    return folder

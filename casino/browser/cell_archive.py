"""The archives that only some pages need: one for a notebook's cells, and one for each language."""

import io
import zipfile
from collections.abc import Iterable, Iterator

from casino.browser.generated import source_files
from casino.language import FOLDER
from casino.paths import PACKAGE, project_root, vendor

OWN_PARTS = "cells", "comparing.py", "data.py", "experiments"
DATA = "source_texts/notes.toml", "source_texts/glossary.toml", "book/experiments.json"
EXAMPLES = "book/examples", "book/learn"
# Of IPython we need only the module that writes a value as Jupyter does.
PRETTY_PRINTER = "IPython/lib/pretty.py"


def cell_archive() -> bytes:
    return _packed(_contents())


def language_archive(language: str) -> bytes:
    """A page in another language than English adds this archive to its Python."""
    return _packed([(f"casino/language/{language}.mo", (FOLDER / f"{language}.mo").read_bytes())])


def _packed(files: Iterable[tuple[str, bytes]]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as out:
        for name, data in sorted(files):
            out.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, compresslevel=9)
    return packed.getvalue()


def _contents() -> Iterator[tuple[str, bytes]]:
    courts = sorted((vendor() / "courts").glob("*.webp"))
    for file in *(file for part in OWN_PARTS for file in source_files(PACKAGE / part)), *courts:
        yield file.relative_to(PACKAGE.parent).as_posix(), file.read_bytes()
    root = project_root()
    for file in (file for part in DATA + EXAMPLES for file in source_files(root / part)):
        yield file.relative_to(root).as_posix(), file.read_bytes()
    for wheel in (vendor() / "cells").glob("*.whl"):
        with zipfile.ZipFile(wheel) as contents:
            names = [PRETTY_PRINTER] if wheel.name.startswith("ipython-") else contents.namelist()
            for name in names:
                if "/test/" not in name and not name.endswith("/"):
                    yield name, contents.read(name)

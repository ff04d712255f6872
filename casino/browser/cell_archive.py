"""The archive that only a notebook's cells need. Their worker unpacks it beside the tables' own."""

import io
import zipfile
from collections.abc import Iterator

from casino.browser.generated import source_files
from casino.paths import PACKAGE, project_root, vendor

OWN_PARTS = "cells", "comparing.py", "data.py", "experiments"
DATA = "source_texts/notes.toml", "source_texts/glossary.toml", "book/experiments.json"
EXAMPLES = "book/examples", "book/learn"
# Of IPython we need only the module that writes a value as Jupyter does.
PRETTY_PRINTER = "IPython/lib/pretty.py"


def cell_archive() -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as out:
        for name, data in sorted(_contents()):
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

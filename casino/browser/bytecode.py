"""Runs under Pyodide, from bytecode.mjs: replaces the modules that get imported by bytecode.

Only Pyodide's own Python writes bytecode that it can read.
"""

import ast
import io
import py_compile
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

# A reader may ask a cell for help() on casino or the standard library, but hardly on these.
_WITHOUT_DOCSTRINGS = {"anywidget", "comm", "ipywidgets", "segno", "traitlets"}


def compile_archives(packages: bytes) -> tuple[bytes, bytes]:
    """Return our archive, which is unpacked in the working folder, and the standard library's."""
    imported = _import_everything()
    (library,) = (Path(entry) for entry in sys.path if entry.endswith(".zip"))
    return (
        _with_bytecode(packages, Path.cwd(), imported),
        _with_bytecode(library.read_bytes(), library, imported),
    )


def _import_everything() -> set[str]:
    """Start as the worker does, make every import that our code can, and return the files read."""
    import_module("casino_bridge").connect(print)
    for statement in sorted(set(_import_statements())):
        with suppress(ImportError):  # Some are of packages that the browser is not given.
            exec(statement, {})
    return {getattr(module, "__file__", "") for module in list(sys.modules.values())}


def _import_statements() -> Iterator[str]:
    """One for each of our modules, and those that they hold, also within functions."""
    for file in Path("casino").rglob("*.py"):
        yield "import " + ".".join(file.with_suffix("").parts).removesuffix(".__init__")
        for node in ast.walk(ast.parse(file.read_bytes(), file)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                yield ast.unparse(node)


def _with_bytecode(archive: bytes, location: Path, imported: set[str]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as given, zipfile.ZipFile(packed, "w") as out:
        for name in sorted(given.namelist()):
            entry, data = name, given.read(name)
            if str(location / name) in imported:
                entry, data = f"{name}c", _bytecode(data, location / name)
            out.writestr(zipfile.ZipInfo(entry), data, zipfile.ZIP_DEFLATED, compresslevel=9)
    return packed.getvalue()


def _bytecode(source: bytes, path: Path) -> bytes:
    with TemporaryDirectory() as scratch:
        file, compiled = Path(scratch, "module.py"), Path(scratch, "module.pyc")
        file.write_bytes(source)
        mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
        level = 2 if _WITHOUT_DOCSTRINGS.intersection(path.parts) else 0
        py_compile.compile(str(file), str(compiled), str(path), True, level, mode)
        return compiled.read_bytes()

"""The view's modules as one script.

anywidget takes a single module, and a page opened from disk can load no module at all.
"""

import re
from functools import cache
from pathlib import Path

VIEW = Path(__file__).with_name("view")
_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)


def bundle(entry: Path) -> str:
    """``entry`` after all that it imports. The modules' top-level names must not clash."""
    sources: dict[Path, str] = {}

    def add(module: Path) -> None:
        if module not in sources:
            source = module.read_text(encoding="utf-8")
            for imported in _IMPORT.findall(source):
                add((module.parent / imported).resolve())
            sources[module] = _EXPORT.sub("", _IMPORT.sub("", source))

    add(entry.resolve())
    return "\n".join(sources.values())


@cache
def view_script() -> str:
    return bundle(VIEW / "widget.js")


@cache
def view_styles() -> str:
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sorted(VIEW.glob("*.css")))

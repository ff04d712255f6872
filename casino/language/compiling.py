"""Brings each language's catalogue up to date with the template, and compiles it.

``de.po`` becomes ``de.mo`` for Python, and ``de.json`` for the scripts. Both are committed, because
the engine must be able to speak with only the standard library.
"""

import io
import json
from gettext import c2py
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from casino.language import COURT_LETTERS

COUNTS = 200
"""The scripts get the plural form of each count below this. Higher counts end like 100 to 199."""
_IN_SCRIPTS = "web/", "book/"
"""A script also shows the book's own tasks, while a student waits for Python."""


def read(file: Path) -> Catalog:
    return read_po(io.BytesIO(file.read_bytes()))


def update(file: Path, template: Catalog) -> None:
    """Add the new messages. One whose English has changed keeps its old words, marked fuzzy."""
    catalogue, out = read(file), io.BytesIO()
    catalogue.update(template, update_creation_date=False)
    write_po(out, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    file.write_bytes(out.getvalue().rstrip() + b"\n")


def _is_translated(message: Message) -> bool:
    forms = message.string if isinstance(message.string, tuple | list) else [message.string]
    return all(forms) and not message.fuzzy


def compiled(file: Path) -> dict[Path, bytes]:
    catalogue, for_python = read(file), io.BytesIO()
    write_mo(for_python, catalogue)
    letters = next(one.string for one in catalogue if one.context == COURT_LETTERS[0])
    for_scripts = {
        "messages": {
            one.id[0] if one.pluralizable else one.id: one.string
            for one in catalogue
            if _is_translated(one)
            and any(place.startswith(_IN_SCRIPTS) for place, _ in one.locations)
        },
        "plurals": "".join(str(c2py(catalogue.plural_expr)(count)) for count in range(COUNTS)),
        "courts": letters,
    }
    text = json.dumps(for_scripts, ensure_ascii=False, indent=0) + "\n"
    return {
        file.with_suffix(".mo"): for_python.getvalue(),
        file.with_suffix(".json"): text.encode(),
    }

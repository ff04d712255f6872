"""The works of ``references.bib``: how each is cited, and how well we know it."""

import re
from pathlib import Path
from typing import NamedTuple

from pybtex.database import Entry, parse_file
from sphinx.errors import SphinxError

BIB_FILE = "book/references.bib"

EVIDENCE = {
    "read": "read",
    "opening": "opening only",
    "reported": "as reported by Bartnof",
    "unseen": "not seen",
}


class SourceTextError(SphinxError):
    """Sphinx reports its own kind of error without a traceback."""

    category = "Error in the source texts"


class Work(NamedTuple):
    shorthand: str
    evidence: str
    remark: str

    @classmethod
    def of(cls, entry: Entry) -> "Work":
        note = re.fullmatch(r"Evidence: (\w+)\.\s*(.*)", entry.fields.get("note", ""))
        if not note or note[1] not in EVIDENCE or "shorthand" not in entry.fields:
            raise SourceTextError(
                f"{BIB_FILE}, {entry.key}: an entry needs a shorthand, and a note that begins "
                f"like “Evidence: read.” The levels are {', '.join(EVIDENCE)}."
            )
        return cls(entry.fields["shorthand"], note[1], note[2])


def load_works(root: Path) -> dict[str, Work]:
    entries = parse_file(root / BIB_FILE, encoding="utf-8-sig").entries
    return {key: Work.of(entry) for key, entry in entries.items()}

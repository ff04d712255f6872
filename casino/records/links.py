"""Writes a record and a step as the fragment of a web address, and reads them back.

``v=1&step=3&game=…&end=…``: the record, deflated, in URL-safe base 64, and then its checksum.
The step stands apart so that a page can change it without Python.
"""

import re
from typing import NamedTuple

from casino.engine.errors import RecordError, quoted
from casino.language import N_, _
from casino.records import codec
from casino.records.reader import read_record
from casino.records.record import Record
from casino.records.text_files import LIMIT, check_size, lines_of
from casino.records.writer import write_record

VERSION = 1
_CUT_SHORT = N_(
    "This link was cut short, perhaps by a mail program. "
    "Copy the whole link, up to end= and the eight characters after that."
)
_DAMAGED = N_("This link is damaged. Part of it was changed or lost. Ask for the link again.")
_LOOKS_LIKE_LINK = re.compile(r"^\W{0,9}(?:https?://|file:)|\bv=(?:3D)?\d|%23v|table\.html")
_PUNCTUATION = ".,;:!?)]}'\"’”»…*"


class Link(NamedTuple):
    record: Record
    step: int


def write_link(record: Record, step: int = 0) -> str:
    """Return the link's fragment, without its #."""
    text = write_record(record).encode()
    check_size(text, "record")
    return f"v={VERSION}&step={step}&game={codec.pack(text)}&end={codec.checksum(text)}"


def read_record_or_link(given: str | bytes) -> Link:
    """Read a record or a link. The link may stand in a sentence; a cut one is reported as such."""
    text = "\n".join(lines_of(given))
    is_link = _LOOKS_LIKE_LINK.search(text) and not re.search(r"(?im)^players\b", text)
    return read_link(text) if is_link else Link(read_record(given), 0)


def read_link(link: str) -> Link:
    """Read a whole address or just its fragment, undoing any wrapping or encoding by mail."""
    if not isinstance(link, str):
        raise RecordError(f"{quoted(link)} is not a link: give its text.")
    check_size(link, "link")
    parts = _parameters(link)
    version = _number(parts.get("v", ""))
    if version is not None and version > VERSION:
        raise RecordError(
            _(
                "This link is of a newer version, {version}. "
                "This book reads only version {known}. "
                "Open the link in a newer edition.",
                version=version,
                known=VERSION,
            )
        )
    if not parts:
        raise RecordError(_("This link holds no table. Perhaps it was cut short at the # sign."))
    checksum = parts.get("end", "")[:8]
    if len(checksum) < 8:
        raise RecordError(_(_CUT_SHORT))
    text, step = _inflated(parts.get("game", "")), _number(parts.get("step", "0"))
    if version != VERSION or step is None or codec.checksum(text) != checksum.lower():
        raise RecordError(_(_DAMAGED))
    return Link(read_record(text), step)


def _parameters(link: str) -> dict[str, str]:
    from urllib.parse import unquote

    if "v=3D" in link:  # A mail's source: "=" is "=3D", and a line ends in "=" where it wraps.
        link = re.sub(r"=\r?\n", "", link).replace("=3D", "=")
    for _time in range(3):  # Each service that forwards a link may encode it once more.
        link = unquote(re.sub(r"[\s<>\xad\u200b-\u200d\u2060\ufeff]", "", link))
    link = re.sub("&(?:amp;)+", "&", link)
    # A complete fragment is found whatever text surrounds it.
    whole = re.search(r"v=\d{1,9}&step=\d{1,9}&game=[\w-]*&end=\w{8}", link)
    fragment = whole[0] if whole else link.rpartition("#")[2].lstrip("([{'\"‘“„«*")
    pairs = (part.partition("=") for part in fragment.split("&"))
    ours = ("v", "step", "game", "end")
    return {name: value.rstrip(_PUNCTUATION) for name, _sign, value in pairs if name in ours}


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else None


def _inflated(game: str) -> bytes:
    try:
        text, complete = codec.inflate(codec.from_base64(game), LIMIT)
    except ValueError:
        raise RecordError(_(_DAMAGED)) from None
    check_size(text, "record")
    if not complete:
        raise RecordError(_(_DAMAGED))
    return text

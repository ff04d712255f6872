"""Decodes a text file into lines, however Notepad, Word or a Mac saved it."""

import codecs
import re

from casino.engine.errors import RecordError, quoted
from casino.language import N_, _

LIMIT = 1_000_000
"""The most bytes that a record or a link may have."""

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_FILE_SIGNATURES = {
    "PK\x03\x04": N_("This is a Word, Pages or zip file."),
    "ÐÏ\x11à": N_("This is a Word file."),
    "{\\rtf": N_("This is rich text (RTF)."),
    "%PDF-": N_("This is a PDF."),
}
_TOO_LARGE = {
    "record": N_("This record is larger than the limit of {mb} MB ({bytes:,} bytes)."),
    "link": N_("This link is larger than the limit of {mb} MB ({bytes:,} bytes)."),
    "field": N_("This field is larger than the limit of {mb} MB ({bytes:,} bytes)."),
}
_LINE_END = re.compile(r"\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_LIKELY_CHARACTERS = re.compile("[äöüÄÖÜßéèœ§\xa0–—„“”‘’…•]")


def check_size(given: str | bytes, what: str, limit: int = LIMIT) -> None:
    if len(given) > limit or (
        isinstance(given, str) and len(given.encode(errors="replace")) > limit
    ):
        raise RecordError(_(_TOO_LARGE[what], mb=limit // LIMIT, bytes=limit))


def lines_of(given: str | bytes, limit: int = LIMIT) -> list[str]:
    """Split text or bytes into stripped lines. Blank lines stay, so that line numbers hold."""
    if isinstance(given, bytearray | memoryview):
        given = bytes(given)
    if not isinstance(given, str | bytes):
        raise RecordError(f"{quoted(given)} is not a record: give its text, as str or bytes.")
    check_size(given, "record", limit)
    text = given if isinstance(given, str) else _decoded(given)
    start = given[:8] if isinstance(given, str) else given[:8].decode("latin-1")
    for signature, kind in _FILE_SIGNATURES.items():
        if start.startswith(signature):
            advice = _("Save the record as plain text (.txt).")
            raise RecordError.at(1, f"{_(kind)} {advice}")
    # A byte order mark may have been misread already, and DOS ended a file with Ctrl-Z.
    text = text.removeprefix("ï»¿").replace("\ufeff", "").rstrip("\x1a\0")
    return [line.strip().lstrip("\u200b") for line in _LINE_END.split(text)]


def _decoded(data: bytes) -> str:
    encoding = next((name for bom, name in _BYTE_ORDER_MARKS.items() if data.startswith(bom)), None)
    if encoding is None and data.count(0) > len(data) // 4:
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            line = len(_LINE_END.split(data[: error.start].decode(encoding, "replace")))
            cause = _(
                "The file is cut short or damaged, so it is not {encoding}. "
                "Save it again as UTF-8.",
                encoding=encoding.upper(),
            )
            raise RecordError.at(line, cause) from None
    # Windows, unless the old Mac alphabet makes more of the bytes into German or punctuation.
    decodings = (data.decode(name, "replace") for name in ("cp1252", "mac-roman"))
    return max(decodings, key=lambda text: len(_LIKELY_CHARACTERS.findall(text)))

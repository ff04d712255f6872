"""A set or an answer as one word, ``tasks.v1.DATA.CHECKSUM``, and finding such words in mail.

The data are JSON, deflated, in URL-safe base 64. No sign in the word is one that mail or a browser
would encode, so all that can befall it is to be wrapped, quoted or cut short.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from casino.engine.errors import RecordError

VERSION = 1
LARGEST = 200_000
"""So many bytes of JSON."""
_GAP = r"(?:=20|=0[AD]|<w?br ?/?>|&gt;|\\[nr]|[\s>|=\xad\u200b-\u200d\u2060\ufeff])"
"""What wrapping and quoting put into a word: in mail, in HTML and in a chat's JSON."""
_REST = re.compile(r"([0-9]{1,9})\.([\w-]*)(?:\.([0-9a-f]{8}))?", re.ASCII)


class Parcel(NamedTuple):
    """``text`` runs from its version to the next parcel. ``before`` is the start of its line."""

    line: int
    before: str
    text: str

    def opened(self) -> Any:
        version, data, checksum = self._parts()
        if version != str(VERSION) and checksum:
            raise RecordError(f"It is of version {version}. Open it in a newer edition.")
        if not checksum:
            raise RecordError("It was cut short. Ask for all of it, or for the file.")
        if f"{zlib.crc32(data):08x}" != checksum:
            raise RecordError("It is damaged: part of it was changed or lost. Ask for it again.")
        try:
            return json.loads(data)
        except (ValueError, RecursionError):
            raise RecordError("It is damaged, and cannot be read. Ask for it again.") from None

    def first_text(self) -> str:
        """The name or title at its head, which even half a parcel may tell."""
        with suppress(ValueError):
            if head := re.match(rb'\[("(?:[^"\\]|\\.){0,400}")', self._parts()[1]):
                return str(json.loads(head[1]))
        return ""

    def _parts(self) -> tuple[str, bytes, str]:
        if not (found := _REST.match(re.sub(_GAP, "", self.text))):
            return "", b"", ""
        inflater, data = zlib.decompressobj(wbits=-15), b""
        packed = unpacked(found[2])
        with suppress(zlib.error):
            for start in range(0, len(packed), 64):  # So that damage loses only what follows it.
                data += inflater.decompress(packed[start : start + 64])
                if inflater.eof or len(data) > LARGEST:
                    break
        return found[1], data, found[3] or ""


def unpacked(digits: str) -> bytes:
    """Base 64 in either alphabet, without its padding, and perhaps cut short."""
    return urlsafe_b64decode(digits[: len(digits) - (len(digits) % 4 == 1)] + "==")


def wrapped(kind: str, contents: object) -> str:
    data = json.dumps(contents, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    if len(data) > LARGEST:
        raise RecordError(f"This is too long for a link: the limit is {LARGEST:,} bytes.")
    packed = urlsafe_b64encode(zlib.compress(data, 9, wbits=-15)).decode().rstrip("=")
    return f"{kind}.v{VERSION}.{packed}.{zlib.crc32(data):08x}"


def opening(start: str) -> str:
    """A pattern for ``start`` and then a version, however they were wrapped."""
    return f"{_GAP}{{0,40}}+".join([*map(re.escape, f"{start}.v"), "(?=[0-9])"])


def parcels(kind: str, text: str) -> Iterator[Parcel]:
    mark = re.compile(opening(kind))
    starts, line, counted = list(mark.finditer(text)), 1, 0
    for found, end in zip(starts, [*(m.start() for m in starts[1:]), len(text)], strict=False):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        before = text[max(0, found.start() - 300) : found.start()].rpartition("\n")[2]
        yield Parcel(line, re.sub(r"\S*$", "", before).strip(), text[found.end() : end])

"""Encodes a set or an answer as a token, ``tasks.v1.DATA.CHECKSUM``, and finds tokens in text.

The data are JSON, deflated, in URL-safe base 64. A token may arrive wrapped, quoted, escaped or
cut short. Its checksum tells whether it has been read rightly.
"""

import binascii
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from casino.engine.errors import RecordError
from casino.language import _
from casino.records import codec

VERSION = 1
MAX_JSON_BYTES = 200_000
_GAP = r"(?:<w?br ?/?>|\\[nr]|[\s>|=\xad\u200b-\u200d\u2060\ufeff])"
"""What wrapping and quoting put into a token, and what a chat's export writes for a new line."""
_REST = re.compile(r"([0-9]{1,9})\.([\w-]*)(?:\.([0-9a-f]{8}))?", re.ASCII)
_LONGEST_START = 300


class _Parts(NamedTuple):
    version: str
    data: bytes
    checksum: str

    @property
    def are_whole(self) -> bool:
        return codec.checksum(self.data) == self.checksum


@dataclass(frozen=True)
class Token:
    """A token found in a text.

    ``text`` runs from its version to the next token, and ``before`` is the start of its line.
    """

    line: int
    before: str
    is_quoted: bool
    text: str

    def decode(self) -> Any:
        version, data, checksum = self._parts
        if version != str(VERSION) and checksum:
            raise RecordError(
                _("The link is of version {version}. Open it in a newer edition.", version=version)
            )
        if not checksum:
            raise RecordError(_("The link was cut short. Ask for the whole link, or for the file."))
        if not self._parts.are_whole:
            raise RecordError(
                _("The link is damaged. Part of it was changed or lost. Ask for the file.")
            )
        try:
            return json.loads(data)
        except (ValueError, RecursionError):
            raise RecordError(
                _("The link is damaged, and cannot be read. Ask for it again.")
            ) from None

    def first_text(self) -> str:
        """Return the name or title at the start of the data, even if the token was cut short."""
        with suppress(ValueError):
            if head := re.match(rb'\[("(?:[^"\\]|\\.){0,400}")', self.data):
                return str(json.loads(head[1]))
        return ""

    @property
    def data(self) -> bytes:
        """As much of the JSON as can be unpacked."""
        return self._parts.data

    @cached_property
    def digits(self) -> str:
        """The version, data and checksum, in one piece."""
        return found[0] if (found := _REST.match(joined_up(self.text))) else ""

    @property
    def unbroken_start(self) -> str:
        """The digits up to the first gap, beyond which they may run on into other words."""
        return found[0] if (found := _REST.match(self.text)) else ""

    @cached_property
    def _parts(self) -> _Parts:
        parts = _split(self.digits)
        if parts.are_whole:
            return parts
        # Proofpoint's mail filter spells these two characters so.
        mended = _split(self.digits.replace("-5F", "_").replace("-2D", "-"))
        return mended if mended.are_whole else parts


def encode(kind: str, contents: object) -> str:
    data = json.dumps(contents, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    if len(data) > MAX_JSON_BYTES:
        raise RecordError(
            _("This is too long for a link. The limit is {most:,} bytes.", most=MAX_JSON_BYTES)
        )
    return f"{kind}.v{VERSION}.{codec.pack(data)}.{codec.checksum(data)}"


def find_tokens(kind: str, text: str) -> Iterator[Token]:
    text = unescaped(text)
    start = re.compile(f"{_GAP}{{0,40}}+".join([*map(re.escape, f"{kind}.v"), "(?=[0-9])"]))
    for found, line, before in with_lines(start, text):
        following = start.search(text, found.end())
        rest = text[found.end() : following.start() if following else len(text)]
        yield Token(line, before.rpartition(" ")[0].strip(), before.startswith(">"), rest)


def with_lines(pattern: re.Pattern[str], text: str) -> Iterator[tuple[re.Match[str], int, str]]:
    """Yield each match, with the number of its line and the start of that line."""
    line, start, counted = 1, 0, 0
    for found in pattern.finditer(text):
        start = max(start, text.rfind("\n", counted, found.start()) + 1)
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        yield found, line, text[start : min(counted, start + _LONGEST_START)]


def unescaped(text: str) -> str:
    """Undo the escapes of mail, HTML and addresses, which remain in source that is copied in part.

    A token has none of their signs, so this never harms one.
    """
    if "=" in text:
        keeping_lines = text.replace("\r\n", "\n").replace("=\n", "\n").replace("=\r", "\n")
        text = binascii.a2b_qp(keeping_lines.encode(errors="ignore")).decode(errors="ignore")
    if "&" in text:
        import html

        with suppress(ValueError):  # A character's number has thousands of digits.
            text = html.unescape(text)
    if "%" in text:
        from urllib.parse import unquote

        text = unquote(text)
    return text


def joined_up(text: str) -> str:
    return re.sub(_GAP, "", text)


def _split(digits: str) -> _Parts:
    if not (found := _REST.match(digits)):
        return _Parts("", b"", "")
    data, _is_whole = codec.inflate(codec.from_base64(found[2], may_be_cut=True), MAX_JSON_BYTES)
    return _Parts(found[1], data, found[3] or "")

"""What a document is unpacked into, and the limits on how much of it there may be."""

from dataclasses import dataclass, field
from typing import NamedTuple

from casino.engine.errors import RecordError
from casino.language import _
from casino.records.text_files import lines_of

MAX_BYTES = 10_000_000
MAX_PARTS = 10_000
MAX_LINKS = 10_000
MAX_DEPTH = 20


class LimitError(RecordError):
    """There is too much to collect at once."""


class Unreadable(NamedTuple):
    """Why a file cannot be read, and its name if it was attached to a mail."""

    cause: str
    attachment: str | None = None

    def __str__(self) -> str:
        if self.attachment is None:
            return self.cause
        if self.attachment:
            fault = _("Its attachment {file} cannot be read.", file=self.attachment)
        else:
            fault = _("An attachment without a name cannot be read.")
        return f"{fault} {self.cause}"


@dataclass
class Letter:
    """A mail with its attachments, a file, or the plain text that surrounds pasted mails.

    Only in plain text do line numbers mean anything to the teacher. Anywhere else, a link may
    occur several times although it was sent once.
    """

    name: str
    is_plain: bool = False
    texts: list[str] = field(default_factory=list)
    unreadable: list[Unreadable] = field(default_factory=list)
    is_filler: bool = False
    """Whether it merely stands between mails, so that nobody expects an answer in it."""

    def place(self, line: int) -> str:
        return _("{file}, line {line}", file=self.name, line=line) if self.is_plain else self.name


@dataclass
class Allowance:
    """How much more may be read."""

    left: int
    refusal: str

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise LimitError(self.refusal)


class Limits:
    """What is left of each limit. The one on size holds at every stage of unpacking."""

    def __init__(self) -> None:
        size = MAX_BYTES // 10**6
        self.given = Allowance(MAX_BYTES, _("There would be over {size} MB.", size=size))
        self.unzipped = Allowance(
            MAX_BYTES, _("There would be over {size} MB when unpacked.", size=size)
        )
        self.decoded = Allowance(
            MAX_BYTES, _("The answers would be over {size} MB when unpacked.", size=size)
        )
        self.parts = Allowance(
            MAX_PARTS, _("There would be over {most:,} files, mails and parts.", most=MAX_PARTS)
        )
        self.links = Allowance(
            MAX_LINKS, _("There would be over {most:,} links, counting copies.", most=MAX_LINKS)
        )


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise LimitError(
            _("Files or mails are packed inside one another, over {most} deep.", most=MAX_DEPTH)
        )


def decoded(data: str | bytes) -> str:
    # Links are ASCII: without NULs they read alike in any encoding, or in a mixture.
    return data if isinstance(data, str) else data.replace(b"\0", b"").decode(errors="ignore")


def text_of(data: str | bytes) -> str:
    """Return a file's text with its lines stripped, or raise RecordError if it is, say, a PDF."""
    return "\n".join(lines_of(decoded(data), MAX_BYTES))

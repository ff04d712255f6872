"""Unpacks a document into letters, through any zip files, mails and attachments."""

import io
import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from email.message import Message

from casino.classroom.mail.letters import (
    Letter,
    LimitError,
    Limits,
    Unreadable,
    check_depth,
    decoded,
    text_of,
)
from casino.classroom.mail.messages import in_words, split_mails
from casino.classroom.mail.web_pages import without_markup
from casino.engine.errors import RecordError
from casino.language import N_, _

_LONGEST_LABEL = 100
_MARKUP = ".html", ".htm", ".xml", ".rels"
_IN_A_WORD_PROCESSORS_FILE = {"[Content_Types].xml", "mimetype"}
_ZIP_FAULTS = (
    zipfile.BadZipFile, zlib.error, struct.error, EOFError, OverflowError, RuntimeError, ValueError,
)  # fmt: skip
_NOT_TEXT = N_("The file is not plain text. Open it, and paste the link.")
_DAMAGED_MAIL = N_(
    "The file holds a damaged mail, so answers may be missing. Open it, and paste the links."
)
_NOT_UNZIPPED = N_(
    "The file is damaged, locked or packed in an unusual way. "
    "Unpack it, and choose the files inside."
)


def letters_in(name: str, document: str | bytes, limits: Limits) -> list[Letter]:
    limits.given.spend(len(document))
    data = document if isinstance(document, bytes) else document.encode(errors="ignore")
    return list(_open(name, data, limits, depth=0))


def _open(name: str, data: bytes, limits: Limits, depth: int) -> Iterator[Letter]:
    check_depth(depth)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        yield from _open_zip(name, data, limits, depth)
        return
    if name.lower().endswith(_MARKUP):
        yield Letter(name, texts=[without_markup(decoded(data))])
        return
    text = decoded(data).removeprefix("\ufeff").encode()
    try:
        mails, rest = split_mails(text, limits.parts)
        yield from [_open_mail(name, pieces, limits, depth) for pieces in _reunited(mails)]
    except LimitError:
        raise
    except (TypeError, ValueError):  # How the library fails on some malformed headers.
        mails, rest = [], text
        yield Letter(name, unreadable=[Unreadable(_(_DAMAGED_MAIL))])
    try:
        yield Letter(name, is_plain=True, texts=[text_of(rest)], is_filler=bool(mails))
    except RecordError:
        yield Letter(name, unreadable=[Unreadable(_(_NOT_TEXT))])


def _reunited(mails: list[Message]) -> list[list[Message]]:
    """If a mail has lost its end, each of its parts is found as a mail without a sender."""
    groups: list[list[Message]] = []
    for mail in mails:
        if groups and groups[-1][0].get_boundary() and not mail["from"]:
            groups[-1].append(mail)
        else:
            groups.append([mail])
    return groups


def _open_mail(name: str, pieces: list[Message], limits: Limits, depth: int) -> Letter:
    if sender := pieces[0]["from"]:
        name = _("{file}, mail from {sender}", file=name, sender=_label(sender))
    letter = Letter(name, is_filler=not sender)
    for part in (part for piece in pieces for part in piece.walk()):
        # The link may be the subject, or a line of chat that was pasted just above the header.
        letter.texts += ["\n".join(map(in_words, part.values())), part.preamble or ""]
        if not isinstance(body := part.get_payload(decode=True), bytes):
            continue
        if part.get_content_type() == "text/html":
            letter.texts.append(without_markup(decoded(body)))
            continue
        file = _label(part.get_filename(""))
        attachment = _merged(file, _open(file, body, limits, depth + 1))
        letter.texts += attachment.texts
        letter.unreadable += (one._replace(attachment=file) for one in attachment.unreadable)
    return letter


def _open_zip(name: str, data: bytes, limits: Limits, depth: int) -> Iterator[Letter]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_FAULTS:
        yield Letter(name, unreadable=[Unreadable(_(_NOT_UNZIPPED))])
        return
    limits.parts.spend(len(archive.infolist()))
    letters = (
        letter
        for entry in archive.infolist()
        if not (entry.filename.endswith("/") or _is_hidden(entry.filename))
        for letter in _open_entry(name, archive, entry, limits, depth + 1)
    )
    if _IN_A_WORD_PROCESSORS_FILE.isdisjoint(archive.namelist()):
        yield from letters
    else:
        yield _merged(name, letters)


def _open_entry(
    within: str, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, limits: Limits, depth: int
) -> Iterable[Letter]:
    name = f"{within}, {entry.filename[-_LONGEST_LABEL:]}"
    # With other methods, zipfile unpacks a whole block however little is asked for.
    if entry.compress_type in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        limits.unzipped.spend(entry.file_size)
        try:
            with archive.open(entry) as file:
                data = file.read(entry.file_size)  # Never more, even if the size is a lie.
        except _ZIP_FAULTS:
            pass
        else:
            return _open(name, data, limits, depth)
    return [Letter(name, unreadable=[Unreadable(_(_NOT_UNZIPPED))])]


def _is_hidden(path: str) -> bool:
    return path.startswith("__MACOSX/") or path.rpartition("/")[2].startswith(".")


def _merged(name: str, letters: Iterable[Letter]) -> Letter:
    whole = Letter(name)
    for letter in letters:
        whole.texts += letter.texts
        whole.unreadable += letter.unreadable
    return whole


def _label(header: object) -> str:
    return " ".join(in_words(header).split())[:_LONGEST_LABEL]

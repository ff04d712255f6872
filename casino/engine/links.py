"""A table at one step, as the fragment of a web address.

``v=1&step=3&game=…&end=…``: the record, deflated, in URL-safe base 64, and then its checksum.
The step stands apart so that a page can change it without Python.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from casino.engine.record import Record
from casino.engine.record_reader import read_record
from casino.engine.record_writer import write_record

VERSION = 1


class Link(NamedTuple):
    record: Record
    step: int


def write_link(record: Record, step: int = 0) -> str:
    """The fragment, without its #."""
    text = write_record(record).encode()
    game = urlsafe_b64encode(zlib.compress(text, 9, wbits=-15)).decode().rstrip("=")
    return f"v={VERSION}&step={step}&game={game}&end={zlib.crc32(text):08x}"


def read_link(link: str) -> Link:
    """From a whole address, or from its fragment alone."""
    parts = dict(part.split("=") for part in link.rpartition("#")[2].split("&"))
    text = zlib.decompress(urlsafe_b64decode(parts["game"] + "=="), wbits=-15)
    return Link(read_record(text), int(parts["step"]))

"""Whatever goes in, out comes one of our errors or something that reads back the same.

For a long run, set CASINO_FUZZ to the number of examples.
"""

import os
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

import casino
from casino import CasinoError, RecordError
from casino.engine.notation.card_names import HALVES
from casino.engine.notation.card_spelling import parse_cards
from casino.engine.notation.move_spelling import parse_move
from casino.records.fields import KEYS
from casino.records.links import read_link, read_record_or_link
from casino.records.reader import read_record
from casino.records.writer import write_record
from harness.sites import RELEASED

fuzz = settings(derandomize=True, deadline=None, max_examples=int(os.getenv("CASINO_FUZZ", "200")))
RECORD = (RELEASED / "version-1.txt").read_text("utf-8")
LINK = (RELEASED / "version-1.link").read_text()
WORDS = [*sorted(HALVES), "takes", "with", "take", "trail", "of", "next Partie", "carry", "Seat 1:"]
MARKS = [
    *' \n\r\0#:|=&%,-."\\²٣\ud800',
    "\\u",
    "v=",
    "%25",
    "：",
    "\n#1 ",
    "\n# Written for ace=14: title\n",
    *(f"\n{key}: " for key in KEYS),
]
PIECE = st.sampled_from(WORDS) | st.sampled_from(MARKS) | st.just(" ") | st.text(max_size=3)
JUMBLE = st.lists(PIECE, max_size=10).map("".join)


@st.composite
def spoilt(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(PIECE | JUMBLE) + text[start + draw(st.integers(0, 12)) :]
    return text


@fuzz
@given(JUMBLE | st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join))
def test_cards_and_moves(text):
    with suppress(CasinoError):
        cards = parse_cards(text)
        assert parse_cards(" ".join(cards)) == cards
    with suppress(CasinoError):
        move = parse_move(text)
        assert parse_move(str(move)) == move


@fuzz
@given(spoilt(RECORD) | JUMBLE | st.binary(), st.sampled_from([None, "utf-8", "utf-16", "cp1252"]))
def test_records(text, encoding):
    if encoding and isinstance(text, str):
        text = text.encode(encoding, "replace")
    try:
        game = casino.loads(text)
    except RecordError as error:
        assert error.line or "link" in str(error)  # noqa: PT017
    else:
        assert casino.loads(casino.dumps(game)) == game
        record = read_record_or_link(text).record
        assert read_record(written := write_record(record)) == record
        assert write_record(read_record(written)) == written


@fuzz
@given(spoilt(LINK) | JUMBLE)
def test_links(text):
    with suppress(RecordError):
        assert read_link(text).record == read_record(RECORD)


@fuzz
@given(spoilt(RECORD), st.integers(0, 10**9))
def test_sound_links_to_spoilt_records(text, step):
    data = text.encode(errors="replace")
    game = urlsafe_b64encode(zlib.compress(data, wbits=-15)).decode().rstrip("=")
    with suppress(CasinoError):
        link = f"v=1&step={step}&game={game}&end={zlib.crc32(data):08x}"
        assert casino.loads(link) == casino.loads(data)

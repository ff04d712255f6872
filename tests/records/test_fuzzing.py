"""Whatever goes in, out comes one of our errors or something that reads back the same.

For a long run, set CASINO_FUZZ to the number of examples.
"""

import os
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

import casino
from casino import CasinoError, RecordError
from casino.engine.notation.card_names import HALVES
from casino.engine.notation.card_spelling import parse_cards
from casino.engine.notation.move_spelling import parse_move
from casino.records.fields import KEYS
from casino.records.links import read_link
from casino.records.reader import read_record
from harness.sites import RELEASED

fuzz = settings(derandomize=True, deadline=None, max_examples=int(os.getenv("CASINO_FUZZ", "200")))
RECORD = (RELEASED / "version-1.txt").read_text("utf-8")
LINK = (RELEASED / "version-1.link").read_text()
WORDS = [*sorted(HALVES), "takes", "with", "take", "trail", "of", "next Partie"]
MARKS = [*' \n\r\0#:|=&%,-."\\²٣\ud800', "\\u", "v=", "%25", *(f"\n{key}: " for key in KEYS)]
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
        assert error.line  # noqa: PT017
    else:
        assert read_record(casino.dumps(game)) == read_record(text)


@fuzz
@given(spoilt(LINK) | JUMBLE)
def test_links(text):
    with suppress(RecordError):
        assert read_link(text).record == read_record(RECORD)

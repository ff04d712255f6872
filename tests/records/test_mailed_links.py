import quopri
import textwrap
import zlib
from base64 import urlsafe_b64encode
from urllib.parse import quote

import pytest

from casino import RecordError
from casino.records.links import read_link, write_link
from casino.records.reader import read_record
from harness.sites import RELEASED

# Pinned: every later edition must open this link as it stands.
FRAGMENT = (RELEASED / "version-1.link").read_text().strip()
RECORD = read_record((RELEASED / "version-1.txt").read_bytes())
ADDRESS = f"https://example.org/casino/book/table.html?v=9#{FRAGMENT}"

MAILED = {
    "fragment": FRAGMENT,
    "with its sign": f"#{FRAGMENT}",
    "address": ADDRESS,
    "percent-encoded": quote(ADDRESS, safe=""),
    "twice": quote(quote(ADDRESS)),
    "wrapped": "\r\n ".join(textwrap.wrap(ADDRESS, 30)),
    "wrapped, then opened": "%20".join(textwrap.wrap(ADDRESS, 30)),
    "quoted in a reply": "> " + "\n> ".join(textwrap.wrap(ADDRESS, 30)),
    "quoted-printable": quopri.encodestring(ADDRESS.encode()).decode(),
    "HTML": ADDRESS.replace("&", "&amp;"),
    "angle brackets": f"<{ADDRESS}>,",
    "in a sentence": f"Try this ({ADDRESS}). Yours",
    "more parameters": f"{ADDRESS}&utm_source=mail&flag".replace("&game", "&x=a=b&game"),
    "step last": ADDRESS.replace("&step=2", "") + "&step=2.",
}


@pytest.mark.parametrize("way", MAILED)
def test_a_link_survives_the_mail(way):
    assert read_link(MAILED[way]) == (RECORD, 2)


def test_a_link_round_trips():
    assert read_link(write_link(RECORD, 7)) == (RECORD, 7)


def test_a_link_cut_anywhere_says_so():
    for whole in ADDRESS, FRAGMENT:
        for length in range(len(whole)):
            with pytest.raises(RecordError, match="cut short"):
                read_link(whole[:length])


def test_a_link_that_lost_any_character_of_its_game_is_damaged():
    for place in range(FRAGMENT.index("game=") + 5, FRAGMENT.index("&end") - 1):
        with pytest.raises(RecordError, match="damaged"):
            read_link(FRAGMENT[:place] + FRAGMENT[place + 1 :])


def test_a_newer_link_says_so_whatever_else_it_holds():
    with pytest.raises(RecordError, match="newer version, 2"):
        read_link("#v=2&table=anything")


def test_the_limit_holds_before_and_after_inflating():
    vast = urlsafe_b64encode(zlib.compress(b" " * 20_000_000, wbits=-15)).decode()
    for link in FRAGMENT + " " * 1_000_000, f"v=1&step=0&game={vast}&end=00000000":
        with pytest.raises(RecordError, match="1 MB"):
            read_link(link)

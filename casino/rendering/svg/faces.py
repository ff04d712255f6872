"""Defines the faces of the cards once, for tables to use by reference.

Colours are plain attributes and suits are paths, so that a face looks the same in a browser,
in a notebook and in a PDF. The courts are pictures, which installing fetches.
"""

import re
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from casino.engine.cards import ACE, PACK, QUEEN, RANK_LETTERS, Card
from casino.language import court_letter
from casino.paths import PACKAGE
from casino.rendering.markup import Markup, tag

WIDTH, HEIGHT = 56, 81
FONT = "'EB Garamond', Garamond, 'Times New Roman', serif"
RED, BLACK, WHITE, EDGE = "#d3180f", "#111111", "#ffffff", "#55554f"
COURTS = PACKAGE / "_vendor" / "courts"
Art = Callable[[Card], Mapping[str, str]]
"""A function that gives the attributes by which an image finds a court's picture."""

# Each suit is ten units high, centred on the pen, and drawn with relative steps only.
_SUITS = {
    "S": "m0 -5 c1 2 4.4 3.8 4.4 6.1 c0 2.4 -2.9 2.8 -3.9 1.1 c0.1 1.3 0.5 2.1 1.3 2.8 l-3.6 0"
    " c0.8 -0.7 1.2 -1.5 1.3 -2.8 c-1 1.7 -3.9 1.3 -3.9 -1.1 c0 -2.3 3.4 -4.1 4.4 -6.1z",
    "H": "m0 5 c-1.2 -2.3 -4.6 -4.7 -4.6 -7.3 c0 -3 3.8 -3.4 4.6 -0.4 c0.8 -3 4.6 -2.6 4.6 0.4"
    " c0 2.6 -3.4 5 -4.6 7.3z",
    "D": "m0 -5.3 q1.7 3 4 5.3 q-2.3 2.3 -4 5.3 q-1.7 -3 -4 -5.3 q2.3 -2.3 4 -5.3z",
    "C": "m-1.1 -0.7 c-2.3 -1.7 -1.1 -4.3 1.1 -4.3 c2.2 0 3.4 2.6 1.1 4.3 c2.1 -1.1 3.6 0.3 "
    "3.6 1.8 c0 2.5 -3 3 -4.2 0.9 q0.1 2 1.3 3 l-3.6 0 q1.2 -1 1.3 -3 c-1.2 2.1 -4.2 1.6 "
    "-4.2 -0.9 c0 -1.5 1.5 -2.9 3.6 -1.8z",
}
# The heights, from -1 to 1, of the pips in each side column and in the middle one.
_THIRD = 1 / 3
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: ((-1, -_THIRD, _THIRD, 1), (0,)),
    10: ((-1, -_THIRD, _THIRD, 1), (-2 * _THIRD, 2 * _THIRD)),
}


class _Pip(NamedTuple):
    """A suit sign's place and size on a card. A negative size turns it upside down."""

    x: float
    y: float
    size: float


def face_id(card: Card | None) -> str:
    """Return the id of a card's face, or of the back for None."""
    return f"casino-face-{card or 'back'}"


def cards_in(markup: str) -> list[Card]:
    """List the cards whose faces the markup uses."""
    return [card for card in PACK if f'"#{face_id(card)}"' in markup]


def court_file(card: Card, kind: str = "webp") -> str:
    """Name the file of a court's picture. The "png" is in shades of grey."""
    rank, _, suit = card.name.split()
    return f"{suit.removesuffix('s')}_{rank.replace('knave', 'jack')}.{kind}"


@cache
def embedded(card: Card, kind: str = "webp") -> Mapping[str, str]:
    """Return a court's picture as a data address, or nothing if no pictures are installed."""
    if not COURTS.is_dir():
        return {}
    data = b64encode((COURTS / court_file(card, kind)).read_bytes()).decode()
    return {"href": f"data:image/{kind};base64,{data}"}


def definitions(cards: Iterable[Card] = PACK, art: Art = embedded) -> Markup:
    return tag("defs", _back(), (_face(card, art) for card in cards))


def sprite(cards: Iterable[Card] = PACK, art: Art = embedded) -> Markup:
    """Return a hidden SVG of the faces, for a page to include once."""
    return tag("svg", definitions(cards, art), id="casino-faces", width=0, height=0,
               aria_hidden="true", style="display:none")  # fmt: skip


def _face(card: Card, art: Art) -> Markup:
    """Draw a card's face. Its pips are one path, since a browser copies it for every card shown."""
    letters = court_letter(RANK_LETTERS[card.rank])
    index = _letter(letters, 8, 13, 14) if card.rank == QUEEN else _letter(letters, 8.4, 14.5, 17)
    corners = [_Pip(6.8, 21, 0.68), _Pip(WIDTH - 6.8, HEIGHT - 21, -0.68)]
    pips = "".join(
        f"M{x:.3g} {y:.3g}{_outline(card.suit, size)}" for x, y, size in corners + _pips(card)
    )
    return tag(
        "g",
        _blank(),
        tag("path", d=pips),
        index,
        tag("g", index, transform=f"rotate(180 {WIDTH / 2:g} {HEIGHT / 2:g})"),
        # Last, so that the index beneath it serves until the picture has come.
        tag("image", x=1.2, y=1.2, width=WIDTH - 2.4, height=HEIGHT - 2.4,
            preserveAspectRatio="none", **art(card)) if card.is_court else None,
        _over_pictures_index(letters) if letters != RANK_LETTERS[card.rank] else None,
        id=face_id(card),
        fill=RED if card.suit in "HD" else BLACK,
        font_family=FONT,
        font_weight=600,
        text_anchor="middle",
        style="font-variant-numeric:lining-nums",
    )  # fmt: skip


def _over_pictures_index(letter: str) -> Markup:
    """A court's picture has its English letter in two corners, so cover those."""
    patch = [
        tag("rect", x=1.1, y=1.1, width=8.1, height=12.9, rx=1, fill=WHITE),
        tag("text", letter, x=5.2, y=12.8, font_size=16, textLength=7.6,
            lengthAdjust="spacingAndGlyphs"),
    ]  # fmt: skip
    return tag("g", patch, tag("g", patch, transform=f"rotate(180 {WIDTH / 2:g} {HEIGHT / 2:g})"))


def _pips(card: Card) -> list[_Pip]:
    x, y = WIDTH / 2, HEIGHT / 2
    if card.rank == ACE or card.is_court:
        return [_Pip(x, y, 2.8)]
    sides, middle = _PIPS[card.rank]
    places = [(dx, height) for dx in (-7.8, 7.8) for height in sides] + [(0, h) for h in middle]
    size = 0.9 if card.rank > 8 else 1.04
    return [_Pip(x + dx, y + 17.4 * height, -size if height > 0 else size) for dx, height in places]


@cache
def _outline(suit: str, size: float) -> str:
    return re.sub(r"-?[\d.]+", lambda step: f"{round(float(step[0]) * size, 1):g}", _SUITS[suit])


def _letter(text: str, x: float, y: float, size: float) -> Markup:
    narrow = -1.6 if len(text) > 1 else None
    return tag("text", text, x=x, y=y, font_size=size, letter_spacing=narrow)


def _blank() -> Markup:
    return tag("rect", width=WIDTH, height=HEIGHT, rx=4, fill=WHITE, stroke=EDGE, stroke_width=0.8)


def _back() -> Markup:
    return tag(
        "g",
        _blank(),
        tag("rect", x=4, y=4, width=WIDTH - 8, height=HEIGHT - 8, rx=2.5, fill="#7a2530"),
        tag("path", d="M8 8H48V73H8ZM28 12 44 40.5 28 69 12 40.5Z", fill="none", stroke="#d9b877",
            stroke_width=0.7),
        id=face_id(None),
    )  # fmt: skip

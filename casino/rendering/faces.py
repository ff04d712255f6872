"""The faces of the cards, each defined once and then used by reference.

Colours are plain attributes and suits are paths, so that a face looks the same in a browser,
in a notebook and in a PDF.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from casino.engine.cards import ACE, KING, PACK, QUEEN, RANK_LETTERS, Card
from casino.rendering.markup import Markup, tag

WIDTH, HEIGHT = 56, 78
FONT = "'EB Garamond', Garamond, Georgia, serif"
RED, BLACK, IVORY, EDGE = "#b01e28", "#1c1a1d", "#fffdf6", "#6d6455"

# Each suit is ten units high, centred on the origin.
_SUITS = {
    "S": "M0-5C1-3 4.4-1.2 4.4 1.1 4.4 3.5 1.5 3.9.5 2.2.6 3.5 1 4.3 1.8 5H-1.8"
    "C-1 4.3-.6 3.5-.5 2.2-1.5 3.9-4.4 3.5-4.4 1.1-4.4-1.2-1-3 0-5Z",
    "H": "M0 5C-1.2 2.7-4.6.3-4.6-2.3-4.6-5.3-.8-5.7 0-2.7"
    "C.8-5.7 4.6-5.3 4.6-2.3 4.6.3 1.2 2.7 0 5Z",
    "D": "M0-5.3Q1.7-2.3 4 0 1.7 2.3 0 5.3-1.7 2.3-4 0-1.7-2.3 0-5.3Z",
    "C": "M-1.2-.8A2.25 2.25 0 1 1 1.2-.8 2.25 2.25 0 1 1 .5 2Q.6 4 1.8 5H-1.8Q-.6 4-.5 2"
    "A2.25 2.25 0 1 1-1.2-.8Z",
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


def face_id(card: Card | None) -> str:
    """The id of a card's face, or for None of the back."""
    return f"casino-face-{card or 'back'}"


def definitions(cards: Iterable[Card] = PACK) -> Markup:
    suits = (tag("path", id=f"casino-suit-{suit}", d=path) for suit, path in _SUITS.items())
    return tag("defs", suits, _back(), map(_face, cards))


@cache
def sprite() -> Markup:
    """All the faces, for a page to hold once."""
    return tag("svg", definitions(), id="casino-faces", width=0, height=0, aria_hidden="true",
               style="position:absolute")  # fmt: skip


def _face(card: Card) -> Markup:
    corner = [
        _letter(RANK_LETTERS[card.rank], 8.6, 15.5, 17)
        if card.rank != QUEEN
        else _letter("Q", 8, 14, 14.5),
        _pip(card, 8, 23.5, 0.85),
    ]
    return tag(
        "g",
        _blank(),
        _middle(card),
        corner,
        tag("g", corner, transform=f"rotate(180 {WIDTH // 2} {HEIGHT // 2})"),
        id=face_id(card),
        fill=RED if card.suit in "HD" else BLACK,
        font_family=FONT,
        font_weight=600,
        text_anchor="middle",
        style="font-variant-numeric:lining-nums",
    )


def _middle(card: Card) -> Iterator[Markup]:
    x, y = WIDTH / 2, HEIGHT / 2
    if card.rank == ACE:
        yield _pip(card, x, y, 2.6)
    elif card.is_court:
        yield tag("rect", x=15, y=11, width=26, height=56, rx=2, fill="#f4e9cd", stroke="#b8964e",
                  stroke_width=0.7)  # fmt: skip
        tail = 0 if card.rank == KING else 2  # J and Q hang below the line.
        yield _letter(RANK_LETTERS[card.rank], x, y + 8 - tail, 25 - tail)
        yield _pip(card, x, y - 20.5, 0.9)
        yield _pip(card, x, y + 21.5, 0.9, upside_down=True)
    else:
        sides, middle = _PIPS[card.rank]
        places = [(dx, height) for dx in (-8, 8) for height in sides]
        for dx, height in places + [(0, height) for height in middle]:
            yield _pip(
                card,
                x + dx,
                y + 22 * height,
                1.0 if card.rank > 8 else 1.12,
                upside_down=height > 0,
            )


def _letter(text: str, x: float, y: float, size: float) -> Markup:
    narrow = -1.6 if len(text) > 1 else None
    return tag("text", text, x=x, y=y, font_size=size, letter_spacing=narrow)


def _pip(card: Card, x: float, y: float, size: float, *, upside_down: bool = False) -> Markup:
    scale = -size if upside_down else size
    place = f"translate({x:g} {y:g}) scale({scale:g})"
    return tag("use", href=f"#casino-suit-{card.suit}", transform=place)


def _blank() -> Markup:
    return tag("rect", width=WIDTH, height=HEIGHT, rx=5, fill=IVORY, stroke=EDGE, stroke_width=0.8)


def _back() -> Markup:
    return tag(
        "g",
        _blank(),
        tag("rect", x=4, y=4, width=WIDTH - 8, height=HEIGHT - 8, rx=2.5, fill="#7a2530"),
        tag("path", d="M8 8H48V70H8ZM28 12 44 39 28 66 12 39Z", fill="none", stroke="#d9b877",
            stroke_width=0.7),
        id=face_id(None),
    )  # fmt: skip

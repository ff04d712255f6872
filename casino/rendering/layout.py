"""Where each card of a scene lies. The table has one width and grows downwards as it fills."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from casino.engine.cards import Card, Cards
from casino.rendering import faces
from casino.rendering.scene import Bundle, Scene

WIDTH = 440
MARGIN = 11
ACROSS, DOWN = faces.WIDTH + 3, faces.HEIGHT + 6
LABEL = 24
SCORES = 66
_OVERLAPPED = 42  # Leaves enough of a card for a finger, even at 320 px.
_SHOWING_INDEX, _SHOWING_EDGE = 19, 5
_LETTER = 7.6
_TRAY_TITLE = 22
_LEAST_MIDDLE = DOWN + faces.HEIGHT + LABEL + _TRAY_TITLE + 8
_COMPASS = {2: "SN", 3: "SWE", 4: "SWNE"}


class Spot(NamedTuple):
    card: Card
    x: float
    y: float


class Seat(NamedTuple):
    """A hand's cards, and the middle of its label."""

    spots: list[Spot]
    x: float
    y: float
    beside: bool


class Gathered(NamedTuple):
    bundle: Bundle
    spots: list[Spot]
    x: float
    y: float


@dataclass
class Layout:
    seats: dict[int, Seat] = field(default_factory=dict)
    table: list[Spot] = field(default_factory=list)
    gathered: list[Gathered] = field(default_factory=list)
    tray: tuple[float, float, float, float] = (0, 0, 0, 0)
    middle: tuple[float, float] = (0, 0)
    """The top and the height of the space between the hands."""
    bottom: float = 0


def lay_out(scene: Scene, least_middle: float = 0) -> Layout:
    hands = scene.position.hands
    nearest = scene.reader or 0
    seat_at = {point: (nearest + n) % len(hands) for n, point in enumerate(_COMPASS[len(hands)])}
    layout = Layout()
    top: float = MARGIN
    if "N" in seat_at:
        top += _hand_across(layout, seat_at["N"], hands, top) + 4
    sides = [seat_at[point] for point in "WE" if point in seat_at]
    room = WIDTH - 2 * (MARGIN + (ACROSS + 1 if sides else 0))
    table_rows = _rows(scene.position.table, (room + 3) // ACROSS)
    tray_rows = _wrapped(scene.gathered, room - 12)
    tray_height = len(tray_rows) * (faces.HEIGHT + LABEL + 4) + _TRAY_TITLE if tray_rows else 0
    columns = [LABEL + DOWN + _OVERLAPPED * (max(len(hands[seat]), 4) - 1) for seat in sides]
    height = max(_LEAST_MIDDLE, least_middle, len(table_rows) * DOWN + tray_height, *columns)
    layout.middle = top, height

    spare = height - tray_height - len(table_rows) * DOWN
    layout.table = _centred(table_rows, top + spare / 2 + 2)
    _fill_tray(layout, tray_rows, top + height - tray_height, tray_height, room - 12)
    for seat, x in zip(sides, (MARGIN, WIDTH - MARGIN - faces.WIDTH), strict=False):
        column = faces.HEIGHT + _OVERLAPPED * max(len(hands[seat]) - 1, 0)
        y = top + max(LABEL, (height - column) / 2)
        spots = [Spot(card, x, y + n * _OVERLAPPED) for n, card in enumerate(hands[seat])]
        layout.seats[seat] = Seat(spots, x + faces.WIDTH / 2, y - 8, beside=False)
    top += height + 12
    layout.bottom = top + _hand_across(layout, seat_at["S"], hands, top) + 4
    return layout


def _hand_across(layout: Layout, seat: int, hands: Sequence[Cards], top: float) -> float:
    rows = _rows(hands[seat], 4)
    layout.seats[seat] = Seat(_centred(rows, top), 54, top + faces.HEIGHT / 2 - 3, beside=True)
    return max(len(rows), 1) * DOWN


def _rows(cards: Cards, most: int) -> list[Cards]:
    return [cards[start : start + most] for start in range(0, len(cards), most)]


def _centred(rows: list[Cards], top: float) -> list[Spot]:
    left = (WIDTH - ACROSS * len(rows[0]) + 3) / 2 if rows else 0
    return [
        Spot(card, left + column * ACROSS, top + line * DOWN)
        for line, row in enumerate(rows)
        for column, card in enumerate(row)
    ]


def _offsets(bundle: Bundle, room: float) -> list[float]:
    """How far each card of a fanned bundle lies from the first."""
    few = len(bundle.cards) <= 3
    gaps = [
        _SHOWING_EDGE
        if card in bundle.face_down
        else 1.6 * _SHOWING_INDEX
        if few
        else _SHOWING_INDEX
        for card in bundle.cards[:-1]
    ]
    if bundle.face_down and len(bundle.face_down) < len(bundle.cards):
        gaps = [2 * gap if gap == _SHOWING_EDGE else 1.6 * gap for gap in gaps]
    squeeze = min(1, (room - faces.WIDTH) / (sum(gaps) or 1))
    return [round(offset * squeeze, 1) for offset in accumulate(gaps, initial=0)]


def _width(bundle: Bundle, room: float) -> float:
    return (
        min(room, max(_offsets(bundle, room)[-1] + faces.WIDTH, _LETTER * len(bundle.label))) + 10
    )


def _wrapped(bundles: Sequence[Bundle], room: float) -> list[list[Bundle]]:
    rows: list[list[Bundle]] = []
    left = 0.0
    for bundle in bundles:
        if _width(bundle, room) > left:
            rows.append([])
            left = room + 10
        rows[-1].append(bundle)
        left -= _width(bundle, room)
    return rows


def _fill_tray(
    layout: Layout, rows: list[list[Bundle]], top: float, height: float, room: float
) -> None:
    widest = 130.0
    for line, row in enumerate(rows):
        width = sum(_width(bundle, room) for bundle in row)
        widest = max(widest, width)
        x, y = (WIDTH - width) / 2, top + _TRAY_TITLE + 2 + line * (faces.HEIGHT + LABEL + 4)
        for bundle in row:
            offsets, middle = _offsets(bundle, room), x + _width(bundle, room) / 2
            left = middle - (offsets[-1] + faces.WIDTH) / 2
            spots = [Spot(c, left + dx, y) for c, dx in zip(bundle.cards, offsets, strict=False)]
            layout.gathered.append(Gathered(bundle, spots, middle, y + faces.HEIGHT + 18))
            x += _width(bundle, room)
    layout.tray = (WIDTH - widest) / 2 - 3, top, widest + 6, height

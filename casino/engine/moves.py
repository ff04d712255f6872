"""A turn: one card, trailed or taking others."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self

from casino.engine.cards import PACK, Card, Cards, in_order
from casino.engine.errors import MoveError
from casino.engine.spelling import parse_card, parse_cards


class _Parts(NamedTuple):
    card: Card
    taken: Cards


class Move(_Parts):
    """The card played and the cards that it takes, highest first; none for a trail."""

    __slots__ = ()

    def __new__(cls, card: str, taken: str | Iterable[str] = ()) -> Self:
        return super().__new__(cls, parse_card(card), in_order(parse_cards(taken)))

    def __str__(self) -> str:
        return f"{self.card} takes {' '.join(self.taken)}" if self.taken else str(self.card)

    def __repr__(self) -> str:
        return f"<Move {self}>"


TRAILS = {card: Move(card) for card in PACK}


def parse_move(text: str | Move) -> Move:
    if isinstance(text, Move):
        return text
    card, *taken = re.split(r"\btakes\b", text, maxsplit=1)
    if taken and not taken[0].strip():
        raise MoveError(f"{text!r} does not say what is taken.")
    return Move(card, "".join(taken))

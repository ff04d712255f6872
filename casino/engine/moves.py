"""A turn: one card, trailed or taking others."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, Self

from casino.engine.cards import PACK, Card, Cards, in_order
from casino.engine.notation.card_spelling import parse_card, parse_cards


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


move_of: Callable[[tuple[Card, Cards]], Move] = partial(tuple.__new__, Move)
"""A move from a card and cards that are already in order, with no text to read."""
TRAILS = {card: Move(card) for card in PACK}

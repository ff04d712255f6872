"""The moves that a player weighs: all of them, or on a crowded table a good few.

They come in an order of our own, so that no choice depends on how the engine lists moves.
"""

from collections.abc import Iterable
from itertools import islice

from casino.engine.captures.best import richest
from casino.engine.cards import bits_of, in_order
from casino.engine.legality import may_trail
from casino.engine.moves import TRAILS, Move
from casino.engine.view import View

FEW = 100
"""A table that allows more moves than this is crowded."""


def every_move(view: View) -> list[Move] | None:
    """All legal moves; None if the table is crowded."""
    moves = list(islice(view.legal_moves(), FEW + 1))
    return _in_our_order(moves) if len(moves) <= FEW else None


def choices(view: View) -> list[Move]:
    """Legal moves, among them every legal trail and each card's richest capture."""
    return every_move(view) or _in_our_order([*_richest_captures(view), *trails(view)])


def trails(view: View) -> list[Move]:
    hand = in_order(view.hand) if may_trail(view.hand, view.table, view.rules) else ()
    return [TRAILS[card] for card in hand]


def _richest_captures(view: View) -> Iterable[Move]:
    for card in view.hand:
        if taken := richest(card, view.table, view.rules):
            yield Move(card, taken)


def _in_our_order(moves: list[Move]) -> list[Move]:
    return sorted(moves, key=lambda move: (move.card.bit, bits_of(move.taken)))

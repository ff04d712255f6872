"""The moves that a player weighs: all of them, or on a crowded table a good few.

They come in an order of our own, so that no choice depends on how the engine lists moves.
"""

from collections.abc import Iterable
from itertools import islice

from casino.engine.captures import first_capture
from casino.engine.cards import bits_of, in_order
from casino.engine.moves import TRAILS, Move
from casino.engine.view import View
from casino.players.richest import richest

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
    rules = view.rules
    if rules.capture == "compulsory" and first_capture(view.hand, view.table, rules.values):
        return []
    return [TRAILS[card] for card in in_order(view.hand)]


def _richest_captures(view: View) -> Iterable[Move]:
    for card in view.hand:
        if taken := richest(card, view.table, view.rules.values):
            yield Move(card, taken)


def _in_our_order(moves: list[Move]) -> list[Move]:
    return sorted(moves, key=lambda move: (move.card.bit, bits_of(move.taken)))

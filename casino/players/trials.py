"""Trying a move: the engine plays out the rest of the dealing on one guess at the hidden hands.

The other seats play as ``greedy`` does. So does ours, until it can try each of its cards.
"""

from collections.abc import Iterator

from casino.engine import flow
from casino.engine.legality import may_trail
from casino.engine.moves import TRAILS, Move
from casino.engine.position import Position
from casino.players import prospects
from casino.players.offers import Offers


def outcome(guess: Position, move: Move, offers: Offers, searched: int) -> float:
    """The mover's prospects at the end of the dealing. It searches a hand of up to ``searched``."""
    seat, position = guess.to_play, flow.play(guess, move)
    while position.winner is None and (hand := position.hands[position.to_play]):
        if position.to_play == seat and 1 < len(hand) <= searched:
            moves = _options(position, offers)
            return max(outcome(position, other, offers, searched) for other in moves)
        position = flow.play(position, offers.greediest(hand, position.table)[1])
    side = position.side_of(seat)
    if position.stock and position.winner is None:
        return prospects.in_mid_pack(
            position, side, offers.greediest(position.stock, position.table)[0]
        )
    return prospects.when_counted(flow.settle(position, None), side)


def _options(position: Position, offers: Offers) -> Iterator[Move]:
    """Each card's best capture, or its trail; both when the last capture is at stake."""
    hand, table = position.hands[position.to_play], position.table
    moves = [offers.greediest((card,), table)[1] for card in hand]
    trails_allowed = may_trail(hand, table, position.rules)
    for move in moves:
        if move.taken:
            yield move
        if trails_allowed and not (move.taken and position.stock):
            yield TRAILS[move.card]

"""Where the unseen cards may be, to judge by what the others have done in this dealing."""

from collections.abc import Iterator
from typing import NamedTuple

from casino.engine.cards import bits_of
from casino.engine.dealing import PACKET, Chance
from casino.engine.moves import Move
from casino.engine.view import View
from casino.players.offers import Held, Offers, held_under
from casino.players.prices import gain

# How much less likely a seat is to hold a card that would have ...
_CAPTURED = 20.0  # ... captured, when the seat trailed;
_CAPTURED_MORE = 5.0  # ... captured more than the seat did;
_BEEN_CHEAPER = 1.5  # ... been a cheaper trail than the one made.

Hand = tuple[Held, ...]


class Guess(NamedTuple):
    """Every seat's hand, and the Vorhand's next one if there is a stock."""

    hands: list[Hand]
    next_hand: Hand


def guesses(view: View, offers: Offers, chance: Chance) -> Iterator[Guess]:
    """One likely way after another for the unseen cards to lie."""
    held = held_under(view.rules.values)
    own = tuple(sorted(held[card] for card in view.hand))
    unseen = [held[card] for card in view.unseen]
    doubts = doubts_about(view, offers)
    others = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    while True:
        hands = [own if seat == view.seat else () for seat in range(len(view.hand_sizes))]
        left = unseen
        for seat in others:
            doubt, size = doubts[seat], view.hand_sizes[seat]
            left = sorted(left, key=lambda card: chance() * doubt[card.order])
            hands[seat], left = tuple(sorted(left[:size])), left[size:]
        stock = left.copy()
        fresh = [stock.pop(int(chance() * len(stock))) for _ in range(min(view.stock_size, PACKET))]
        yield Guess(hands, tuple(fresh))


def doubts_about(view: View, offers: Offers) -> list[list[float]]:
    """By seat and by ``Held.order``: how many times less likely the card is there than most."""
    held = held_under(view.rules.values)
    unseen = [held[card] for card in view.unseen]
    doubts = [[1.0] * len(held) for _ in view.hand_sizes]
    for seat, table, move in _this_dealing(view):
        if seat == view.seat or not view.hand_sizes[seat]:
            continue
        gained = gain(move, table.bit_count())
        for card in unseen:
            if offers.greediest((card,), table)[0] > gained:
                doubts[seat][card.order] *= _CAPTURED_MORE if gained else _CAPTURED
            elif not gained and card < held[move.card]:
                doubts[seat][card.order] *= _BEEN_CHEAPER
    return doubts


def _this_dealing(view: View) -> Iterator[tuple[int, int, Move]]:
    """Who made each move, and on what table, latest first."""
    sizes, seat, table = list(view.hand_sizes), view.seat, bits_of(view.table)
    for move in reversed(view.moves):
        seat = (seat - 1) % len(sizes)
        sizes[seat] += 1
        pile = view.piles[seat % len(view.piles)]
        # A position set out by hand may have uneven hands, and then the turns cannot be traced.
        traceable = move.card in pile if move.taken else move.card.bit & table
        if sizes[seat] > PACKET or not traceable:
            return
        table ^= bits_of(move.taken) or move.card.bit
        yield seat, table, move

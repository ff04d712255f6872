"""Where the unseen cards may be, to judge by what the others have done in this dealing."""

from collections.abc import Iterator

from casino.engine.cards import Card, Cards, without
from casino.engine.dealing import PACKET, Chance
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.view import View, imagined
from casino.players.offers import Offers
from casino.players.prices import gain, reluctance

# How much less likely a seat is to hold a card that would have ...
_CAPTURED = 20.0  # ... captured, when the seat trailed;
_CAPTURED_MORE = 5.0  # ... captured more than the seat did;
_BEEN_CHEAPER = 1.5  # ... been a cheaper trail than the one made.


def guesses(view: View, offers: Offers, chance: Chance) -> Iterator[Position]:
    """One likely position after another. Its hands lie cheapest first, and its stock is no more
    than the Vorhand's next hand.
    """
    cheapness = reluctance(view.rules).__getitem__
    own, unseen = tuple(sorted(view.hand, key=cheapness)), list(view.unseen)
    doubts = doubts_about(view, offers)
    others = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    while True:
        hands = [own if seat == view.seat else () for seat in range(len(view.hand_sizes))]
        left = unseen.copy()
        for seat in others:
            doubt, size = doubts[seat], view.hand_sizes[seat]
            left.sort(key=lambda card: chance() * doubt[card])
            hands[seat], left = tuple(sorted(left[:size], key=cheapness)), left[size:]
        fresh = [left.pop(int(chance() * len(left))) for _ in range(min(view.stock_size, PACKET))]
        yield imagined(view, tuple(hands), tuple(fresh))


def doubts_about(view: View, offers: Offers) -> list[dict[Card, float]]:
    """For each seat: how many times less likely each unseen card is to be there than most."""
    cheapness = reluctance(view.rules)
    doubts = [dict.fromkeys(view.unseen, 1.0) for _ in view.hand_sizes]
    for seat, table, move in _this_dealing(view):
        if seat == view.seat or not view.hand_sizes[seat]:
            continue
        gained = gain(move, table, view.rules)
        for card in doubts[seat]:
            if offers.greediest((card,), table)[0] > gained:
                doubts[seat][card] *= _CAPTURED_MORE if gained else _CAPTURED
            elif not gained and cheapness[card] < cheapness[move.card]:
                doubts[seat][card] *= _BEEN_CHEAPER
    return doubts


def _this_dealing(view: View) -> Iterator[tuple[int, Cards, Move]]:
    """Who made each move, and on what table, latest first."""
    sizes, seat, table = list(view.hand_sizes), view.seat, view.table
    for move in reversed(view.moves):
        seat = (seat - 1) % len(sizes)
        sizes[seat] += 1
        # A position set out by hand may have uneven hands, and then the turns cannot be traced.
        traceable = move.card in (view.piles[seat % len(view.piles)] if move.taken else table)
        if sizes[seat] > PACKET or not traceable:
            return
        table = (*table, *move.taken) if move.taken else without(table, [move.card])
        yield seat, table, move

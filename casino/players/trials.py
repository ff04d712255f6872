"""Trying a move: the rest of the dealing, played out on one guess at the hidden hands.

This is a small, quick model of ``flow.advance``, and the tests hold it to the engine. The other
seats play as ``greedy`` does. So does our own, until so few cards are left that it can try each.
"""

from collections.abc import Iterator

from casino.engine.cards import bits_of
from casino.engine.moves import Move
from casino.engine.rules import GAME
from casino.engine.scoring import TABLE_NETTE
from casino.engine.view import View
from casino.players.guessing import Guess, Hand
from casino.players.offers import Offers
from casino.players.prices import POINT, price_of
from casino.players.prospects import Prospects


class Trials:
    """Our seat searches a hand of up to ``searched`` cards. Tables and piles are bits."""

    def __init__(self, view: View, offers: Offers, searched: int) -> None:
        self._view, self._offers, self._searched = view, offers, searched
        self._prospects = Prospects(view)
        self._table = bits_of(view.table)
        self._piles = [bits_of(pile) for pile in view.piles]
        self._at_once = view.rules.marking == "at-once"
        self._may_hold_back = view.rules.capture == "optional" and not view.stock_size
        self._next_hand: Hand = ()

    def outcome(self, move: Move, guess: Guess) -> float:
        """Our prospects at the end of the dealing, if we begin with ``move``."""
        view, (hands, self._next_hand) = self._view, guess
        place = [held.card for held in hands[view.seat]].index(move.card)
        before = hands, self._table, list(view.scores), self._piles, view.last_capture
        return self._play_out(place, bits_of(move.taken), *before)

    def _play_out(
        self,
        place: int,
        taken: int,
        hands: list[Hand],
        table: int,
        scores: list[int],
        piles: list[int],
        last_capture: int | None,
    ) -> float:
        hands, scores, piles = hands.copy(), scores.copy(), piles.copy()
        greediest, seats, sides = self._offers.greediest, len(hands), len(piles)
        seat = ours = self._view.seat
        hand = hands[seat]
        while True:
            hands[seat] = hand[:place] + hand[place + 1 :]
            if taken:
                last_capture = side = seat % sides
                table ^= taken
                won = taken | hand[place].bit
                piles[side] |= won
                if self._at_once:
                    scores[side] += (price_of(taken) + hand[place].price) // POINT
                if not table:
                    scores[side] += TABLE_NETTE
                if scores[side] >= GAME:
                    return self._prospects.when_won(side, scores)
            else:
                table |= hand[place].bit
            while not (hand := hands[seat := (seat + 1) % seats]):
                if any(hands):
                    continue
                if not self._view.stock_size:
                    return self._prospects.at_the_count(scores, piles, table, last_capture)
                first_gain = greediest(self._next_hand, table)[0]
                return self._prospects.in_mid_pack(scores, piles, first_gain)
            if seat == ours and 1 < len(hand) <= self._searched:
                return max(
                    self._play_out(place, taken, hands, table, scores, piles, last_capture)
                    for place, taken in self._options(hand, table)
                )
            _, place, taken = greediest(hand, table)

    def _options(self, hand: Hand, table: int) -> Iterator[tuple[int, int]]:
        """Each card's best capture, or its trail; both when the last capture is at stake."""
        captures = [self._offers.greediest((held,), table)[2] for held in hand]
        may_trail = self._view.rules.capture == "optional" or not any(captures)
        for place, taken in enumerate(captures):
            if taken:
                yield place, taken
            if self._may_hold_back if taken else may_trail:
                yield place, 0

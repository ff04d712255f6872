"""What each card would gain from each table, remembered for the length of one decision."""

from functools import cache
from typing import NamedTuple

from casino.engine.captures import capture_bits, totals_on
from casino.engine.cards import PACK, Card, bits_of, cards_of
from casino.engine.values import Values
from casino.players.prices import CLEARING, PRICES, price_of, reluctance
from casino.players.richest import richest

_LISTABLE = 7
_SEARCH_STEPS = 40


class Held(NamedTuple):
    """A card in hand, with all that a trial asks about it. Such cards sort cheapest first."""

    order: int
    bit: int
    totals: int
    """Bit n is set if the card can count n."""
    kind: int
    """Shared by cards that capture alike, and clear of a table's bits."""
    price: int
    card: Card


@cache
def held_under(values: Values) -> dict[Card, Held]:
    kinds: dict[tuple[int, tuple[int, ...]], int] = {}
    held = {}
    for order, card in enumerate(sorted(PACK, key=lambda card: reluctance(card, values))):
        counts = values.in_hand[card]
        kind = kinds.setdefault((card.rank, counts), len(kinds)) << len(PACK)
        held[card] = Held(order, card.bit, sum(1 << n for n in counts), kind, PRICES[card], card)
    return held


class Offers:
    """Tables and captures are bits here. ``steps`` counts the work done, for the budget."""

    def __init__(self, values: Values) -> None:
        self.steps = 0
        self._values = values
        self._totals: dict[int, int] = {}
        self._best: dict[int, tuple[int, int]] = {}

    def greediest(self, hand: tuple[Held, ...], table: int) -> tuple[int, int, int]:
        """The gain, the card's place in the hand and the cards taken; all 0 with no capture."""
        self.steps += 1
        totals = self._totals.get(table)
        if totals is None:
            totals = self._totals[table] = totals_on(cards_of(table), self._values)
        most = chosen = taken = 0
        for place, (_, _, counts, kind, own_price, card) in enumerate(hand):
            if totals & counts:
                price, bits = self._best.get(table | kind) or self._find(card, kind, table)
                if bits and price + own_price > most:
                    most, chosen, taken = price + own_price, place, bits
        return most, chosen, taken

    def _find(self, card: Card, kind: int, table: int) -> tuple[int, int]:
        cards, values = cards_of(table), self._values
        if len(cards) <= _LISTABLE:
            captures = list(capture_bits(card, cards, values))
            self.steps += len(captures) // 4
        else:
            captures = [bits_of(richest(card, cards, values))]
            self.steps += _SEARCH_STEPS
        best = 0, 0
        for bits in captures:
            best = max(best, (price_of(bits) + (bits == table) * CLEARING, bits))
        self._best[table | kind] = best
        return best

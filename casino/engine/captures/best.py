"""The best capture that a card can make, and whether it can take given cards. Nothing is listed."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import accumulate
from operator import getitem, mul

from casino.engine.captures.groups import (
    Grouping,
    Sum,
    Tally,
    sums,
    tally_of,
    ways_to_stack,
    with_cards,
)
from casino.engine.cards import PACK, SPADES, Card, Cards, in_order
from casino.engine.rulesets.rules import Rules

Prices = Mapping[Card, int]

CARD, POINT = 1 << 5, 1 << 12
_ALL_ALIKE = dict.fromkeys(PACK, CARD)


@cache
def prices(rules: Rules) -> Prices:
    """One point outweighs any number of cards, and one card any number of spades."""
    return {card: rules.honours.get(card, 0) * POINT + CARD + (card in SPADES) for card in PACK}


@lru_cache(maxsize=1 << 15)
def grouping(card: Card, taken: Cards, rules: Rules) -> Grouping | None:
    """How ``card`` takes exactly these cards; None if it cannot."""
    return best(card, taken, rules, _ALL_ALIKE, at_least=max(len(taken), 1) * CARD)


def largest(card: Card, table: Cards, rules: Rules) -> Cards:
    """A capture with the most cards; empty if there is none."""
    dearest_first = sorted(in_order(table), key=lambda lying: -prices(rules)[lying])
    found = best(card, tuple(dearest_first), rules, _ALL_ALIKE)
    return found.cards if found else ()


def richest(card: Card, table: Cards, rules: Rules) -> Cards:
    """A capture with the most points, then cards, then spades; empty if there is none."""
    found = best(card, in_order(table)[::-1], rules, prices(rules))
    return found.cards if found else ()


def best(
    card: Card, table: Cards, rules: Rules, price: Prices, at_least: int = 1
) -> Grouping | None:
    """The capture whose cards fetch the highest price, if that is ``at_least`` so much."""
    found, tried = None, set()
    for value, stacks in ways_to_stack(card, table, rules):
        for stack in stacks:
            stack.sort(key=lambda lying: -price[lying])
        priced = tuple(tuple(price[lying] for lying in stack) for stack in stacks)
        if priced not in tried and sum(map(sum, priced)) >= at_least:
            tried.add(priced)
            search = _Search(priced, at_least, several=rules.groups == "several")
            search.extend(tally_of(stacks), 0, ())
            if search.found:
                found, at_least = Grouping(value, with_cards(search.found, stacks)), search.to_reach
    return found


class _Search:
    """Branch and bound: the highest card left goes into some group, or its stack is given up."""

    def __init__(self, priced: tuple[tuple[int, ...], ...], to_reach: int, several: bool) -> None:
        self.found: tuple[Sum, ...] = ()
        self.to_reach = to_reach
        self._several, self._total = several, len(priced) - 1
        self._price_of_last = [[0, *accumulate(reversed(stack))] for stack in priced]
        self._reached: dict[Tally, int] = {}

    def extend(self, left: Tally, price: int, made: tuple[Sum, ...]) -> None:
        if price >= self.to_reach:
            self.found, self.to_reach = made, price + 1
        if (made and not self._several) or self._reached.get(left, -1) >= price:
            return
        self._reached[left] = price
        on_offer = self._price(left)
        uneven = sum(map(mul, left, range(len(left)))) % self._total > 0  # Then a card must stay.
        if price + on_offer - CARD * uneven < self.to_reach:
            return
        highest = max(number for number, count in enumerate(left) if count)
        for parts, after in sums(left, self._total, highest):
            gain = on_offer - self._price(after)
            self.extend(_without(after, _swappable(parts)), price + gain, (*made, parts))
        self.extend(_without(left, [highest]), price, made)

    def _price(self, left: Tally) -> int:
        price: int = sum(map(getitem, self._price_of_last, left))
        return price


def _swappable(parts: Sum) -> list[int]:
    """The numbers that no later group needs, because one would do for this sum's last few.

    The two could swap places, and that way has been tried.
    """
    tails = ((sum(parts[cut:]), parts[cut - 1]) for cut in range(1, len(parts) - 1))
    return [tail for tail, before in tails if tail <= before]


def _without(tally: Tally, numbers: list[int]) -> Tally:
    return (
        tuple(0 if n in numbers else count for n, count in enumerate(tally)) if numbers else tally
    )

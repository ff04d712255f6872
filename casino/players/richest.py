"""The capture that is worth most, found without listing captures.

The engine's ``largest`` counts cards. A player weighs them, so this search takes a price for
each card. Of several cards that count alike it is always best to take the dearest first.
"""

from collections.abc import Iterator, Mapping
from itertools import product

from casino.engine.cards import Card, Cards, in_order
from casino.engine.values import Values

Prices = Mapping[Card, int]
_Tally = tuple[int, ...]


def richest(card: Card, table: Cards, values: Values, prices: Prices) -> Cards:
    """The capture by ``card`` with the highest total of (positive) prices; empty if none."""
    worth = values.against[card]
    dearest_first = sorted(in_order(table), key=lambda lying: -prices[lying])
    best: tuple[int, list[Card]] = 0, []
    for total in values.in_hand[card]:
        fits = {c: fit for c in dearest_first if (fit := [n for n in worth[c] if n <= total])}
        for numbers in product(*fits.values()):
            stacks: list[list[Card]] = [[] for _ in range(total + 1)]
            for lying, number in zip(fits, numbers, strict=True):
                stacks[number].append(lying)
            best = _Search(stacks, prices, values.several_groups, best).run()
    return in_order(best[1])


class _Search:
    def __init__(
        self, stacks: list[list[Card]], prices: Prices, several: bool, best: tuple[int, list[Card]]
    ) -> None:
        self.stacks, self.prices, self.several, self.best = stacks, prices, several, best
        self.total = len(stacks) - 1
        self.seen: dict[_Tally, int] = {}

    def run(self) -> tuple[int, list[Card]]:
        self.extend(tuple(map(len, self.stacks)), 0, [])
        return self.best

    def extend(self, left: _Tally, price: int, taken: list[Card]) -> None:
        if price > self.best[0]:
            self.best = price, taken
        if not any(left) or (taken and not self.several) or self.seen.get(left, -1) >= price:
            return
        self.seen[left] = price
        rest = [c for s, n in zip(self.stacks, left, strict=True) for c in s[len(s) - n :]]
        if price + sum(self.prices[c] for c in rest) <= self.best[0]:
            return
        highest = max(number for number, count in enumerate(left) if count)
        for group, after in self.groups(list(left), highest, self.total):
            self.extend(after, price + sum(self.prices[c] for c in group), taken + group)
        self.extend((*left[:highest], 0, *left[highest + 1 :]), price, taken)

    def groups(
        self, left: list[int], number: int, missing: int
    ) -> Iterator[tuple[list[Card], _Tally]]:
        card = self.stacks[number][-left[number]]
        left[number] -= 1
        missing -= number
        if not missing:
            yield [card], tuple(left)
        for lower in range(min(missing, number), 0, -1):
            if left[lower]:
                for group, after in self.groups(left, lower, missing):
                    yield [card, *group], after
        left[number] += 1

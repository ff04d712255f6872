"""The capture that is worth most, found without listing captures.

The engine's ``largest`` counts cards; a player weighs them. Table cards that count alike make a
*stack*, and it is always best to take from a stack dearest first. So the search need only know
how many cards are left in each.
"""

from collections.abc import Iterator
from itertools import accumulate, product
from operator import getitem, mul

from casino.engine.cards import Card, Cards, in_order
from casino.engine.groups import takes
from casino.engine.values import Values
from casino.players.prices import CARD, PRICES

_Left = tuple[int, ...]
_Haul = tuple[int, Cards]


def richest(card: Card, table: Cards, values: Values) -> Cards:
    """The capture by ``card`` whose cards fetch the highest price; empty if there is none."""
    table = in_order(table)
    if takes(card, table, values):
        return table
    best: _Haul = 0, ()
    for total in values.in_hand[card]:
        for stacks in _ways_to_stack(card, table, values, total):
            best = _Search(stacks, values.several_groups, best).run()
    return in_order(best[1])


def _ways_to_stack(
    card: Card, table: Cards, values: Values, total: int
) -> Iterator[list[list[Card]]]:
    """Stack n holds the cards that count n, the dearest last. Some cards can count two ways."""
    worth = values.against[card]
    fits = {
        lying: numbers
        for lying in sorted(table, key=PRICES.__getitem__)
        if (numbers := [number for number in worth[lying] if number <= total])
    }
    seen = set()
    for counted in product(*fits.values()):
        alike = tuple(sorted(zip(counted, map(PRICES.__getitem__, fits), strict=True)))
        if alike not in seen:
            seen.add(alike)
            stacks: list[list[Card]] = [[] for _ in range(total + 1)]
            for lying, number in zip(fits, counted, strict=True):
                stacks[number].append(lying)
            yield stacks


class _Search:
    """Branch and bound: the highest card left goes into some group, or its stack is given up."""

    def __init__(self, stacks: list[list[Card]], several_groups: bool, to_beat: _Haul) -> None:
        self._stacks, self._several_groups, self._best = stacks, several_groups, to_beat
        self._total = len(stacks) - 1
        self._prices = [[0, *accumulate(map(PRICES.__getitem__, stack))] for stack in stacks]
        self._reached: dict[_Left, int] = {}

    def run(self) -> _Haul:
        self._extend(tuple(map(len, self._stacks)), 0, ())
        return self._best

    def _extend(self, left: _Left, price: int, taken: Cards) -> None:
        if price > self._best[0]:
            self._best = price, taken
        if (taken and not self._several_groups) or self._reached.get(left, -1) >= price:
            return
        self._reached[left] = price
        if price + self._ceiling(left) <= self._best[0]:
            return
        highest = max(number for number, count in enumerate(left) if count)
        for group, after in self._groups(list(left), highest, self._total):
            self._extend(after, price + sum(map(PRICES.__getitem__, group)), taken + group)
        self._extend(_without(left, highest), price, taken)

    def _ceiling(self, left: _Left) -> int:
        """The price of all that is left, less a card unless it comes to whole groups."""
        uneven = sum(map(mul, left, range(len(left)))) % self._total > 0
        price: int = sum(map(getitem, self._prices, left))
        return price - CARD * uneven

    def _groups(self, left: list[int], number: int, missing: int) -> Iterator[tuple[Cards, _Left]]:
        """Each way to make ``missing`` from this number and lower ones, with what then remains."""
        left[number] -= 1
        card = self._stacks[number][left[number]]
        missing -= number
        if not missing:
            yield (card,), tuple(left)
        for lower in range(min(missing, number), 0, -1):
            if left[lower]:
                for group, after in self._groups(left, lower, missing):
                    # If one card would do for these several, a later group need not use it:
                    # the two could swap places, and that way has been tried.
                    swappable = lower < missing <= number
                    yield (card, *group), _without(after, missing) if swappable else after
        left[number] += 1


def _without(left: _Left, number: int) -> _Left:
    return (*left[:number], 0, *left[number + 1 :])

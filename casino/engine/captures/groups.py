"""A *group* is table cards whose values add up to that of the card played.

Suits play no part, so the table is sorted into *stacks* of cards that count alike, and groups are
sought in its *tally*: how many cards each stack holds. Stack n is the one whose cards count n.
"""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from casino.engine.cards import Card, Cards, in_order
from casino.engine.rulesets.rules import Rules

Stacks = list[list[Card]]
Tally = tuple[int, ...]
Sum = tuple[int, ...]
Group = tuple[tuple[Card, int], ...]
"""Table cards, each with what it counts here."""


class Grouping(NamedTuple):
    """Why a capture is good: the played card's value, and groups that each add up to it."""

    value: int
    groups: tuple[Group, ...]

    @property
    def cards(self) -> Cards:
        return in_order(card for group in self.groups for card, _ in group)


def sums(tally: Tally, total: int, highest: int) -> Iterator[tuple[Sum, Tally]]:
    """Each way to make ``total`` from ``highest`` and numbers no higher, with the tally left."""
    if not tally[highest]:
        return
    left = (*tally[:highest], tally[highest] - 1, *tally[highest + 1 :])
    missing = total - highest
    if not missing:
        yield (highest,), left
    for lower in range(min(missing, highest), 0, -1):
        for rest, after in sums(left, missing, lower):
            yield (highest, *rest), after


def all_sums(tally: Tally, total: int) -> Iterator[tuple[Sum, Tally]]:
    for highest in range(total, 0, -1):
        yield from sums(tally, total, highest)


def ways_to_stack(card: Card, table: Iterable[Card], rules: Rules) -> Iterator[tuple[int, Stacks]]:
    """For each value of ``card``, each way to count the table's cards that are within its reach."""
    worth, in_no_sum = rules.against[card], rules.in_no_sum
    for value in rules.in_hand[card]:
        fits = {}
        for lying in table:
            least = value if lying in in_no_sum else 1
            if fit := [n for n in worth[lying] if least <= n <= value]:
                fits[lying] = fit
        for numbers in product(*fits.values()):
            stacks: Stacks = [[] for _ in range(value + 1)]
            for lying, number in zip(fits, numbers, strict=True):
                stacks[number].append(lying)
            yield value, stacks


def tally_of(stacks: Stacks) -> Tally:
    return tuple(map(len, stacks))


def with_cards(found: Iterable[Sum], stacks: Stacks) -> tuple[Group, ...]:
    """Each number becomes a card, taken from the front of its stack."""
    fronts = [iter(stack) for stack in stacks]
    groups = ([(next(fronts[number]), number) for number in parts] for parts in found)
    return tuple(tuple(sorted(group, key=lambda counted: counted[0].bit)) for group in groups)


def groups_with(lying: Card, card: Card, table: Cards, rules: Rules) -> list[Grouping]:
    """For each value of ``card``, the longest group (if any) of ``lying`` and other table cards."""
    longest: dict[int, Grouping] = {}
    others = [other for other in table if other is not lying]
    for value, stacks in ways_to_stack(card, (lying, *others), rules):
        own = next((number for number, stack in enumerate(stacks) if lying in stack), None)
        if own and value not in longest:
            found = [parts for parts, _ in all_sums(tally_of(stacks), value) if own in parts]
            if found:
                longest[value] = Grouping(value, with_cards([max(found, key=len)], stacks))
    return list(longest.values())

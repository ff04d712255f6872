"""Whether a card takes given cards, in which groups, and the most that it could take (s10)."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from casino.engine.cards import HONOURS, Card, Cards, in_order
from casino.engine.sums import Sum, all_in_sums, longest_sum, most_in_sums
from casino.engine.values import Values, Worth

Group = tuple[tuple[Card, int], ...]
"""Table cards, each with what it counts here."""


class Grouping(NamedTuple):
    """Why a capture is good: the played card's value, and groups that each add up to it."""

    value: int
    groups: tuple[Group, ...]

    @property
    def cards(self) -> Cards:
        return in_order(card for group in self.groups for card, _ in group)


def grouping(card: Card, taken: Cards, values: Values) -> Grouping | None:
    """How ``card`` takes exactly these cards; None if it cannot."""
    for value in values.in_hand[card] if taken else ():
        for counted in ways_to_count(taken, values.against[card]):
            numbers = counted.values()
            if sum(numbers) == value:
                return Grouping(value, (tuple(counted.items()),))
            if values.several_groups and (sums := all_in_sums(numbers, value)):
                return Grouping(value, _with_cards(sums, counted))
    return None


@lru_cache(maxsize=1 << 15)
def takes(card: Card, taken: Cards, values: Values) -> bool:
    return grouping(card, taken, values) is not None


def largest(card: Card, table: Cards, values: Values, counting: int | None = None) -> Cards:
    """A capture with the most cards (with ``card`` counting so much); empty if there is none."""
    worth = values.against[card]
    # Of cards that count alike the first are taken, so honours and spades stand first.
    within_reach = tuple(sorted((lying for lying in table if worth[lying]), key=_best_first))
    ways = list(ways_to_count(within_reach, worth))
    best: list[Card] = []
    for value in (counting,) if counting else values.in_hand[card]:
        if values.several_groups:
            way, sums = most_in_sums([way.values() for way in ways], value, over=len(best))
        else:
            longest = [longest_sum(way.values(), value) for way in ways]
            sums = [max(longest, key=len)]
            way = longest.index(sums[0])
        taken = [lying for group in _with_cards(sums, ways[way]) for lying, _ in group]
        best = max(best, taken, key=len)
    return in_order(best)


def group_with(lying: Card, card: Card, table: Cards, values: Values) -> Iterator[Grouping]:
    """For each value of ``card``, a group (if there is one) of ``lying`` and other table cards."""
    worth = values.against[card]
    others = tuple(other for other in table if other is not lying and worth[other])
    for value in values.in_hand[card]:
        for counts, counted in product(worth[lying], ways_to_count(others, worth)):
            parts = longest_sum(counted.values(), value - counts)
            if parts or counts == value:
                (group,) = _with_cards([parts], counted)
                yield Grouping(value, (((lying, counts), *group),))
                break


def ways_to_count(cards: Cards, worth: Worth) -> Iterator[dict[Card, int]]:
    """Each different set of numbers that the cards can stand for."""
    seen = set()
    for numbers in product(*map(worth.__getitem__, cards)):
        if (alike := tuple(sorted(numbers))) not in seen:
            seen.add(alike)
            yield dict(zip(cards, numbers, strict=True))


def _with_cards(sums: Iterable[Sum], counted: dict[Card, int]) -> tuple[Group, ...]:
    waiting: dict[int, list[Card]] = {}
    for card, number in counted.items():
        waiting.setdefault(number, []).append(card)
    return tuple(tuple((waiting[number].pop(0), number) for number in parts) for parts in sums)


def _best_first(card: Card) -> tuple[int, int]:
    return -HONOURS.get(card, 0), card.bit

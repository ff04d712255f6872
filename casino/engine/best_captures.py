"""A card's captures with the best ones first, even where there are too many to sort."""

from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from itertools import chain, islice

from casino.engine.captures import capture_bits
from casino.engine.cards import HONOURS, SPADES, Card, Cards, bits_of, cards_of
from casino.engine.groups import group_with, grouping, largest
from casino.engine.values import Values

FEW = 400
"""So many captures are sorted outright."""

_HONOURS, _SPADES = bits_of(HONOURS), bits_of(SPADES)


def best_captures(card: Card, table: Cards, values: Values) -> Iterator[Cards]:
    """Every capture once, lazily: first one with the most cards, then the better ones early.

    Better is more points in honours, then more cards, then more spades. Up to ``FEW`` captures come
    in exactly that order. Of more, the first ``FEW`` are the best that a short search finds.
    """
    # Honours first, and then small cards, so that the earliest captures are good ones.
    table = tuple(sorted(table, key=lambda lying: (lying not in HONOURS, lying.rank)))
    every = capture_bits(card, table, values)
    earliest = sorted(islice(every, FEW + 1), key=_place)
    best: Iterable[int] = ()
    if len(earliest) > FEW:
        best = islice(_good_ones(card, table, values, earliest), FEW)
    elif earliest:
        best = [max(earliest, key=int.bit_count)]
    given = set()
    for bits in chain(best, earliest, every):
        if bits not in given:
            given.add(bits)
            yield cards_of(bits)


def _place(bits: int) -> tuple[int, int, int, int]:
    points = sum(HONOURS[honour] for honour in cards_of(bits & _HONOURS))
    return -points, -bits.bit_count(), -(bits & _SPADES).bit_count(), bits


def _good_ones(card: Card, table: Cards, values: Values, known: list[int]) -> Iterator[int]:
    """A largest capture; then, again and again, the best of those near one already given."""
    bits = bits_of(largest(card, table, values))
    yield bits
    seen = {0, bits}
    waiting: list[tuple[int, int, int, int]] = []
    found = chain(known, _with_honours(card, table, values))
    while True:
        for other in chain(found, _neighbours(card, bits, table, values)):
            if other not in seen:
                seen.add(other)
                heappush(waiting, _place(other))
        if not waiting:
            return
        yield (bits := heappop(waiting)[-1])


def _with_honours(card: Card, table: Cards, values: Values) -> Iterator[int]:
    """For each value of the card: a group for every honour that has one, and then all else."""
    for value in values.in_hand[card]:
        bits = 0
        for honour in HONOURS:
            left = tuple(lying for lying in table if not lying.bit & bits)
            if honour in left and (values.several_groups or not bits):
                found = group_with(honour, card, left, values)
                bits |= next((bits_of(made.cards) for made in found if made.value == value), 0)
        if values.several_groups:
            left = tuple(lying for lying in table if not lying.bit & bits)
            bits |= bits_of(largest(card, left, values, counting=value))
        yield bits


def _neighbours(card: Card, bits: int, table: Cards, values: Values) -> Iterator[int]:
    """This capture less one group, or with one card changed for another that counts the same."""
    made = grouping(card, cards_of(bits), values)
    assert made is not None
    worth = values.against[card]
    left = [lying for lying in table if not lying.bit & bits]
    for group in made.groups:
        yield bits ^ bits_of(taken for taken, _ in group)
        for taken, counts in group:
            yield from (bits ^ taken.bit | other.bit for other in left if counts in worth[other])

"""The arithmetic under a capture: putting numbers into groups that each make one total.

Suits play no part here, so a table is a *tally*: how many cards there are of each value. A tally is
one integer with a byte for each value, so that taking a sum away from it is one subtraction.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

Tally = int
Sum = tuple[int, ...]

_HIGHEST = 18
_MOST_ALIKE = 4
# Taking more of a value than there is borrows, and so sets the top bit of its byte.
_BORROWED = int.from_bytes(b"\x80" * (_HIGHEST + 1))


def all_in_sums(numbers: Iterable[int], total: int) -> list[Sum] | None:
    """Every one of the numbers, in sums that each make ``total``; None if that cannot be done."""
    numbers = list(numbers)
    if max(numbers) > total or sum(numbers) % total:
        return None
    # Pairing a number with its exact complement never spoils a solution: they could swap places.
    tally = _tally(numbers)
    sums: list[Sum] = []
    for high in sorted(numbers, reverse=True):
        pair = (high,) if high == total else (high, total - high)
        if not (rest := tally - _tally(pair)) & _BORROWED:
            tally = rest
            sums.append(pair)
    others = _Search(total).sums(tally, len(numbers) - sum(map(len, sums)))
    return None if others is None else sums + others[::-1]


def most_in_sums(
    choices: Sequence[Iterable[int]], total: int, over: int = 0
) -> tuple[int, list[Sum]]:
    """Which choice of numbers puts the most into sums that each make ``total``, and those sums.

    There are no sums unless they hold more numbers than ``over``.
    """
    search = _Search(total)
    tallies = [_tally(_useful(list(numbers), total)) for numbers in choices]
    for wanted in range(max(_ceiling(tally, total) for tally in tallies), over, -1):
        for choice, tally in enumerate(tallies):
            if sums := search.sums(tally, wanted):
                return choice, sums
    return 0, []


def longest_sum(numbers: Iterable[int], total: int) -> Sum:
    """The one sum with the most numbers in it that makes ``total``; empty if there is none."""
    longest: dict[int, Sum] = {0: ()}
    for number in numbers:
        for reached, parts in list(longest.items()):
            further = reached + number
            if further <= total and len(parts) >= len(longest.get(further, ())):
                longest[further] = (*parts, number)
    return longest.get(total, ())


class _Search:
    """Depth first, highest number first, remembering what each tally has failed to give."""

    def __init__(self, total: int) -> None:
        self.total = total
        self.at_most: dict[Tally, int] = {}

    def sums(self, tally: Tally, wanted: int) -> list[Sum] | None:
        """Sums that hold at least ``wanted`` numbers of the tally, if there are any."""
        if wanted <= 0:
            return []
        if tally not in self.at_most:
            self.at_most[tally] = _ceiling(tally, self.total)
        if self.at_most[tally] < wanted:
            return None
        highest = (tally.bit_length() - 1) // 8
        for parts, used in _sums_from(highest, self.total):
            rest = tally - used
            if not rest & _BORROWED and (sums := self.sums(rest, wanted - len(parts))) is not None:
                return [*sums, parts]
        sums = self.sums(tally % 256**highest, wanted)
        if sums is None:
            self.at_most[tally] = wanted - 1
        return sums


def _tally(numbers: Iterable[int]) -> Tally:
    return sum(1 << 8 * number for number in numbers)


def _useful(numbers: list[int], total: int) -> Iterator[int]:
    """Without the numbers that are in no sum at all, which would only raise the ceiling."""
    tally, fitting = _tally(numbers), set[int]()
    for highest in set(numbers):
        for parts, used in _sums_from(highest, total):
            if not (tally - used) & _BORROWED:
                fitting.update(parts)
    return filter(fitting.__contains__, numbers)


def _ceiling(tally: Tally, total: int) -> int:
    """No more of the numbers than this can be put into sums."""
    counts = tally.to_bytes(total + 1, "little")
    # A number above half is completed by ones no larger than what it lacks; the highest lack least.
    small = big = spare = 0
    for low in range(1, total // 2 + 1):
        small += counts[low]
        spare += counts[low] * low
        if 2 * low < total:
            completed = min(counts[total - low], spare // low)
            big += completed
            spare -= completed * low
    # What is used fills so many sums, and an odd total needs an odd number in each.
    sums = big + spare // total
    if total % 2:
        sums = min(sums, sum(counts[1:total:2]))
    room, used = sums * total, 0
    for number in range(1, total):
        count = counts[number]
        if count * number >= room:
            used += room // number
            break
        used += count
        room -= count * number
    return counts[total] + min(used, small + big)


@cache
def _sums_from(highest: int, total: int) -> list[tuple[Sum, Tally]]:
    """Every sum that makes ``total`` and has this as its highest number; the shortest first."""
    if highest >= total:
        return [((total,), _tally([total]))] if highest == total else []
    sums = [
        (highest, *parts)
        for second in range(highest, 0, -1)
        for parts, _ in _sums_from(second, total - highest)
        if parts.count(highest) < _MOST_ALIKE
    ]
    return [(parts, _tally(parts)) for parts in sorted(sums, key=len)]

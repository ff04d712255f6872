"""The arithmetic under a capture: putting numbers into groups that each make one total.

Suits play no part here, so a table is a *tally*: how many cards there are of each value.
That keeps the search small even when the table holds the whole pack.
"""

from collections.abc import Iterable, Iterator

Tally = tuple[int, ...]
Sum = tuple[int, ...]


def all_in_sums(numbers: Iterable[int], total: int) -> list[Sum] | None:
    """Every one of the numbers, in sums that each make ``total``; None if that cannot be done."""
    numbers = list(numbers)
    if max(numbers) > total or sum(numbers) % total:
        return None
    # Pairing a number with its exact complement never spoils a solution: they could swap places.
    counts = list(_tally(numbers, total))
    sums: list[Sum] = [(total,)] * counts[total]
    counts[total] = 0
    for high in range(total - 1, (total - 1) // 2, -1):
        low = total - high
        while counts[high] and counts[low] > (high == low):
            counts[high] -= 1
            counts[low] -= 1
            sums.append((high, low))
    hopeless: set[Tally] = set()

    def search(tally: Tally) -> list[Sum] | None:
        if not any(tally):
            return []
        if tally not in hopeless:
            for one_sum, rest in _sums_with_highest(tally, total):
                if (others := search(rest)) is not None:
                    return [one_sum, *others]
            hopeless.add(tally)
        return None

    rest = search(tuple(counts))
    return None if rest is None else sums + rest


def most_in_sums(numbers: Iterable[int], total: int) -> list[Sum]:
    """As many of the numbers as possible, in sums that each make ``total``."""
    known: dict[Tally, tuple[int, list[Sum]]] = {}

    def search(tally: Tally) -> tuple[int, list[Sum]]:
        if tally not in known:
            best: tuple[int, list[Sum]] = 0, []
            if ceiling := _ceiling(tally, total):
                highest = _highest(tally)
                without_highest = ((), (*tally[:highest], 0, *tally[highest + 1 :]))
                for one_sum, rest in (*_sums_with_highest(tally, total), without_highest):
                    if len(one_sum) + _ceiling(rest, total) > best[0]:
                        count, others = search(rest)
                        if count + len(one_sum) > best[0]:
                            best = count + len(one_sum), [one_sum, *others] if one_sum else others
                    if best[0] == ceiling:
                        break
            known[tally] = best
        return known[tally]

    return search(_tally(numbers, total))[1]


def longest_sum(numbers: Iterable[int], total: int) -> Sum:
    """The one sum with the most numbers in it that makes ``total``; empty if there is none."""
    longest: dict[int, Sum] = {0: ()}
    for number in numbers:
        for reached, parts in list(longest.items()):
            further = reached + number
            if further <= total and len(parts) >= len(longest.get(further, ())):
                longest[further] = (*parts, number)
    return longest.get(total, ())


def _tally(numbers: Iterable[int], total: int) -> Tally:
    counts = [0] * (total + 1)
    for number in numbers:
        if number <= total:
            counts[number] += 1
    return tuple(counts)


def _highest(tally: Tally) -> int:
    return max(number for number, count in enumerate(tally) if count)


def _ceiling(tally: Tally, total: int) -> int:
    """No more numbers than this can be used: the smallest, up to a whole number of totals."""
    room = sum(number * count for number, count in enumerate(tally)) // total * total
    used = 0
    for number, count in enumerate(tally):
        if count:
            fit = min(count, room // number)
            used += fit
            room -= fit * number
    return used


def _sums_with_highest(tally: Tally, total: int) -> Iterator[tuple[Sum, Tally]]:
    """Each sum that holds the highest number, with what is left beside it."""
    counts = list(tally)

    def complete(parts: Sum, missing: int) -> Iterator[tuple[Sum, Tally]]:
        counts[parts[-1]] -= 1
        if not missing:
            yield parts, tuple(counts)
        for number in range(min(missing, parts[-1]), 0, -1):
            if counts[number]:
                yield from complete((*parts, number), missing - number)
        counts[parts[-1]] += 1

    highest = _highest(tally)
    return complete((highest,), total - highest)

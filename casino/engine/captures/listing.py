"""Every capture that a card can make. The listing is lazy: a crowded table allows millions."""

from collections.abc import Iterable, Iterator
from itertools import chain, combinations, islice, product

from casino.engine.captures.best import largest, prices, richest
from casino.engine.captures.groups import Stacks, Tally, all_sums, tally_of, ways_to_stack
from casino.engine.cards import Card, Cards, bits_of, in_order
from casino.engine.rulesets.rules import Rules

MOST_SORTED = 400


def captures(card: Card, table: Cards, rules: Rules) -> Iterator[Cards]:
    """Each one once."""
    return _each_once(
        taken
        for value, stacks in ways_to_stack(card, table, rules)
        for left in _leavings(tally_of(stacks), value, rules.groups == "several", set())
        for taken in _all_but(left, stacks)
    )


def completions(missing: int, card: Card, table: Cards, rules: Rules) -> Iterator[Cards]:
    """Cards that make ``missing``, with or without groups for ``card``, which has one value."""
    ((value, stacks),) = ways_to_stack(card, table, rules)
    tally, seen = tally_of(stacks), set[Tally]()
    for rest in (left for _, left in all_sums(tally, missing)) if missing else [tally]:
        if rest not in seen:
            seen.add(rest)
            for left in chain([rest], _leavings(rest, value, True, seen)):
                yield from _all_but(left, stacks)


def best_first(card: Card, table: Cards, rules: Rules) -> Iterator[Cards]:
    """Each capture once: one with the most cards, and then the richest first.

    Of more than ``MOST_SORTED``, the richest comes second, and only so many follow in order.
    """
    every, price = captures(card, table, rules), prices(rules)
    early = list(islice(every, MOST_SORTED + 1))
    if len(early) > MOST_SORTED:
        early += largest(card, table, rules), richest(card, table, rules)
    early.sort(key=lambda taken: (-sum(price[lying] for lying in taken), bits_of(taken)))
    return _each_once(chain([max(early, key=len)] if early else [], early, every))


def _all_but(left: Tally, stacks: Stacks) -> Iterator[Cards]:
    choices = (combinations(stack, len(stack) - n) for stack, n in zip(stacks, left, strict=True))
    return (in_order(chain(*picked)) for picked in product(*choices))


def _leavings(tally: Tally, total: int, several: bool, seen: set[Tally]) -> Iterator[Tally]:
    """What can be left of a tally when one group, or several, have been taken from it."""
    for _, left in all_sums(tally, total):
        if left not in seen:
            seen.add(left)
            yield left
            if several:
                yield from _leavings(left, total, several, seen)


def _each_once(found: Iterable[Cards]) -> Iterator[Cards]:
    given = set()
    for taken in found:
        if taken not in given:
            given.add(taken)
            yield taken

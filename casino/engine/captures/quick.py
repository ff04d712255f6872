"""The one fast path: on a small table, add up every choice of cards at once.

A *choice* is a number whose bit i says whether the i-th lowest card is chosen. Byte c of the
*totals* is what choice c adds up to, so a group is a choice whose byte is the played card's value.
The tests hold this to ``listing``.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import product
from operator import itemgetter

from casino.engine.cards import PACK, Card, Cards, in_order
from casino.engine.moves import Move, move_of
from casino.engine.rulesets.rules import Rules, Worth

FEW_CARDS, FEW_CAPTURES = 16, 256
_TOO_HIGH = 255
# Tables for bytes.translate: one adds n to every total, the other marks the totals that are n.
_PLUS = [bytes(range(n, 256)).ljust(256, b"\xff") for n in range(256)]
_EQUALS = [(bytes(n) + b"\x01").ljust(256, b"\x00") for n in range(256)]

_Picker = Callable[[Cards], Cards]
"""A choice, as the function that takes its cards from a table that lies highest first."""


def quick_captures(hand: Cards, table: Cards, rules: Rules) -> list[Move] | None:
    """None where the cards or the captures are too many, or some card may enter no sum."""
    if len(table) > FEW_CARDS or (rules.in_no_sum and not rules.in_no_sum.isdisjoint(table)):
        return None
    table, (lowest, exceptions) = in_order(table), _counting(rules)
    usual = [_totals(table, lowest)]
    moves = []
    for card in hand:
        plain = not exceptions[card] or exceptions[card].isdisjoint(table)
        found: tuple[_Picker, ...] = ()
        for totals in usual if plain else _every_way(table, rules.against[card]):
            for value in rules.in_hand[card]:
                if value in totals:
                    groups = totals[: totals.rfind(value) + 1].translate(_EQUALS[value])
                    if (more := _captures(groups, rules.groups)) is None:
                        return None
                    found = tuple(dict.fromkeys(found + more)) if found else more
        for pick in found:
            moves.append(move_of((card, pick(table))))  # noqa: PERF401
    return moves


def _totals(table: Cards, counts: Mapping[Card, int]) -> bytes:
    """Each card doubles the choices: all those so far, and the same again with that card."""
    totals = b"\x00"
    for lying in table[::-1]:
        totals += totals.translate(_PLUS[counts[lying]])
    return totals


def _every_way(table: Cards, worth: Worth) -> Iterator[bytes]:
    for numbers in product(*(worth[lying] or [_TOO_HIGH] for lying in table)):
        yield _totals(table, dict(zip(table, numbers, strict=True)))


@lru_cache(maxsize=1 << 12)
def _captures(groups: bytes, how_many: str) -> tuple[_Picker, ...] | None:
    """``groups`` has a 1 at each choice that is a group. Few patterns occur, and they recur."""
    found, group = {0: None}, 0
    while (group := groups.find(1, group + 1)) > 0:
        for earlier in [*found] if how_many == "several" else [0]:
            if not earlier & group:
                found[earlier | group] = None
        if len(found) > FEW_CAPTURES:
            return None
    return tuple(_picker(choice) for choice in found if choice)


@cache
def _picker(choice: int) -> _Picker:
    places = [-1 - bit for bit in reversed(range(choice.bit_length())) if choice >> bit & 1]
    return itemgetter(*places) if places[1:] else lambda table: (table[places[0]],)


@cache
def _counting(rules: Rules) -> tuple[dict[Card, int], dict[Card, frozenset[Card]]]:
    """Each table card's lowest value; and for each card played, those that count otherwise."""
    lowest = {lying: rules.on_table[lying][-1] for lying in PACK}

    def exceptions(card: Card) -> Iterator[Card]:
        for lying, counts in rules.against[card].items():
            if not counts or (counts[1:] and counts[0] <= rules.in_hand[card][0]):
                yield lying

    return lowest, {card: frozenset(exceptions(card)) for card in PACK}


def totals_on(table: Cards, rules: Rules) -> int:
    """Bit n is set if some cards add up to n: a sieve for a table of any size."""
    totals = 1
    for lying in table:
        others = totals
        for counts in rules.on_table[lying]:
            totals |= others << counts
    return totals

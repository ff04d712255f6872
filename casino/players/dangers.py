"""What a move leaves for the next player. These are the engine's warnings, with builds in mind."""

from dataclasses import replace
from functools import cache, lru_cache
from math import comb

from casino.engine import advice, flow
from casino.engine.building.builds import build_of, loose, value_of
from casino.engine.captures.best import grouping
from casino.engine.cards import PACK, Card, Cards, in_order
from casino.engine.legality import first_capture
from casino.engine.moves import Move
from casino.engine.position import Build
from casino.engine.rulesets.rules import Rules
from casino.engine.view import View, as_known


def clearers(view: View, move: Move) -> Cards:
    """The unseen cards that would take the whole table."""
    if not view.builds and not move.builds:
        table, rules = in_order(advice.table_after(view, move)), view.rules
        possible = _might_clear(tuple(rules.on_table[lying] for lying in table), rules)
        unseen = view.unseen if possible else ()
        return tuple(card for card in unseen if card in possible and grouping(card, table, rules))
    lying, builds = _left_by(view, move)
    return tuple(
        card
        for card in view.unseen
        if all(build.value == value_of(card, view.rules) for build in builds)
        and (grouping(card, lying, view.rules) if lying else builds)
    )


def sums_opened(view: View, trailed: Card) -> int:
    """For how many values of unseen honours the card would make a sum."""
    if not view.builds:
        return _count_openings(view, trailed)
    # The built cards go to a pile, where they are still seen but enter no sum.
    built = tuple(card for build in view.builds for card in build.cards)
    apart = replace(view, table=loose(view.table, view.builds), piles=(*view.piles, built))
    return len(advice.openings(replace(apart, builds=()), trailed))


def feeds_an_honour(view: View, move: Move) -> bool:
    """Some unseen honour would have something to take."""
    rules, (lying, builds) = view.rules, _left_by(view, move)
    honours = tuple(_unseen_honours(view))
    if builds and any(build_of(value_of(card, rules), builds) for card in honours):
        return True
    return first_capture(honours, lying, rules) is not None


def honours_fed(view: View, move: Move) -> Cards:
    """The unseen honours that would have some loose card to take."""
    lying, rules = _left_by(view, move)[0], view.rules
    return tuple(
        honour
        for honour in _unseen_honours(view)
        if any(_totals(honour, lying, rules) >> value & 1 for value in rules.in_hand[honour])
        or (rules.in_no_sum and first_capture((honour,), lying, rules))
    )


def odds_of_holding(view: View, cards: int) -> float:
    """That the next player has one at least of so many unseen cards, if all lie at random."""
    held = view.hand_sizes[(view.seat + 1) % len(view.hand_sizes)]
    held = held or min(view.rules.packet, view.stock_size)
    unseen = sum(view.hand_sizes) - len(view.hand) + view.stock_size
    return 1 - comb(max(unseen - cards, 0), held) / comb(unseen, held)


def _unseen_honours(view: View) -> list[Card]:
    seen = set(view.hand).union(view.table, *view.piles)
    return [honour for honour in view.rules.honours if honour not in seen]


@lru_cache(maxsize=1 << 14)
def _might_clear(counts: tuple[tuple[int, ...], ...], rules: Rules) -> frozenset[Card]:
    """A sieve: the card's value must reach each table card, and divide what they come to."""
    totals, highest = {0}, max((min(numbers, default=0) for numbers in counts), default=0)
    for numbers in counts:
        totals = {total + number for total in totals for number in numbers}
    return frozenset(
        card
        for value, cards in _by_value(rules).items()
        if value >= highest and any(total % value == 0 for total in totals)
        for card in cards
    )


@cache
def _by_value(rules: Rules) -> dict[int, Cards]:
    values = {value for card in PACK for value in rules.in_hand[card]}
    return {value: tuple(c for c in PACK if value in rules.in_hand[c]) for value in values}


def _count_openings(view: View, trailed: Card) -> int:
    """As many as the engine's openings, without finding their cards where that can be spared."""
    rules = view.rules
    if len(rules.on_table[trailed]) > 1 or trailed in rules.in_no_sum:
        return len(advice.openings(view, trailed))
    values = set()
    for honour in _unseen_honours(view):
        totals = _totals(honour, view.table, rules)
        for counts in rules.against[honour][trailed]:
            values |= {v for v in rules.in_hand[honour] if v > counts and totals >> v - counts & 1}
    return len(values)


def _totals(card: Card, table: Cards, rules: Rules) -> int:
    """Bit n is set if some table cards make a sum of n for this card."""
    totals, worth, in_no_sum = 1, rules.against[card], rules.in_no_sum
    for lying in table:
        others = totals
        for counts in () if lying in in_no_sum else worth[lying]:
            totals |= others << counts
    return totals


def _left_by(view: View, move: Move) -> tuple[Cards, tuple[Build, ...]]:
    """The loose cards, and the builds."""
    if not view.rules.building:
        return advice.table_after(view, move), ()
    after = flow.play(as_known(view), move)
    return in_order(loose(after.table, after.builds)), after.builds

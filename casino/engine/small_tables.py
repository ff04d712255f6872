"""Every legal move on a table of a few cards, found all at once. This is only a short cut.

A *choice* of table cards is a number whose bit i says whether the i-th lowest card is chosen.
The totals of all choices are kept as bytes, one for each, so that adding a card to every choice
is one ``translate``. They double with each card on the table, hence ``FEW_CARDS``.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from operator import itemgetter

from casino.engine.cards import PACK, Card, Cards
from casino.engine.moves import TRAILS, Move
from casino.engine.rules import Rules
from casino.engine.values import Values

FEW_CARDS = 14
FEW_CAPTURES = 256

_Picker = Callable[[Cards], Cards]
"""A choice, as the function that takes its cards from a table lying highest first."""
_Pickers = tuple[_Picker, ...] | None
"""None where the short cut gives up."""

_PLUS = [bytes(range(number, 256)).ljust(256, b"\xff") for number in range(19)]
_EQUALS = [(bytes(number) + b"\x01").ljust(256, b"\x00") for number in range(19)]
_place_in_pack = {card: place for place, card in enumerate(PACK)}.__getitem__
_new = tuple.__new__  # Move's own constructor reads text.


def moves_at_once(hand: Cards, table: Cards, rules: Rules) -> list[Move] | None:
    """Every capture, then every trail; None if they have to be found one by one."""
    if len(table) > FEW_CARDS:
        return None
    plus, plain, captures_from = _prepared(rules.values)
    ordered = [*table]
    ordered.sort(key=_place_in_pack)
    lying = tuple(ordered)
    totals = b"\x00"
    for card in lying[::-1]:
        totals += totals.translate(plus[card])
    moves = []
    for card in hand:
        if not (value := plain[card]):
            pickers = _special_captures(card, lying, totals, rules.values)
        elif value in totals:
            pickers = captures_from(totals[: totals.rfind(value) + 1].translate(_EQUALS[value]))
        else:
            continue
        if pickers is None:
            return None
        for pick in pickers:
            moves.append(_new(Move, (card, pick(lying))))  # noqa: PERF401
    if not moves or rules.capture == "optional":
        for card in hand:
            moves.append(TRAILS[card])  # noqa: PERF401
    return moves


@cache
def _prepared(
    values: Values,
) -> tuple[dict[Card, bytes], dict[Card, int], Callable[[bytes], _Pickers]]:
    """What each table card adds; each played card's value, or 0 if it is special; the search."""
    plus = {card: _PLUS[min(values.on_table[card])] for card in PACK}
    plain = {
        card: 0 if others or _counted_otherwise(card, values) else value
        for card, (value, *others) in values.in_hand.items()
    }
    return plus, plain, _several_groups if values.several_groups else _one_group


def _special_captures(card: Card, lying: Cards, totals: bytes, values: Values) -> _Pickers:
    """For a card with two values, or one against which a table card may count otherwise."""
    if not _counted_otherwise(card, values).isdisjoint(lying):
        return None
    captures_from = _several_groups if values.several_groups else _one_group
    found: tuple[_Picker, ...] = ()
    for value in values.in_hand[card]:
        if value in totals:
            more = captures_from(totals[: totals.rfind(value) + 1].translate(_EQUALS[value]))
            if more is None:
                return None
            found = tuple(dict.fromkeys(found + more)) if found else more
    return found


@cache
def _counted_otherwise(played: Card, values: Values) -> frozenset[Card]:
    """The table cards that lack their lowest value, or have another, within this card's reach."""
    reach = max(values.in_hand[played])
    return frozenset(
        card
        for card, counts in values.against[played].items()
        if counts != (lowest := values.on_table[card][-1:]) and min({*lowest} ^ {*counts}) <= reach
    )


# ``groups`` has a 1 at each choice that makes the value. Neither cards nor values matter any
# more, so the same questions soon come again.


@lru_cache(maxsize=1 << 12)
def _one_group(groups: bytes) -> _Pickers:
    return tuple(map(_picker, _choices_in(groups))) if groups.count(1) <= FEW_CAPTURES else None


@lru_cache(maxsize=1 << 12)
def _several_groups(groups: bytes) -> _Pickers:
    captures = {0: None}
    for group in _choices_in(groups):
        for earlier in [*captures]:
            if not earlier & group:
                captures[earlier | group] = None
        if len(captures) > FEW_CAPTURES:
            return None
    del captures[0]
    return tuple(map(_picker, captures))


def _choices_in(groups: bytes) -> list[int]:
    choices, choice = [], 0
    while (choice := groups.find(1, choice + 1)) > 0:
        choices.append(choice)
    return choices


@cache
def _picker(choice: int) -> _Picker:
    places = [-1 - bit for bit in range(choice.bit_length())[::-1] if choice >> bit & 1]
    if len(places) == 1:
        return itemgetter(slice(places[0], places[0] + 1 or None))
    return itemgetter(*places)

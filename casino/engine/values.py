"""What each card counts, in the hand and on the table (s8)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from casino.engine.cards import ACES, GREAT_CASINO, LITTLE_CASINO, PACK, Card

Worth = Mapping[Card, tuple[int, ...]]


@dataclass(frozen=True, eq=False, slots=True)
class Values:
    """All that decides whether a card can take others. A card's values come highest first."""

    in_hand: Worth
    on_table: Worth
    against: Mapping[Card, Worth]
    """For each card played, the table's values: none for a card that it can never take."""
    several_groups: bool
    _recipe: tuple[object, ...]

    def __reduce__(self) -> tuple[Callable[..., "Values"], tuple[object, ...]]:
        # Caches know these by identity, so unpickling must not make a second one.
        return _values, self._recipe


def values_under(
    *,
    great_casino: int,
    little_casino: int,
    ace: tuple[int, ...],
    low_on_table: bool,
    courts_only_pair: bool,
    several_groups: bool,
) -> Values:
    return _values(great_casino, little_casino, ace, low_on_table, courts_only_pair, several_groups)


@cache
def _values(
    great_casino: int,
    little_casino: int,
    ace: tuple[int, ...],
    low_on_table: bool,
    courts_only_pair: bool,
    several_groups: bool,
) -> Values:
    low = {card: (card.rank,) for card in PACK} | dict.fromkeys(ACES, _highest_first(*ace))
    in_hand = low | {
        GREAT_CASINO: _highest_first(10, great_casino),
        LITTLE_CASINO: _highest_first(2, little_casino),
    }
    on_table = low if low_on_table else in_hand

    def against(played: Card) -> Worth:
        if not courts_only_pair:
            return on_table
        return {
            card: on_table[card]
            if card.rank == played.rank or not (card.is_court or played.is_court)
            else ()
            for card in PACK
        }

    recipe = great_casino, little_casino, ace, low_on_table, courts_only_pair, several_groups
    return Values(in_hand, on_table, {card: against(card) for card in PACK}, several_groups, recipe)


def _highest_first(*values: int) -> tuple[int, ...]:
    return tuple(sorted(set(values), reverse=True))

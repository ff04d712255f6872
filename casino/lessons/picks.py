"""Every way to pick cards in a small position, so that a page can look up what the engine says."""

from collections.abc import Iterator
from itertools import combinations

from casino.engine.cards import Card, Cards
from casino.engine.position import Position

MOST_ON_TABLE = 8


def every_pick(position: Position) -> Iterator[tuple[Card | None, Cards]]:
    """A card of the hand, or none as yet, with any cards of the table."""
    for held in (None, *position.hands[position.to_play]):
        for count in range(0 if held else 1, len(position.table) + 1):
            yield from ((held, taken) for taken in combinations(position.table, count))


def pick_name(held: Card | None, taken: Cards) -> str:
    """As the view names it.

    >>> pick_name(Card("9S"), (Card("5H"), Card("4C")))
    '9S:4C 5H'
    """
    return f"{held or ''}:{' '.join(sorted(map(str, taken)))}"

"""The cards that a reader picks, and every way to pick them in a small position."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any, NamedTuple

from casino.engine.building.builds import loose
from casino.engine.cards import Card, Cards
from casino.engine.notation.card_spelling import parse_card, parse_cards
from casino.engine.position import Position

MAX_ON_TABLE = 8


class Pick(NamedTuple):
    """A card of the hand, with any cards of the table."""

    held: Card
    taken: Cards
    builds: str | None = None
    """The reader's answer to "Which move?": the value to build, or "0" for none."""

    @classmethod
    def from_message(cls, message: Mapping[str, Any]) -> "Pick":
        taken = parse_cards(message.get("taken", ()))
        return cls(parse_card(message["held"]), taken, message.get("builds"))

    @property
    def name(self) -> str:
        cards = pick_name(self.held, self.taken)
        return cards if self.builds is None else f"{cards}={self.builds}"


def pickable(position: Position) -> list[Cards]:
    """Each loose card of the table, and each build, which is picked whole."""
    lying = loose(position.table, position.builds)
    return [*((card,) for card in lying), *(build.cards for build in position.builds)]


def every_pick(position: Position) -> Iterator[tuple[Card | None, Cards]]:
    """A card of the hand, or none as yet, with any cards of the table."""
    lying = pickable(position)
    for held in (None, *position.hands[position.to_play]):
        for count in range(0 if held else 1, len(lying) + 1):
            yield from ((held, sum(picked, ())) for picked in combinations(lying, count))


def pick_name(held: Card | None, taken: Cards) -> str:
    """Name the picked cards as web/cards/pick.ts does.

    >>> pick_name(Card("9S"), (Card("5H"), Card("4C")))
    '9S:4C 5H'
    """
    return f"{held or ''}:{' '.join(sorted(map(str, taken)))}"

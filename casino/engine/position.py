"""Where every card lies at one moment."""

from dataclasses import dataclass
from typing import NamedTuple

from casino.engine.cards import Card, Cards
from casino.engine.rulesets.rules import Rules

SIDES = {2: 2, 3: 3, 4: 2}
"""How many sides so many players make."""


class Mark(NamedTuple):
    """Points for one thing. ``reason`` names the rule; a tie is a mark for no side."""

    reason: str
    side: int | None
    points: int
    card: Card | None = None


class Build(NamedTuple):
    """Table cards that stand together for one value, which the seat ``owner`` can take."""

    cards: Cards
    value: int
    owner: int


@dataclass(frozen=True)
class Position:
    """Seats and sides count from 0. The stock's top card comes first."""

    hands: tuple[Cards, ...]
    table: Cards
    piles: tuple[Cards, ...]
    to_play: int
    last_capture: int | None
    scores: tuple[int, ...]
    stock: Cards
    rules: Rules
    dealer: int
    seed: int | None = None
    pack: int = 1
    winner: int | None = None
    unmarked: tuple[Mark, ...] | None = None
    """What is still to be marked once the pack has been counted; None until then."""
    builds: tuple[Build, ...] = ()
    """Their cards are in ``table`` too."""
    declared: frozenset[tuple[int, int]] = frozenset()
    """Each seat that is known to hold a value, with that value."""
    sweeps: tuple[int, ...] = ()
    """By side, where they wait for the count."""

    def but(self, **changes: object) -> "Position":
        """As ``dataclasses.replace``, which would take longer than all the rest of a move."""
        changed = _blank(Position)
        _fill(changed, self.__dict__ | changes)
        return changed

    @property
    def vorhand(self) -> int:
        return (self.dealer + 1) % len(self.hands)

    @property
    def is_over(self) -> bool:
        """Nobody can move: the Partie is won, or the cards have run out."""
        return self.winner is not None or not any(self.hands)

    def side_of(self, seat: int) -> int:
        return seat % len(self.piles)

    def seats_of(self, side: int) -> range:
        return range(side, len(self.hands), len(self.piles))


_blank, _fill = object.__new__, vars(Position)["__dict__"].__set__

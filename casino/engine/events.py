"""What happens in a game. Each event holds the position that it leaves behind."""

from dataclasses import dataclass

from casino.engine.cards import Card, Cards
from casino.engine.moves import Move
from casino.engine.position import Mark, Position


@dataclass(frozen=True)
class Event:
    position: Position


@dataclass(frozen=True)
class SetOut(Event):
    """A position given card by card, not dealt."""


@dataclass(frozen=True)
class Drawn(Event):
    """The draw for seats: the card that led to each seat, after ``ties`` draws that failed."""

    cards: Cards
    ties: int


@dataclass(frozen=True)
class Dealt(Event):
    """A dealing; the first of a pack also lays out the table."""

    first: bool


@dataclass(frozen=True)
class Replaced(Event):
    """One of a pair in the opening layout went into the stock."""

    buried: Card
    twin: Card
    turned_up: Card


@dataclass(frozen=True)
class Played(Event):
    before: Position
    move: Move
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class LeftoversTaken(Event):
    cards: Cards
    side: int | None
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class Counted(Event):
    mark: Mark


@dataclass(frozen=True)
class Won(Event):
    pass


@dataclass(frozen=True)
class NextPartie(Event):
    after_win: str


@dataclass(frozen=True)
class RanOut(Event):
    """The cards are played out and there is no seed to shuffle more."""


def marks_of(event: Event) -> tuple[Mark, ...]:
    """The points that are marked in an event."""
    if isinstance(event, Counted):
        return (event.mark,)
    return event.marks if isinstance(event, Played | LeftoversTaken) else ()


Log = list[Event] | None
"""Events are built only for a caller that hands in a list."""

"""A turn: one card, trailed, taking others, or built on others."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple, Self

from casino.engine.cards import PACK, Card, Cards, in_order
from casino.engine.errors import MoveError, quoted
from casino.engine.notation.card_spelling import parse_card, parse_cards
from casino.language import _


class _Parts(NamedTuple):
    card: Card
    taken: Cards


class Move(_Parts):
    """The card played and the cards that it takes, highest first; none for a trail.

    A build takes none either. It has two more parts, so that it never unpacks as a trail.
    """

    __slots__ = ()

    def __new__(
        cls,
        card: str,
        taken: str | Iterable[str] = (),
        builds: int | None = None,
        on: str | Iterable[str] = (),
    ) -> Self:
        parts = parse_card(card), in_order(parse_cards(taken))
        if not (under := in_order(parse_cards(on))) and builds is None:
            return super().__new__(cls, *parts)
        if type(builds) is not int or not 0 < builds < 100:
            raise MoveError(
                _("A build needs a value, such as 9, not {given}.", given=quoted(builds))
            )
        if parts[1] or not under:
            raise MoveError(_("A build is made on table cards, and it captures nothing."))
        return tuple.__new__(cls, (*parts, builds, under))

    @property
    def builds(self) -> int | None:
        """The value announced, if the move is a build."""
        return self._building[0]

    @property
    def on(self) -> Cards:
        """The table cards that go into the build, those of an older build included."""
        return self._building[1]

    @property
    def cards(self) -> Cards:
        """The card played, and then the table cards that it takes or is built on."""
        return self.card, *self.taken, *self.on

    @property
    def _building(self) -> tuple[int | None, Cards]:
        more: Any = self[2:]
        return more or (None, ())

    def __reduce__(self) -> tuple[Callable[..., "Move"], tuple[object]]:
        return partial(Move, builds=self.builds, on=self.on, taken=self.taken), (self.card,)

    def __str__(self) -> str:
        if self.builds:
            return f"{self.card} builds {self.builds} on {' '.join(self.on)}"
        return f"{self.card} takes {' '.join(self.taken)}" if self.taken else str(self.card)

    def __repr__(self) -> str:
        return f"<Move {self}>"


move_of: Callable[[tuple[Card, Cards] | tuple[Card, Cards, int, Cards]], Move] = partial(
    tuple.__new__, Move
)
"""A move from its parts, with cards that are already in order, with no text to read."""
TRAILS = {card: Move(card) for card in PACK}

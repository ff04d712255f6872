"""Names the players, and chooses between a message to "you" and one about somebody else."""

from collections.abc import Iterable
from typing import NamedTuple

from casino.engine.position import SIDES, Position
from casino.explain.wording import joined, seat_name, side_name
from casino.language import _


class SeatNames(NamedTuple):
    """What to call each player. ``names`` is indexed by seat; if empty, seats keep numbers."""

    players: int = 0
    you: int | None = None
    names: tuple[str, ...] = ()

    def seat(self, seat: int) -> str:
        if seat == self.you:
            return _("You")
        return self.names[seat] if self.names else seat_name(seat)

    def side(self, side: int) -> list[str]:
        """Return the names of a side's players, with "You" first."""
        seats = range(side, self.players, SIDES[self.players])
        return [self.seat(seat) for seat in self.you_first(seats)]

    def you_first(self, seats: Iterable[int]) -> list[int]:
        return sorted(seats, key=lambda seat: seat != self.you)

    def side_label(self, position: Position, side: int) -> str:
        """Label a side: "You", "You and Ann", "Ben", or "Side 1" if seats keep their numbers."""
        return joined(self.side(side)) if self.players else side_name(position, side)

    def about_seat(self, seat: int, *, you: str, other: str, **parts: object) -> str:
        """Say one of two messages about a player. In ``other``, the player is {name}."""
        if seat == self.you:
            return _(you, **parts)
        return _(other, name=self.seat(seat), **parts)

    def about_side(
        self,
        position: Position,
        side: int,
        *,
        you: str,
        you_and_partner: str,
        other: str,
        partners: str,
        **parts: object,
    ) -> str:
        """Say one of four messages about a side. Its players are {name} and {partner}.

        Partners who have no names are one "Side 1", and so take ``other``.
        """
        first, *rest = self.you_first(position.seats_of(side))
        if not rest:
            return self.about_seat(first, you=you, other=other, **parts)
        if first == self.you:
            return _(you_and_partner, partner=self.seat(rest[0]), **parts)
        if not self.players:
            return _(other, name=side_name(position, side), **parts)
        return _(partners, name=self.seat(first), partner=self.seat(rest[0]), **parts)


NUMBERED = SeatNames()

"""Which seats of a Partie are people's, and by what names."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from casino.engine.dealing import draw_for_seats
from casino.engine.errors import CasinoError
from casino.engine.setup import Setup
from casino.explain.seat_names import SeatNames
from casino.explain.wording import seat_name
from casino.language import _

LONGEST_NAME = 20


class Seating(NamedTuple):
    """One person alone needs no name, and is "You". The computer takes every other seat."""

    players: int
    people: Mapping[int, str]
    opponent: str

    @classmethod
    def drawn(cls, setup: Setup, opponent: str, names: Sequence[str] = ("",)) -> "Seating":
        dealt = setup.seed is not None and not setup.hands
        seats = draw_for_seats(setup.seed or 0, setup.players).seats if dealt else range(4)
        return cls(setup.players, dict(zip(seats, names, strict=False)), opponent)

    @classmethod
    def from_drafts(cls, drafts: Mapping[str, str], setup: Setup, opponent: str) -> "Seating":
        """From a snapshot's drafts, so that Undo brings back the seating with its Partie."""
        opponent = drafts.get("opponent", opponent)
        names = {n: drafts[f"name {n}"] for n in range(setup.players) if f"name {n}" in drafts}
        if names or "seat" in drafts:
            return cls(setup.players, names or {int(drafts["seat"]): ""}, opponent)
        return cls.drawn(setup, opponent)

    @property
    def drafts(self) -> dict[str, str]:
        names = {f"name {seat}": name for seat, name in self.people.items() if self.among_friends}
        return {"opponent": self.opponent, "seat": str(min(self.people))} | names

    @property
    def among_friends(self) -> bool:
        """Several people pass one device round."""
        return len(self.people) > 1

    @property
    def seat_names(self) -> SeatNames:
        several = self.players - len(self.people) > 1
        names = (
            self.people.get(seat, _computer(seat) if several else _("Computer"))
            for seat in range(self.players)
        )
        return SeatNames(
            self.players, None if self.among_friends else min(self.people), tuple(names)
        )


def names_for(players: int, typed: Sequence[str]) -> list[str]:
    """The first is the reader's own. A friend's box that is left empty is nobody."""
    own, *others = (" ".join(name.split()) for name in typed)
    names = [own or _("Player 1"), *filter(None, others)]
    if len(names) == 1:
        return [""]
    if len(names) > players:
        raise CasinoError(
            _(
                "There are {people} people, but only {seats} seats. Choose more players.",
                people=len(names),
                seats=players,
            )
        )
    if max(map(len, names)) > LONGEST_NAME:
        raise CasinoError(_("A name can have {count} letters at most.", count=LONGEST_NAME))
    folded = [name.casefold() for name in names]
    reserved = {_unnumbered(name) for name in (_("You"), _("Computer"), _computer(0), seat_name(0))}
    for name in names:
        taken = folded.count(name.casefold()) > 1 or _unnumbered(name) in reserved
        if taken or not any(letter.isprintable() for letter in name):
            raise CasinoError(
                _(
                    "The name “{name}” would not show whose turn it is. Choose another name.",
                    name=name,
                )
            )
    return names


def _computer(seat: int) -> str:
    return _("Computer {number}", number=seat + 1)


def _unnumbered(name: str) -> str:
    return name.casefold().rstrip(" 1234")

"""Computer players. Each sees one seat's view, and chooses alike whenever it sees the same."""

from dataclasses import replace
from typing import Protocol, TypeAlias

from casino.engine.errors import OptionError, one_of, quoted
from casino.engine.moves import Move
from casino.engine.view import View
from casino.players.expert import Expert
from casino.players.haphazard import Haphazard
from casino.players.maxims import Greedy, Pierer
from casino.players.own import OwnPlayer, Strategy
from casino.players.player import Advice, Player

__all__ = ["ENTRANTS", "PLAYERS", "Advice", "Entrant", "Player", "bot", "name_of", "player_from"]


class Chooser(Protocol):
    def choose(self, view: View, /) -> Move | str: ...


Entrant: TypeAlias = str | Chooser | Strategy

PLAYERS: dict[str, type[Player]] = {
    "random": Haphazard,
    "greedy": Greedy,
    "pierer": Pierer,
    "expert": Expert,
}
ENTRANTS: dict[str, Player] = {name: kind() for name, kind in PLAYERS.items()} | {
    "greedy+s12": Greedy(heeds=frozenset({"s12"})),
    "greedy+s13": Greedy(heeds=frozenset({"s13"})),
    "greedy+s12+s13": Greedy(heeds=frozenset({"s12", "s13"})),
    "greedy+s13+part": Greedy(heeds=frozenset({"s13", "part"})),
    "greedy+odds": Greedy(heeds=frozenset({"odds"})),
    "pierer+odds": Pierer(heeds=frozenset({"odds"})),
    "pierer-s12+part": Pierer(heeds=frozenset({"s13", "part"})),
    "pierer-s12": Pierer(heeds=frozenset({"s13"})),
    "pierer-s13": Pierer(heeds=frozenset({"s12"})),
    "pierer-s12-s13": Pierer(heeds=frozenset()),
}
"""The four players, and two of them with Pierer's advice added or taken away."""


def bot(name: str, seed: int = 0) -> Player:
    """The player ``"random"``, ``"greedy"``, ``"pierer"`` or ``"expert"``."""
    kind = PLAYERS[one_of(PLAYERS, name, "a player")]
    if type(seed) is not int:
        raise OptionError(f"A seed is a whole number, not {seed!r}.")
    return kind(seed)


def player_from(given: object) -> Player:
    """From a name, a function from a view to a move, or anything that has ``choose(view)``."""
    if isinstance(given, Player):
        return given
    if isinstance(given, str):
        return ENTRANTS[one_of(ENTRANTS, given, "a player")]
    if isinstance(given, type):
        raise OptionError(f"{given.__name__} is a class. Give a player of it: {given.__name__}().")
    if not callable(strategy := getattr(given, "choose", given)):
        cause = "Give a name, a function from a view to a move, or an object with choose(view)."
        raise OptionError(f"{quoted(given)} is not a player. {cause}")
    return OwnPlayer(name=getattr(given, "__name__", type(given).__name__), strategy=strategy)


def name_of(player: Player) -> str:
    if isinstance(player, OwnPlayer):
        return player.name
    plain = replace(player, seed=0, contrary=False)
    return next(
        (n for n, known in ENTRANTS.items() if known == plain), type(player).__name__.lower()
    )

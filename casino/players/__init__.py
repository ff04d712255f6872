"""The computer players. Each sees one seat's view, and always makes the same move for it."""

from dataclasses import replace
from typing import Protocol, TypeAlias

from casino.engine.errors import OptionError, one_of, quoted
from casino.engine.moves import Move
from casino.engine.view import View
from casino.players.custom import CustomPlayer, Strategy
from casino.players.expert import Expert
from casino.players.heuristic import Greedy, Pierer
from casino.players.player import Advice, Player
from casino.players.random_player import RandomPlayer

__all__ = [
    "NAMED_PLAYERS",
    "PLAYERS",
    "Advice",
    "Player",
    "PlayerLike",
    "bot",
    "name_of",
    "player_from",
]


class Chooser(Protocol):
    def choose(self, view: View, /) -> Move | str: ...


PlayerLike: TypeAlias = str | Chooser | Strategy

PLAYERS: dict[str, type[Player]] = {
    "random": RandomPlayer,
    "greedy": Greedy,
    "pierer": Pierer,
    "expert": Expert,
}
NAMED_PLAYERS: dict[str, Player] = {name: kind() for name, kind in PLAYERS.items()} | {
    "greedy+s12": Greedy(heeds=frozenset({"s12"})),
    "greedy+s13": Greedy(heeds=frozenset({"s13"})),
    "greedy+s12+s13": Greedy(heeds=frozenset({"s12", "s13"})),
    "greedy+s13+part": Greedy(heeds=frozenset({"s13", "part"})),
    "greedy+odds": Greedy(heeds=frozenset({"odds"})),
    "pierer+odds": Pierer(heeds=frozenset({"odds"})),
    "greedy+weighed": Greedy(heeds=frozenset({"weighed"})),
    "pierer+weighed": Pierer(heeds=frozenset({"weighed"})),
    "greedy+nette": Greedy(heeds=frozenset({"nette"})),
    "pierer-s12-s13+nette": Pierer(heeds=frozenset({"nette"})),
    "pierer-s12+part": Pierer(heeds=frozenset({"s13", "part"})),
    "pierer-s12": Pierer(heeds=frozenset({"s13"})),
    "pierer-s13": Pierer(heeds=frozenset({"s12"})),
    "pierer-s12-s13": Pierer(heeds=frozenset()),
}
"""The four players, and two of them with Pierer's advice added or taken away."""


def bot(name: str, seed: int = 0) -> Player:
    """Make the player ``"random"``, ``"greedy"``, ``"pierer"`` or ``"expert"``."""
    kind = PLAYERS[one_of(PLAYERS, name, "a player")]
    if type(seed) is not int:
        raise OptionError(f"A seed is a whole number, not {seed!r}.")
    return kind(seed)


def player_from(given: object) -> Player:
    """Make a player from a name, a function from view to move, or an object with ``choose``."""
    if isinstance(given, Player):
        return given
    if isinstance(given, str):
        return NAMED_PLAYERS[one_of(NAMED_PLAYERS, given, "a player")]
    if isinstance(given, type):
        raise OptionError(f"{given.__name__} is a class. Give a player of it: {given.__name__}().")
    if not callable(strategy := getattr(given, "choose", given)):
        cause = "Give a name, a function from a view to a move, or an object with choose(view)."
        raise OptionError(f"{quoted(given)} is not a player. {cause}")
    return CustomPlayer(name=getattr(given, "__name__", type(given).__name__), strategy=strategy)


def name_of(player: Player) -> str:
    if isinstance(player, CustomPlayer):
        return player.name
    plain = replace(player, seed=0, reverse_ties=False)
    return next(
        (n for n, known in NAMED_PLAYERS.items() if known == plain), type(player).__name__.lower()
    )

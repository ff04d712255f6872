"""Computer players. Each sees one seat's view, and chooses alike whenever it sees the same."""

from casino.engine.errors import OptionError, one_of
from casino.players.expert import Expert
from casino.players.haphazard import Haphazard
from casino.players.maxims import Greedy, Pierer
from casino.players.player import Advice, Player

__all__ = ["PLAYERS", "Advice", "Player", "bot"]

PLAYERS: dict[str, type[Player]] = {
    "random": Haphazard,
    "greedy": Greedy,
    "pierer": Pierer,
    "expert": Expert,
}


def bot(name: str, seed: int = 0) -> Player:
    """The player ``"random"``, ``"greedy"``, ``"pierer"`` or ``"expert"``."""
    kind = PLAYERS[one_of(PLAYERS, name, "a player")]
    if type(seed) is not int:
        raise OptionError(f"A seed is a whole number, not {seed!r}.")
    return kind(seed)

"""Casino as Pierer's Universal-Lexikon (1857) describes it, with its doubts left in.

>>> can_take("10D", "9H 9C")
True
>>> can_take("10D", "9H 9C", ruleset("pierer-1857", great_casino=16))
False
"""

from importlib import import_module
from typing import TYPE_CHECKING

from casino.engine.captures.asking import can_take, captures, largest_capture
from casino.engine.cards import Card
from casino.engine.errors import (
    AmbiguousCardError,
    CardError,
    CasinoError,
    IllegalMoveError,
    MoveError,
    OptionError,
    PlayerError,
    RecordError,
)
from casino.engine.moves import Move
from casino.engine.rulesets import house_rules, ruleset
from casino.engine.rulesets.rules import Rules
from casino.engine.view import View
from casino.game import Game, dumps, loads, new_game, review

if TYPE_CHECKING:
    from casino import data
    from casino.comparing import compare
    from casino.players import Player
    from casino.widgets import Table

__all__ = [
    "AmbiguousCardError",
    "Card",
    "CardError",
    "CasinoError",
    "Game",
    "IllegalMoveError",
    "Move",
    "MoveError",
    "OptionError",
    "PlayerError",
    "RecordError",
    "Rules",
    "View",
    "bot",
    "can_take",
    "captures",
    "compare",
    "data",
    "dumps",
    "house_rules",
    "largest_capture",
    "loads",
    "new_game",
    "review",
    "ruleset",
    "widget",
]


def __getattr__(name: str) -> object:
    """Import the slower parts on first use, to keep ``import casino`` quick."""
    if name == "compare":
        return import_module("casino.comparing").compare
    if name in ("data", "widgets"):
        return import_module(f"casino.{name}")
    raise AttributeError(f"module 'casino' has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__


def bot(name: str, seed: int = 0) -> "Player":
    """Make a computer player: ``"random"``, ``"greedy"``, ``"pierer"`` or ``"expert"``."""
    from casino import players

    return players.bot(name, seed)


def widget(game: Game | str, language: str = "en") -> "Table":
    """Show a game or a record's text as a live table in a notebook. It imports ipywidgets."""
    from casino.widgets import Table

    table = Table(game, language=language)
    if isinstance(game, Game):
        table.step = table.last_step
    return table

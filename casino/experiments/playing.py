"""Whole Partien between programs."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from casino.engine.errors import one_of
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.rulesets import parse_rules
from casino.engine.setup import Setup
from casino.engine.view import view_of
from casino.players import PLAYERS, Player
from casino.players.maxims import Greedy, Pierer
from casino.records.playback import take_turn

MOST_PACKS = 100

ENTRANTS: dict[str, Player] = {name: kind() for name, kind in PLAYERS.items()} | {
    "greedy+s12": Greedy(heeds=frozenset({"s12"})),
    "greedy+s13": Greedy(heeds=frozenset({"s13"})),
    "greedy+s12+s13": Greedy(heeds=frozenset({"s12", "s13"})),
    "pierer-s12": Pierer(heeds=frozenset({"s13"})),
    "pierer-s13": Pierer(heeds=frozenset({"s12"})),
    "pierer-s12-s13": Pierer(heeds=frozenset()),
}
"""The four players, and two of them with Pierer's advice added or taken away."""


def entrant_name(text: str) -> str:
    return one_of(ENTRANTS, text, "a player")


class Partie(NamedTuple):
    """``winner`` is None if the Partie was given up, having outlasted the limit on packs."""

    moves: tuple[Move, ...]
    scores: tuple[int, ...]
    winner: int | None
    packs: int
    ended_in_mid_pack: bool
    scores_after_first_pack: tuple[int, ...]


@dataclass(frozen=True)
class Sitting:
    """Who plays what: an entrant for each side, and how many Partien they play running."""

    rules: str
    sides: tuple[str, ...]
    players: int
    partien: int = 1
    most_packs: int = MOST_PACKS


@lru_cache(maxsize=16)  # Experiments on one seed share the Partie under the default readings.
def play(sitting: Sitting, seed: int) -> tuple[Partie, ...]:
    """The seed deals the cards and throws the players' dice. An unfinished Partie is the last."""
    players = [replace(ENTRANTS[name], seed=seed) for name in sitting.sides]
    position = Setup(sitting.players, _rules(sitting.rules), seed).begin()
    history: tuple[Move, ...] = ()
    partien: list[Partie] = []
    while True:
        partie, position = _play_one(position, history, players, sitting.most_packs)
        partien.append(partie)
        if partie.winner is None or len(partien) == sitting.partien:
            return tuple(partien)
        position, history = take_turn(position, None), history + partie.moves


_rules = cache(parse_rules)


def _play_one(
    position: Position, history: tuple[Move, ...], players: list[Player], most_packs: int
) -> tuple[Partie, Position]:
    first_pack, moves, early_scores = position.pack, history, None
    while position.winner is None and position.pack - first_pack < most_packs:
        view = view_of(position, position.to_play, moves)
        move = players[view.side].choose(view)
        position, moves = take_turn(position, move), (*moves, move)
        if early_scores is None and position.pack > first_pack:
            early_scores = position.scores
    won = position.winner is not None
    partie = Partie(
        moves=moves[len(history) :],
        scores=position.scores,
        winner=position.winner,
        packs=position.pack - first_pack + won,
        ended_in_mid_pack=won and (any(position.hands) or bool(position.stock)),
        scores_after_first_pack=early_scores or position.scores,
    )
    return partie, position

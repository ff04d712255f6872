"""Plays whole Partien between computer players."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from casino.engine.errors import PlayerError
from casino.engine.moves import Move
from casino.engine.position import Position
from casino.engine.rulesets.rules import Rules
from casino.engine.setup import Setup
from casino.engine.view import Past, latest, turns_of, view_of
from casino.players import Player
from casino.records.playback import take_turn
from casino.records.record import Record, Turn
from casino.records.writer import write_record

MAX_PACKS = 100


class PartieResult(NamedTuple):
    """How a Partie went. ``winner`` is None if it was given up at the limit on packs."""

    moves: tuple[Move, ...]
    scores: tuple[int, ...]
    winner: int | None
    packs: int
    ended_in_mid_pack: bool


@dataclass(frozen=True)
class Lineup:
    """Who plays what: a player for each side, and how many Partien they play running."""

    rules: Rules
    sides: tuple[Player, ...]
    players: int
    partien: int = 1
    most_packs: int = MAX_PACKS


def play(lineup: Lineup, seed: int) -> tuple[PartieResult, ...]:
    """Play the lineup's Partien, stopping at an unfinished one. The seed fixes cards and luck."""
    players = [player.on_deal(seed) for player in lineup.sides]
    setup = Setup(lineup.players, lineup.rules, seed)
    position = setup.begin()
    past: Past = None
    partien: list[PartieResult] = []
    while True:
        partie, position, past = _play_one(setup, position, past, players, lineup.most_packs)
        partien.append(partie)
        if partie.winner is None or len(partien) == lineup.partien:
            return tuple(partien)
        position, past = take_turn(position, None), (None, past)


def _play_one(
    setup: Setup, position: Position, past: Past, players: Sequence[Player], most_packs: int
) -> tuple[PartieResult, Position, Past]:
    first_pack, moves = position.pack, []
    while position.winner is None and position.pack - first_pack < most_packs:
        view = view_of(position, position.to_play, latest(past))
        try:
            move = players[view.side].choose(view)
        except PlayerError as error:
            raise _with_record(error, setup, past) from error.__cause__
        position, past = take_turn(position, move), (move, past)
        moves.append(move)
    won = position.winner is not None
    partie = PartieResult(
        moves=tuple(moves),
        scores=position.scores,
        winner=position.winner,
        packs=position.pack - first_pack + won,
        ended_in_mid_pack=won and (any(position.hands) or bool(position.stock)),
    )
    return partie, position, past


def _with_record(error: PlayerError, setup: Setup, past: Past) -> PlayerError:
    record = write_record(Record(setup, tuple(map(Turn, turns_of(past)))[::-1]))
    again = "Here is the game up to that turn. To open it, use casino.loads(error.record)."
    located = PlayerError(f"On deal {setup.seed}, {error}\n{again}\n\n{record}")
    located.deal, located.record = setup.seed, record
    return located

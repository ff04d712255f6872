"""Finds a seat's costliest moves in a game. It judges only by what that seat could see."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from casino.engine.moves import Move
from casino.engine.view import View
from casino.lessons.steps import Line
from casino.players.expert import Expert
from casino.players.hindsight.reasons import plain_reason, tested_reason
from casino.players.hindsight.weighing import margin_over, points_won, richest_move, wins_at_once
from casino.players.reasons import cited_advice

MOST_MISTAKES = 3
_ADVISER = Expert(seed=-1857)
_NEARLY = 0.8
"""A move that gains this share of the best move's margin is as good, within the luck of guesses."""


class Mistake(NamedTuple):
    """The move ``played`` at a ``turn``, a clearly ``better`` one, and the ``reason``."""

    turn: int
    played: Move
    better: Move
    reason: str


class Improvement(NamedTuple):
    """A clearly better move, and about how many points it cost to miss it."""

    better: Move
    cost: float


def mistakes_in(line: Line, seat: int) -> list[Mistake]:
    """Return the seat's worst mistakes in the line's last Partie. Turns count as in the record."""
    return worst_mistakes(line, seat, range(line.turns_before_partie, line.turns))


def worst_mistakes(line: Line, seat: int, turns: Iterable[int]) -> list[Mistake]:
    """Return the seat's costliest mistakes among these turns, the worst first."""
    found = []
    for turn in turns:
        if (played := line.record.turns[turn].move) and line.positions[turn].to_play == seat:
            view = line.view(turn, seat)
            if improvement := weigh_turn(view, played):
                found.append((improvement, turn, view, played))
    found.sort(key=lambda one: -one[0].cost)
    return [
        Mistake(turn, played, better, reason_for(view, played, better))
        for (better, _cost), turn, view, played in found[:MOST_MISTAKES]
    ]


@lru_cache(maxsize=512)
def weigh_turn(view: View, played: Move) -> Improvement | None:
    """Return a move that is clearly better than the one played, for a reason that can be told."""
    if wins_at_once(view, played):
        return None
    found = []
    for move in _rivals(view, played):
        margin = margin_over(view, played, move)
        if wins_at_once(view, move):
            return Improvement(move, margin.points)
        if margin.is_clear and plain_reason(view, played, move):
            found.append(Improvement(move, margin.points))
    return max(found, key=lambda improvement: improvement.cost, default=None)


def is_clearly_better(view: View, played: Move, tried: Move) -> bool:
    """Tell whether the legal move ``tried`` is clearly better than the one played."""
    if tried == played or wins_at_once(view, played):
        return False
    margin = margin_over(view, played, tried)
    if margin.is_clear or wins_at_once(view, tried):
        return True
    best = weigh_turn(view, played)
    return best is not None and margin.may_be_ahead and margin.points >= _NEARLY * best.cost


def reason_for(view: View, played: Move, better: Move) -> str:
    """Say in one sentence why a clearly better move is better."""
    reason, rule = plain_reason(view, played, better) or (tested_reason(better), None)
    return cited_advice(view, better, reason, rule).reason


def _rivals(view: View, played: Move) -> list[Move]:
    """List the expert's move, and the richest capture if that wins more points at once."""
    rivals = [_ADVISER.choose(view)]
    richest = richest_move(view)
    if richest not in rivals and points_won(view, richest) > points_won(view, played):
        rivals.append(richest)
    return [move for move in rivals if move != played]

"""Measures by how much one move is better than another, from what one seat can see.

Both moves are played out on the same guesses at the hidden hands, so that luck cancels out.
"""

from dataclasses import replace
from math import fsum, sqrt
from random import Random
from typing import NamedTuple

from casino.engine import flow
from casino.engine.captures.best import POINT
from casino.engine.cards import bits_of
from casino.engine.moves import Move
from casino.engine.view import View, as_known
from casino.players.candidates import candidate_moves
from casino.players.expert import LARGEST_TABLE, nothing_is_hidden, steps_allowed
from casino.players.lookahead.capture_cache import CaptureCache
from casino.players.lookahead.evaluation import USUAL
from casino.players.lookahead.guessing import guesses
from casino.players.lookahead.rollouts import rollout
from casino.players.prices import gain

_FEWEST_GUESSES, _MOST_GUESSES = 8, 48
_EFFORT = 1000
_CLEAR = 0.6
_POINT_IN_HAND = 0.75
"""The extra worth of a point that is won now. The look-ahead often hopes to win it later."""


class Margin(NamedTuple):
    """How many points better a move is: in the look-ahead, and in what it captures at once.

    ``error`` is the standard error of ``ahead``.
    """

    ahead: float
    error: float
    at_once: int

    @property
    def points(self) -> float:
        return self.ahead + _POINT_IN_HAND * max(self.at_once, 0)

    @property
    def may_be_ahead(self) -> bool:
        """Points won at once are no gain if waiting does at least as well."""
        return self.ahead + self.error / 2 > 0

    @property
    def is_clear(self) -> bool:
        return self.may_be_ahead and self.points - 2 * self.error >= _CLEAR


def margin_over(view: View, played: Move, other: Move) -> Margin:
    """Measure how much better ``other`` is. The same view always gives the same guesses."""
    at_once = points_won(view, other) - points_won(view, played)
    if len(view.table) > LARGEST_TABLE:
        cards = len(other.taken) - len(played.taken)
        return Margin(at_once + USUAL.first_card * cards, 0, at_once)
    misses_points = points_won(view, richest_move(view)) > points_won(view, played)
    leads = _leads(_with_whole_pack(view) if misses_points else view, played, other)
    mean = fsum(leads) / len(leads)
    spread = fsum((lead - mean) * (lead - mean) for lead in leads) / max(len(leads) - 1, 1)
    return Margin(mean, sqrt(spread / len(leads)), at_once)


def points_won(view: View, move: Move) -> int:
    """Return the points for the honours that a move captures, and for clearing the table."""
    return gain(move, view.table, view.rules) // POINT


def richest_move(view: View) -> Move:
    return max(candidate_moves(view), key=lambda move: gain(move, view.table, view.rules))


def wins_at_once(view: View, move: Move) -> bool:
    return flow.play(as_known(view), move).winner == view.side


def _with_whole_pack(view: View) -> View:
    """Put into the stock any cards that a set-up position leaves out of play.

    Otherwise the last capture of a handful of cards wins the most cards, and excuses any waiting.
    """
    in_other_hands = sum(view.hand_sizes) - len(view.hand)
    return replace(view, stock_size=len(view.unseen) - in_other_hands)


def _leads(view: View, played: Move, other: Move) -> list[float]:
    """Return how far ``other`` is ahead on each guess, in points at the start of a Partie."""
    rules, cache = view.rules, CaptureCache(view.rules)
    chance = Random(f"review {bits_of(view.hand)} {bits_of(view.table)}").random
    is_known = nothing_is_hidden(view)
    depth = 3 if is_known else 2
    scale = USUAL.points_swing * sqrt(2 * rules.game)
    budget = steps_allowed(view, _EFFORT)
    leads: list[float] = []
    for guess in guesses(view, cache, chance):
        lead = rollout(guess, other, cache, depth) - rollout(guess, played, cache, depth)
        leads.append(scale * lead)
        is_spent = cache.steps >= budget and len(leads) >= _FEWEST_GUESSES
        if is_known or is_spent or len(leads) == _MOST_GUESSES:
            break
    return leads

"""Measures by how much one move is better than another, from what one seat can see.

Both moves are played out on the same guesses at the hidden hands, so that luck cancels out.
"""

from math import fsum, sqrt
from random import Random
from typing import NamedTuple

from casino.engine import flow
from casino.engine.captures.best import POINT
from casino.engine.cards import bits_of
from casino.engine.moves import Move
from casino.engine.view import View, as_known
from casino.players.expert import LARGEST_TABLE, nothing_is_hidden
from casino.players.lookahead.capture_cache import CaptureCache
from casino.players.lookahead.evaluation import USUAL
from casino.players.lookahead.guessing import guesses
from casino.players.lookahead.rollouts import rollout
from casino.players.prices import gain

_FEWEST_GUESSES, _MOST_GUESSES = 8, 48
_EFFORT = 1000
"""How many moves are simulated for each of the two moves, for each seat up to three."""


class Margin(NamedTuple):
    """How many points better a move is: in the look-ahead, and in what it captures at once.

    ``error`` is the standard error of ``ahead``.
    """

    ahead: float
    error: float
    at_once: int


def margin_over(view: View, played: Move, other: Move) -> Margin:
    at_once = points_won(view, other) - points_won(view, played)
    if len(view.table) > LARGEST_TABLE:
        return Margin(at_once, 0, at_once)
    leads = _leads(view, played, other)
    mean = fsum(leads) / len(leads)
    spread = fsum((lead - mean) * (lead - mean) for lead in leads) / max(len(leads) - 1, 1)
    return Margin(mean, sqrt(spread / len(leads)), at_once)


def points_won(view: View, move: Move) -> int:
    """Return the points for the honours that a move captures, and for clearing the table."""
    return gain(move, view.table, view.rules) // POINT


def wins_at_once(view: View, move: Move) -> bool:
    return flow.play(as_known(view), move).winner == view.side


def _leads(view: View, played: Move, other: Move) -> list[float]:
    """Return how far ``other`` is ahead on each guess, in points at the start of a Partie."""
    rules, cache = view.rules, CaptureCache(view.rules)
    chance = Random(f"review {bits_of(view.hand)} {bits_of(view.table)}").random
    is_known = nothing_is_hidden(view)
    depth = 3 if is_known else 2
    scale = USUAL.points_swing * sqrt(2 * rules.game)
    budget = _EFFORT * min(len(view.hand_sizes), 3) // (3 if rules.building else 1)
    leads: list[float] = []
    for guess in guesses(view, cache, chance):
        lead = rollout(guess, other, cache, depth) - rollout(guess, played, cache, depth)
        leads.append(scale * lead)
        is_spent = cache.steps >= budget and len(leads) >= _FEWEST_GUESSES
        if is_known or is_spent or len(leads) == _MOST_GUESSES:
            break
    return leads

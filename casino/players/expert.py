"""The player called ``expert``.

It guesses the hidden hands many times over, tries each promising move on every guess, and drops
the worse half of the moves again and again until one is left.
"""

from dataclasses import dataclass
from itertools import islice

from casino.engine.captures.best import prices
from casino.engine.moves import Move
from casino.engine.view import View
from casino.players.candidates import candidate_moves
from casino.players.lookahead.capture_cache import CaptureCache
from casino.players.lookahead.guessing import guesses
from casino.players.lookahead.rollouts import rollout
from casino.players.player import Advice, Player
from casino.players.prices import gain, trail_order
from casino.players.reasons import advice_for

_CAPTURES, _TRAILS, _BUILDS = 8, 4, 5
_GUESSES = 60
_MAX_SEATS = 3  # A fourth share of effort would bring the slowest moves too near 100 ms.
_COST_OF_BUILDING = 3  # Where there are builds, an imagined move counts for so many.
_MAX_MOVES_SEARCHED = 5  # With builds, a full search of more moves than this can pass 100 ms.
LARGEST_TABLE = 12
"""On a larger table a trial costs too much, and the richest capture is rich indeed."""


@dataclass(frozen=True)
class Expert(Player):
    """A player that simulates the rest of the dealing to choose its move.

    ``effort`` is how many moves it simulates before it makes one, for each seat up to three.
    """

    effort: int = 1000

    def _choose(self, view: View) -> Move:
        moves = _promising(view)
        if len(moves) == 1 or len(view.table) > LARGEST_TABLE:
            return moves[0]
        cache = CaptureCache(view.rules)
        likely = guesses(view, cache, self._chance(view))
        if nothing_is_hidden(view):
            known = next(likely)
            depth = 2 if view.rules.building and len(moves) > _MAX_MOVES_SEARCHED else 3
            return max(moves, key=lambda move: rollout(known, move, cache, search_depth=depth))
        totals = dict.fromkeys(moves, 0.0)
        budget = steps_allowed(view, self.effort)
        rounds = (len(moves) - 1).bit_length()
        for done in range(1, rounds + 1):
            for guess in islice(likely, _GUESSES):
                for move in moves:
                    totals[move] += rollout(guess, move, cache, search_depth=2)
                if cache.steps * rounds >= budget * done:
                    break
            moves = sorted(moves, key=lambda move: -totals[move])[: (len(moves) + 1) // 2]
        return moves[0]

    def _advise(self, view: View) -> Advice:
        return advice_for(view, self._choose(view))


def steps_allowed(view: View, effort: int) -> int:
    """Return how many moves may be simulated for one decision."""
    steps = effort * min(len(view.hand_sizes), _MAX_SEATS)
    return steps // _COST_OF_BUILDING if view.rules.building else steps


def _promising(view: View) -> list[Move]:
    """List the moves worth trying: the richest captures and builds, and the cheapest trails."""
    moves, table, rules = candidate_moves(view), view.table, view.rules
    captures = sorted((m for m in moves if m.taken), key=lambda m: -gain(m, table, rules))
    trails = [m for m in moves if not (m.taken or m.builds)]
    trails.sort(key=lambda m: trail_order(rules)[m.card])
    builds = [m for m in moves if m.builds] if rules.building else []
    builds.sort(key=lambda m: -sum(prices(rules)[card] for card in (m.card, *m.on)))
    return captures[:_CAPTURES] + trails[:_TRAILS] + builds[:_BUILDS]


def nothing_is_hidden(view: View) -> bool:
    """Tell whether one other hand holds all the unseen cards, as in two players' last dealing."""
    return len(view.unseen) in (
        size for seat, size in enumerate(view.hand_sizes) if seat != view.seat
    )

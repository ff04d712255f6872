"""The player called ``expert``."""

from casino.engine.advice import clearers, openings
from casino.engine.cards import HONOURS, SPADES
from casino.engine.moves import Move
from casino.engine.view import View
from casino.players.choices import choices
from casino.players.player import Advice, Player
from casino.players.reasons import haul


class Expert(Player):
    """It weighs what a move brings in against what it offers the next player."""

    def _choose(self, view: View) -> Move:
        return max(choices(view), key=lambda move: _promise(view, move))

    def _advise(self, view: View) -> Advice:
        move = self._choose(view)
        if move.taken:
            return Advice(move, f"It brings in {haul(view, move)}.")
        return Advice(move, "This trail offers the next player least.")


def _promise(view: View, move: Move) -> float:
    risk = 4 * len(clearers(view, move)) / max(len(view.unseen), 4)
    if not move.taken:
        return -risk - HONOURS.get(move.card, 0) - 0.1 * len(openings(view, move.card))
    won = (move.card, *move.taken)
    gain = sum(HONOURS.get(card, 0) + 0.2 + 0.1 * (card in SPADES) for card in won)
    return gain + (len(move.taken) == len(view.table)) - risk

"""The player called ``random``."""

from dataclasses import replace

from casino.engine.building.builds import loose
from casino.engine.captures.best import richest
from casino.engine.cards import in_order, without
from casino.engine.dealing import Chance
from casino.engine.moves import TRAILS, Move
from casino.engine.view import View
from casino.language import _
from casino.players.candidates import candidate_moves, every_move, trails
from casino.players.player import Advice, Player


class RandomPlayer(Player):
    """A player that picks any legal move. All are equally likely, except on a crowded table."""

    def _choose(self, view: View) -> Move:
        chance = self._chance(view)
        if moves := every_move(view):
            return moves[int(chance() * len(moves))]
        if view.rules.building:
            moves = candidate_moves(_thinned(view, chance))
            return moves[int(chance() * len(moves))]
        hand, table = in_order(view.hand), in_order(view.table)
        while True:
            card, share = hand[int(chance() * len(hand))], chance()
            some = tuple(lying for lying in table if chance() < share)
            if taken := richest(card, some, view.rules):
                return Move(card, taken)
            if trails(view):
                return TRAILS[card]

    def _advise(self, view: View) -> Advice:
        return Advice(self._choose(view), _("This move was picked by chance from the legal moves."))


def _thinned(view: View, chance: Chance) -> View:
    """Hide some loose cards from the view at random. This makes no illegal move legal."""
    share, lying = chance(), in_order(loose(view.table, view.builds))
    return replace(view, table=without(view.table, [card for card in lying if chance() > share]))

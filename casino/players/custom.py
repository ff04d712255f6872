"""Wraps a reader's own strategy as a player."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from casino.engine.errors import PlayerError
from casino.engine.moves import Move
from casino.engine.notation.move_spelling import parse_move
from casino.engine.view import View, as_known
from casino.explain.refusals import check_turn
from casino.language import _
from casino.players.player import Advice, Player

Strategy = Callable[[View], Move | str]


@dataclass(frozen=True, kw_only=True)
class CustomPlayer(Player):
    """A player that calls ``strategy``. With ``reverse_ties`` it shows it the cards reversed."""

    name: str
    strategy: Strategy = field(hash=False)

    def _choose(self, view: View) -> Move:
        shown = view
        if self.reverse_ties:
            shown = replace(view, hand=view.hand[::-1], table=view.table[::-1])
        try:
            with _seeded_random(self._chance(view)()):
                answer = self.strategy(shown)
        except Exception as error:
            raise PlayerError(f"{self.name} raised {type(error).__name__}: {error}") from error
        try:
            move = parse_move(answer)
            check_turn(as_known(view), move)
        except ValueError as error:
            what = "an illegal move" if isinstance(answer, Move | str) else "no move"
            cause = f"{answer}. {error}" if isinstance(answer, Move) else error
            raise PlayerError(f"{self.name} returned {what}: {cause}") from error
        return move

    def _advise(self, view: View) -> Advice:
        return Advice(self._choose(view), _("The player {name} chose this move.", name=self.name))


@contextmanager
def _seeded_random(seed: float) -> Iterator[None]:
    """Seed ``random`` for a while, so that a strategy plays alike on any number of cores."""
    before = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)

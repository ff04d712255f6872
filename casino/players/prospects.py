"""How well a side stands when a dealing is over: from -1, lost, to 1, won.

Only arithmetic and square roots are used, since those round alike on every machine.
"""

from math import sqrt

from casino.engine import flow
from casino.engine.cards import HONOURS, PACK, SPADES, bits_of, cards_of
from casino.engine.position import Position
from casino.engine.rules import GAME
from casino.engine.scoring import MOST_CARDS, MOST_SPADES
from casino.engine.view import View
from casino.players.prices import CARD, POINT, price_of

_HONOURS, _SPADES = bits_of(HONOURS), bits_of(SPADES)

# How far a lead may yet swing, for each square root of what is still to be won.
_SWING_IN_CARDS, _SWING_IN_SPADES, _SWING_IN_POINTS = 2.0, 0.8, 2.0
_POINTS_PER_CARD = 0.2
_MARGIN = 0.002
"""Among sure wins or sure losses, the better score is preferred."""


class Prospects:
    """For the side of the seat whose view this is. Piles and tables are bits."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._side = view.side
        self._rivals = [side for side in range(len(view.piles)) if side != view.side]
        self._vorhand = (view.dealer + 1) % len(view.hand_sizes) % len(view.piles)
        self._counts: dict[object, float] = {}

    def when_won(self, winner: int, scores: list[int]) -> float:
        margin = 2 * scores[self._side] - sum(scores)
        return (1 if winner == self._side else -1) + _MARGIN * margin

    def in_mid_pack(self, scores: list[int], piles: list[int], first_gain: int) -> float:
        """``first_gain`` is what the Vorhand takes from the table with the next dealing."""
        points: list[float] = [*scores]
        if self._view.rules.marking == "at-end":
            points = [
                s + price_of(p & _HONOURS) // POINT for s, p in zip(scores, piles, strict=True)
            ]
        points[self._vorhand] += first_gain // POINT + first_gain % POINT // CARD * _POINTS_PER_CARD
        gone = sum(piles)
        cards_swing = _SWING_IN_CARDS * sqrt(len(PACK) - gone.bit_count())
        spades_swing = _SWING_IN_SPADES * sqrt((_SPADES & ~gone).bit_count() + 0.01)
        ours, worst = piles[self._side], 1.0
        for rival in self._rivals:
            theirs = piles[rival]
            cards = ours.bit_count() - theirs.bit_count()
            spades = (ours & _SPADES).bit_count() - (theirs & _SPADES).bit_count()
            lead = (
                points[self._side]
                - points[rival]
                + MOST_CARDS * _edge(cards, cards_swing)
                + MOST_SPADES * _edge(spades, spades_swing)
            )
            worst = min(worst, self._in_the_race(lead, scores, rival))
        return worst

    def at_the_count(
        self, scores: list[int], piles: list[int], table: int, last_capture: int | None
    ) -> float:
        """The engine counts the pack out, once for all endings that are bound to count alike."""
        final = piles.copy()
        if last_capture is not None:
            final[last_capture] |= table
        alike = (
            *scores,
            *[pile & _HONOURS for pile in piles],
            table and (last_capture, table & _HONOURS),
            _leader([pile.bit_count() for pile in final]),
            _leader([(pile & _SPADES).bit_count() for pile in final]),
        )
        if alike not in self._counts:
            self._counts[alike] = self._counted(scores, piles, table, last_capture)
        return self._counts[alike]

    def _counted(
        self, scores: list[int], piles: list[int], table: int, last_capture: int | None
    ) -> float:
        view = self._view
        ending = Position(
            hands=((),) * len(view.hand_sizes),
            table=cards_of(table),
            piles=tuple(map(cards_of, piles)),
            to_play=view.seat,
            last_capture=last_capture,
            scores=tuple(scores),
            stock=(),
            rules=view.rules,
            dealer=view.dealer,
        )
        counted = flow.settle(ending, None)
        scores = list(counted.scores)
        if counted.winner is not None:
            return self.when_won(counted.winner, scores)
        ours = scores[self._side]
        return min(self._in_the_race(ours - scores[rival], scores, rival) for rival in self._rivals)

    def _in_the_race(self, lead: float, scores: list[int], rival: int) -> float:
        to_go = 2 * GAME - scores[self._side] - scores[rival]
        return _edge(lead, _SWING_IN_POINTS * sqrt(to_go))


def _edge(lead: float, swing: float) -> float:
    """From -1 to 1: how safe a lead is that may yet swing so far."""
    return lead / sqrt(lead * lead + swing * swing)


def _leader(counts: list[int]) -> int | None:
    most = max(counts)
    return counts.index(most) if counts.count(most) == 1 else None

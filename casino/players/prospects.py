"""How well a side stands when a dealing is over: from -1, lost, to 1, won.

Only arithmetic and square roots are used, since those round alike on every machine.
"""

from math import sqrt

from casino.engine.captures.best import CARD, POINT
from casino.engine.cards import PACK, SPADES
from casino.engine.position import Position
from casino.engine.scoring import spades_in

# How far a lead may yet swing, for each square root of what is still to be won.
_SWING_IN_CARDS, _SWING_IN_SPADES, _SWING_IN_POINTS = 2.0, 0.8, 2.0
_POINTS_PER_CARD = 0.2
_MARGIN = 0.002
"""Among sure wins or sure losses, the better score is preferred."""


def when_counted(position: Position, side: int) -> float:
    """When the Partie is won, or the pack has been counted out."""
    scores = position.scores
    if position.winner is not None:
        return (1 if position.winner == side else -1) + _MARGIN * (2 * scores[side] - sum(scores))
    rivals = (rival for rival in range(len(scores)) if rival != side)
    return min(
        _in_the_race(scores[side] - scores[rival], position, side, rival) for rival in rivals
    )


def in_mid_pack(position: Position, side: int, first_gain: int) -> float:
    """``first_gain`` is what the Vorhand takes from the table with the next dealing."""
    rules, piles = position.rules, position.piles
    points: list[float] = list(position.scores)
    if rules.marking == "at-end":
        for owner, pile in enumerate(piles):
            points[owner] += sum(rules.honours.get(card, 0) for card in pile)
    first_points, first_cards = first_gain // POINT, first_gain % POINT // CARD
    points[position.side_of(position.vorhand)] += first_points + first_cards * _POINTS_PER_CARD
    cards, spades = list(map(len, piles)), list(map(spades_in, piles))
    cards_swing = _SWING_IN_CARDS * sqrt(len(PACK) - sum(cards))
    spades_swing = _SWING_IN_SPADES * sqrt(len(SPADES) - sum(spades) + 0.01)
    worst = 1.0
    for rival in range(len(piles)):
        if rival != side:
            lead = (
                points[side]
                - points[rival]
                + rules.most_cards * _edge(cards[side] - cards[rival], cards_swing)
                + rules.most_spades * _edge(spades[side] - spades[rival], spades_swing)
            )
            worst = min(worst, _in_the_race(lead, position, side, rival))
    return worst


def _in_the_race(lead: float, position: Position, side: int, rival: int) -> float:
    to_go = 2 * position.rules.game - position.scores[side] - position.scores[rival]
    return _edge(lead, _SWING_IN_POINTS * sqrt(to_go))


def _edge(lead: float, swing: float) -> float:
    """From -1 to 1: how safe a lead is that may yet swing so far."""
    return lead / sqrt(lead * lead + swing * swing)

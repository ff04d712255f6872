"""What scores, and in which order (s9, s17, s18)."""

from collections.abc import Iterable, Sequence
from functools import cache

from casino.engine.cards import HONOURS, SPADES, Card, Cards
from casino.engine.position import Mark, Position
from casino.engine.rules import GAME, LURCH, Rules

MOST_CARDS, MOST_SPADES, TABLE_NETTE = 3, 1, 1


def marks_for(side: int, cards: Cards, cleared: bool, rules: Rules) -> tuple[Mark, ...]:
    """What is marked, all together, as these cards are brought in."""
    marks: tuple[Mark, ...] = ()
    if rules.marking == "at-once":
        for card in cards:
            if card in HONOURS:
                marks += (_honour(side, card),)
    if cleared:
        marks += (Mark("table-nette", side, TABLE_NETTE),)
    return marks


@cache
def _honour(side: int, card: Card) -> Mark:
    return Mark("honour", side, HONOURS[card], card)


def final_count(position: Position) -> tuple[Mark, ...]:
    """What is marked, one thing after another, when the pack is over."""
    if position.rules.deducts:
        return (_difference(points_in_piles(position.piles)),)
    if position.rules.marking == "at-end":
        return count_out(position.piles)
    return _majorities(position.piles)


def count_out(piles: Sequence[Cards]) -> tuple[Mark, ...]:
    """The eleven points of a pack, as far as these piles hold them."""
    honours = [
        _honour(side, honour)
        for honour in HONOURS
        for side, pile in enumerate(piles)
        if honour in pile
    ]
    return (*honours, *_majorities(piles))


def points_in_piles(piles: Sequence[Cards]) -> list[int]:
    marks = count_out(piles)
    return [sum(m.points for m in marks if m.side == side) for side in range(len(piles))]


def spades_in(pile: Cards) -> int:
    return len(SPADES.intersection(pile))


def marked(scores: tuple[int, ...], marks: Iterable[Mark]) -> tuple[tuple[int, ...], int | None]:
    """The scores after marks for one side, and that side if it has now won."""
    totals, winner = list(scores), None
    for _, side, points, _ in marks:
        if side is not None:
            totals[side] += points
            if totals[side] >= GAME:
                winner = side
    return tuple(totals), winner


def lurched(position: Position) -> tuple[int, ...]:
    """The sides that lost with fewer than six points, where the rules take notice of it."""
    if position.winner is None or not position.rules.lurches:
        return ()
    return tuple(side for side, score in enumerate(position.scores) if score < LURCH)


def _majorities(piles: Sequence[Cards]) -> tuple[Mark, Mark]:
    return (
        _most("most-cards", [len(pile) for pile in piles], MOST_CARDS),
        _most("most-spades", [spades_in(pile) for pile in piles], MOST_SPADES),
    )


def _most(reason: str, counts: list[int], points: int) -> Mark:
    most = max(counts)
    return Mark(reason, counts.index(most), points) if counts.count(most) == 1 else _nil(reason)


def _difference(totals: list[int]) -> Mark:
    highest = max(totals)
    lead = highest - (sum(totals) - highest)
    return Mark("deduction", totals.index(highest), lead) if lead > 0 else _nil("deduction")


def _nil(reason: str) -> Mark:
    return Mark(reason, None, 0)

"""What scores, and in which order (s9, s17, s18)."""

from collections.abc import Callable, Iterable

from casino.engine.cards import SPADES, Cards
from casino.engine.position import Mark, Position
from casino.engine.rulesets.rules import Rules


def marks_for(side: int, cards: Cards, nette: bool, rules: Rules) -> tuple[Mark, ...]:
    """What is marked, all together, as these cards are brought in."""
    marks: tuple[Mark, ...] = ()
    for card in cards if rules.marking == "at-once" else ():
        if card in rules.honours:
            marks += (Mark("honour", side, rules.honours[card], card),)
    if nette and rules.sweeps == "marked":
        return (*marks, Mark("table-nette", side, rules.table_nette))
    return marks


def marked(position: Position, marks: Iterable[Mark]) -> Position:
    """The first side to reach the game wins (s9)."""
    for mark in marks:
        if mark.side is not None:
            scores = list(position.scores)
            scores[mark.side] += mark.points
            winner = mark.side if scores[mark.side] >= position.rules.game else None
            position = position.but(scores=tuple(scores), winner=winner)
    return position


def final_count(position: Position) -> tuple[Mark, ...]:
    """What is marked, one thing after another, when the pack is over."""
    if position.rules.deducts:
        return (_difference(points_in_piles(position)),)
    marked_already = position.rules.marking == "at-once"
    piles = (mark for mark in count_out(position) if not (mark.card and marked_already))
    return (*piles, *_sweeps(position))


def count_out(position: Position) -> list[Mark]:
    """The points of a pack, as far as the piles hold them, in the order of counting."""
    rules, piles = position.rules, position.piles
    items = {
        "honours": [
            Mark("honour", side, points, honour)
            for honour, points in rules.honours.items()
            for side, pile in enumerate(piles)
            if honour in pile
        ],
        "most-cards": [_most("most-cards", list(map(len, piles)), rules.most_cards)],
        "most-spades": [_most("most-spades", list(map(spades_in, piles)), rules.most_spades)],
    }
    return [mark for item in rules.counting for mark in items[item]]


def points_in_piles(position: Position) -> list[int]:
    marks = count_out(position)
    return [sum(m.points for m in marks if m.side == side) for side in range(len(position.piles))]


def spades_in(pile: Cards) -> int:
    return len(SPADES.intersection(pile))


def is_certain(mark: Mark, position: Position) -> bool:
    """Whether the cards that are still in play could not change these points of the count."""
    if mark.reason not in ("most-cards", "most-spades"):
        return mark.reason == "honour"
    size: Callable[[Cards], int] = len if mark.reason == "most-cards" else spades_in
    *_others, second, most = sorted(map(size, position.piles))
    return most - second > sum(map(size, (position.table, position.stock, *position.hands)))


def lurched(position: Position) -> tuple[int, ...]:
    """The sides that lost with fewer points than the lurch, where the rules have one."""
    if position.winner is None:
        return ()
    return tuple(side for side, score in enumerate(position.scores) if score < position.rules.lurch)


def _most(reason: str, counts: list[int], points: int) -> Mark:
    most = max(counts)
    tied = counts.count(most) > 1
    return Mark(reason, None, 0) if tied else Mark(reason, counts.index(most), points)


def _sweeps(position: Position) -> list[Mark]:
    """Each side's, less the fewest. If they all cancel, one mark for no side says so."""
    if not any(position.sweeps):
        return []
    fewest, worth = min(position.sweeps), position.rules.table_nette
    over = [(side, made - fewest) for side, made in enumerate(position.sweeps) if made > fewest]
    return [Mark("sweeps", side, more * worth) for side, more in over] or [Mark("sweeps", None, 0)]


def _difference(totals: list[int]) -> Mark:
    highest = max(totals)
    lead = highest - (sum(totals) - highest)
    return Mark("deduction", totals.index(highest) if lead > 0 else None, max(lead, 0))

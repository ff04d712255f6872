"""Small turns of English that the explanations share."""

from collections.abc import Collection, Iterable

from casino.engine.cards import ACE, GREAT_CASINO, LITTLE_CASINO, Card
from casino.engine.moves import Move
from casino.engine.position import Position

MOST_NAMED = 8


def joined(words: Iterable[object], conjunction: str = "and") -> str:
    """a; a and b; a, b and c."""
    *first, last = [str(word) for word in words] or ["nothing"]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def listed(cards: Iterable[Card]) -> str:
    return joined(card.sign for card in cards)


def briefly(cards: Collection[Card]) -> str:
    """By name if they are few enough to follow; otherwise "23 cards"."""
    return listed(cards) if len(cards) <= MOST_NAMED else f"{len(cards)} cards"


def number_of(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count or 'no'} {thing}s"


def spoken_move(move: Move) -> str:
    if move.taken:
        return f"{move.card.sign} takes {briefly(move.taken)}"
    return f"{move.card.sign} is trailed"


def seat_name(seat: int) -> str:
    return f"Seat {seat + 1}"


def side_name(position: Position, side: int) -> str:
    """A side of one is its seat; partners are "Side 1"."""
    return f"Side {side + 1}" if len(position.seats_of(side)) > 1 else seat_name(side)


def honour_name(honour: Card) -> str:
    titles = {GREAT_CASINO: "the Great Casino", LITTLE_CASINO: "the Little Casino"}
    return titles.get(honour, "an ace" if honour.rank == ACE else f"the {honour.name}")


def score_line(scores: Iterable[int]) -> str:
    return " to ".join(map(str, scores))


def summary(position: Position) -> str:
    """A position in one line, seats counted from 1."""
    if position.winner is not None:
        turn = f"side {position.winner + 1} has won"
    else:
        turn = "played out" if position.is_over else f"seat {position.to_play + 1} to play"
    table = " ".join(position.table) or "empty"
    return f"table {table}; score {score_line(position.scores)}; {turn}"

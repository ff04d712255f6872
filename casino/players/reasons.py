"""Putting what a move does into words."""

from casino.engine.cards import GREAT_CASINO, HONOURS, LITTLE_CASINO, SPADES
from casino.engine.moves import Move
from casino.engine.phrases import honour_name, joined, number_of
from casino.engine.view import View


def haul(view: View, move: Move) -> str:
    """What a capture brings in: "3 cards, with the Great Casino and a Table nette"."""
    won = (move.card, *move.taken)
    prizes = [honour_name(casino) for casino in (GREAT_CASINO, LITTLE_CASINO) if casino in won]
    if aces := sum(card in HONOURS for card in won) - len(prizes):
        prizes.append("an ace" if aces == 1 else f"{aces} aces")
    if len(move.taken) == len(view.table):
        prizes.append("a Table nette")
    if not prizes and (spades := len(SPADES.intersection(won))):
        prizes.append(number_of(spades, "spade"))
    cards = number_of(len(won), "card")
    return f"{cards}, with {joined(prizes)}" if prizes else cards

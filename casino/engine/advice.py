"""The dangers that s12 and s13 warn of. They are advice: no move is refused for them."""

from typing import NamedTuple

from casino.engine.cards import HONOURS, Card, Cards, in_order
from casino.engine.groups import group_with, takes
from casino.engine.moves import Move
from casino.engine.view import View


class Opening(NamedTuple):
    """Cards that add up to the value of an honour which somebody else may hold."""

    honour: Card
    value: int
    cards: Cards


def openings(view: View, trailed: Card) -> list[Opening]:
    """The sums for an unseen honour that ``trailed`` would make with cards on the table (s12)."""
    found: dict[int, Opening] = {}
    unseen = view.unseen
    for honour in (honour for honour in HONOURS if honour in unseen):
        for made in group_with(trailed, honour, view.table, view.rules.values):
            if len(made.cards) > 1:
                found.setdefault(made.value, Opening(honour, made.value, made.cards))
    return list(found.values())


def table_after(view: View, move: Move) -> Cards:
    if not move.taken:
        return (*view.table, move.card)
    return tuple(card for card in view.table if card not in move.taken)


def clearers(view: View, move: Move) -> Cards:
    """The unseen cards with which the next player could make Table nette after ``move`` (s13)."""
    table = in_order(table_after(view, move))
    return tuple(card for card in view.unseen if takes(card, table, view.rules.values))

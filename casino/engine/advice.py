"""The dangers that s12 and s13 warn of. They are advice: no move is refused for them."""

from typing import NamedTuple

from casino.engine.captures.best import grouping
from casino.engine.captures.groups import groups_with
from casino.engine.cards import Card, Cards, in_order, without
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
    for honour in (honour for honour in view.rules.honours if honour in unseen):
        for made in groups_with(trailed, honour, view.table, view.rules):
            if len(made.cards) > 1:
                found.setdefault(made.value, Opening(honour, made.value, made.cards))
    return list(found.values())


def table_after(view: View, move: Move) -> Cards:
    return without(view.table, move.taken) if move.taken else (*view.table, move.card)


def clearers(view: View, move: Move) -> Cards:
    """The unseen cards with which the next player could make Table nette after ``move`` (s13)."""
    table = in_order(table_after(view, move))
    return tuple(card for card in view.unseen if grouping(card, table, view.rules))

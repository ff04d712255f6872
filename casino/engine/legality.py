"""Which moves the rules allow, and what is at fault in one that they do not."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import chain

from casino.engine.building.judging import BuildFault, fault_among_builds
from casino.engine.building.offering import Lister, captures_among_builds, moves_among_builds
from casino.engine.captures.best import grouping
from casino.engine.captures.listing import captures
from casino.engine.captures.quick import quick_captures
from casino.engine.cards import Card, Cards
from casino.engine.moves import TRAILS, Move, move_of
from casino.engine.position import Position
from casino.engine.rulesets.rules import Rules


class Fault(Enum):
    PARTIE_WON = auto()
    PLAYED_OUT = auto()
    NOT_IN_HAND = auto()
    NOT_ON_TABLE = auto()
    NO_CAPTURE = auto()
    MUST_CAPTURE = auto()
    NO_BUILDING = auto()


def fault_in(position: Position, move: Move) -> Fault | BuildFault | None:
    hand, table, rules = position.hands[position.to_play], position.table, position.rules
    if position.is_over:
        return Fault.PLAYED_OUT if position.winner is None else Fault.PARTIE_WON
    if move.card not in hand:
        return Fault.NOT_IN_HAND
    if move.builds and not rules.building:
        return Fault.NO_BUILDING
    if not set(table).issuperset(move.taken or move.on):
        return Fault.NOT_ON_TABLE
    if rules.building:
        return fault_among_builds(position, move)
    if not move.taken:
        return None if may_trail(hand, table, rules) else Fault.MUST_CAPTURE
    return None if grouping(move.card, move.taken, rules) else Fault.NO_CAPTURE


def moves_in(position: Position) -> Iterable[Move]:
    """Every legal move of the player whose turn it is."""
    if position.winner is not None:
        return ()
    if position.rules.building:
        return moves_among_builds(position)
    return legal_moves(position.hands[position.to_play], position.table, position.rules)


def captures_in(position: Position, card: Card, listed: Lister = captures) -> Iterable[Cards]:
    """What a card of the hand in play may take, in the order in which they are ``listed``."""
    if position.builds:
        return captures_among_builds(position, card, listed)
    return listed(card, position.table, position.rules)


# The rest knows nothing of builds, and is all that Pierer's game needs.


def may_trail(hand: Cards, table: Cards, rules: Rules) -> bool:
    return rules.capture == "optional" or not first_capture(hand, table, rules)


def legal_moves(hand: Cards, table: Cards, rules: Rules) -> Iterable[Move]:
    """Every capture, then every trail: a list on a small table, and lazily on a crowded one."""
    trails = map(TRAILS.__getitem__, hand if may_trail(hand, table, rules) else ())
    if (moves := quick_captures(hand, table, rules)) is None:
        return chain(_one_by_one(hand, table, rules), trails)
    moves += trails
    return moves


def capturing_moves(hand: Cards, table: Cards, rules: Rules) -> Iterable[Move]:
    moves = quick_captures(hand, table, rules)
    return _one_by_one(hand, table, rules) if moves is None else moves


def first_capture(hand: Cards, table: Cards, rules: Rules) -> Move | None:
    """Some capture that this hand could make, if there is one."""
    return next(iter(capturing_moves(hand, table, rules)), None)


def _one_by_one(hand: Cards, table: Cards, rules: Rules) -> Iterator[Move]:
    return (move_of((card, taken)) for card in hand for taken in captures(card, table, rules))

"""What is at fault in a move, where there is building. Its cards are known to be at hand."""

from enum import Enum, auto

from casino.engine.building.builds import (
    build_of,
    builds_among,
    card_worth,
    is_double,
    loose,
    needing,
    own_builds,
    owners,
    value_of,
)
from casino.engine.captures.best import grouping
from casino.engine.cards import Cards, in_order
from casino.engine.moves import Move
from casino.engine.position import Position


class BuildFault(Enum):
    TRAILS_ON_OWN_BUILD = auto()
    SPLITS_A_BUILD = auto()
    TAKES_OTHER_VALUE = auto()
    TAKES_NO_GROUPS = auto()
    COURT = auto()
    RAISES_A_DOUBLE = auto()
    RAISES_WRONGLY = auto()
    BUILDS_NO_GROUPS = auto()
    HOLDS_NO_CARD = auto()
    SECOND_OF_A_VALUE = auto()
    STRANDS_OWN_BUILD = auto()


def fault_among_builds(position: Position, move: Move) -> BuildFault | None:
    if not (named := move.taken or move.on):
        return BuildFault.TRAILS_ON_OWN_BUILD if own_builds(position) else None
    used = builds_among(named, position.builds)
    if not all(set(named).issuperset(build.cards) for build in used):
        return BuildFault.SPLITS_A_BUILD
    if fault := (_in_build if move.builds else _in_capture)(position, move):
        return fault
    stranded = needing(position, move.card)
    return BuildFault.STRANDS_OWN_BUILD if stranded and stranded not in used else None


def to_group(position: Position, move: Move) -> Cards:
    """The cards of a build that must make new groups: the loose ones, and one that raises none."""
    raises = any(build.value != move.builds for build in builds_among(move.on, position.builds))
    return in_order(loose(move.on if raises else (move.card, *move.on), position.builds))


def _in_capture(position: Position, move: Move) -> BuildFault | None:
    rules, rest = position.rules, loose(move.taken, position.builds)
    value = value_of(move.card, rules)
    if any(build.value != value for build in builds_among(move.taken, position.builds)):
        return BuildFault.TAKES_OTHER_VALUE
    return BuildFault.TAKES_NO_GROUPS if rest and not grouping(move.card, rest, rules) else None


def _in_build(position: Position, move: Move) -> BuildFault | None:
    rules, value, used = position.rules, move.builds or 0, builds_among(move.on, position.builds)
    if any(map(rules.only_pairs, (move.card, *move.on))):
        return BuildFault.COURT
    for raised in (build for build in used if build.value != value):
        if is_double(raised, rules):
            return BuildFault.RAISES_A_DOUBLE
        if raised.value + value_of(move.card, rules) != value:
            return BuildFault.RAISES_WRONGLY
    taker, rest = card_worth(value, rules), to_group(position, move)
    if taker and rest and not grouping(taker, rest, rules):
        return BuildFault.BUILDS_NO_GROUPS
    if value not in owners(position, move.card):
        return BuildFault.HOLDS_NO_CARD
    standing = build_of(value, position.builds)
    return BuildFault.SECOND_OF_A_VALUE if standing and standing not in used else None

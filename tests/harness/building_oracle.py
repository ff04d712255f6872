"""The games with building by brute force, on cards as text. Shares no code with the engine.

Every pick is tried against the rules. A move is (card, table cards, value announced or None).
"""

from functools import cache
from itertools import combinations, product
from typing import NamedTuple

OPTIONS = {"refill": ["fours", "draw"], "ace": ["1", "14"]}
SWITCHES = {"foster-1914": ["refill"], "royal-1914": ["refill", "ace"], "spade-1914": ["refill"]}
RULE_SETS = list(SWITCHES)


class Build(NamedTuple):
    cards: frozenset
    value: int
    owner: int


class Turn(NamedTuple):
    """All that bears on a move. `promised` holds the values that the partner has declared."""

    law: dict
    seat: int
    hand: list
    loose: list
    builds: list
    promised: set


def law(name, **switched):
    return {"name": name, "refill": "fours", "ace": "1"} | switched


def every_switch(name):
    for options in product(*(OPTIONS[switch] for switch in SWITCHES[name])):
        yield dict(zip(SWITCHES[name], options, strict=True))


def value(card, law):
    rank = card[:-1]
    if rank in "JQK":
        return 11 + "JQK".index(rank) if law["name"] == "royal-1914" else None
    return int(law["ace"] if rank == "A" else rank)


@cache
def fills(numbers, target, room):
    if not numbers:
        return room == target
    return any(
        fills(numbers[:at] + numbers[at + 1 :], target, room - number or target)
        for at, number in enumerate(numbers)
        if number <= room
    )


def split(cards, target, law):
    """Whether the cards make groups of the target, with none over. No cards do."""
    numbers = [value(card, law) for card in cards]
    if None in numbers or sum(numbers) % target:
        return False
    return fills(tuple(sorted(numbers)), target, target)


def allows(turn, card, picked, announced):
    law, own = turn.law, value(card, turn.law)
    kept = {value(other, law) for other in turn.hand if other != card}
    used = [build for build in turn.builds if build.cards & picked]
    left = [build for build in turn.builds if build not in used]
    loose = [other for other in turn.loose if other in picked]
    if any(not build.cards <= picked for build in used):
        return False
    if any(build.owner == turn.seat and build.value not in kept for build in left):
        return False
    if not picked:
        return announced is None and all(build.owner != turn.seat for build in left)
    if announced is None:
        if own is None:
            return all(other[:-1] == card[:-1] for other in picked)
        return all(build.value == own for build in used) and split(loose, own, law)
    if own is None or announced not in kept | turn.promised:
        return False
    if any(build.value == announced for build in left):
        return False
    raised = [build for build in used if build.value != announced]
    if not raised:
        return split([card, *loose], announced, law)
    return (
        len(raised) == 1
        and sum(value(other, law) for other in raised[0].cards) == raised[0].value
        and raised[0].value + own == announced
        and split(loose, announced, law)
    )


def picks(pieces):
    for size in range(len(pieces) + 1):
        for chosen in combinations(pieces, size):
            yield frozenset().union(*chosen)


def moves(turn):
    pieces = [{card} for card in turn.loose] + [build.cards for build in turn.builds]
    announced = {None} | {value(card, turn.law) for card in turn.hand} | turn.promised
    tried = product(turn.hand, picks(pieces), announced)
    return {move for move in tried if allows(turn, *move)}

"""The builds on a table, whose they are, and what a move does to them.

Where there is building, a card has one value at most.
"""

from collections.abc import Iterable
from functools import cache

from casino.engine.cards import PACK, Card, Cards, in_order, without
from casino.engine.moves import Move
from casino.engine.position import Build, Position
from casino.engine.rulesets.rules import Rules


def value_of(card: Card, rules: Rules) -> int:
    """0 for a court that only pairs."""
    return 0 if rules.only_pairs(card) else rules.in_hand[card][0]


def values_of(cards: Iterable[Card], rules: Rules) -> set[int]:
    return {value_of(card, rules) for card in cards} - {0}


@cache
def card_worth(value: int, rules: Rules) -> Card | None:
    """Any such card. What it could capture is what can be built into that value."""
    return next((card for card in PACK if value and value_of(card, rules) == value), None)


def is_double(build: Build, rules: Rules) -> bool:
    return sum(value_of(card, rules) for card in build.cards) > build.value


def loose(cards: Cards, builds: Iterable[Build]) -> Cards:
    """Those of the cards that are in no build."""
    built = {card for build in builds for card in build.cards}
    return tuple(card for card in cards if card not in built) if built else cards


def builds_among(cards: Iterable[Card], builds: Iterable[Build]) -> list[Build]:
    """The builds that any of these cards belongs to."""
    named = set(cards)
    return [build for build in builds if not named.isdisjoint(build.cards)]


def build_of(value: int, builds: Iterable[Build]) -> Build | None:
    return next((build for build in builds if build.value == value), None)


def owners(position: Position, card: Card) -> dict[int, int]:
    """The values for which ``card`` may be played, each with the seat whose build it would be."""
    seat, side = position.to_play, position.side_of(position.to_play)
    partners = {
        value: other
        for other, value in position.declared
        if other != seat and position.side_of(other) == side
    }
    kept = values_of(without(position.hands[seat], (card,)), position.rules)
    return dict(sorted((partners | dict.fromkeys(kept, seat)).items()))


def own_builds(position: Position) -> list[Build]:
    return [build for build in position.builds if build.owner == position.to_play]


def needing(position: Position, card: Card) -> Build | None:
    """The player's own build for which this is the only card in hand."""
    kept = values_of(without(position.hands[position.to_play], (card,)), position.rules)
    return next((build for build in own_builds(position) if build.value not in kept), None)


def rebuilt(before: Position, move: Move) -> dict[str, object]:
    """The builds and the declarations that a legal move leaves."""
    used = builds_among(move.taken or move.on, before.builds)
    builds = [build for build in before.builds if build not in used]
    if move.builds:
        owner = owners(before, move.card)[move.builds]
        builds.append(Build(in_order((move.card, *move.on)), move.builds, owner))
    ended = before.to_play, value_of(move.card, before.rules)
    declared = before.declared - {ended} | {(build.owner, build.value) for build in builds}
    return {"builds": tuple(builds), "declared": declared}

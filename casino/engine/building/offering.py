"""The moves of a game with building, each once. The listing is lazy, as that of captures is."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from casino.engine.building.builds import (
    build_of,
    card_worth,
    is_double,
    loose,
    needing,
    own_builds,
    owners,
    value_of,
)
from casino.engine.captures.listing import captures, completions
from casino.engine.cards import Card, Cards, in_order
from casino.engine.moves import TRAILS, Move, move_of
from casino.engine.position import Position
from casino.engine.rulesets.rules import Rules

Lister = Callable[[Card, Cards, Rules], Iterable[Cards]]


def moves_among_builds(position: Position) -> Iterator[Move]:
    """Every capture, then every build, then every trail."""
    hand = position.hands[position.to_play]
    for card in hand:
        yield from (move_of((card, taken)) for taken in captures_among_builds(position, card))
    for card in hand:
        yield from builds_with(position, card)
    if not own_builds(position):
        yield from map(TRAILS.__getitem__, hand)


def captures_among_builds(
    position: Position, card: Card, of_loose: Lister = captures
) -> Iterator[Cards]:
    """With the build of its value and then without, in the order that ``of_loose`` gives."""
    rules, lying = position.rules, loose(position.table, position.builds)
    if build := build_of(value_of(card, rules), position.builds):
        for taken in chain(of_loose(card, lying, rules), [()]):
            yield in_order((*build.cards, *taken))
    if not needing(position, card):
        yield from of_loose(card, lying, rules)


def builds_with(position: Position, card: Card) -> Iterator[Move]:
    for value in owners(position, card):
        yield from builds_for(position, card, value)


def builds_for(position: Position, card: Card, value: int) -> Iterator[Move]:
    """Raises first. ``value`` is one that ``owners`` allows."""
    rules, lying = position.rules, loose(position.table, position.builds)
    taker, missing = card_worth(value, rules), value - value_of(card, rules)
    if not taker or not 0 <= missing < value:
        return
    standing, stranded = build_of(value, position.builds), needing(position, card)
    raised, joined = build_of(missing, position.builds), standing.cards if standing else ()
    if raised and not is_double(raised, rules) and stranded in (None, standing, raised):
        for more in completions(0, taker, lying, rules):
            yield move_of((card, (), value, in_order((*raised.cards, *joined, *more))))
    if stranded in (None, standing):
        for more in completions(missing, taker, lying, rules):
            if joined or more:
                yield move_of((card, (), value, in_order((*joined, *more))))

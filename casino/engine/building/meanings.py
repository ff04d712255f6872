"""What a reader may mean by picking a card in hand and some on the table."""

from casino.engine.building.builds import builds_among, card_worth, loose, owners, value_of
from casino.engine.building.judging import BuildFault, fault_among_builds
from casino.engine.cards import Card, Cards
from casino.engine.moves import Move
from casino.engine.position import Position

_NEARLY_RIGHT = BuildFault.STRANDS_OWN_BUILD, BuildFault.SECOND_OF_A_VALUE


def meanings(position: Position, held: Card, picked: Cards, value: str | None = None) -> list[Move]:
    """The legal moves of these cards. If there is none, the one whose refusal will teach most.

    ``value`` is the reader's answer to "Which?": the value to build, or "0" for none.
    """
    plain = Move(held, picked)
    if value is not None:
        return [Move(held, builds=int(value), on=picked) if int(value) else plain]
    at_hand = held in position.hands[position.to_play] and set(picked) <= set(position.table)
    if position.is_over or not (position.rules.building and picked and at_hand):
        return [plain]
    builds = {value: Move(held, builds=value, on=picked) for value in owners(position, held)}
    faults = {move: fault_among_builds(position, move) for move in (plain, *builds.values())}
    if legal := [move for move, fault in faults.items() if not fault]:
        return legal
    if near := [move for move, fault in faults.items() if fault in _NEARLY_RIGHT]:
        return near[:1]
    total = total_of(position, (held, *picked))
    is_pair = any(card.rank == held.rank for card in picked)
    if total in builds or (card_worth(total, position.rules) and not is_pair):
        return [Move(held, builds=total, on=picked)]
    return [plain]


def total_of(position: Position, cards: Cards) -> int:
    """A build counts its value. 0 if some card has none."""
    values = [value_of(card, position.rules) for card in loose(cards, position.builds)]
    built = [build.value for build in builds_among(cards, position.builds)]
    return sum(values + built) if all(values) else 0

"""Listing captures and legal moves. Both are lazy: a crowded table allows millions."""

from collections.abc import Iterator

from casino.engine.cards import Card, Cards, cards_of
from casino.engine.moves import TRAILS, Move
from casino.engine.rules import Rules
from casino.engine.small_tables import moves_at_once
from casino.engine.values import Values

_new = tuple.__new__  # Move's own constructor reads text.


def legal_moves(hand: Cards, table: Cards, rules: Rules) -> Iterator[Move]:
    """Every capture, then every trail that the rules allow."""
    moves = moves_at_once(hand, table, rules)
    return moves_one_by_one(hand, table, rules) if moves is None else iter(moves)


def moves_one_by_one(hand: Cards, table: Cards, rules: Rules) -> Iterator[Move]:
    """The legal moves on any table, each found only when it is asked for."""
    values = rules.values
    totals = totals_on(table, values)
    can_capture = False
    for card in hand:
        for value in values.in_hand[card]:
            if totals >> value & 1:
                for bits in capture_bits(card, table, values):
                    can_capture = True
                    yield _new(Move, (card, cards_of(bits)))
                break
    if not can_capture or rules.capture == "optional":
        for card in hand:
            yield TRAILS[card]


def totals_on(table: Cards, values: Values) -> int:
    """Bit n is set if some of the table's cards could add up to n: a quick first sieve."""
    totals = 1
    on_table = values.on_table
    for card in table:
        before = totals
        for value in on_table[card]:
            totals |= before << value
    return totals


def capture_bits(card: Card, table: Cards, values: Values) -> Iterator[int]:
    """Every capture by ``card`` once, as the bits of the cards taken.

    The table is read card by card. Each card may complete groups that earlier cards began, and
    each new group may be taken alone or together with any earlier capture that it does not touch.
    """
    worth = values.against[card]
    given = set()
    for value in values.in_hand[card]:
        begun = [(value, 0)]
        found = {0: None}
        for lying in table:
            bit = lying.bit
            for counts in worth[lying]:
                if counts > value:
                    continue
                for missing, group in begun[:]:
                    if missing < counts or group & bit:
                        continue
                    group |= bit  # noqa: PLW2901
                    if missing > counts:
                        begun.append((missing - counts, group))
                        continue
                    for earlier in list(found) if values.several_groups else (0,):
                        if not earlier & group:
                            found[bits := earlier | group] = None
                            if bits not in given:
                                given.add(bits)
                                yield bits


def first_capture(hand: Cards, table: Cards, values: Values) -> Move | None:
    """Some capture that this hand could make, if there is one."""
    for card in hand:
        for bits in capture_bits(card, table, values):
            return Move(card, cards_of(bits))
    return None

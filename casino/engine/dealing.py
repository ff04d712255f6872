"""Drawing for seats, shuffling and dealing (s2 to s6, s20).

A seed must deal the same cards for ever, on every Python. Python promises only the stream of
``Random(seed).random()``, so nothing else of ``random`` is used.
"""

from collections.abc import Callable
from math import floor
from random import Random
from typing import NamedTuple

from casino.engine.cards import ACE, PACK, Card, Cards
from casino.engine.events import Dealt, Log, Replaced
from casino.engine.position import Position

PACKET = 4
Chance = Callable[[], float]


class Draw(NamedTuple):
    """The cards drawn, in the order of drawing; the seat that each gives; the ties before."""

    cards: Cards
    seats: tuple[int, ...]
    ties: int


def draw_for_seats(seed: int, players: int) -> Draw:
    """The lowest card (ace low) deals, from the last seat; the next lowest sits opposite."""
    chance = _chance(seed, "draw")
    cards, ties = shuffled(chance)[:players], 0
    while _pair_in(cards):
        cards, ties = shuffled(chance)[:players], ties + 1
    lowest_first = sorted(cards, key=lambda card: 1 if card.rank == ACE else card.rank)
    seats = {2: (1, 0), 3: (2, 0, 1), 4: (3, 1, 0, 2)}[players]
    return Draw(cards, tuple(seats[lowest_first.index(card)] for card in cards), ties)


def shuffled(chance: Chance) -> Cards:
    cards = list(PACK)
    return tuple([cards.pop(floor(chance() * left)) for left in range(len(PACK), 0, -1)])


def deal_pack(position: Position, seed: int, log: Log) -> Position:
    """Shuffle all 52 cards, deal four to each seat and lay out four."""
    chance = _chance(seed, f"pack {position.pack}")
    # Nobody sees the order of a shuffled pack, so a seed can open alike under every book.
    hands, stock = _packets(position, shuffled(chance), PACKET)
    position = position.but(
        hands=hands,
        table=stock[:PACKET],
        stock=stock[PACKET:],
        piles=((),) * len(position.piles),
        to_play=position.vorhand,
        last_capture=None,
        unmarked=None,
        sweeps=(0,) * len(position.piles),
    )
    if log is not None:
        log.append(Dealt(position, first=True))
    if position.rules.table_pairs == "replaced":
        return _replace_pairs(position, chance, log)
    return position


def refill(position: Position, log: Log) -> Position:
    """Four fresh cards to each seat while the stock lasts, and none to the table."""
    hands, stock = _packets(position, position.stock, position.rules.packet)
    position = position.but(hands=hands, stock=stock, to_play=position.vorhand)
    if log is not None:
        log.append(Dealt(position, first=False))
    return position


def _chance(seed: int, purpose: str) -> Chance:
    return Random(f"{seed} {purpose}").random


def _packets(position: Position, stock: Cards, packet: int) -> tuple[tuple[Cards, ...], Cards]:
    """Each seat's hand, and the rest of the stock. Vorhand gets the top packet."""
    players = len(position.hands)
    hands: list[Cards] = [()] * players
    for seat, start in enumerate(range(0, players * PACKET, packet), position.vorhand):
        hands[seat % players] += stock[start : start + packet]
    return tuple(hands), stock[players * PACKET :]


def _replace_pairs(position: Position, chance: Chance, log: Log) -> Position:
    while pair := _pair_in(position.table):
        buried, twin = pair if chance() < 0.5 else pair[::-1]
        turned_up, *stock = position.stock
        stock.insert(int(chance() * (len(stock) + 1)), buried)
        table = tuple(turned_up if card is buried else card for card in position.table)
        position = position.but(table=table, stock=tuple(stock))
        if log is not None:
            log.append(Replaced(position, buried, twin, turned_up))
    return position


def _pair_in(table: Cards) -> tuple[Card, Card] | None:
    first_of_rank: dict[int, Card] = {}
    for card in table:
        if first_of_rank.setdefault(card.rank, card) is not card:
            return first_of_rank[card.rank], card
    return None

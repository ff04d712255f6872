"""What cards are worth to a greedy eye, as whole numbers that add up.

One point outweighs any number of cards, and one card any number of spades.
"""

from functools import lru_cache

from casino.engine.cards import HONOURS, PACK, SPADES, Card, bits_of, cards_of
from casino.engine.moves import Move
from casino.engine.scoring import TABLE_NETTE
from casino.engine.values import Values

CARD, POINT = 1 << 5, 1 << 12
PRICES = {card: HONOURS.get(card, 0) * POINT + CARD + (card in SPADES) for card in PACK}
CLEARING = TABLE_NETTE * POINT


@lru_cache(maxsize=1 << 14)
def price_of(bits: int) -> int:
    return sum(PRICES[card] for card in cards_of(bits))


def gain(move: Move, table_size: int) -> int:
    """The price of all that a move brings in, a Table nette included."""
    if not move.taken:
        return 0
    clears = len(move.taken) == table_size
    return PRICES[move.card] + price_of(bits_of(move.taken)) + clears * CLEARING


def reluctance(card: Card, values: Values) -> tuple[int, int, bool, int]:
    """Sorts cards for trailing: low before high, spades after their fellows, honours last."""
    return HONOURS.get(card, 0), min(values.in_hand[card]), card in SPADES, card.bit

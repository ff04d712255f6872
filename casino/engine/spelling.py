"""Cards, from their text."""

from collections.abc import Iterable

from casino.engine.cards import Card, Cards
from casino.engine.errors import CardError


def parse_card(text: str) -> Card:
    if not isinstance(text, str):
        raise CardError(f"{text!r} is not a card: write rank then suit, as in 10D.")
    return Card(text.strip().upper())


def parse_cards(text: str | Iterable[str]) -> Cards:
    """Several cards, from one text or from a text for each. No card may come twice."""
    words = text.replace(",", " ").split() if isinstance(text, str) else text
    cards: list[Card] = []
    for card in map(parse_card, words):
        if card in cards:
            raise CardError(f"{card} is named twice, and the pack has only one.")
        cards.append(card)
    return tuple(cards)

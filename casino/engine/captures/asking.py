"""What can this card take? Asked without a game, with cards given as text or as cards."""

from collections.abc import Iterable, Iterator

from casino.engine.captures import listing
from casino.engine.captures.best import grouping, largest
from casino.engine.cards import Card, Cards, in_order
from casino.engine.errors import CardError
from casino.engine.notation.card_spelling import parse_card, parse_cards
from casino.engine.rulesets import rules_from
from casino.engine.rulesets.rules import Rules
from casino.language import _


def can_take(card: str, cards: str | Iterable[str], rules: Rules | str | None = None) -> bool:
    """Can this card take exactly these cards?"""
    played, taken = _read(card, cards)
    return grouping(played, in_order(taken), rules_from(rules)) is not None


def captures(
    card: str, table: str | Iterable[str], rules: Rules | str | None = None
) -> Iterator[Cards]:
    """Every capture once, lazily."""
    return listing.captures(*_read(card, table), rules_from(rules))


def largest_capture(
    card: str, table: str | Iterable[str], rules: Rules | str | None = None
) -> Cards:
    """A capture with the most cards; empty if there is none."""
    return largest(*_read(card, table), rules_from(rules))


def _read(card: str, table: str | Iterable[str]) -> tuple[Card, Cards]:
    played, lying = parse_card(card), parse_cards(table)
    if played in lying:
        raise CardError(_("{card} cannot be both played and on the table.", card=played))
    return played, lying

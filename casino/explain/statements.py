"""Defines the statement: something said about the game, with the rule and citation behind it."""

from collections.abc import Collection
from typing import NamedTuple

from casino.engine.cards import ACE, GREAT_CASINO, Card
from casino.engine.rulesets.house import READERS_OWN
from casino.engine.rulesets.rules import Rules
from casino.engine.rulesets.source import Citation


class Statement(NamedTuple):
    """A sentence or two about the game, with no last full stop, and the rule and citation.

    An *aside* is advice or custom, which changes nothing. ``knows_hand`` is the seat whose
    cards the statement would give away.
    """

    text: str
    rule: str
    citation: Citation
    aside: bool = False
    knows_hand: int | None = None

    @property
    def in_full(self) -> str:
        return f"{self} [{self.citation.shown_standing}]"

    def __str__(self) -> str:
        return f"{self.text} ({self.citation.source})"


def state(rules: Rules, rule: str, text: str, card: Card | None = None) -> Statement:
    """Make a statement that cites ``rule``, as it applies to ``card`` if one is given."""
    return Statement(text, rule, rules.cite(rule, card))


def cite_house_values(statement: Statement, rules: Rules, *cards: Card) -> Statement:
    """Cite the house rules instead of a book if they change the value of any of the cards."""
    return statement._replace(citation=READERS_OWN) if rules.revalues(*cards) else statement


def value_rule(rules: Rules, card: Card, values: Collection[int]) -> str:
    """Name the rule by which ``card`` counts these values. Doubtful values have their own."""
    if card is GREAT_CASINO and max(rules.in_hand[card]) in values:
        return "great-casino"
    if card.rank == ACE and min(rules.in_hand[card]) in values:
        return "ace"
    return "value"

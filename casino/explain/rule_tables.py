"""Lists a rule set's card values and points as rows for the book's tables."""

from typing import NamedTuple

from casino.engine.cards import ACE, KNAVE, PACK, Card, rank_noun
from casino.engine.rulesets.rules import Rules
from casino.engine.rulesets.source import Citation
from casino.explain.wording import (
    CASINOS,
    as_label,
    honour_label,
    joined,
    scores_as_spade,
    term_label,
)
from casino.language import _


class RuleRow(NamedTuple):
    name: str
    figure: str
    citation: Citation


def values(rules: Rules) -> list[RuleRow]:
    """List the values of the cards that do not simply count the number on them."""
    cards = {f"{term_label(rules, term)}, {card.sign}": card for card, term in CASINOS.items()}
    cards |= {as_label(rank_noun(card.rank)): card for card in PACK if card.rank >= KNAVE}
    return [
        RuleRow(name, _("pairs only"), rules.cite("courts"))
        if rules.only_pairs(card)
        else RuleRow(name, joined(rules.in_hand[card], "or"), rules.cite("value", card))
        for name, card in cards.items()
    ]


def points(rules: Rules) -> list[RuleRow]:
    """List what scores, in the order in which it is counted. The aces share a row."""
    names = {card: _row_heading(card, rules) for card in rules.honours}
    honours = {
        name: RuleRow(name, str(rules.honours[card]), rules.cite("honour", card))
        for card, name in names.items()
    }

    def row(name: str, figure: int, rule: str) -> RuleRow:
        return RuleRow(name, str(figure), rules.cite(rule))

    rows = {
        "honours": list(honours.values()),
        "most-cards": [row(_("Most cards"), rules.most_cards, "most-cards")],
        "most-spades": [row(_("Most spades"), rules.most_spades, "most-spades")],
    }
    return [
        *(each for item in dict.fromkeys([*rules.counting, "honours"]) for each in rows[item]),
        row(_each_clearing(rules), rules.table_nette, "table-nette"),
        row(_("Needed to win"), rules.game, "game"),
    ]


def _row_heading(honour: Card, rules: Rules) -> str:
    as_spade = scores_as_spade(honour, rules)
    if as_spade and rules.honours[honour] == 1:
        return _("Each other spade")
    if honour.rank == ACE and not as_spade:
        return _("Each other ace") if scores_as_spade(Card("AS"), rules) else _("Each ace")
    return honour_label(honour, rules)


def _each_clearing(rules: Rules) -> str:
    terms = rules.source.terms
    if terms.a_table_nette == terms.table_nette:  # A term with no article cannot be counted.
        return term_label(rules, "table_nette")
    return _("Each {table_nette}", table_nette=rules.term("table_nette"))

"""A rule set's values and points, row by row, for the book's tables."""

from typing import NamedTuple

from casino.engine.cards import GREAT_CASINO, KNAVE, LITTLE_CASINO, PACK, RANK_NAMES
from casino.engine.rulesets.rules import Rules
from casino.explain.wording import honour_name, joined


class Row(NamedTuple):
    name: str
    figure: str
    rule: str


def values(rules: Rules) -> list[Row]:
    """The cards that count otherwise than by their pips."""
    cards = {
        f"Great Casino, {GREAT_CASINO.sign}": GREAT_CASINO,
        f"Little Casino, {LITTLE_CASINO.sign}": LITTLE_CASINO,
    } | {RANK_NAMES[card.rank].capitalize(): card for card in PACK if card.rank >= KNAVE}
    return [
        Row(name, "pairs only", "courts")
        if rules.only_pairs(card)
        else Row(name, joined(rules.in_hand[card], "or"), "value")
        for name, card in cards.items()
    ]


def points(rules: Rules) -> list[Row]:
    """What a pack's count gives, in its order; the aces share a row."""
    names = {card: honour_name(card).replace("an ace", "Each ace") for card in rules.honours}
    honours = {names[card].removeprefix("the "): n for card, n in rules.honours.items()}
    rows = {
        "honours": [Row(name, str(number), "honour") for name, number in honours.items()],
        "most-cards": [Row("Most cards", str(rules.most_cards), "most-cards")],
        "most-spades": [Row("Most spades", str(rules.most_spades), "most-spades")],
    }
    return [
        *(row for item in rules.counting for row in rows[item]),
        Row(f"Each {rules.source.terms.table_nette}", str(rules.table_nette), "table-nette"),
        Row("Needed to win", str(rules.game), "game"),
    ]

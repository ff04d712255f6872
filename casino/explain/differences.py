"""Where the rule sets disagree, read from their rules and cited from their own sources."""

from collections.abc import Sequence
from typing import NamedTuple

from casino.engine.cards import ACES, GREAT_CASINO, LITTLE_CASINO, PACK, Card
from casino.engine.rulesets import READINGS
from casino.engine.rulesets.rules import Rules
from casino.engine.rulesets.source import Citation
from casino.explain.wording import joined


class Answer(NamedTuple):
    """What one rule set does. It has no citation where it simply lacks the rule."""

    text: str
    citation: Citation | None


def differences(rule_sets: Sequence[Rules]) -> dict[str, list[Answer]]:
    """Each topic on which these rule sets are not all agreed, with every one's answer."""
    every = [_answers(rules) for rules in rule_sets]
    topics = {topic: [answers[topic] for answers in every] for topic in every[0]}
    return {topic: row for topic, row in topics.items() if len({text for text, _ in row}) > 1}


def _answers(rules: Rules) -> dict[str, Answer]:
    def answer(rule: str, text: str) -> Answer:
        return Answer(text, rules.cite(rule))

    def counts(card: Card) -> str:
        return joined(sorted(rules.in_hand[card]), "or")

    def option(reading: str) -> str:
        return READINGS[reading].options[getattr(rules, reading)]

    courts = sorted({card.rank: card for card in PACK if card.is_court}.items())
    return {
        f"The Great Casino, {GREAT_CASINO.sign}": answer("great-casino", counts(GREAT_CASINO)),
        f"The Little Casino, {LITTLE_CASINO.sign}": answer("value", counts(LITTLE_CASINO)),
        "An ace": answer("ace", counts(next(iter(ACES)))),
        "Knave, queen and king": answer("courts", "Take their own rank only")
        if rules.courts == "pair"
        else answer("value", joined(counts(card) for _, card in courts)),
        "A pair in the first layout": answer("pair", "One card is replaced")
        if rules.table_pairs == "replaced"
        else Answer("Stays", None),
        "Groups": answer("groups", option("groups")),
        "Trailing": answer(
            "free-trail" if rules.capture == "optional" else "must-capture", option("capture")
        ),
        "The leftovers": answer(
            "leftovers-point", "Score a point" if rules.leftovers == "table-nette" else "No point"
        ),
        "Honours are marked": answer(
            "counted-last" if rules.deducts else "marking",
            "As they are captured" if rules.marking == "at-once" else "When the pack is over",
        ),
        "The count": answer("deduction", "The lower total is taken from the higher")
        if rules.deducts
        else answer("scores-carry", "Each side marks its own points"),
        "The lurch": answer("lurch", f"A loser under {rules.lurch}")
        if rules.lurch
        else Answer("None", None),
    }

"""Summarises how a rule set plays each rule on which the books differ, with its citations."""

from typing import NamedTuple

from casino.engine.cards import ACES, GREAT_CASINO, PACK, SPADES, Card
from casino.engine.rulesets.rules import Rules
from casino.engine.rulesets.source import Citation
from casino.explain.wording import joined, points_in_words
from casino.language import N_, _

TOPICS = {
    "clearance": N_("Clearing the table"),
    "leftovers": N_("Leftovers"),
    "courts": N_("Court cards"),
    "ace": N_("Ace"),
    "great-casino": N_("Great Casino"),
    "count": N_("Scoring"),
    "target": N_("Points to win"),
    "building": N_("Building"),
}
_BUILDS = {"build": N_("Builds"), "raise": N_("Raised builds"), "double": N_("Double builds")}


class RuleSummary(NamedTuple):
    text: str
    citation: Citation


def summaries_by_topic(rules: Rules) -> dict[str, list[RuleSummary]]:
    """Summarise the rules under each of ``TOPICS``. A rule that the set lacks gets no summary."""

    def say(rule: str, text: str, *, only_if: object = True) -> list[RuleSummary]:
        return [RuleSummary(text, rules.cite(rule))] if only_if else []

    def counts(card: Card) -> str:
        return joined(sorted(rules.in_hand[card]), "or")

    courts = list({card.rank: card for card in PACK if card.is_court}.values())
    high = joined(counts(card) for card in sorted(courts, key=lambda card: card.rank))
    clearance = points_in_words(rules.table_nette)
    return {
        "clearance": say("table-nette", clearance)
        + say(
            "sweeps-cancel",
            _("Only the side with more sweeps scores, and only for its extra sweeps"),
            only_if=rules.sweeps == "cancel",
        ),
        "leftovers": say(
            "leftovers-point", clearance if rules.leftovers == "table-nette" else _("No point")
        ),
        "courts": say("courts", _("Pair only"))
        if rules.courts == "pair"
        else [RuleSummary(high, rules.cite("value", courts[0]))],
        "ace": say("ace", counts(next(iter(ACES)))),
        "great-casino": say("great-casino", counts(GREAT_CASINO)),
        "count": say("deduction", _("The lower score is subtracted"), only_if=rules.deducts)
        + say("scores-carry", _("Both sides keep their points"), only_if=not rules.deducts)
        + say("honour", _("Every spade scores"), only_if=rules.honours.keys() >= SPADES),
        "target": say("game", str(rules.game))
        + say("lurch", _("Under {score} is a lurch", score=rules.lurch), only_if=rules.lurch),
        "building": [
            RuleSummary(_(text), rules.cite(rule))
            for rule, text in _BUILDS.items()
            if rules.building
        ],
    }

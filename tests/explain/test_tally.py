import pytest

from casino.engine.notation.card_spelling import parse_card, parse_cards
from casino.engine.rulesets import parse_rules
from casino.explain.tally import tally


@pytest.mark.parametrize(
    ("rules", "held", "picked", "words"),
    [
        ("pierer-1857", "", "QH 5C", "12 + 5 = 17"),
        ("pierer-1857", "", "2S 3C", "3 + (2 or 15) = 5 or 18"),
        ("pierer-1857", "AS", "", "♠A counts 14"),
        ("pierer-1857", "10D", "9H 9C AS 4D", "18 takes 14 + 4 = 18; 9 + 9 = 18"),
        ("pierer-1857", "9S", "5H 4C 3D", "5 + 4 = 9; left over: 3"),
        ("english-1894", "7S", "KH", "♥K (a court card has no value)"),
        ("great_casino=16", "10D", "9H 9C", "9 + 9 = 18, not 16 or 10"),
        ("english-1894", "KS", "KH", "♠K can only pair. Picked: ♥K"),
    ],
)
def test_the_running_sum_and_the_groups(rules, held, picked, words):
    assert tally(held and parse_card(held), parse_cards(picked), parse_rules(rules)) == words

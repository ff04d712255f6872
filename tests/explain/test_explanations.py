"""What a reader is told of a move, a point and a refusal."""

import pytest

import casino
from harness import oracle
from harness.playing import laid_out, refusal, statements_of

LOW_CARDS = [card for card in oracle.PACK if card[0] not in "QKA"]


def refused(card, taken, rules="pierer-1857"):
    return refusal(laid_out(f"{card} |", taken, rules=rules), f"{card} takes {taken}")


def said_of(game, rule):
    (said,) = (said for said in statements_of(game) if said.rule == rule)
    return said


def test_a_capture_is_told_with_its_sentences_and_standings():
    assert laid_out("10D | KC", "9H 9C", "10D takes 9H 9C").explain().splitlines() == [
        "♦10 counts 18 here and takes ♥9 and ♣9 (s8) [stated]",
        "A card can take cards that add up to its value: 9 + 9 = 18 (s10) [inferred]",
        "Seat 1 scores 2 points for the Great Casino, ♦10 (s17) [stated]",
        "The table is clear. Seat 1 scores 1 point for Table nette (s18) [stated]",
    ]


@pytest.mark.parametrize(
    ("card", "taken", "rules", "arithmetic"),
    [
        ("9S", "8H", "pierer-1857", "♠9 counts 9, but ♥8 counts 8"),
        ("10D", "9H 7C", "pierer-1857", "♦10 counts 18 or 10, but ♥9 and ♣7 make 9 + 7 = 16"),
        ("9S", "10D 3C", "pierer-1857", "make 10 + 3 = 13"),
        ("9S", "9H 8C", "pierer-1857", "9 + 8 = 17. ♠9 can take ♥9, but not ♣8 as well"),
        ("9S", "8D 5H 5C", "pierer-1857", "= 18. These cards cannot be split into groups of 9"),
        ("9S", "9H 5H 4C", "pierer-1857 groups=one", "make 2 groups of 9"),
        ("10D", "2S 3H", "pierer-1857 table_casino=low", "only the number on the card"),
        ("10D", "2S 3H", "pierer-1857 table_casino=low", "but ♥3 and ♠2 make 3 + 2 = 5"),
        ("10D", "2S 4H", "pierer-1857", "make 4 + 2 = 6 or 4 + 15 = 19"),
        ("10D", "AS AH 5C", "berlin-1810", "1 + 1 + 5 = 7 with their lowest values"),
        ("KS", "9H 4C", "english-1894", "A court card can only pair"),
        ("KS", "KH KC", "english-1894 groups=one", "♥K and ♣K each pair with ♠K"),
    ],
)
def test_a_refusal_shows_its_arithmetic(card, taken, rules, arithmetic):
    assert arithmetic in refused(card, taken, rules).text


@pytest.mark.parametrize(
    ("card", "taken", "rules"),
    [
        ("10D", "3H", "pierer-1857 great_casino=16"),
        ("3H", "10D", "pierer-1857 great_casino=16"),
        ("3H", "AS", "pierer-1857 ace=1-or-14"),
        ("10D", "3H", "berlin-1810 great_casino=18"),
    ],
)
def test_a_refusal_never_puts_our_value_in_the_sources_mouth(card, taken, rules):
    assert refused(card, taken, rules).citation.standing == "supplied"


def test_a_capture_of_forty_cards_is_told_briefly():
    table = [*LOW_CARDS, "QS", "QH"]
    taken = casino.largest_capture("AS", table)
    game = laid_out("AS |", " ".join(table), f"AS takes {' '.join(taken)}")
    assert len(taken) >= 40
    assert f"takes {len(taken)} cards" in game.explain()
    assert max(len(said.text) for said in statements_of(game)) < 120


def test_a_refusal_of_forty_cards_is_told_briefly():
    # Four each of 2 to 11 make 4 × 65 = 260, which is 8 more than 18 × 14.
    assert refused("AS", " ".join(LOW_CARDS)).text.startswith(
        "♠A counts 14, but 40 cards make 260. ♠A can take 39 cards, but not "
    )


def test_what_would_give_a_hand_away_is_flagged():
    game = laid_out("9S 3H | KC", "9H", "3H")
    assert [said.knows_hand for said in statements_of(game) if "♠9" in said.text] == [0]


def test_advice_and_the_place_in_the_pile_are_asides():
    assert said_of(laid_out("9S | KC", "9H", "9S"), "avoid-sums").aside
    game = laid_out("9S | KC", "9H 9C", "9S takes 9H")
    assert said_of(game, "stow").aside
    assert said_of(game, "leave-a-card").aside


def test_a_win_between_two_rounds_is_a_win_in_mid_pack():
    game = laid_out("AS |", "AH KC", "AS takes AH", stock="3H", score="9 0")
    assert "middle of a pack" in said_of(game, "marking").text


def test_the_deduction_among_three_shows_its_sum():
    piles = {"pile_1": "AH", "pile_2": "10D 2S AS", "pile_3": "AC AD"}
    game = laid_out("KH | |", "", "KH", rules="english-1894", **piles)
    assert "8 − 2 − 1 = 5. Seat 2 scores 5 points" in said_of(game, "deduction").text

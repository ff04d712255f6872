"""english-1894, on the worked cases in Enquire Within (1894), Peel (1897) and Foster (1914)."""

import pytest

import casino
from harness import oracle
from harness.playing import laid_out, statements_of

ENGLISH = "english-1894"


def english(hands, table="", *moves, **keys):
    return laid_out(hands, table, *moves, rules=ENGLISH, **keys)


def counted(*piles, **keys):
    """The game after a last trail, with these piles."""
    piles = {f"pile_{side}": pile for side, pile in enumerate(piles, 1)}
    return english("KH" + " |" * (len(piles) - 1), "", "KH", **piles, **keys)


@pytest.mark.parametrize("cards", ["10H", "9H AH", "8H 2H", "7H 3H", "6H 4H", "5H 5C"])
def test_what_a_ten_takes_in_enquire_within_112_iv(cards):
    assert casino.can_take("10S", cards, ENGLISH)


def test_a_ten_takes_them_all_at_once_in_enquire_within_112_iv():
    assert casino.can_take("10S", "10H 10C 9H AH 8H 2H 7H 3H 6H 4H 5H 5C", ENGLISH)


def test_a_ten_takes_two_threes_and_a_four_in_peel_p_98():
    assert casino.can_take("10S", "3H 3C 4H", ENGLISH)


@pytest.mark.parametrize(
    ("card", "cards"),
    [
        ("8S", "8H"),
        ("8S", "8H 8C"),
        ("9S", "4H 3H 2H"),
        ("9S", "8H AH"),
        ("9S", "6H 3H"),
        ("9S", "3H 2H 6H 7H"),
        ("10S", "4H 6H 10H"),
    ],
)
def test_fosters_pairing_and_combining(card, cards):
    assert casino.can_take(card, cards, ENGLISH)


def test_fosters_sweep_with_an_eight():
    assert english("8S | KC", "5H 3H 6H 2H", "8S takes 5H 3H 6H 2H").scores == (1, 0)


def test_fosters_nine_takes_the_three_cards_rather_than_the_two():
    assert set(casino.largest_capture("9S", "2H 2C 5H 7H", ENGLISH)) == {"2H", "2C", "5H"}


@pytest.mark.parametrize(
    ("card", "cards"),
    [("JS", "9H 2H"), ("KS", "6H 4H 3H"), ("QS", "JH AH"), ("KS", "JH 2H"), ("AS", "8H 6H")],
)
def test_the_captures_of_fosters_royal_cassino_are_not_in_the_plain_game(card, cards):
    assert not casino.can_take(card, cards, ENGLISH)


def test_a_court_takes_any_number_of_its_own_rank():
    assert sorted(map(len, casino.captures("KS", "KH KD KC QH", ENGLISH))) == [1, 1, 1, 2, 2, 2, 3]


@pytest.mark.parametrize(("card", "cards"), [("10D", "9H 9C"), ("10D", "9H 7C"), ("2S", "8H 7C")])
def test_the_casinos_count_by_their_pips(card, cards):
    assert not casino.can_take(card, cards, ENGLISH)


def test_a_pair_in_the_layout_is_not_replaced():
    layouts = (casino.new_game(ENGLISH, seed=seed).table for seed in range(20))
    assert any(len({card.rank for card in table}) < 4 for table in layouts)


def test_capture_is_optional():
    assert english("9S | KC", "9H", "9S").table == ("9H", "9S")


def test_six_against_five_marks_one_in_peel_p_99():
    assert counted("10D AH 3H 4H 5H 6H", "2S AS AC AD").scores == (1, 0)


def test_seven_against_four_marks_three():
    assert counted("2S AS AC", "10D AH AD 3H").scores == (0, 3)


def test_equal_totals_mark_nothing_in_enquire_within_111():
    assert counted("10D AH AD", "2S AS AC").scores == (0, 0)


def test_of_three_the_two_lowest_are_taken_from_the_highest_in_enquire_within_111():
    assert counted("AH", "10D 2S AS", "AC AD").scores == (0, 8 - 2 - 1, 0)


@pytest.mark.parametrize(
    "piles", [("10D 3H 4H 5H", "2S AS", "AC AD AH"), ("3H 4H 5H 6H AS", "10D 2S 3S", "AC AH AD")]
)
def test_of_three_nobody_marks_if_the_two_lowest_together_exceed_the_highest(piles):
    assert counted(*piles).scores == (0, 0, 0)


def test_of_three_nobody_marks_if_the_two_lowest_together_equal_the_highest():
    assert counted("10D 3H 4H 5H", "2S AS", "AC AD").scores == (0, 0, 0)


def test_honours_are_not_marked_in_play():
    assert english("10D 3H | KC", "10H QH", "10D takes 10H").scores == (0, 0)


def test_a_clearance_is_marked_as_made_and_not_deducted():
    game = english("9H | KC", "9C", "9H takes 9C", pile_2="3H 4H 5H 6H")
    assert game.scores == (1, 0)
    assert game.play("KC").scores == (1, 3)


def test_the_last_trick_brings_the_leftovers_but_no_point_and_does_not_win_the_game():
    game = english("9H |", "9C KC", "9H takes 9C")
    assert (set(game.piles[0]), game.scores, game.winner) == ({"9H", "9C", "KC"}, (3, 0), None)


def test_peel_p_99_gives_a_point_for_the_leftovers():
    game = laid_out("9H |", "9C KC", "9H takes 9C", rules=f"{ENGLISH} leftovers=table-nette")
    assert game.scores == (1 + 3, 0)


def test_a_last_card_that_clears_the_table_scores_on_fosters_authority():
    game = english("9H |", "9C", "9H takes 9C")
    assert game.scores == (1 + 3, 0)
    (said,) = (said for said in statements_of(game) if "clearing the board" in said.text)
    assert (said.citation.source, said.citation.standing) == ("Foster 1914", "supplied")


@pytest.mark.parametrize(("loser", "lurched"), [(5, (1,)), (6, ())])
def test_game_is_11_and_a_loser_under_6_is_lurched(loser, lurched):
    game = counted("3H", "", score=f"8 {loser}")
    assert (game.scores, game.winner, game.lurched) == ((11, loser), 0, lurched)


def test_pierer_knows_no_lurch():
    game = laid_out("KH |", "", "KH", pile_1="3H", score="8 0")
    assert (game.winner, game.lurched) == (0, ())


@pytest.mark.parametrize("reading", sorted({*oracle.OPTIONS} - {*oracle.SWITCHES[ENGLISH]}))
def test_only_groups_capture_and_leftovers_can_be_switched(reading):
    with pytest.raises(casino.OptionError, match=reading):
        casino.ruleset(ENGLISH, **{reading: oracle.OPTIONS[reading][1]})

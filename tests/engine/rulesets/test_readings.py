"""The eight readings, and the reconstruction of 1810."""

from itertools import combinations

import pytest

import casino
from harness import oracle
from harness.playing import laid_out, refusal


def pierer(**switched):
    return casino.ruleset("pierer-1857", **switched)


AT_END = pierer(marking="at-end")


@pytest.mark.parametrize("name", ["pierer-1857", "berlin-1810"])
def test_the_defaults(name):
    assert casino.ruleset(name).readings == oracle.RULE_SETS[name]


def test_rules_are_optional():
    assert casino.new_game(seed=1).rules == pierer()


def test_an_option_may_be_a_number_or_its_text():
    assert pierer(great_casino=16) == pierer(great_casino="16") != pierer()


def test_berlin_is_labelled_a_partial_reconstruction_at_second_hand():
    title = casino.ruleset("berlin-1810").title
    assert "partly reconstructed" in title
    assert "from research notes" in title


def test_berlin_does_not_take_the_lower_count_from_the_higher():
    game = laid_out("KH |", "", "KH", pile_1="AH 3H 4H", pile_2="2S", rules="berlin-1810")
    assert game.scores == (1 + 3, 1 + 1)


@pytest.mark.parametrize(("high", "good", "bad"), [(18, "9H 9C", "9H 7C"), (16, "9H 7C", "9H 9C")])
def test_great_casino(high, good, bad):
    rules = pierer(great_casino=high)
    assert casino.can_take("10D", good, rules)
    assert casino.can_take("10D", "6H 4C", rules)
    assert not casino.can_take("10D", bad, rules)


@pytest.mark.parametrize(("card", "cards"), [("9S", "8H AC"), ("2H", "AH AC"), ("2S", "AH AC")])
def test_an_ace_counts_1_only_when_so_read(card, cards):
    assert casino.can_take(card, cards, pierer(ace="1-or-14"))
    assert not casino.can_take(card, cards)


def test_each_ace_takes_either_value():
    assert casino.can_take("AS", "AH AC KD", pierer(ace="1-or-14"))


def test_a_casino_on_the_table_counts_as_the_capturer_chooses_or_by_its_pips():
    assert casino.can_take("10D", "2S 3H")
    assert not casino.can_take("10D", "2S 3H", pierer(table_casino="low"))


@pytest.mark.parametrize(
    ("card", "taken", "allowed"),
    [
        ("9C", "2S 7H", False),
        ("KC", "10D 3H", False),
        ("10D", "AH 4C", False),
        ("2H", "2S", True),
        ("AS", "AH 9C 5C", True),
        ("2S", "9C 6C", True),
    ],
)
def test_an_honour_on_the_table_may_be_kept_out_of_sums(card, taken, allowed):
    assert casino.can_take(card, taken)
    assert casino.can_take(card, taken, pierer(table_honours="equal")) == allowed


@pytest.mark.parametrize(("high", "decided"), [(18, {("10D", "2S", "3H")}), (16, set())])
def test_table_casino_decides_one_group_alone_and_with_16_none(high, decided):
    either, low = (
        pierer(great_casino=high, groups="one", table_casino=option) for option in ("either", "low")
    )
    # Beside a Casino counted high there is room for 3 at most: one card, or none.
    cards = ["10D", "2S", *(card for card in oracle.PACK if card.endswith("H"))]
    differing = {
        (card, *group)
        for card in cards
        for size in (1, 2)
        for group in combinations([other for other in cards if other != card], size)
        if casino.can_take(card, group, either) != casino.can_take(card, group, low)
    }
    assert differing == decided


def test_several_groups_may_be_taken_and_need_not_all_be():
    found = set(map(frozenset, casino.captures("9S", "9H 5H 4C")))
    assert found == {frozenset(cards.split()) for cards in ("9H", "5H 4C", "9H 5H 4C")}


def test_one_group_only_and_a_single_card_is_a_group():
    found = set(map(frozenset, casino.captures("9S", "9H 9C 5H 4C", pierer(groups="one"))))
    assert found == {frozenset(cards.split()) for cards in ("9H", "9C", "5H 4C")}


def test_optional_capture_lets_any_card_be_trailed():
    assert sorted(map(str, laid_out("9S 3H | KC", "9H").legal_moves())) == [
        "3H",
        "9S",
        "9S takes 9H",
    ]


def test_compulsory_capture_forbids_every_trail_and_leaves_the_capture_free():
    game = laid_out("9S 3H | KC", "9H 9C", rules=pierer(capture="compulsory"))
    assert {refusal(game, card).rule for card in ("9S", "3H")} == {"must-capture"}
    assert game.play("9S takes 9H").table == ("9C",)


def test_compulsory_capture_allows_a_trail_when_no_card_can_capture():
    game = laid_out("8S 3H | KC", "9H", "3H", rules=pierer(capture="compulsory"))
    assert game.table == ("9H", "3H")


@pytest.mark.parametrize(("option", "point"), [("table-nette", 1), ("plain", 0)])
def test_the_leftovers_score_a_table_nette_or_not(option, point):
    game = laid_out("9H |", "9C KC", "9H takes 9C", rules=pierer(leftovers=option))
    assert game.scores == (point + 3, 0)


@pytest.mark.parametrize("option", ["table-nette", "plain"])
def test_a_last_card_that_clears_the_table_scores_1_never_2(option):
    assert laid_out("9H |", "9C", "9H takes 9C", rules=pierer(leftovers=option)).scores == (4, 0)


def test_at_once_honours_and_table_nette_are_marked_together_and_win_in_mid_pack():
    game = laid_out("10D 3H | KC", "10H", "10D takes 10H", score="10 0")
    assert (game.scores, game.winner, game.hands) == ((13, 0), 0, (("3H",), ("KC",)))


def test_at_once_the_leftovers_come_together_and_before_most_cards():
    game = laid_out("AH |", "", "AH", pile_2="3H 4H", last_capture=1, score="10 10")
    assert (game.scores, game.winner) == ((12, 10), 0)


@pytest.mark.parametrize("rules", [pierer(), AT_END])
def test_most_cards_come_before_most_spades_and_marking_stops_at_11(rules):
    game = laid_out("KH |", "", "KH", pile_1="3S", pile_2="3H 4H", score="10 8", rules=rules)
    assert (game.scores, game.winner) == ((10, 11), 1)


def test_at_end_an_honour_waits_for_the_count():
    game = laid_out("10D | KC", "10H QH", "10D takes 10H", rules=AT_END)
    assert game.scores == (0, 0)
    assert game.play("KC").scores == (1 + 2 + 3, 0)


def test_at_end_a_table_nette_is_still_marked_as_made_and_can_win():
    game = laid_out("10D 3H | KC", "10H", "10D takes 10H", score="10 0", rules=AT_END)
    assert (game.scores, game.winner) == ((11, 0), 0)


def test_at_end_the_leftovers_table_nette_comes_first():
    game = laid_out("KH |", "", "KH", pile_1="10D", last_capture=2, score="10 10", rules=AT_END)
    assert game.scores == (10, 11)


@pytest.mark.parametrize(
    ("first", "later"),
    [("10D", "2S"), ("2S", "AS"), ("AS", "AC"), ("AC", "AH"), ("AH", "AD"), ("AD", "3S 4S")],
)
def test_at_end_the_order_of_the_count(first, later):
    game = laid_out("KH |", "", "KH", pile_1=later, pile_2=first, score="10 10", rules=AT_END)
    assert (game.winner, game.scores[0]) == (1, 10)


def won_in_mid_pack(after_win):
    """Seat 1 wins, 12 to 4."""
    return laid_out(
        "10D 3H | KC",
        "10H QH",
        "10D takes 10H",
        pile_2="4H",
        stock="5H",
        score="10 4",
        seed=1,
        rules=pierer(after_win=after_win),
    )


def test_throw_in_deals_a_new_pack_from_0():
    game = won_in_mid_pack("throw-in").next_partie()
    assert (game.scores, game.winner, game.piles, len(game.stock)) == ((0, 0), None, ((), ()), 40)


@pytest.mark.parametrize(("after_win", "scores"), [("play-on", (0, 0)), ("carry", (1, 0))])
def test_playing_on_leaves_every_card_where_it_is(after_win, scores):
    won = won_in_mid_pack(after_win)
    game = won.next_partie()
    assert (game.scores, game.winner, game.to_play) == (scores, None, 1)
    for place in "hands", "table", "stock", "piles":
        assert getattr(game, place) == getattr(won, place)


def test_no_honour_scores_twice_and_the_whole_pile_counts_for_the_majorities():
    rules = pierer(after_win="play-on", leftovers="plain")
    game = laid_out("2S | KC", "2H KH", "2S takes 2H", pile_1="3H", score="10 0", rules=rules)
    assert game.next_partie().play("KC takes KH").scores == (3 + 1, 1)


@pytest.mark.parametrize(("after_win", "scores"), [("play-on", (4, 1)), ("carry", (5, 1))])
def test_what_was_still_to_be_marked_goes_to_the_next_partie(after_win, scores):
    rules = pierer(after_win=after_win, marking="at-end")
    won = laid_out("KH |", "", "KH", pile_1="10D 3S", pile_2="AH", score="10 7", rules=rules)
    assert won.scores == (12, 7)
    assert won.next_partie().scores == scores


def test_there_is_no_next_partie_before_a_win():
    with pytest.raises(casino.IllegalMoveError, match="Nobody has won yet"):
        casino.new_game(seed=1).next_partie()

"""The games with building, on the worked cases in Foster (1914) and where we fill his gaps."""

import pytest

import casino
from casino.engine.events import Counted
from harness import oracle
from harness.playing import builds_of, events_of, laid_out, refusal

FOSTER, ROYAL, SPADE = "foster-1914", "royal-1914", "spade-1914"
DRAW = "foster-1914 refill=draw"


def foster(hands, table="", *moves, rules=FOSTER, **keys):
    return laid_out(hands, table, *moves, rules=rules, **keys)


def build(cards, value, owner):
    return frozenset(cards.split()), value, owner


def offered(game):
    return set(game.legal_moves())


def assert_refused(game, *moves):
    for move in moves:
        assert refusal(game, move)
        assert move not in map(str, game.legal_moves())


def counted(*piles, **keys):
    """The game after a last trail that goes to nobody, with these piles."""
    piles = {f"pile_{side}": pile for side, pile in enumerate(piles, 1)}
    return foster("KH" + " |" * (len(piles) - 1), "", "KH", **piles, **keys)


def marks(game):
    found = (event.mark for event in events_of(game) if isinstance(event, Counted))
    return [(mark.card or mark.reason, mark.side, mark.points) for mark in found if mark.points]


# Players and Dealing


@pytest.mark.parametrize(("players", "sides"), [(2, 2), (3, 3), (4, 2)])
def test_four_cards_go_to_each_player_and_to_the_table(players, sides):
    game = casino.new_game(FOSTER, players, seed=1)
    assert [len(cards) for cards in (*game.hands, game.table)] == [4] * (players + 1)
    assert (len(game.scores), game.to_play) == (sides, (game.dealer + 1) % players)


def test_a_pair_dealt_to_the_table_stays():
    tables = (casino.new_game(FOSTER, 2, seed).table for seed in range(30))
    assert any(len({card.rank for card in table}) < 4 for table in tables)


def test_empty_hands_are_refilled_two_at_a_time_and_the_table_is_not():
    game = foster("KH | QH", "", "KH", stock="2H 3H 4H 5H 6H 7H 8H 9H")
    assert game.hands == ((), ("QH",))
    game = game.play("QH")
    assert list(map(set, game.hands)) == [{"2H", "3H", "6H", "7H"}, {"4H", "5H", "8H", "9H"}]
    assert (set(game.table), game.to_play) == ({"KH", "QH"}, 0)


def test_the_deal_passes_to_the_left():
    game = foster("KH | |", "", "KH", seed=1)
    assert (game.dealer, game.to_play) == (0, 1)


# Pairing and Combining


@pytest.mark.parametrize("rules", [FOSTER, ROYAL, SPADE])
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
        ("KS", "KH"),
        ("KS", "KH KC"),
        ("KS", "KH KC KD"),
    ],
)
def test_pairs_and_combinations(rules, card, cards):
    game = foster(f"{card} | QD", f"{cards} JD", f"{card} takes {cards}", rules=rules)
    assert (set(game.piles[0]), game.table) == ({card, *cards.split()}, ("JD",))


@pytest.mark.parametrize("rules", [FOSTER, SPADE])
def test_a_court_enters_no_sum_and_no_build(rules):
    game = foster("JS QS AS QC | KD", "9H 2H JH AH QH", rules=rules)
    assert_refused(game, "JS takes 9H 2H", "QS takes JH AH", "JS takes QH")
    assert_refused(game, "AS builds 12 on JH", "QS builds 12 on QH", "AS builds 12 on 9H 2H")


def test_a_nine_may_take_either_combination_or_nothing():
    game = foster("9S | KD", "2H 2C 5H 7H")
    takes = ["2H 2C 5H", "2H 7H", "2C 7H", ""]
    assert offered(game) == {casino.Move("9S", cards) for cards in takes}


def test_a_capture_need_not_take_all_that_it_could():
    assert set(foster("8S | KD", "8H 8C", "8S takes 8H").table) == {"8C"}
    assert set(foster("KS | QD", "KH KC KD", "KS takes KH").table) == {"KC", "KD"}


# Building


def nine_built(others, own="9S"):
    return foster(f"2C {own} | {others}", "7H KD", "2C builds 9 on 7H")


def test_a_two_on_a_seven_builds_nine_and_takes_nothing_yet():
    game = nine_built("QD")
    assert builds_of(game) == builds_of(game.view(1)) == {build("7H 2C", 9, 0)}
    assert (set(game.table), game.piles, game.to_play) == ({"7H", "2C", "KD"}, ((), ()), 1)


def test_a_build_is_a_move_with_a_value_and_nothing_taken():
    (move,) = nine_built("QD").moves
    assert move == casino.Move("2C", builds=9, on="7H")
    assert (move.card, move.builds, move.on, move.taken) == ("2C", 9, ("7H",), ())
    assert str(move) == "2C builds 9 on 7H"
    assert len({move, casino.Move("2C"), casino.Move("2C", "7H")}) == 3
    card, taken = capture = casino.Move("9S", "7H 2C")
    assert (card, taken, capture.builds) == ("9S", ("7H", "2C"), None)


def test_the_builder_must_still_hold_the_value():
    assert_refused(foster("2C 8S | 9D", "7H"), "2C builds 9 on 7H")
    assert_refused(foster("9S 8S | 9D", "9H"), "9S builds 9 on 9H")


def test_the_cards_must_make_the_value_announced():
    assert_refused(foster("2C 9S | KD", "7H 6H"), "2C builds 9 on 6H", "2C builds 9 on 7H 6H")


def test_the_builder_takes_it_in_his_next_turn():
    game = nine_built("QD QH").play("QD").play("9S takes 7H 2C")
    assert (set(game.piles[0]), game.builds) == ({"9S", "7H", "2C"}, ())


def test_anyone_with_a_nine_may_take_it():
    assert set(nine_built("9D").play("9D takes 7H 2C").piles[1]) == {"9D", "7H", "2C"}


def test_its_seven_and_two_cannot_be_had_apart():
    game = nine_built("7D 2D 8D AD")
    assert_refused(game, "7D takes 7H", "2D takes 2C", "AD builds 8 on 7H")


def test_a_build_is_taken_with_other_groups_but_enters_no_sum():
    game = foster("9D 10D | 9S", "AH 5C 4C 9C", build_9="7H 2C for 2")
    assert_refused(game, "10D takes 7H 2C AH")
    assert game.play("9D takes 7H 2C 5C 4C 9C").table == ("AH",)


# Increasing Builds


def test_an_ace_raises_nine_to_ten_and_the_nine_no_longer_wins_it():
    game = nine_built("AD 10D").play("AD builds 10 on 7H 2C")
    assert builds_of(game) == {build("7H 2C AD", 10, 1)}
    assert_refused(game, "9S takes 7H 2C", "9S takes 7H 2C AD")
    assert offered(game) == {casino.Move("9S")}


def test_the_first_builder_wins_it_after_all_with_a_ten():
    game = nine_built("AD 10D", own="9S 10S").play("AD builds 10 on 7H 2C")
    assert game.play("10S takes 7H 2C AD").table == ("KD",)


def test_a_player_may_raise_his_own_build():
    game = nine_built("QD QH", own="9S AS 10S").play("QD").play("AS builds 10 on 7H 2C")
    assert builds_of(game) == {build("7H 2C AS", 10, 0)}


def test_five_to_eight_to_ten_needs_the_eight_as_well():
    assert_refused(foster("10S 3S 2S | QD", "5H"), "3S builds 8 on 5H")
    moves = "3S builds 8 on 5H", "QD", "2S builds 10 on 5H 3S"
    assert builds_of(foster("10S 8S 3S 2S | QD QH", "5H", *moves)) == {build("5H 3S 2S", 10, 0)}


# Double Builds


def test_two_sevens_cannot_be_raised_and_only_a_seven_wins_them():
    cards = "5H 4H 3S 2H"
    for card, value in ("AD", 8), ("2D", 9), ("3D", 10):
        game = foster(f"7S 3S | {card} {value}C 7D", "5H 2H 4H", "3S builds 7 on 5H 4H 2H")
        assert_refused(game, f"{card} builds {value} on {cards}", f"{value}C takes {cards}")
        assert_refused(game, f"{card} builds {value} on 4H 3S")
        assert not game.play(f"7D takes {cards}").table


def test_two_nines_cannot_be_raised_and_fall_to_the_third_or_the_fourth():
    game = foster("9S 9C | AD 10D 9D", "9H", "9S builds 9 on 9H")
    assert_refused(game, "AD builds 10 on 9H", "AD builds 10 on 9S 9H", "9D takes 9H")
    assert set(game.play("9D takes 9S 9H").piles[1]) == {"9D", "9S", "9H"}
    assert set(game.play("AD").play("9C takes 9S 9H").piles[0]) == {"9C", "9S", "9H"}


def test_only_a_card_from_the_hand_raises_a_build():
    game = foster("3S 5S | 9D 7D 4D", "AH AC 2H 4H", "3S builds 5 on AH AC")
    assert_refused(game, "7D takes 3S 2H AH AC", "9D takes 4H 3S AH AC")
    assert_refused(game, "7D builds 7 on 3S 2H AH AC", "9D builds 9 on 4H 3S AH AC")
    assert builds_of(game.play("4D builds 9 on 3S AH AC")) == {build("4D 3S AH AC", 9, 1)}


def test_a_loose_card_cannot_help_the_card_played_to_raise():
    game = foster("2D 9D | 5S", "2H", build_5="4H AH for 2")
    assert_refused(game, "2D builds 9 on 4H AH 2H")


def test_groups_may_be_added_in_the_move_that_raises():
    game = foster("4D 9D | 5S", "6C 3C", "4D builds 9 on 4H AH 6C 3C", build_5="4H AH for 2")
    assert builds_of(game) == {build("4D 4H AH 6C 3C", 9, 0)}


def test_groups_may_be_added_to_a_double_build():
    game = foster("4D 9D | 9S", "5C", "4D builds 9 on 9H 9C 5C", build_9="9H 9C for 2")
    assert builds_of(game) == {build("4D 5C 9H 9C", 9, 0)}


def test_one_card_cannot_raise_two_builds():
    game = foster("AD 10D | 5S 4S", build_5="3H 2H for 2", build_4="3C AC for 2")
    assert_refused(game, "AD builds 10 on 3H 2H 3C AC")


# Taking In


def four_on_five(laid):
    return foster(f"4S 4C 9S KS | {laid} QD", "5H", "4S builds 9 on 5H", laid)


def test_the_builder_may_not_trail():
    game = four_on_five("QH")
    assert_refused(game, "KS", "4C", "9S")
    assert offered(game) == {casino.Move("9S", "5H 4S")}


def test_he_may_double_his_nine_with_another_five():
    game = four_on_five("5D").play("4C builds 9 on 5H 4S 5D")
    assert builds_of(game) == {build("5H 4S 5D 4C", 9, 0)}


def test_he_may_pair_a_four_and_leave_his_nine():
    assert builds_of(four_on_five("4D").play("4C takes 4D")) == {build("5H 4S", 9, 0)}


@pytest.mark.parametrize(
    "move", ["7S takes 4H 3H", "AS builds 8 on 4H 3H", "AS builds 7 on 6C 4H 3H"]
)
def test_he_may_win_or_raise_or_add_to_another_build_instead(move):
    game = foster("9S 7S 8S AS | 7D", "6C", move, build_9="5H 4S for 1", build_7="4H 3H for 2")
    assert build("5H 4S", 9, 0) in builds_of(game)
    assert {each.owner for each in game.builds} == {0}


def test_two_builds_of_one_value_never_stand():
    assert_refused(four_on_five("5D"), "4C builds 9 on 5D")
    game = foster("2S 9S | 9D 7D", build_9="5H 4S for 2", build_7="4H 3H for 2")
    assert_refused(game, "2S builds 9 on 4H 3H")
    assert builds_of(game.play("2S builds 9 on 4H 3H 5H 4S")) == {build("2S 4H 3H 5H 4S", 9, 0)}


def test_the_duty_passes_with_the_build():
    game = nine_built("9D 9C", own="9S QS").play("9D builds 9 on 7H 2C")
    assert builds_of(game) == {build("7H 2C 9D", 9, 1)}
    assert_refused(game.play("QS"), "9C")


def test_the_last_card_for_his_build_cannot_be_spent_elsewhere():
    game = foster("9S 10S | KD", "9H AH", build_9="7H 2C for 1")
    assert_refused(game, "9S takes 9H", "9S builds 10 on AH", "9S builds 9 on 7H 2C")
    assert foster("9S 9C | KD", "9H", "9S takes 9H", build_9="7H 2C for 1").builds


def partners(third, *moves, first="8S KS", table="6H QC"):
    return foster(
        f"3S {first} | 8D QD JD | {third} | QH JH", f"5H {table}", "3S builds 8 on 5H", *moves
    )


def test_a_partner_may_take_the_build_in_or_trail():
    assert set(partners("8C", "JD", "8C takes 5H 3S").piles[0]) == {"8C", "5H", "3S"}
    assert builds_of(partners("KC", "JD", "KC")) == {build("5H 3S", 8, 0)}


def test_little_cassino_on_a_six_makes_two_eights_for_the_partner():
    game = partners("2S KC", "JD", "2S builds 8 on 6H 5H 3S")
    assert builds_of(game) == {build("2S 6H 5H 3S", 8, 0)}


def test_with_an_eight_of_his_own_he_makes_the_build_his():
    game = partners("2S 8C", "JD", "2S builds 8 on 6H 5H 3S")
    assert builds_of(game) == {build("2S 6H 5H 3S", 8, 2)}


def test_the_declared_card_can_be_built_for_after_an_adversary_took_the_build():
    game = partners("2S KC", "8D takes 5H 3S", "2S builds 8 on 6H")
    assert builds_of(game) == {build("2S 6H", 8, 0)}
    assert_refused(game.play("JH"), "KS")


@pytest.mark.parametrize("hands", ["2S KS | 8D", "2S KS | QD | 8D", "2S KS | 8D | QD | QH"])
def test_nobody_builds_for_an_adversarys_card(hands):
    seat = 1 + ["8D" in hand for hand in hands.split("|")].index(True)
    assert_refused(foster(hands, "6H", build_8=f"5H 3S for {seat}"), "2S builds 8 on 6H 5H 3S")


def test_a_partners_card_must_have_been_declared():
    assert_refused(foster("2S KS | QD | 8D | QH", "6H"), "2S builds 8 on 6H")


@pytest.mark.parametrize(
    ("move", "lasts"),
    [("KS", True), ("8S", False), ("8S takes 8H", False), ("8S builds 8 on 8H", True)],
)
def test_playing_a_card_of_the_value_ends_a_declaration_unless_a_build_is_his(move, lasts):
    game = foster("8S 8C KS | QD | 2S KC | JH", "6H 8H", move, "QD", declared_1="8")
    assert lasts == any(each.builds == 8 for each in game.legal_moves())


# Sweeping and Last Cards


def test_an_eight_sweeps_five_three_six_and_two_and_it_is_marked_at_the_end():
    game = foster("8H | KH", "5H 3H 6H 2H", "8H takes 6H 5H 3H 2H")
    assert game.scores == (0, 0)
    assert marks(game.play("KH")) == [("most-cards", 0, 3), ("sweeps", 0, 1)]


def test_a_build_left_standing_prevents_a_sweep():
    game = foster("8H | 9H", "8C", "8H takes 8C", "9H takes 7H 2C", build_9="7H 2C for 2")
    assert marks(game) == [("most-cards", 1, 3), ("sweeps", 1, 1)]


def test_the_leftovers_go_to_the_last_capturer_and_are_no_sweep():
    game = foster("8H | KH", "8C 3H", "8H takes 8C", "KH")
    assert (set(game.piles[0]), game.scores) == ({"8H", "8C", "3H", "KH"}, (3, 0))


def test_a_build_is_no_capture_and_with_no_capturer_the_leftovers_go_to_nobody():
    assert foster("8H | KH", "3H", "8H", "KH").piles == ((), ())
    game = foster("2C 9H | 9C KH", "7H", "2C builds 9 on 7H", last_capture=2)
    assert game.view(0).last_capture == 1


# Showing and Twenty-one Point Cassino

ALL_THE_POINTS = "10D 2S AS AC AH AD"


def test_a_pack_holds_eleven_points_and_they_go_out_in_order():
    assert marks(counted(ALL_THE_POINTS, "3H", sweeps="2 0")) == [
        ("most-cards", 0, 3),
        ("most-spades", 0, 1),
        ("10D", 0, 2),
        *((card, 0, 1) for card in ("2S", "AS", "AC", "AH", "AD")),
        ("sweeps", 0, 2),
    ]


def test_a_tie_scores_nothing_and_of_three_the_largest_count_is_enough():
    assert counted("3S 3H", "4S 4H").scores == (0, 0)
    assert counted("3S 4S 3H", "5S 4H", "6S 5H").scores == (4, 0, 0)
    assert counted("3S 3H", "4S 4H", "5H").scores == (0, 0, 0)


@pytest.mark.parametrize(
    ("sweeps", "scores"),
    [("3 1", (2, 0)), ("2 2", (0, 0)), ("1 4 2", (0, 3, 1)), ("0 1 1", (0, 1, 1))],
)
def test_sweeps_cancel(sweeps, scores):
    assert counted(*["3H", "4H", "5H"][: len(scores)], sweeps=sweeps).scores == scores


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("3H 4H 5H", "3S 10D"),
        ("3S 4H", "10D AH"),
        ("10D 3S", "2S 4H"),
        ("2S 4H", "AS 5H"),
        ("AS 4H", "AC 3S"),
        ("AC", "AH"),
        ("AH", "AD"),
    ],
)
def test_with_both_at_twenty_the_earlier_point_wins_and_marking_stops(first, second):
    game = counted(second, first, score="20 20", sweeps="1 0")
    assert (game.winner, game.scores[0]) == (1, 20)


def test_too_few_sweeps_leave_the_game_to_another_deal():
    game = counted("3H", "4H", score="19 20", sweeps="3 2", seed=1)
    assert (game.winner, game.scores, len(game.stock)) == (None, (20, 20), 40)


def test_sweeps_are_one_item_and_the_lowest_side_marks_first():
    game = counted("3H", "4H", "5H", score="0 20 20", sweeps="0 2 3")
    assert (game.winner, game.scores) == (1, (0, 22, 20))


def test_nothing_is_deducted_and_there_is_no_lurch():
    assert counted("3H 4H 5H", "10D").scores == (3, 2)
    game = counted("3H 4H", "5H", score="18 0")
    assert (game.winner, game.lurched) == (0, ())


# Royal Cassino


@pytest.mark.parametrize(
    ("card", "cards"), [("JS", "9H 2H"), ("KS", "6H 4H 3H"), ("QS", "JH AH"), ("KS", "JH 2H")]
)
def test_royal_courts_have_values(card, cards):
    assert casino.can_take(card, cards, ROYAL)
    assert not casino.can_take(card, cards, FOSTER)


def test_royal_courts_are_built_on_and_built_for():
    moves = "AS builds 12 on JH", "AD builds 13 on JH AS"
    game = foster("AS QS | AD KD", "JH", *moves, rules=ROYAL)
    assert builds_of(game) == {build("JH AS AD", 13, 1)}


def test_a_royal_ace_may_be_fourteen_and_is_then_never_one():
    game = foster("AS 2C QS | KD", "QH JH AH 3H", rules=f"{ROYAL} ace=14")
    assert_refused(game, "QS takes JH AH", "AS builds 12 on JH")
    assert set(game.play("AS takes JH 3H AH").table) == {"QH"}
    assert builds_of(game.play("2C builds 14 on QH AH")) == {build("2C QH AH", 14, 0)}


def test_royal_is_played_to_twenty_one():
    wins = [counted("3H 4H", "5H", score=f"{n} 0", rules=ROYAL).winner for n in (17, 18)]
    assert wins == [None, 0]


# Spade Cassino


@pytest.mark.parametrize(
    ("move", "points"),
    [
        ("5H takes 5C", 0),
        ("5S takes 5C", 1),
        ("9H takes 5S 4S", 2),
        ("JH takes JS", 2),
        ("2S takes 2H", 2),
        ("10H takes 10D", 2),
        ("AH takes AS", 3),
    ],
)
def test_spade_points_are_pegged_with_the_capture(move, points):
    card, cards = move.split(" takes ")
    assert foster(f"{card} | QD", f"{cards} KD", move, rules=SPADE).scores == (points, 0)


def test_spade_sweeps_are_pegged_at_once_and_do_not_cancel():
    game = foster("5H QH | 7H KH | 7C JH", "5C", "5H takes 5C", "7H", "7C takes 7H", rules=SPADE)
    assert game.scores == (1, 0, 1)
    game = foster("5H | 7H 7C KH", "5C", "5H takes 5C", "7H", "7C takes 7H", rules=SPADE)
    assert game.scores == (1, 1)


def test_a_spade_pack_holds_twenty_four_points():
    rest = " ".join(card for card in oracle.PACK if card != "KH")
    game = foster("KH |", rest, "KH", last_capture=2, rules=SPADE)
    assert (game.scores, marks(game)) == ((0, 24), [("most-cards", 1, 3)])


def test_spade_points_in_a_pile_were_pegged_already():
    assert counted("AS JS 10D", "3H", rules=SPADE).scores == (3, 0)


def test_sixty_one_wins_at_once_with_the_whole_capture_pegged():
    games = [foster("AS | KH", "AH", "AS takes AH", score=f"{n} 60", rules=SPADE) for n in (56, 59)]
    assert [(game.winner, game.scores[0]) for game in games] == [(None, 60), (0, 63)]


def test_the_leftovers_are_pegged_before_the_cards():
    game = foster("KS |", "", "KS", last_capture=2, pile_1="3H 4H", score="60 60", rules=SPADE)
    assert (game.winner, game.scores) == (1, (60, 61))


# Draw Cassino


def test_each_move_draws_the_top_card_while_the_stock_lasts():
    game = foster("KH QH | KC QC", "", "KH", "QC", "QH", stock="2H 3H", rules=DRAW)
    assert (list(map(set, game.hands)), game.stock) == ([{"2H"}, {"KC", "3H"}], ())


def test_the_card_to_be_drawn_cannot_be_built_for_or_kept_for_a_build():
    assert_refused(foster("2C KS | QD", "7H", stock="9S", rules=DRAW), "2C builds 9 on 7H")
    game = foster("9C KS | QD", "9H", stock="9S", build_9="7H 2C for 1", rules=DRAW)
    assert_refused(game, "9C takes 9H")


def test_a_winning_move_draws_too():
    rules = f"{SPADE} refill=draw"
    game = foster("5S | QD", "5H", "5S takes 5H", stock="9S 8S", score="60 0", rules=rules)
    assert (game.winner, game.hands[0], game.stock) == (0, ("9S",), ("8S",))


# The readings


@pytest.mark.parametrize("rules", [FOSTER, ROYAL, SPADE])
@pytest.mark.parametrize("reading", oracle.OPTIONS)
def test_no_reading_of_pierer_can_be_switched(rules, reading):
    with pytest.raises(casino.OptionError):
        casino.ruleset(rules, **{reading: oracle.OPTIONS[reading][1]})


@pytest.mark.parametrize("rules", oracle.RULE_SETS)
def test_the_older_games_neither_build_nor_draw(rules):
    assert_refused(foster("2C 9S | KD", "7H", rules=rules), "2C builds 9 on 7H")
    with pytest.raises(casino.OptionError):
        casino.ruleset(rules, refill="draw")


def test_after_a_win_the_cards_are_thrown_in():
    game = foster("5S KS | QD", "5H", "5S takes 5H", score="60 9", seed=1, rules=SPADE)
    game = game.next_partie()
    assert (game.scores, game.piles, len(game.stock)) == ((0, 0), ((), ()), 40)

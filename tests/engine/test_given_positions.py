"""What the keys of a record mean for play."""

import pytest

import casino
from harness.playing import after_trails, all_cards, laid_out

GREAT_CASINO_WINS = """\
# The Great Casino wins the Partie
rules: pierer-1857 great_casino=16
players: 2
hand 1: 10D 5H
hand 2: KC 3S
table: 9H 7C 4S
score: 9 10
moves:
10D takes 9H 7C
"""


def test_a_whole_record():
    game = casino.loads(GREAT_CASINO_WINS)
    assert (game.winner, game.scores, game.table) == (0, (11, 10), ("4S",))


def test_cards_not_named_are_out_of_play():
    assert all_cards(laid_out("3H | 4H", "5H", stock="6H")) == ["3H", "4H", "5H", "6H"]


def test_seat_1_plays_unless_another_is_named():
    assert laid_out("3H | 4H").to_play == 0
    assert laid_out("3H | 4H", to_play=2).to_play == 1


def test_seat_1_is_vorhand_whoever_is_to_play():
    game = laid_out("3H | 4H", "", "4H", "3H", to_play=2, stock="5H 6H 7H 8H 9H")
    assert (game.to_play, game.hands[0][0]) == (0, "5H")


def test_an_empty_hand_is_skipped():
    game = laid_out("| 3H 4H | | 5H")
    assert [after_trails(game, moves).to_play for moves in range(3)] == [1, 3, 1]


def test_a_short_stock_is_dealt_in_fours_from_the_top_while_it_lasts():
    game = laid_out("KH | |", "", "KH", stock="2H 3H 4H 5H 6H 7H")
    assert (game.hands, game.stock) == ((("2H", "3H", "4H", "5H"), ("6H", "7H"), ()), ())


def test_the_leftovers_go_to_the_side_named_as_last_capture():
    assert laid_out("KH |", "3H", "KH", last_capture=2).piles == ((), ("3H", "KH"))


def test_without_a_last_capture_the_leftovers_go_to_nobody():
    assert laid_out("KH |", "3H", "KH", pile_1="4H").piles == (("4H",), ())


def test_without_a_seed_the_game_stops_with_no_winner():
    game = laid_out("KH |", "", "KH", pile_1="4H")
    assert (game.scores, game.winner, list(game.legal_moves())) == ((3, 0), None, [])
    with pytest.raises(casino.IllegalMoveError, match="all the cards have been played"):
        game.play("KH")


def test_with_a_seed_a_full_pack_follows():
    assert len(all_cards(laid_out("KH |", "", "KH", seed=1))) == 52


def test_a_seed_deals_the_game_when_no_hands_are_given():
    assert casino.loads("players: 3\nseed: 7").hands == casino.new_game(players=3, seed=7).hands


@pytest.mark.parametrize("text", ["players: 2", "seed: 1"])
def test_players_and_either_hands_or_a_seed_are_required(text):
    with pytest.raises(casino.RecordError):
        casino.loads(text)


@pytest.mark.parametrize(("marking", "honours"), [("at-once", 0), ("at-end", 2)])
def test_honours_in_a_given_pile_are_still_to_be_counted_only_at_end(marking, honours):
    game = laid_out(
        "KH |", "", "KH", pile_1="10D", score="2 0", rules=f"pierer-1857 marking={marking}"
    )
    assert game.scores == (2 + honours + 3, 0)


def test_the_line_next_partie_goes_on():
    game = casino.loads(
        GREAT_CASINO_WINS.replace("=16", "=16 after_win=play-on") + "next Partie\nKC"
    )
    assert (game.winner, game.scores, game.table) == (None, (0, 0), ("4S", "KC"))


def test_the_format_is_always_written():
    assert "format: 1" in casino.dumps(casino.loads(GREAT_CASINO_WINS)).splitlines()

"""Each table of the tutorial does what its chapter says, by the entry or by arithmetic."""

import pytest

from casino.widgets import example


@pytest.mark.parametrize(
    ("name", "tempting", "right"),
    [
        ("take-two", "6H takes 6D", "9C takes 6D 3C"),
        ("take-five", "10H takes 7C 3D 8H 2H", "7S takes 7C 5S 2H 4C 3D"),
        ("take-everything", "9H takes 6S 3C 5D 4H", "10C takes 2D 3C 4H 5D 6S"),
        ("win-the-great-casino", "KS takes 8C 5S", "KS takes 10D 3H 8C 5S"),
        ("win-two-honours", "AH takes AC", "AH takes AC 9D 3C 2S"),
        ("clear-with-an-honour", "AS takes 8C 6S", "2S takes KC 2H 9D 6S 8C 7H"),
        ("open-the-pack", "KS takes 10C 3S", "KS takes 6H 4D 3S"),
        ("clear-for-your-side", "QC takes 9S 3D 8H 4C", "AS takes 9S 3D 2C 8H 4C 2D"),
        ("the-last-capture", "QS", "QS takes 6D 4C 2H"),
        ("mark-three", "AC takes AH", "AC takes AH 7D 4S 3C"),
        ("mark-five", "AS takes AD AH", "10D takes AH 4C AD 2H 2D"),
        ("safe-trail", "6S", "5H"),
        ("break-the-sum", "KS takes KH", "5H takes 5D"),
        ("prevent-table-nette", "6H takes 6D", "6H"),
        ("one-point-to-win", "9S takes 9D", "KH takes JD 2S"),
        ("win-at-the-count", "JH", "JH takes 5D 4C 2H"),
        ("four-points-to-win", "10D takes AS 4D", "10D takes AS 4D 9C 6H 3S"),
    ],
)
def test_a_task_fails_the_tempting_move_and_passes_a_right_one(name, tempting, right):
    task = example(name)
    task.play(tempting)
    assert not task.verdict.passed
    task.back()
    task.play(right)
    assert task.verdict.passed


def test_capture_a_pair():
    table = example("capture-a-pair")
    table.next()
    assert set(table.game.piles[0]) == {"7H", "7C"}
    table.back()
    table.receive({"action": "play", "held": "7H", "taken": ["9D"]})
    assert table.step == 0, "a seven must not take a nine"
    table.receive({"action": "play", "held": "7H", "taken": ["7C"]})
    assert set(table.game.table) == {"9D", "5S"}


def test_capture_a_sum():
    table = example("capture-a-sum")
    table.next()
    assert set(table.game.piles[0]) == {"9H", "5C", "4D"}
    table.play("10C takes 8S 2H")
    assert table.game.table == ("KH",)


def test_capture_several_groups():
    table = example("capture-several-groups")
    table.next()
    assert table.game.table == ("9D",)
    table.groups = "one"
    assert table.game.moves == (), "three groups must be refused"


def test_trail_a_card():
    table = example("trail-a-card")
    assert {str(move) for move in table.game.legal_moves()} == {"3H", "6C"}
    table.next()
    assert set(table.game.table) == {"7D", "9C", "3H"}
    table.next()
    assert set(table.game.piles[1]) == {"10S", "7D", "3H"}


def test_courts_and_ace():
    table = example("courts-and-ace")
    table.play("QH takes 9S 3C")
    assert len(table.game.piles[0]) == 3
    table.back()
    table.step = table.last_step
    assert table.game.table == ("6S",)
    assert table.game.scores == (1, 0)


def test_casinos_high():
    table = example("casinos-high")
    table.next()
    assert set(table.game.piles[0]) == {"10D", "KH", "5C"}
    table.next()
    assert set(table.game.piles[1]) == {"2S", "8D", "7S"}
    assert table.game.scores == (2, 1)
    table.great_casino = "16"
    assert table.game.moves == (), "13 + 5 is not 16"


def test_casinos_low():
    table = example("casinos-low")
    table.step = table.last_step
    assert table.game.table == ("JH",)
    assert table.game.scores == (2, 1)


def test_honours_on_the_table():
    table = example("honours-on-the-table")
    table.next()
    assert table.game.scores == (1 + 1, 0)
    table.next()
    assert table.game.scores == (2, 2)


def test_draw_and_deal():
    table = example("draw-and-deal")
    table.next()
    assert [len(hand) for hand in table.game.hands] == [4, 4, 4, 4]
    assert len(table.game.table) == 4
    assert len(table.game.stock) == 52 - 4 * 4 - 4


def test_replaced_pair():
    table = example("replaced-pair")
    assert table.last_step == 3, "the deal, and two kings to replace"
    table.step = table.last_step
    assert len({card.rank for card in table.game.table}) == 4
    assert sum(card.rank == 13 for card in table.game.table) == 1
    assert len(table.game.stock) == 32


def test_round_the_table():
    table = example("round-the-table")
    table.step = 3
    assert set(table.game.piles[0]) == {"9H", "9C", "JS", "7D", "4C"}
    table.step = table.last_step
    assert [len(hand) for hand in table.game.hands] == [4, 4, 4, 4]
    assert set(table.game.table) == {"KH", "3D"}


def test_sixth_dealing():
    table = example("sixth-dealing")
    assert len(table.game.stock) == 52 - 4 - 5 * 8
    table.step = table.last_step
    assert [len(hand) for hand in table.game.hands] == [4, 4]
    assert table.game.stock == ()
    assert "round 6 of 6" in table.game.explain()


def test_three_players():
    table = example("three-players")
    table.step = table.last_step
    assert [set(pile) for pile in table.game.piles] == [{"6H", "6D"}, {"QD", "QS"}, {"8C", "8H"}]


def test_honours_into_the_pile():
    table = example("honours-into-the-pile")
    table.next()
    assert table.game.scores == (1, 0)
    table.next()
    assert table.step == 2, "the pile has a step of its own"
    assert len(table.game.piles[0]) == 4 + 3
    table.marking = "at-end"
    assert table.game.scores == (0, 0)


def test_table_nette():
    table = example("table-nette")
    table.next()
    assert table.game.scores == (1, 0)
    assert {str(move) for move in table.game.legal_moves()} == {"9D", "6S"}
    table.step = table.last_step
    assert table.game.scores == (2, 0)


def test_leftovers_and_count():
    table = example("leftovers-and-count")
    table.step = table.last_step
    assert {"AS", "9C", "4C"} <= set(table.game.piles[0])
    assert [len(pile) for pile in table.game.piles] == [23 + 2 + 3, 24]
    assert table.game.scores == (1 + 1 + 1 + 3, 5 + 1)  # The ace, Table nette, cards; spades.
    table.leftovers = "plain"
    assert table.game.scores == (1 + 1 + 3, 5 + 1)


def test_tied_cards():
    table = example("tied-cards")
    table.step = table.last_step
    assert [len(pile) for pile in table.game.piles] == [26, 26]
    assert table.game.scores == (4 + 1, 3 + 1)  # The spades; Table nette.


def test_careless_trail():
    table = example("careless-trail")
    table.step = table.last_step
    assert "AS" in table.game.piles[1]
    assert table.game.scores == (0, 1)


def test_careful_trail():
    table = example("careful-trail")
    table.next()
    assert not any(move.taken for move in table.game.legal_moves() if move.card == "AS")
    table.next()
    assert table.game.scores == (0, 0)


def test_leave_a_card():
    table = example("leave-a-card")
    table.step = table.last_step
    assert table.game.scores == (0, 0)
    table.reset()
    table.play("9H takes 9C 5D 4S")
    table.play("8S takes 8H")
    assert table.game.scores == (0, 1), "the greedy capture costs a Table nette"


def test_decline_a_capture():
    table = example("decline-a-capture")
    table.step = table.last_step
    assert set(table.game.table) == {"9D", "QC"}
    assert table.game.scores == (0, 0)
    table.capture = "compulsory"
    assert table.game.moves == (), "the trail must be refused"


def test_win_in_mid_pack():
    table = example("win-in-mid-pack")
    table.next()
    assert table.game.scores == (9 + 2, 10)
    assert table.game.winner == 0
    assert all(table.game.hands)
    table.marking = "at-end"
    assert table.game.winner is None


def test_throw_in():
    table = example("throw-in")
    table.step = table.last_step
    assert table.game.scores == (0, 0)
    assert table.game.piles == ((), ())
    assert len(table.game.stock) == 52 - 2 * 4 - 4


def test_play_on():
    table = example("play-on")
    table.step = 3
    assert table.game.scores == (0, 0)
    assert set(table.game.table) == {"AD", "7S"}
    table.next()
    assert table.game.scores == (0, 2)


def test_whole_pack():
    table = example("whole-pack")
    table.step = table.last_step
    game = table.game
    assert len(game.moves) == 48
    assert sum(len(pile) for pile in game.piles) == 52
    assert {"10D", "2S", "AS", "AC"} <= set(game.piles[0])
    # Honours, Table nettes, cards and spades, against honours, Table nettes and the leftovers.
    assert game.scores == (5 + 2 + 3 + 1, 2 + 3 + 1)
    assert game.winner == 0

    # The chapter's table of doubts.
    for reading, option, moves_allowed in [
        ("great_casino", "16", 0),
        ("capture", "compulsory", 1),
        ("groups", "one", 8),
    ]:
        table = example("whole-pack")
        setattr(table, reading, option)
        assert len(table.game.moves) == moves_allowed
    table = example("whole-pack")
    table.leftovers = "plain"
    table.step = table.last_step
    assert table.game.scores == (11, 5)


def test_build_a_nine():
    table = example("build-a-nine")
    table.next()
    assert [(b.value, b.owner) for b in table.game.builds] == [(7 + 2, 0)]
    assert all("7H" not in move.taken for move in table.game.legal_moves())


def test_take_or_build():
    table = example("take-or-build")
    moves = [move for move in table.game.legal_moves() if move.cards == ("4S", "4H")]
    assert {move.builds for move in moves} == {None, 4, 4 + 4}


def test_raise_a_build():
    table = example("raise-a-build")
    table.next()
    assert [(b.value, b.owner) for b in table.game.builds] == [(9 + 1, 1)]


def test_double_a_build():
    table = example("double-a-build")
    table.next()
    assert not any(move.builds for move in table.game.legal_moves())


def test_build_for_a_partner():
    table = example("build-for-a-partner")
    table.step = 3
    assert [(b.value, b.owner) for b in table.game.builds] == [(8, 0)]


def test_sweeps_cancel():
    table = example("sweeps-cancel")
    table.step = table.last_step
    assert table.game.scores == (14 + 3 + 2 + 1 + (2 - 1), 17 + 1 + 1 + 1)


def test_royal_build():
    table = example("royal-build")
    table.next()
    assert table.game.builds[0].value == 8 + 4


def test_spade_pegging():
    table = example("spade-pegging")
    table.step = 2
    assert table.game.scores == (3 + 1, 1 + 1 + 1)


def test_sweep_with_a_build():
    table = example("sweep-with-a-build")
    table.play("8H takes 6D 2H")
    assert not table.verdict.passed


def test_save_the_ace():
    table = example("save-the-ace")
    table.play("2H")
    assert not table.verdict.passed

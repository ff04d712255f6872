"""The review names clear mistakes, and judges only by what the seat could see."""

import subprocess
import sys

import pytest

import casino
from casino.engine.cards import PACK
from casino.engine.rulesets import RULESETS
from casino.game import record_of
from casino.lessons.review import is_clearly_better, mistakes_in, weigh_turn
from casino.lessons.steps import line_of
from casino.players.hindsight.weighing import margin_over

ACES = (
    "players: 2\nhand 1: AH AC 4C\nhand 2: KC 9D 7S\ntable: AS 6D\nstock: 3H 3D 5C 5H JD JH QC QS\n"
)
STOCK = "stock: 3H 3S 5C 5H JD JH QC QS"


def randomly_played(rules, players, seed, moves):
    game, player = casino.new_game(rules, players, seed), casino.bot("random", seed)
    while game.winner is None and len(game.moves) < moves:
        game = game.play(player.choose(game.view(game.to_play)))
    return game


@pytest.mark.parametrize("rules", RULESETS)
def test_passing_over_the_great_casino_is_a_mistake(rules):
    game = casino.loads(
        f"rules: {rules}\nplayers: 2\nhand 1: 10H KS\nhand 2: 7C 3D\ntable: 10D 8C\n{STOCK}"
    ).play("KS")
    [mistake] = casino.review(game)
    assert (mistake.turn, str(mistake.played), str(mistake.better)) == (0, "KS", "10H takes 10D")
    cited = " (s10)" if rules == "pierer-1857" else ""
    assert mistake.reason == f"♥10 would have taken ♦10, worth 2 points{cited}."
    assert casino.review(game, seat=1) == []


def test_a_position_with_no_stock_does_not_excuse_a_missed_point():
    game = casino.loads("players: 2\nhand 1: 10D 4C 5C KH\nhand 2: JH 2D 3D 6C\ntable: 9H 9C QS")
    for trailed in ("4C", "10D"):
        [mistake] = casino.review(game.play(trailed))
        assert str(mistake.better) == "10D takes 9H 9C"


def test_a_good_move_and_no_move_are_no_mistakes():
    assert casino.review(casino.loads(ACES)) == []
    assert casino.review(casino.loads(ACES).play("AH takes AS")) == []


def test_a_winning_move_is_no_mistake_although_another_wins_more():
    game = casino.loads("players: 2\nhand 1: AH 10C\nhand 2: 3D 4D\ntable: 10D 9S 5S\nscore: 10 0")
    assert casino.review(game.play("AH takes 9S 5S")) == []


def test_waiting_is_no_mistake_when_the_point_is_safe():
    """Nothing is hidden, and the opponent’s threes cannot take ♠A before ♥A does."""
    out = {"AH", "KD", "3C", "3D", "AS", "9H"}
    pile = " ".join(card for card in PACK if card not in out)
    game = casino.loads(
        f"players: 2\nhand 1: AH KD\nhand 2: 3C 3D\ntable: AS 9H\npile 1: {pile}\nscore: 0 0"
    )
    assert casino.review(game.play("KD")) == []


def test_any_equally_good_move_is_clearly_better():
    view, played = casino.loads(ACES.replace("4C", "4C 4H")).view(0), casino.Move("4C")
    assert is_clearly_better(view, played, casino.Move("AH", "AS"))
    assert is_clearly_better(view, played, casino.Move("AC", "AS"))
    assert not is_clearly_better(view, played, casino.Move("4H"))


def test_the_hidden_cards_change_nothing():
    other = ACES.replace("KC 9D 7S", "AD 10D 2S").replace("3H 3D 5C 5H", "KC 9D 7S 8H")
    games = [casino.loads(text).play("4C") for text in (ACES, other)]
    reviews = []
    for game in games:
        weigh_turn.cache_clear()
        reviews.append(casino.review(game))
    assert reviews[0] == reviews[1] != []


def test_the_worst_three_come_first():
    game = randomly_played("pierer-1857", 2, 4, 48)
    line = line_of(record_of(game))
    weighed = {n: weigh_turn(line.view(n, 0), game.moves[n]) for n in range(0, len(game.moves), 2)}
    costs = {turn: found.cost for turn, found in weighed.items() if found}
    shown = [costs[mistake.turn] for mistake in casino.review(game)]
    assert len(costs) > 3
    assert shown == sorted(costs.values(), reverse=True)[:3]


def test_turns_count_across_partien():
    game = casino.loads(
        "rules: pierer-1857 after_win=play-on\nplayers: 2\nscore: 0 10\nto play: 2\n"
        f"hand 1: 10H KS\nhand 2: AH 7C 3D\ntable: AS 10D 8C\n{STOCK}"
    )
    game = game.play("AH takes AS").next_partie().play("KS")
    line = line_of(record_of(game))
    assert [mistake.turn for mistake in casino.review(game)] == [1]
    assert [mistake.turn for mistake in mistakes_in(line, 0)] == [2]


def test_only_the_public_review_looks_at_earlier_partien():
    game = casino.loads(
        f"players: 2\nscore: 0 10\nhand 1: 10H KS\nhand 2: 10C 3D\ntable: 10D 8C\n{STOCK}"
    )
    game = game.play("KS").play("10C takes 10D").next_partie()
    assert [mistake.turn for mistake in casino.review(game)] == [0]
    assert mistakes_in(line_of(record_of(game)), 0) == []


def test_a_crowded_table_is_judged_by_what_is_captured():
    table = "10D 2C 2H 3C 3H 3D 4C 4H 4D 5C 5H 5D 6C 6H 7C 7H 8C 8H 9C 9H"
    game = casino.loads(f"players: 2\nhand 1: 10H KS\nhand 2: 7S 3S\ntable: {table}")
    [mistake] = casino.review(game.play("KS"))
    assert "10D" in mistake.better.taken


def test_a_move_has_no_margin_over_itself():
    view, move = casino.loads(ACES).view(0), casino.Move("4C")
    assert margin_over(view, move, move) == (0, 0, 0)


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        *zip(RULESETS, [2, 3, 4, 2, 3, 4], strict=False),
        ("pierer-1857 capture=compulsory marking=at-end table_honours=equal", 3),
        ("royal-1914 refill=draw ace=14", 2),
        ("pierer-1857 house game=3 table_nette=0", 4),
    ],
)
def test_every_mistake_is_a_task_that_can_be_solved(rules, players):
    game, seat = randomly_played(rules, players, 5, 24), players - 1
    line, mistakes = line_of(record_of(game)), casino.review(game, seat)
    assert mistakes == mistakes_in(line, seat)
    assert len(mistakes) <= 3
    for turn, played, better, _reason in mistakes:
        view = line.view(turn, seat)
        assert played == game.moves[turn]
        assert better in view.legal_moves()
        assert is_clearly_better(view, played, better)
        assert not is_clearly_better(view, played, played)


@pytest.mark.parametrize("seat", [-1, 2, "0", None, True, 0.0])
def test_a_bad_seat_is_refused(seat):
    with pytest.raises(casino.CasinoError, match="no seat"):
        casino.review(casino.loads(ACES), seat)


@pytest.mark.parametrize("game", [None, ACES, 3])
def test_only_a_game_can_be_reviewed(game):
    with pytest.raises(casino.CasinoError, match="not a game"):
        casino.review(game)


def test_importing_casino_does_not_load_the_review():
    check = "import casino, sys; sys.exit('casino.players' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)

"""Whole games, move by move beside a referee that keeps its own cards and score."""

from random import Random

import pytest

import casino
from harness import oracle
from harness.playing import random_switches
from harness.referee import Referee

ON_SCORES = ["leftovers", "marking", "after_win"]
LAWS = [
    pytest.param(name, switched, id=" ".join([name, *switched.values()]))
    for name in oracle.RULE_SETS
    for switched in oracle.every_switch(name, among=ON_SCORES)
]


def assert_agreed(game, referee):
    if referee.needs_pack and referee.winner is None:
        assert len(game.stock) == 48 - 4 * referee.players
        referee.take_pack(game.hands, game.table, game.stock)
    assert list(game.scores) == referee.scores
    assert game.winner == referee.winner
    assert list(map(set, game.hands)) == list(map(set, referee.hands))
    assert list(map(set, game.piles)) == list(map(set, referee.piles))
    assert set(game.table) == set(referee.table)
    assert list(game.stock) == referee.stock
    if game.winner is None:
        assert game.to_play == referee.to_play


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("name", "switched"), LAWS)
def test_several_partien_in_a_row(name, switched, players):
    chance = Random(f"{name} {switched} {players}")
    switched = random_switches(name, chance) | switched
    game = casino.new_game(casino.ruleset(name, **switched), players, chance.randrange(10**6))
    referee = Referee(oracle.law(name, **switched), players)
    wins = 0
    while wins < 6:
        assert_agreed(game, referee)
        if game.winner is not None:
            game, wins = game.next_partie(), wins + 1
            referee.next_partie()
            continue
        moves = list(game.legal_moves())
        # Grasping play clears the table now and then, which random play seldom does.
        grasping = chance.random() < 0.7
        move = max(moves, key=lambda move: len(move.taken)) if grasping else chance.choice(moves)
        game = game.play(move)
        referee.play(move.card, move.taken)
